import type { BatchCacheEntry } from '../gl/batch-cache-entry.js';
import type { TextureFrame } from '../gl/texture.js';
import { narrowAngle } from '../math/scalar.js';

// A quad's record is four words: x, y, colour and code. Some quads have four more words in the `sizes` array: width,
// height, rotation and a shape's thickness. Those are the shapes, the rotated quads, and the quads that differ in size
// from the first quad of their frame. A triangle keeps its second and third points in `sizes`.
//
// The code's bits, from low to high:
//   kind (2)       0 a plain quad, 1 a trimmed, rotated or tiled frame, 2 a shape, 3 a triangle
//   unit (4)       the texture unit
//   has sizes (1)  whether the record has words in `sizes`
//   detail (12)    a frame's index, a shape's corner radius, or a triangle's opaque corners
//   transform (11) a transform's index
export const DETAIL_SHIFT = 7;
export const MAX_DETAIL = 4095;
export const TRANSFORM_SHIFT = 19;
export const MAX_TRANSFORM = 2047;

// Every renderer writes to the same scratch arrays, one batch at a time, and nothing stays in them after its draw call.
// V8 then treats the arrays as constants, which halves the cost of a quad. Only the pages in use become real memory.
const floats = /* @__PURE__ */ new Float32Array(1 << 20);
const ints = /* @__PURE__ */ intsOf(floats);
const sizes = /* @__PURE__ */ new Float32Array(1 << 20);
const cursor = { wordsUsed: 0, sizesUsed: 0, generation: -2 };

function intsOf({ buffer }: Float32Array): Int32Array {
  return new Int32Array(buffer);
}

export const scratchState = (): typeof cursor => cursor;
export const scratchBuffers = (): [records: ArrayBuffer, sizes: ArrayBuffer] => [floats.buffer, sizes.buffer];
export const isFull = (): boolean => cursor.wordsUsed === floats.length;

/** A texture, a region or a plain colour: a frame together with its cached code. */
export type FrameEntry = BatchCacheEntry & { readonly _frame: TextureFrame };

export interface FramePreparer {
  /** Makes room for a record, and sets the entry's code and size. */
  prepareFrame(entry: FrameEntry, width: number, height: number): void;
}

/** Adds a quad's record. Keep this function small enough to be inlined, so that its numbers are not boxed. */
export function pushQuad(
  source: FramePreparer,
  entry: FrameEntry,
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  color: number,
): void {
  // Generations are even, so one test finds both a stale entry and full arrays.
  if (entry._generation !== cursor.generation + (cursor.wordsUsed >> 20)) source.prepareFrame(entry, width, height);
  const at = cursor.wordsUsed & 0xffffc; // The mask changes nothing, but lets V8 drop the bounds checks.
  let code = entry._code;
  if (width !== entry._drawnWidth || height !== entry._drawnHeight || rotation !== 0) {
    sizes[at] = width;
    sizes[at + 1] = height;
    sizes[at + 2] = narrowAngle(rotation);
    cursor.sizesUsed = at + 4;
    code |= 64;
  }
  cursor.wordsUsed = at + 4;
  floats[at] = x;
  floats[at + 1] = y;
  ints[at + 2] = color;
  ints[at + 3] = code;
}

/** Adds a record with all eight words. */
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
  const at = cursor.wordsUsed & 0xffffc;
  cursor.wordsUsed = cursor.sizesUsed = at + 4;
  floats[at] = x;
  floats[at + 1] = y;
  ints[at + 2] = color;
  ints[at + 3] = code | 64;
  sizes[at] = width;
  sizes[at + 1] = height;
  sizes[at + 2] = rotation;
  sizes[at + 3] = extra;
}
