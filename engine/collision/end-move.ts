import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import type { CollisionWorld } from './collision-world.js';
import { countMove } from './last-move.js';
import type { SolidHit } from './mover.js';

/** Puts a collider where its move ended, and notes its floor for the next move and its hits for the next step. */
export function endMove(
  world: CollisionWorld,
  collider: Collider,
  end: Readonly<Vector2>,
  floor: Collider | undefined,
  hits: readonly SolidHit[],
): void {
  world._moveCount = countMove();
  collider._footing?.end(end, floor, world._moveCount);
  world._bumps.add(collider, hits, end);
  collider._moveTo(end);
}
