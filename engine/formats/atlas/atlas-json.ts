import type { RectLike } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';
import { Fields } from '../common/fields.js';
import { renumberSlices } from './aseprite-sources.js';
import { clipOf, locateTags, readTag } from './aseprite-tags.js';
import type { AtlasClipData, AtlasData, AtlasFrameData, AtlasSliceData } from './atlas-data.js';
import { insetsOf, placeInSheet, readPage, readTriangles, readUserData } from './atlas-parts.js';
import { forwardClip } from './numbered-clips.js';

/** Reads any of TexturePacker's JSON layouts, two of which Aseprite also writes. */
export function readJsonAtlas(root: Fields): AtlasData {
  const meta = root.optionalRecord('meta');
  const isMulti = root.has('textures') && !root.has('frames');
  const sheets = isMulti ? root.records('textures') : [root];
  const frames = sheets.flatMap(readFrames);
  const tags = meta.records('frameTags').map((tag) => readTag(tag, frames.length));
  const { sources, offsets } = locateTags(
    frames.map(({ name }) => name),
    tags,
  );
  return {
    format: isMulti ? 'json-multi' : Array.isArray(root.get('frames')) ? 'json-array' : 'json-hash',
    pages: (isMulti ? sheets : [meta]).map((sheet) => readPage(sheet, 'image')),
    frames,
    clips: [...tags.map((tag, index) => clipOf(tag, offsets[index], frames)), ...readAnimations(root)],
    slices: renumberSlices(meta.records('slices').map(readSlice), sources),
    relatedPacks: meta.strings('related_multi_packs'),
    scale: (sheets[0]?.has('scale') ? sheets[0] : meta).number('scale', 1, 0) || 1,
  };
}

function readFrames(sheet: Fields, page: number): AtlasFrameData[] {
  const named = Array.isArray(sheet.get('frames'))
    ? sheet.records('frames').map((frame): [string, Fields] => [frame.string('filename'), frame])
    : sheet.record('frames').entries();
  return named.map(([name, frame]) => {
    const { x, y, ...size } = readArea(frame);
    const pivotKey = frame.has('pivot') ? 'pivot' : 'anchor';
    const sourceSize = frame.has('sourceSize') ? readSize(frame.record('sourceSize')) : size;
    return {
      name: name.normalize(),
      aliases: [],
      page,
      ...placeInSheet({ x, y }, size, frame.boolean('rotated')),
      sourceSize,
      trim: readOptional(frame, 'spriteSourceSize', readPoint) ?? { x: 0, y: 0 },
      pivot: readOptional(frame, pivotKey, readPoint),
      duration: frame.has('duration') ? frame.number('duration', 0, 0) / 1000 : null,
      triangles: readTriangles(frame, (key) =>
        frame
          .list(key)
          .flat()
          .map((item) => (typeof item === 'number' ? item : frame.throwInvalid(key, 'lists of numbers', item))),
      ),
      ...readSplit(frame, sourceSize),
    };
  });
}

/** Reads TexturePacker's nine-slice centre. A value of another shape is skipped, like any unknown key. */
function readSplit(frame: Fields, sourceSize: Size): Pick<AtlasFrameData, 'split'> {
  const center = frame.get('scale9Borders');
  if (!(center instanceof Fields && ['x', 'y', 'w', 'h'].every((key) => Number.isFinite(center.get(key))))) return {};
  const [x, y, width, height] = ['x', 'y', 'w', 'h'].map((key) => center.number(key));
  return { split: insetsOf({ x, y, width, height }, sourceSize) };
}

/**
 * Aseprite, the only tool that writes durations, includes its inner padding in `frame` but not in `spriteSourceSize`.
 */
function readArea(frame: Fields): RectLike {
  const area = frame.record('frame');
  const [x, y, width, height] = ['x', 'y', 'w', 'h'].map((key) => area.number(key, undefined, 0));
  const trimmed = frame.optionalRecord('spriteSourceSize');
  const sideOf = (key: string): number => {
    const side = trimmed.get(key);
    return typeof side === 'number' && side >= 0 ? side : Number.NaN;
  };
  const [extraX, extraY] = [width - sideOf('w'), height - sideOf('h')];
  const padding = frame.has('duration') && extraX === extraY && extraX > 0 && extraX % 2 === 0 ? extraX / 2 : 0;
  return { x: x + padding, y: y + padding, width: width - 2 * padding, height: height - 2 * padding };
}

function readAnimations(root: Fields): AtlasClipData[] {
  if (Array.isArray(root.get('animations'))) return [];
  const animations = root.optionalRecord('animations');
  return [...animations.values.keys()].map((name) =>
    forwardClip(
      name.normalize(),
      animations.strings(name).map((frame) => frame.normalize()),
    ),
  );
}

function readSlice(slice: Fields): AtlasSliceData {
  return {
    name: slice.name('name'),
    keys: slice.records('keys').map((key) => ({
      frame: key.integer('frame', 0),
      bounds: readRect(key.record('bounds')),
      center: readOptional(key, 'center', readRect),
      pivot: readOptional(key, 'pivot', readPoint),
    })),
    ...readUserData(slice),
  };
}

function readOptional<Result>(fields: Fields, key: string, read: (record: Fields) => Result): Result | null {
  return fields.has(key) ? read(fields.record(key)) : null;
}

const readPoint = (point: Fields): Vector2 => ({ x: point.number('x'), y: point.number('y') });
const readSize = (size: Fields): Size => ({
  width: size.number('w', undefined, 0),
  height: size.number('h', undefined, 0),
});
const readRect = (rect: Fields): RectLike => ({ ...readPoint(rect), ...readSize(rect) });
