import type { Vector2 } from '../math/vector.js';
import { cast } from './cast.js';
import type { Collider } from './collider.js';
import type { Mover } from './mover.js';
import { overlap } from './overlap.js';

const MAX_PUSHES = 6;
const AXIS_DIRECTIONS = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** A straight way out of the solids that a hull is inside. `solid` is the last one that it leaves. */
interface Exit {
  readonly direction: Vector2;
  readonly length: number;
  readonly solid: Collider;
}

/** Pushes the hull out of solids, by the shortest exit that ends in the open, if any. */
export function pushOut(mover: Mover): void {
  for (let count = 0; count < MAX_PUSHES; count++) {
    const inside = mover.embedding();
    if (inside.length === 0) return;
    const exits = exitsFrom(mover, inside);
    const open = exits.filter((exit) => endsInTheOpen(mover, exit));
    // A collider that was put here came from nowhere. One that walked here must not end up beyond a floor or a wall.
    const reachable = mover.footing.isUnmoved ? open.find((exit) => isReachable(mover, exit, inside)) : undefined;
    take(mover, reachable ?? open[0] ?? exits[0]);
  }
}

/** Frees a crushed hull by a short way that leads neither against the push nor through another solid, if there is one. */
export function squeezeOut(mover: Mover, push: Readonly<Vector2> = { x: 0, y: 0 }): boolean {
  const inside = mover.embedding();
  if (inside.length === 0) return true;
  const exit = exitsFrom(mover, inside)
    .filter(({ length, direction: { x, y } }) => length <= mover.hull.span && x * push.x + y * push.y > -0.5)
    .find((each) => isReachable(mover, each, inside) && endsInTheOpen(mover, each));
  if (exit) take(mover, exit);
  return exit !== undefined;
}

/** Shortest first. Out of one tile of a floor, the shortest exit may lead into the next, so each must clear them all. */
function exitsFrom(mover: Mover, inside: readonly Collider[]): Exit[] {
  const { hull, manifold } = mover;
  const normals = inside.map((solid) => {
    overlap(hull, solid._hull, manifold);
    return { x: 0 - manifold.normalX, y: 0 - manifold.normalY };
  });
  return [...normals, ...AXIS_DIRECTIONS]
    .map((direction) =>
      inside
        .map((solid) => ({ direction, solid, length: mover.exitLength(solid, direction) }))
        .reduce((longest, exit) => (exit.length > longest.length ? exit : longest)),
    )
    .sort((first, second) => first.length - second.length);
}

function endsInTheOpen(mover: Mover, { direction, length }: Exit): boolean {
  const { x, y } = mover.hull;
  mover.placeAt(x + direction.x * length, y + direction.y * length);
  const isOpen = mover.embedding().length === 0;
  mover.placeAt(x, y);
  return isOpen;
}

function isReachable(mover: Mover, { direction, length }: Exit, inside: readonly Collider[]): boolean {
  return !mover.ignoring(inside, () => cast(mover, direction.x * length, direction.y * length));
}

function take(mover: Mover, { direction, length, solid }: Exit): void {
  mover.placeAt(mover.hull.x + direction.x * length, mover.hull.y + direction.y * length);
  mover.normalX = direction.x;
  mover.normalY = direction.y;
  mover.addHit(solid);
}
