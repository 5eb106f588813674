// A retained drawing is a run of records, each of three texels. `scene-drawing.vert.glsl` reads this layout.
//
// | Kind               | Texel 0             | Texel 1                            | Texel 2             |
// | ------------------ | ------------------- | ---------------------------------- | ------------------- |
// | QUAD, TILED        | x, y, width, height | rotation, unused, colour, code     | uv                  |
// | SHAPE              | x, y, width, height | rotation, thickness, colour, code  | roundness           |
// | the two triangles  | corners a and b     | corner c, unused, code             | the three colours   |
//
// A TILED quad and a TEXTURED_TRIANGLE continue in the next record, whose kind is EMPTY. For the quad, its first texel
// is the tiling. For the triangle it holds the three uvs, 1 if the frame is stored rotated, and in its last texel the
// region that may be sampled.
// The code's bits, from the lowest: the kind (3), two flags, and the drawing's group.
// A SHAPE with a texture is a glyph of a distance field. Its paint replaces the thickness, and its uv the roundness.
// `gradient-records.ts` describes what a gradient adds.

import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { Texture } from '../../gl/texture.js';
import type { Vector2 } from '../../math/vector.js';
import type { ProgramExtension } from '../../renderer/program-extension.js';

export const RECORD_WORDS = 12;
export const CODE = 7;

export const EMPTY = 0;
export const QUAD = 1;
export const TILED = 2;
export const SHAPE = 3;
export const TRIANGLE = 4;
export const TEXTURED_TRIANGLE = 5;
export const KIND = 7;
/** On a quad: its frame is stored rotated. On a triangle: it is clear outside its region, which was trimmed. */
export const FLAG = 8;
export const HAS_GRADIENT = 16;
export const CODE_GROUP_SHIFT = 5;

/** Among the flags of a drawing or a command: some record has a gradient. */
export const GRADIENTS = 8;
/** Among the same flags: some record is a glyph of a distance field. */
export const DISTANCE_FIELDS = 32;

/** The code that reads gradients. The first gradient brings it, so that other apps do not bundle it. */
export interface GradientReader {
  readonly extension: ProgramExtension;
  /** The opacity, at a point of the drawing's space, of the gradient of a record that has one. */
  opacityAt(records: RecordBuffer, record: number, point: Readonly<Vector2>): number;
}

/** The records of all of one view's drawings. Each drawing has a range, and freed ranges are reused by size. */
export class RecordBuffer extends DirtyDataTexture {
  /** By record. */
  readonly textures: (Texture | undefined)[] = [];
  gradients: GradientReader | undefined = undefined;
  /** The first glyph of a distance field brings it. */
  fieldExtension: ProgramExtension | undefined = undefined;
  /** By capacity, the starts of free ranges. */
  readonly #free = new Map<number, number[]>();

  /** Returns the start of a range. `capacity` must come from `nextCapacity`. */
  allocate(capacity: number): number {
    const reused = this.#free.get(capacity)?.pop();
    if (reused !== undefined) return reused;
    const start = this.textures.length;
    for (let count = 0; count < capacity; count++) this.textures.push(undefined);
    this.grow(this.textures.length * RECORD_WORDS);
    return start;
  }

  release(start: number, capacity: number): void {
    if (capacity === 0) return;
    this.textures.fill(undefined, start, start + capacity);
    const free = this.#free.get(capacity);
    if (free) free.push(start);
    else this.#free.set(capacity, [start]);
  }
}

/** Capacities go 2, 3, 4, 6, 8, 12 and so on, so that few sizes serve all drawings and little is wasted. */
export function nextCapacity(capacity: number): number {
  if (capacity === 0) return 2;
  return capacity % 3 === 0 ? (capacity / 3) * 4 : (capacity / 2) * 3;
}
