import type { Insets } from '../../math/rect.js';
import { FormatError, quote } from '../common/format-error.js';
import { resolvePath } from '../common/paths.js';
import type { AtlasData, AtlasFrameData, AtlasPageData } from './atlas-data.js';
import { placeInSheet } from './atlas-parts.js';
import { type GdxRecord, readGdxRecords } from './gdx-records.js';
import { groupClips, splitNumberedName } from './numbered-clips.js';

/** Clockwise quarter turns for each value of `rotate`, which is in degrees counter-clockwise. */
const QUARTER_TURNS = { false: 0, true: 3, 0: 0, 90: 3, 180: 2, 270: 1, 360: 0 } as const;

/** Reads the text atlas of libGDX and Spine, in the old syntax (`xy`, `orig`) or the new (`bounds`, `offsets`). */
export function readGdxAtlas(text: string, address: string): AtlasData {
  const records = readGdxRecords(text, address);
  const pages: AtlasPageData[] = [];
  const frames: AtlasFrameData[] = [];
  for (const record of records) {
    const { title } = record;
    if (record.isPage)
      pages.push({ file: title, address: resolvePath(address, title), premultiplied: record.boolean('pma') });
    else if (pages.length > 0) frames.push(readFrame(record, pages.length - 1));
    else record.fail(`The region ${quote(title)} comes before the name of any image.`);
  }
  if (frames.length === 0)
    throw new FormatError(address, 'The atlas has no regions. It may be cut off.', records.at(-1)?.line ?? 1);
  return {
    format: 'json-array',
    syntax: records.some((record) => record.has('bounds')) ? 'gdx-new' : 'gdx-old',
    pages,
    ...nameFrames(frames),
    slices: [],
    relatedPacks: [],
    scale: records[0].number('scale', 1, 0) || 1,
  };
}

function readFrame(region: GdxRecord, page: number): AtlasFrameData {
  if (!region.has('bounds') && !region.has('xy'))
    region.fail(`The region ${quote(region.title)} has neither "bounds" nor "xy". The file may be cut off.`);
  const pair = (key: string, min?: number): number[] => (region.has(key) ? region.numbers(key, 2, min) : [0, 0]);
  const [x, y, width, height] = region.has('bounds')
    ? region.numbers('bounds', 4, 0)
    : [...region.numbers('xy', 2, 0), ...region.numbers('size', 2, 0)];
  const [left, bottom, sourceWidth, sourceHeight] = region.has('offsets')
    ? region.numbers('offsets', 4)
    : [...pair('offset'), ...pair('orig', 0)];
  if (sourceWidth < 0 || sourceHeight < 0) region.throwInvalid('offsets', 'an offset and a size of 0 or more');
  const sourceSize = { width: sourceWidth || width, height: sourceHeight || height };
  const quarterTurns = readTurns(region);
  const index = region.integer('index', -1, -1);
  return {
    name: region.title.normalize(),
    aliases: [],
    page,
    ...placeInSheet({ x, y }, { width, height }, quarterTurns % 2 === 1),
    quarterTurns,
    sourceSize,
    trim: { x: left, y: sourceSize.height - height - bottom },
    pivot: null,
    duration: null,
    triangles: null,
    ...(index >= 0 && { index }),
    ...(region.has('split') && { split: readInsets(region, 'split', 0) }),
    ...(region.has('pad') && { pad: readInsets(region, 'pad', -1) }),
  };
}

function readTurns(region: GdxRecord): NonNullable<AtlasFrameData['quarterTurns']> {
  const value = region.string('rotate', 'false').toLowerCase();
  if (Object.hasOwn(QUARTER_TURNS, value)) return QUARTER_TURNS[value as keyof typeof QUARTER_TURNS];
  return region.throwInvalid('rotate', 'true, false, 0, 90, 180 or 270');
}

function readInsets(region: GdxRecord, key: string, min: number): Insets {
  const [left, right, top, bottom] = region.numbers(key, 4, min);
  return { left, right, top, bottom };
}

/**
 * libGDX's packer stores "walk_3.png" as the name "walk" with the index 3. Such a frame gets "walk_3" back as its name,
 * and "walk" becomes a clip, and an alias of the clip's first frame.
 */
function nameFrames(regions: readonly AtlasFrameData[]): Pick<AtlasData, 'frames' | 'clips'> {
  const plainNames = new Set(regions.filter(({ index }) => index === undefined).map(({ name }) => name));
  const indexedNames = new Set(regions.filter(({ index }) => index !== undefined).map(({ name }) => name));
  const places = new Map<string, [clip: string, number: number] | undefined>();
  const names = regions.map(({ name, index }) => {
    if (index === undefined) {
      const place = splitNumberedName(name);
      places.set(name, place && indexedNames.has(place[0]) ? undefined : place);
      return name;
    }
    const numbered = `${name}${plainNames.has(`${name}_${index}`) ? '#' : '_'}${index}`;
    places.set(numbered, [name, index]);
    return numbered;
  });
  const clips = groupClips([...places]);
  const firstFrames = new Set(clips.map(({ frames }) => frames[0]));
  const frames = regions.map((region, at) => ({
    ...region,
    name: names[at],
    aliases: region.index !== undefined && firstFrames.has(names[at]) ? [region.name] : [],
  }));
  return { frames, clips };
}
