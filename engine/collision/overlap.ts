import type { Hull } from './hull.js';
import { SatAxes } from './sat-axes.js';

/** The result of a test between two hulls. */
export class Manifold {
  /** A unit vector from the first hull toward the second. */
  normalX = 0;
  normalY = 0;
  /** How far the first hull must move against the normal to be just touching. */
  depth = 0;
  /** For a sweep, the fraction of the motion at which they touch. */
  time = 0;
}

/** A tolerance in world units, which keeps shapes touching despite the rounding errors of a rotation. */
export const SLACK = 1e-9;

const axes = /* @__PURE__ */ new SatAxes();

/** Whether two hulls overlap or touch. If so, `out` gets the shortest move that separates them. */
export function overlap(first: Hull, second: Hull, out: Manifold): boolean {
  out.depth = Infinity;
  out.time = 1;
  for (axes.restart(); out.depth >= -SLACK && axes.next(first, second); ) {
    const depth = Math.min(axes.back, axes.forward);

    if (depth >= out.depth) continue;
    out.depth = depth;
    // Adding 0 turns -0 into 0.
    out.normalX = (axes.back <= axes.forward ? axes.x : -axes.x) + 0;
    out.normalY = (axes.back <= axes.forward ? axes.y : -axes.y) + 0;
  }
  const isTouching = out.depth >= -SLACK;
  out.depth = isTouching ? Math.max(0, out.depth) : 0;
  return isTouching;
}
