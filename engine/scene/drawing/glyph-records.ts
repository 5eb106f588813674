import { describe } from '../../checks/checks.js';
import { packColor } from '../../math/color.js';
import type { GlyphField, GlyphRun } from '../../renderer/glyph-run.js';
import type { Geometry } from './geometry.js';
import { CODE, KIND, RECORD_WORDS, SHAPE } from './record-buffer.js';

export function checkRun(run: GlyphRun): void {
  const count = run?.count;
  if (!(count >>> 0 === count && count <= run.images?.length && count <= run.pens?.length)) throwBadRun(run);
}

function throwBadRun(run: GlyphRun): never {
  throw new RangeError(
    `drawGlyphs: count is ${describe(run?.count)}, with ${run?.images?.length ?? 'no'} images and ${run?.pens?.length ?? 'no'} pens. Give a whole count, and an image and a pen for each glyph.`,
  );
}

/**
 * Adds a run's quads from index `first`. Stops at a distance field, and at anything but a texture that is neither trimmed
 * nor rotated. Returns the index that it reached.
 */
export function appendPlainGlyphs(geometry: Geometry, code: number, run: GlyphRun, first: number): number {
  const { count, images, pens, x, y, scale } = run;
  const color = packColor(run.tint, run.opacity);
  geometry.reserve(count - first);
  const { floats, ints, textures } = geometry.records;
  let record = geometry.start + geometry.count;
  let index = first;
  for (; index < count; index++, record++) {
    const image = images[index];
    const frame = image?.texture?._frame;
    if (frame?.isPlain !== true || image._field !== undefined) break;
    const { texture, uv } = frame;
    if (textures[record] !== texture) {
      textures[record] = texture;
      geometry.isLayoutChanged = true;
    }
    const at = record * RECORD_WORDS;
    floats[at] = x + pens[index] + image.centerX * scale;
    floats[at + 1] = y + image.centerY * scale;
    floats[at + 2] = image.width * scale;
    floats[at + 3] = image.height * scale;
    floats[at + 4] = 0;
    ints[at + 6] = image.isColored === true ? color | 0xffffff : color;
    ints[at + CODE] = code;
    floats[at + 8] = uv[0];
    floats[at + 9] = uv[1];
    floats[at + 10] = uv[2];
    floats[at + 11] = uv[3];
  }
  geometry.count += index - first;
  return index;
}

/** Makes the quad that was added last a glyph of a distance field. */
export function convertToField({ records, start, count }: Geometry, field: GlyphField): void {
  const at = (start + count - 1) * RECORD_WORDS;
  records.floats[at + 5] = field.paint;
  records.ints[at + CODE] = (records.ints[at + CODE] & ~KIND) | SHAPE;
  records.fieldExtension = field.sceneExtension;
}
