import { describe, warnOfUnknownKeys } from '../../checks/checks.js';
import { frameOf, type TextureLike } from '../../gl/texture-region.js';
import { isColor } from '../../math/color.js';

/** Textured, coloured triangles with hard edges. Each array has one item or one pair for each vertex, but for `indices`. */
export interface Triangles {
  /** Pairs of x and y. */
  readonly positions: ArrayLike<number>;
  /** Three vertex numbers for each triangle. Without them, every three vertices make a triangle. */
  readonly indices?: ArrayLike<number>;
  /** A texture or a region of one. Without one, the vertices' colours show alone. */
  readonly texture?: TextureLike;
  /** Pairs from (0, 0) at the bottom left of the texture or region to (1, 1) at its top right. A texture needs them. */
  readonly uvs?: ArrayLike<number>;
  /** Each vertex's colour, as 0xrrggbb. The colours multiply the texture, and are white by default. */
  readonly colors?: ArrayLike<number>;
  /** Each vertex's opacity, from 0 to 1. They are 1 by default. */
  readonly opacities?: ArrayLike<number>;
}

const KEYS = ['positions', 'indices', 'texture', 'uvs', 'colors', 'opacities'];

export function checkTriangles(call: string, triangles: Triangles): void {
  if (triangles) warnOfUnknownKeys(call, triangles, KEYS);
  const { positions, indices, texture, uvs, colors, opacities } = triangles ?? {};
  const length = positions?.length;
  if (typeof length !== 'number' || length % 2 !== 0)
    throw new TypeError(`${call}: positions must be an array of x and y pairs, but got ${describeArray(positions)}.`);
  const count = length / 2;
  const corners = indices ? indices.length : count;
  if (corners % 3 !== 0)
    throw new RangeError(
      `${call}: ${corners} ${indices ? 'indices' : 'vertices'} make no whole triangles. Give three for each.`,
    );
  if (texture !== undefined) frameOf(call, texture);
  if (texture && !uvs) throw new TypeError(`${call}: a texture needs uvs. Give a pair for each vertex.`);
  checkArray(call, 'positions', positions, length, Number.isFinite, 'a finite number');
  checkArray(call, 'uvs', uvs, length, Number.isFinite, 'a finite number');
  checkArray(call, 'colors', colors, count, isColor, 'a colour from 0x000000 to 0xffffff');
  checkArray(call, 'opacities', opacities, count, Number.isFinite, 'a finite number');
  checkArray(
    call,
    'indices',
    indices,
    corners,
    (index) => index >>> 0 === index && index < count,
    `a whole number below ${count}`,
  );
}

function checkArray(
  call: string,
  name: string,
  array: ArrayLike<number> | undefined,
  length: number,
  isValid: (item: number) => boolean,
  wanted: string,
): void {
  if (array === undefined) return;
  if (array?.length !== length)
    throw new RangeError(
      `${call}: ${name} must have ${length} numbers to match the positions, but got ${describeArray(array)}.`,
    );
  for (let index = 0; index < length; index++)
    if (!isValid(array[index]))
      throw new RangeError(`${call}: ${name}[${index}] must be ${wanted}, but got ${describe(array[index])}.`);
}

const describeArray = (array: ArrayLike<number> | undefined): string =>
  typeof array?.length === 'number' ? `${array.length} numbers` : describe(array);
