import { magnitude, type Vector2 } from '../index.js';
import type { BodyCollider } from './body-colliders.js';
import type { BodyHit } from './body-hit.js';
import type { BodyLink } from './body-link.js';
import { type BodyShape, checkBodyShape } from './body-shape.js';
import { type ColliderGeometry, geometryOf } from './collider-desc.js';
import type { ContactSide } from './contact-table.js';
import { oldestFirst } from './node-sync.js';
import type { PhysicsRuntime } from './physics-runtime.js';
import type { RapierCollider } from './rapier.js';
import type { RigidBody } from './rigid-body.js';
import { difference, scaled, sum } from './vectors.js';

type Impact = Pick<BodyHit, 'time' | 'normal'>;

const STILL = { x: 0, y: 0 };

/** Answers a world's queries, whose arguments have been checked. Each uses the nodes' present positions. */
export class Queries {
  constructor(private readonly runtime: PhysicsRuntime) {}

  point(point: Vector2, mask: number): RigidBody[] {
    return this.#bodies(this.#near(point, point, 0, mask), point, mask, (raw) => raw.containsPoint(point));
  }

  shape(call: string, shape: BodyShape, at: Vector2, mask: number): RigidBody[] {
    const { desc, reach } = this.#probeOf(call, shape);
    const center = sum(at, desc.translation);
    const near = this.#near(center, center, reach, mask);
    return this.#bodies(near, center, mask, (raw) => raw.intersectsShape(desc.shape, center, desc.rotation));
  }

  ray(from: Vector2, to: Vector2, mask: number): BodyHit[] {
    const motion = difference(to, from);
    const length = magnitude(motion.x, motion.y);
    const direction = length > 0 ? scaled(motion, 1 / length) : { x: 0, y: -1 };
    const ray = new this.runtime.simulation.rapier.Ray(from, direction);
    const near = this.#near(from, to, 0, mask);
    const inside: Impact = { time: 0, normal: scaled(direction, -1) };
    const test = (raw: RapierCollider): Impact | undefined => {
      const hit = raw.castRayAndGetNormal(ray, length, true);
      if (!hit) return undefined;
      if (hit.timeOfImpact === 0) return inside;
      return { time: Math.min(1, hit.timeOfImpact / length), normal: scaled(hit.normal, 1) };
    };
    const around = this.#outlinesAround(from, mask).flatMap(({ colliders }) => colliders.sides.get(false) ?? []);
    return this.#hits(near, from, motion, test, new Map(around.map((side) => [side, inside])));
  }

  cast(shape: BodyShape, from: Vector2, to: Vector2, mask: number): BodyHit[] {
    const { desc, reach } = this.#probeOf('castShape', shape);
    const motion = difference(to, from);
    const start = sum(from, desc.translation);
    return this.#hits(this.#near(start, sum(start, motion), reach, mask), from, motion, (raw) => {
      const overlap = raw.contactShape(desc.shape, start, desc.rotation, 0);
      if (overlap) {
        const normal = scaled(overlap.normal1, 1);
        const isLeaving = overlap.distance > -this.#slop && motion.x * normal.x + motion.y * normal.y >= 0;
        return isLeaving ? undefined : { time: 0, normal };
      }
      const time = raw.castShape(STILL, desc.shape, start, desc.rotation, motion, 0, 1, true)?.time_of_impact;
      if (time === undefined) return undefined;
      const touch = raw.contactShape(desc.shape, sum(start, scaled(motion, time)), desc.rotation, reach + this.#slop);
      return { time, normal: scaled(touch?.normal1 ?? scaled(motion, -1 / magnitude(motion.x, motion.y)), 1) };
    });
  }

  /** World units. A resting body lies this deep in the ground at most. */
  get #slop(): number {
    return 0.01 * this.runtime.simulation.settings.unitsPerMeter;
  }

  #probeOf(call: string, shape: BodyShape): ColliderGeometry {
    if (Array.isArray(shape)) throw new TypeError(`${call}: expected one shape, but got a list. Query each in turn.`);
    return geometryOf(this.runtime.simulation.rapier, checkBodyShape(`${call}: the shape`, shape)) as ColliderGeometry;
  }

  /** The colliders in the mask that a circle may touch as it moves between two points. */
  #near(from: Vector2, to: Vector2, reach: number, mask: number): BodyCollider[] {
    const { simulation, colliders, unindexed } = this.runtime;
    this.runtime.sync();
    const { world, rapier } = simulation;
    const found: BodyCollider[] = [];
    const visit = (raw: RapierCollider | null): boolean => {
      const collider = raw && colliders.get(raw.handle);
      if (collider && !unindexed.has(collider)) found.push(collider);
      return true;
    };
    const motion = difference(to, from);
    if (reach === 0 && motion.x !== 0 && motion.y !== 0)
      world.intersectionsWithRay(new rapier.Ray(from, motion), 1, true, ({ collider }) => visit(collider));
    else {
      const half = { x: Math.abs(motion.x) / 2 + reach + this.#slop, y: Math.abs(motion.y) / 2 + reach + this.#slop };
      world.collidersWithAabbIntersectingAabb(sum(from, scaled(motion, 0.5)), half, visit);
    }
    unindexed.forEachNear(from, to, reach + this.#slop, (collider) => found.push(collider));
    return found.filter(({ group }) => (group & mask) !== 0);
  }

  #bodies(near: BodyCollider[], point: Vector2, mask: number, test: (raw: RapierCollider) => boolean): RigidBody[] {
    const { simulation } = this.runtime;
    const links = new Set(this.#outlinesAround(point, mask));
    for (const { side, handle } of near)
      if (!links.has(side.link) && test(simulation.world.getCollider(handle))) links.add(side.link);
    return [...links].sort(oldestFirst).map(({ body }) => body);
  }

  /** The bodies that have a point inside their outline, where they have no collider. */
  #outlinesAround(point: Vector2, mask: number): BodyLink[] {
    return [...this.runtime.outlined].flatMap(([link, contains]) =>
      link.isEnabled && contains(point, mask) ? link : [],
    );
  }

  /** @param first Each side's earliest impact so far. */
  #hits(
    near: BodyCollider[],
    from: Vector2,
    motion: Vector2,
    test: (raw: RapierCollider) => Impact | undefined,
    first = new Map<ContactSide, Impact>(),
  ): BodyHit[] {
    for (const { side, handle } of near) {
      const impact = test(this.runtime.simulation.world.getCollider(handle));
      if (impact && impact.time < (first.get(side)?.time ?? Infinity)) first.set(side, impact);
    }
    return [...first]
      .sort(([side, { time }], [other, impact]) => time - impact.time || oldestFirst(side.link, other.link))
      .map(([{ link, isSensor }, impact]): BodyHit => {
        return { body: link.body, ...impact, point: sum(from, scaled(motion, impact.time)), isSensor };
      });
  }
}
