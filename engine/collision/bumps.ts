import type { Vector2 } from '../math/vector.js';
import type { Collider } from './collider.js';
import type { SolidHit } from './mover.js';

/** A solid that a move ran into. */
export interface Bump {
  readonly mover: Collider;
  readonly solid: Collider;
  /** Points out of the solid. */
  readonly normal: Readonly<Vector2>;
  /** The serials at that time. That of a source's solid may be 0, as it joins the world only at the step. */
  readonly moverSerial: number;
  readonly solidSerial: number;
  /** Where the move ended. */
  readonly x: number;
  readonly y: number;
}

/**
 * The bumps since the last step that a handler would hear of. A mover slides on after a bump, and off anything round,
 * so the step cannot find them all from the positions.
 */
export class Bumps {
  /** The latest bump of each pair, by the two ids. */
  readonly #bumps = new Map<string, Bump>();

  get size(): number {
    return this.#bumps.size;
  }

  [Symbol.iterator](): Iterator<Bump> {
    return this.#bumps.values();
  }

  /** Notes the hits of a move that has ended with the mover at `end`. */
  add(mover: Collider, hits: readonly SolidHit[], end: Readonly<Vector2>): void {
    for (let index = 0; index < hits.length; index++) {
      const { collider: solid, normal } = hits[index];
      if (!mover.onBegan && !mover.onEnded && !solid.onBegan && !solid.onEnded) continue;
      const { x, y } = end;
      const bump = {
        mover,
        solid,
        normal: { ...normal },
        moverSerial: mover._serial,
        solidSerial: solid._serial,
        x,
        y,
      };
      this.#bumps.set(`${mover._colliderId} ${solid._colliderId}`, bump);
    }
  }

  clear(): void {
    if (this.#bumps.size > 0) this.#bumps.clear();
  }

  /** Drops the bumps of which one side has left the world. */
  releaseRemoved(): void {
    for (const [key, bump] of this.#bumps) if (hasLeft(bump)) this.#bumps.delete(key);
  }
}

function hasLeft({ mover, solid, moverSerial, solidSerial }: Bump): boolean {
  return mover._serial !== moverSerial || (solidSerial !== 0 && solid._serial !== solidSerial);
}

/** Whether both sides of a bump are in the world, and can still collide. */
export function isCurrent(bump: Bump): boolean {
  const { mover, solid } = bump;
  const canMeet = (mover.group & solid.mask) !== 0 && (solid.group & mover.mask) !== 0;
  return canMeet && !hasLeft(bump) && solid._world === mover._world;
}
