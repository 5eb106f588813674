// msdf-atlas-gen measures in ems, from the baseline, with y up or down. This converts its JSON to BMFont's terms.

import type { Fields } from '../common/fields.js';
import { withExtension } from '../common/paths.js';
import { type BitmapFontData, DISTANCE_FIELD_TYPES, type GlyphData } from './font-data.js';

const MAX_CODE_POINT = 0x10ffff;

/** What converts the file's lengths to pixels with y down. */
interface Axes {
  readonly size: number;
  /** 1 if the file's y points down, and -1 if it points up. */
  readonly down: number;
  /** The file's y of the sheet's top edge. */
  readonly sheetTop: number;
  readonly base: number;
}

export function readAtlasGen(root: Fields): Omit<BitmapFontData, 'format'> {
  if (root.has('variants')) root.fail('It holds several fonts. Export each font alone, without -and.', 'variants');
  const atlas = root.record('atlas');
  const metrics = root.record('metrics');
  const size = readPositive(atlas, 'size');
  const down = atlas.choice('yOrigin', ['bottom', 'top']) === 'top' ? 1 : -1;
  const sheetTop = down > 0 ? 0 : readPositive(atlas, 'height');
  const base = 0 - down * metrics.number('ascender') * size;
  const glyphs = root.records('glyphs').map((glyph) => readGlyph(glyph, { size, down, sheetTop, base }));
  if (glyphs.length === 0) root.fail('It has no glyphs. Export it again, with a charset that the font has.', 'glyphs');

  const kernings = new Map<number, Map<number, number>>();
  for (const pair of root.records('kerning')) {
    const [first, second] = ['unicode1', 'unicode2'].map((key) => pair.integer(key, undefined, 0, MAX_CODE_POINT));
    kernings.set(first, (kernings.get(first) ?? new Map()).set(second, pair.number('advance') * size));
  }
  return {
    face: root.name('name', ''),
    size,
    lineHeight: metrics.number('lineHeight', undefined, 0) * size,
    base,
    pages: [{ file: '', address: imageAddressOf(root.address) }],
    glyphs: new Map(glyphs.map((glyph) => [glyph.id, glyph])),
    kernings,
    ...readDistanceField(atlas),
  };
}

export const readRange = (record: Fields): number => readPositive(record, 'distanceRange');

function readPositive(record: Fields, key: string): number {
  const value = record.number(key);
  return value > 0 ? value : record.throwInvalid(key, 'more than 0');
}

/** The two kinds of mask are plain bitmaps. */
function readDistanceField(atlas: Fields): Pick<BitmapFontData, 'distanceField'> {
  const type = atlas.choice('type', [...DISTANCE_FIELD_TYPES, 'softmask', 'hardmask']);
  if (type === 'softmask' || type === 'hardmask') return {};
  const range = readRange(atlas);
  const middle = atlas.number('distanceRangeMiddle', 0);
  if (Math.abs(middle) >= range / 2) atlas.throwInvalid('distanceRangeMiddle', 'less than half of the range from 0');
  return { distanceField: { type, range, ...(middle !== 0 && { middle }) } };
}

function readGlyph(glyph: Fields, { size, down, sheetTop, base }: Axes): GlyphData {
  if (!glyph.has('unicode') && glyph.has('index'))
    glyph.fail(
      'Its glyphs are listed by index, not by character. Export it with -charset, not -glyphset or -allglyphs.',
    );
  const id = glyph.integer('unicode', undefined, 0, MAX_CODE_POINT);
  const blank = { id, x: 0, y: 0, width: 0, height: 0, xOffset: 0, yOffset: 0, page: 0 };
  const xAdvance = glyph.number('advance') * size;
  if (!glyph.has('planeBounds') && !glyph.has('atlasBounds')) return { ...blank, xAdvance };

  const plane = glyph.record('planeBounds');
  const bounds = glyph.record('atlasBounds');
  const [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map((key) => bounds.number(key, undefined, 0));
  const area = { x: left, y: down * (top - sheetTop) + 0, width: right - left, height: down * (bottom - top) + 0 };
  if (area.y < 0 || area.width < 0 || area.height < 0)
    bounds.fail(`The "atlasBounds" of glyph ${id} are inside out or off the sheet. Check "yOrigin" and "height".`);
  const xOffset = plane.number('left') * size;
  return { ...blank, ...area, xOffset, yOffset: base + down * plane.number('top') * size, xAdvance };
}

/** The tool names no image, and people give it the name of the JSON file. An inlined file has no name to go by. */
function imageAddressOf(address: string): string {
  return address === '' || /^(data|blob):/i.test(address) ? '' : withExtension(address, '.png');
}
