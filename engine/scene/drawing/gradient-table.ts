// A gradient as the GPU gets it. `scene-gradient.frag.glsl` reads this layout.
//
// | Texel   | Words                                                             |
// | ------- | ----------------------------------------------------------------- |
// | 0 and 1 | The rows of the transform from a point to the gradient's own space |
// | 2       | The number of stops, and 1 if the gradient is radial              |
// | 3 on    | A stop's offset, and its packed colour                            |
//
// In its own space a linear gradient runs along x from 0 to 1, and a radial one fills the unit circle.
// The last word of each texel is 0, so that among a drawing's records the table reads as empty ones.

import type { Affine } from '../../math/affine.js';
import { type Color, packColor } from '../../math/color.js';
import { clamp } from '../../math/scalar.js';
import { magnitude, type Vector2 } from '../../math/vector.js';

const STOP_COUNT = 8;
const IS_RADIAL = 9;
const STOPS = 12;

/** Two views of the same words. */
interface Words {
  readonly floats: Float32Array;
  readonly ints: Int32Array;
}

/** A gradient at its place. */
export interface PlacedGradient {
  readonly stops: readonly { readonly offset: number; readonly color: Color; readonly opacity: number }[];
  readonly isRadial: boolean;
  /** From the space of the drawing to the gradient's own. */
  readonly transform: Readonly<Affine>;
}

export const tableWordsOf = ({ stops }: PlacedGradient): number => STOPS + 4 * stops.length;

export function writeTable({ floats, ints }: Words, at: number, { stops, isRadial, transform }: PlacedGradient): void {
  const { a, b, c, d, tx, ty } = transform;
  floats.set([a, c, tx, 0, b, d, ty, 0], at);
  ints.set([stops.length, isRadial ? 1 : 0, 0, 0], at + STOP_COUNT);
  for (let index = 0, word = at + STOPS; index < stops.length; index++, word += 4) {
    floats[word] = stops[index].offset;
    ints[word + 1] = packColor(stops[index].color, stops[index].opacity);
    ints[word + 3] = 0;
  }
}

/** The opacity at a point of the gradient whose table starts at word `at`. */
export function tableOpacityAt({ floats, ints }: Words, at: number, { x, y }: Readonly<Vector2>): number {
  const [across, up] = [at, at + 4].map((row) => floats[row] * x + floats[row + 1] * y + floats[row + 2]);
  const offset = ints[at + IS_RADIAL] ? magnitude(across, up) : across;
  let opacity = ints[at + STOPS + 1] >>> 24;
  for (let index = 1, word = at + STOPS + 4; index < ints[at + STOP_COUNT]; index++, word += 4) {
    const share = (offset - floats[word - 4]) / Math.max(floats[word] - floats[word - 4], 1e-9);
    opacity += ((ints[word + 1] >>> 24) - (ints[word - 3] >>> 24)) * clamp(share, 0, 1);
  }
  return opacity / 255;
}
