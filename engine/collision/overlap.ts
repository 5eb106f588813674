import type { Hull } from './hull.js';
import { SatAxes } from './sat-axes.js';

/** How two hulls meet. */
export class Manifold {
  /** From the first toward the second, of length 1. */
  normalX = 0;
  normalY = 0;
  /** How far the first must go against the normal to be just touching. */
  depth = 0;
  /** For a sweep, the share of the way at which they touch. */
  time = 0;
}

/** World units. It keeps touching shapes touching after the rounding of a turn. */
export const SLACK = 1e-9;

const axes = /* @__PURE__ */ new SatAxes();

/** Whether two hulls overlap or touch. If so, `out` tells the shortest way apart. */
export function overlap(first: Hull, second: Hull, out: Manifold): boolean {
  out.depth = Infinity;
  out.time = 1;
  for (axes.restart(); out.depth >= -SLACK && axes.next(first, second); ) {
    const depth = Math.min(axes.back, axes.on);

    if (depth >= out.depth) continue;
    out.depth = depth;
    // Adding 0 turns -0 into 0.
    out.normalX = (axes.back <= axes.on ? axes.x : -axes.x) + 0;
    out.normalY = (axes.back <= axes.on ? axes.y : -axes.y) + 0;
  }
  const isTouching = out.depth >= -SLACK;
  out.depth = isTouching ? Math.max(0, out.depth) : 0;
  return isTouching;
}
