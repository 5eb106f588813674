import type { Vector2 } from '../math/vector.js';
import type { Hull } from './hull.js';
import { type Manifold, overlap } from './overlap.js';
import { SatAxes } from './sat-axes.js';

const axes = /* @__PURE__ */ new SatAxes();

/**
 * Whether the first hull, moving by `motion`, hits the second. If so, `out` gets the time and the normal.
 *
 * With `graze` at 0 any touch counts, and so does an overlap at the start. Above 0 the first hull must run into the second
 * by more than that distance, so that sliding along a surface, or leaving it, is no hit.
 */
export function sweep(first: Hull, motion: Readonly<Vector2>, second: Hull, graze: number, out: Manifold): boolean {
  if (overlap(first, second, out)) {
    out.time = 0;
    if (graze === 0) return true;
    if (out.depth > graze) return motion.x * out.normalX + motion.y * out.normalY > graze;
  }
  out.depth = 0;
  if (first.radius > 0 || second.radius > 0) return sweepRound(first, motion, second, graze, out);

  let enter = -Infinity;
  let deepEnter = -Infinity;
  let leave = Infinity;
  for (axes.restart(); axes.next(first, second); ) {
    const speed = motion.x * axes.x + motion.y * axes.y;
    const ahead = speed > 0 ? axes.back : axes.forward;
    const behind = speed > 0 ? axes.forward : axes.back;
    if (speed === 0) {
      if (Math.min(ahead, behind) < graze) return false;
      continue;
    }
    const absoluteSpeed = Math.abs(speed);
    deepEnter = Math.max(deepEnter, (graze - ahead) / absoluteSpeed);
    leave = Math.min(leave, (behind - graze) / absoluteSpeed);
    const lead = -ahead - enter * absoluteSpeed;
    enter = Math.max(enter, -ahead / absoluteSpeed);
    // Corner to corner, two faces are hit at once. The more level face wins, so that the foot of a ramp is not a wall.
    if (lead < -graze || (lead <= graze && Math.abs(axes.y) <= Math.abs(out.normalY))) continue;
    out.normalX = (speed > 0 ? axes.x : -axes.x) + 0;
    out.normalY = (speed > 0 ? axes.y : -axes.y) + 0;
  }
  out.time = Math.max(0, enter);
  return enter > -Infinity && deepEnter <= leave && deepEnter <= 1 && leave >= 0;
}

/** The circle's centre is a ray, and the other hull grows by the radii: straight sides, and a circle at each corner. */
function sweepRound(first: Hull, motion: Readonly<Vector2>, second: Hull, graze: number, out: Manifold): boolean {
  const sign = first.radius > 0 ? 1 : -1;
  const round = sign > 0 ? first : second;
  const other = sign > 0 ? second : first;
  const { corners } = other;
  const reach = first.radius + second.radius;
  const dx = motion.x * sign;
  const dy = motion.y * sign;
  const lengthSquared = dx * dx + dy * dy;
  out.time = Infinity;

  for (let at = 0; at < corners.length; at += 2) {
    // The circle's centre, relative to this corner.
    const x = round.x - other.x + round.corners[0] - corners[at];
    const y = round.y - other.y + round.corners[1] - corners[at + 1];

    const nearest = -(x * dx + y * dy) / lengthSquared;
    const missX = x + dx * nearest;
    const missY = y + dy * nearest;
    const missSquared = missX * missX + missY * missY;
    if (nearest > 0 && Math.sqrt(missSquared) <= reach - graze) {
      const time = Math.max(0, nearest - Math.sqrt((reach * reach - missSquared) / lengthSquared));
      if (time < out.time) {
        out.time = time;
        out.normalX = (-sign * (x + dx * time)) / reach + 0;
        out.normalY = (-sign * (y + dy * time)) / reach + 0;
      }
    }

    const edgeX = corners[(at + 2) % corners.length] - corners[at];
    const edgeY = corners[(at + 3) % corners.length] - corners[at + 1];
    const length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
    const height = (x * edgeY - y * edgeX) / length;
    const descent = (dy * edgeX - dx * edgeY) / length;
    if (!(descent > graze && height > 0)) continue;
    let time = Math.max(0, (height - reach) / descent);
    const along = ((x + dx * time) * edgeX + (y + dy * time) * edgeY) / length;
    if (along < 0 || along > length) {
      // A circle that only grazes the corner hits the side where the side begins.
      const wait = ((along < 0 ? -along : length - along) * length) / (dx * edgeX + dy * edgeY);
      time += wait;
      if (!(graze > 0 && wait > 0 && height - descent * time >= reach - 2 * graze)) continue;
    }
    if (time > out.time) continue;
    out.time = time;
    out.normalX = (-sign * edgeY) / length + 0;
    out.normalY = (sign * edgeX) / length + 0;
  }
  return out.time <= 1;
}
