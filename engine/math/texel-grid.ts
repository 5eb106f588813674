// The rounding of pixel-art mode. `scene.vert.glsl` applies the same rules to sprites. `texelSize` is in world units.
import type { Affine } from './affine.js';

/** Keeps an exact half from going either way by a rounding error. */
const BIAS = 1 / 256;

/** Rounds a position to whole texels, and a half upward. It rounds as the GPU's 32-bit floats do, so that both agree. */
export function roundPosition(position: number, texelSize: number): number {
  return Math.floor(Math.fround(Math.fround(position) / texelSize + 0.5 + BIAS)) * texelSize;
}

/**
 * Rounds the distance from an anchor to an edge, and a half downward. So a sprite of odd size whose position ends in
 * a half, and whose edges are therefore on the grid already, stays where it is.
 */
export function roundEdge(distance: number, texelSize: number): number {
  return Math.floor(distance / texelSize + 0.5 - BIAS) * texelSize;
}

/**
 * Moves `out` so that the edges of an upright box lie on the grid, along each axis on which the box is whole texels long.
 * @param box From the unit square to the box, whose translation is measured from the box's anchor.
 */
export function alignEdges({ a, b, c, d, tx, ty }: Readonly<Affine>, texelSize: number, out: Affine): void {
  if (Math.abs(a * c) + Math.abs(b * d) > 1e-4 * Math.abs(a * d - b * c)) return;
  if (isWhole((a + c) / texelSize)) out.tx += roundEdge(tx, texelSize) - tx;
  if (isWhole((b + d) / texelSize)) out.ty += roundEdge(ty, texelSize) - ty;
}

const isWhole = (texels: number): boolean => Math.abs(texels - Math.round(texels)) <= 0.01;
