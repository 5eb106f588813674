import type { Vector2 } from '../math/vector.js';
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

/** World units. An overlap this shallow is only rounding, and stops no move. */
export const GRAZE = 1e-6;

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

const scratch = /* @__PURE__ */ new Manifold();

/** Whether two hulls overlap by more than `GRAZE`. */
export function isInside(first: Hull, second: Hull): boolean {
  const apartX = second.x - first.x;
  const apartY = second.y - first.y;
  return (
    second.top - first.bottom + apartY > GRAZE &&
    first.top - second.bottom - apartY > GRAZE &&
    second.right - first.left + apartX > GRAZE &&
    first.right - second.left - apartX > GRAZE &&
    overlap(first, second, scratch) &&
    scratch.depth > GRAZE
  );
}

/** Whether the first hull no more than touches the second, and `motion` takes it away. */
export function isLeaving(first: Hull, motion: Readonly<Vector2>, second: Hull): boolean {
  const least = SLACK * (Math.abs(motion.x) + Math.abs(motion.y));
  for (axes.restart(); axes.next(first, second); ) {
    const speed = motion.x * axes.x + motion.y * axes.y;
    if (Math.abs(speed) > least && (speed > 0 ? axes.forward : axes.back) <= GRAZE) return true;
  }
  return false;
}
