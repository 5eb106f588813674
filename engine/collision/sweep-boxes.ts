import type { Vector2 } from '../math/vector.js';
import type { Hull } from './hull.js';
import { GRAZE, type Manifold } from './overlap.js';
import { sweep } from './sweep.js';

/** `sweep` with a graze of `GRAZE`, for two hulls that are their bounding boxes. It is several times as fast. */
export function sweepBoxes(first: Hull, motion: Readonly<Vector2>, second: Hull, out: Manifold): boolean {
  const { x, y } = motion;
  // How far the first hull must move in each direction to be clear of the second.
  const up = second.top - first.bottom + (second.y - first.y);
  const down = first.top - second.bottom - (second.y - first.y);
  const right = second.right - first.left + (second.x - first.x);
  const left = first.right - second.left - (second.x - first.x);
  if (up > GRAZE && down > GRAZE && right > GRAZE && left > GRAZE) return sweep(first, motion, second, GRAZE, out);

  // On each axis, the gap that the motion must close, and the distance after which the hull is past.
  const gapX = x > 0 ? -left : -right;
  const gapY = y > 0 ? -down : -up;
  const pastX = (x > 0 ? right : left) - GRAZE;
  const pastY = (y > 0 ? up : down) - GRAZE;
  const speedX = Math.abs(x);
  const speedY = Math.abs(y);
  if (pastX < 0 || pastY < 0 || gapX + GRAZE > speedX || gapY + GRAZE > speedY || speedX + speedY === 0) return false;
  if ((gapX + GRAZE) * speedY > pastY * speedX || (gapY + GRAZE) * speedX > pastX * speedY) return false;

  const timeX = x === 0 ? -Infinity : gapX / speedX;
  const timeY = y === 0 ? -Infinity : gapY / speedY;
  // Corner to corner, the level face wins.
  const isSide = y === 0 || (x !== 0 && gapX - timeY * speedX > GRAZE);
  out.normalX = isSide ? Math.sign(x) : 0;
  out.normalY = isSide ? 0 : Math.sign(y);
  out.depth = 0;
  out.time = Math.max(0, timeX, timeY);
  return true;
}
