import { SpatialHash } from '../collision/spatial-hash.js';
import { SweptBox } from '../collision/swept-box.js';
import { Rect, type Vector2 } from '../index.js';
import { distanceToSegment } from '../math/geometry.js';
import type { BodyCollider } from './body-colliders.js';
import { difference } from './vectors.js';

/** The colliders that were added or moved since the last step. Rapier's index lacks them, so queries search here too. */
export class UnindexedColliders {
  readonly #centers = new Map<BodyCollider, Vector2>();
  /** Built by the first query, since most frames have none. */
  #hash: SpatialHash<BodyCollider> | undefined;

  has(collider: BodyCollider): boolean {
    return this.#centers.has(collider);
  }

  set(collider: BodyCollider, center: Vector2): void {
    this.#centers.set(collider, center);
    const { reach } = collider;
    this.#hash?.set(collider, { x: center.x, y: center.y, left: -reach, bottom: -reach, right: reach, top: reach });
  }

  delete(collider: BodyCollider): void {
    this.#centers.delete(collider);
    this.#hash?.delete(collider);
  }

  clear(): void {
    if (this.#centers.size > 0) this.#centers.clear();
    this.#hash = undefined;
  }

  /** Visits the colliders that a circle may touch as it moves between two points. */
  forEachNear(from: Vector2, to: Vector2, radius: number, visit: (collider: BodyCollider) => void): void {
    if (this.#centers.size === 0) return;
    if (!this.#hash) {
      this.#hash = new SpatialHash();
      for (const [collider, center] of this.#centers) this.set(collider, center);
    }
    const area = new Rect(from.x - radius, from.y - radius, 2 * radius, 2 * radius);
    this.#hash.forEachNear(new SweptBox().setArea(area, difference(to, from)), (collider) => {
      const center = this.#centers.get(collider) as Vector2;
      if (distanceToSegment(center, from, to) <= radius + collider.reach) visit(collider);
    });
  }
}
