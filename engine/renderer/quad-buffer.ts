import type { BatchCacheEntry } from '../gl/batch-cache-entry.js';
import type { TextureFrame } from '../gl/texture.js';
import { narrowAngle } from '../math/scalar.js';

// A quad's record is four words: x, y, colour and code. A quad that is turned, or differs in size from the first of
// its picture, has four more in a second array: width, height, rotation and a shape's thickness. A triangle keeps its
// other two points there.
//
// The code's bits, low to high: kind (2), texture unit (4), whether it has the second four words (1), detail (12) and
// transform (11). The detail is a picture's number, a shape's corner radius, or a triangle's opaque corners. The kinds
// are a plain quad; a picture that is trimmed, turned or tiled; a shape; and a triangle.
export const DETAIL_SHIFT = 7;
export const MAX_DETAIL = 4095;
export const TRANSFORM_SHIFT = 19;
export const MAX_TRANSFORM = 2047;

// Every renderer writes to the same scratch arrays, one batch at a time, and nothing stays in them after its draw call.
// V8 then treats the arrays as constants, which makes a quad half as dear. Only the pages in use become real memory.
const floats = /* @__PURE__ */ new Float32Array(1 << 20);
const ints = /* @__PURE__ */ intsOf(floats);
const sizes = /* @__PURE__ */ new Float32Array(1 << 20);
const cursor = { used: 0, sizesUsed: 0, stamp: -2 };

function intsOf({ buffer }: Float32Array): Int32Array {
  return new Int32Array(buffer);
}

export const scratchState = (): typeof cursor => cursor;
export const scratchBuffers = (): Record<'records' | 'sizes', ArrayBuffer> => ({
  records: floats.buffer,
  sizes: sizes.buffer,
});
export const isFull = (): boolean => cursor.used === floats.length;

export type Picture = BatchCacheEntry & { readonly _frame: TextureFrame };

export interface PictureSource {
  /** Makes room for a record, and sets the picture's code and size. */
  preparePicture(picture: Picture, width: number, height: number): void;
}

/** Small enough to be inlined, so that its numbers are not boxed. */
export function pushQuad(
  source: PictureSource,
  picture: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  color: number,
): void {
  // Stamps are even, so one test finds both a stale picture and full arrays.
  if (picture._generation !== cursor.stamp + (cursor.used >> 20)) source.preparePicture(picture, width, height);
  const at = cursor.used & 0xffffc; // The mask changes nothing, but spares the bounds checks.
  let code = picture._code;
  if (width !== picture._drawnWidth || height !== picture._drawnHeight || rotation !== 0) {
    sizes[at] = width;
    sizes[at + 1] = height;
    sizes[at + 2] = narrowAngle(rotation);
    cursor.sizesUsed = at + 4;
    code |= 64;
  }
  cursor.used = at + 4;
  floats[at] = x;
  floats[at + 1] = y;
  ints[at + 2] = color;
  ints[at + 3] = code;
}

/** A record with all eight words. */
export function pushShape(
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  extra: number,
  color: number,
  code: number,
): void {
  const at = cursor.used & 0xffffc;
  cursor.used = cursor.sizesUsed = at + 4;
  floats[at] = x;
  floats[at + 1] = y;
  ints[at + 2] = color;
  ints[at + 3] = code | 64;
  sizes[at] = width;
  sizes[at + 1] = height;
  sizes[at + 2] = rotation;
  sizes[at + 3] = extra;
}
