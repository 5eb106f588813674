import type { Affine } from './affine.js';

/** Writes a transform's inverse, which is all zeros if the transform is scaled to nothing. */
export function invertInto(
  out: Affine,
  { a, b, c, d, tx, ty }: Readonly<Pick<Affine, 'a' | 'b' | 'c' | 'd' | 'tx' | 'ty'>>,
): Affine {
  const area = a * d - b * c || Infinity;
  return out.set(d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area);
}
