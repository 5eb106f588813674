import { describe } from '../checks/checks.js';
import { Affine } from '../math/affine.js';
import { copyPath } from '../math/geometry.js';
import type { RectLike } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { Collider, checkBits, nextSerial } from './collider.js';
import { Contacts, isPresent } from './contacts.js';
import { Hull } from './hull.js';
import { Manifold, overlap, SLACK } from './overlap.js';
import { boxShape, checkShape, circleShape, type Shape } from './shape.js';
import { sweep } from './sweep.js';

/** Where a ray or a moving shape first meets a collider. */
export interface CastHit {
  readonly collider: Collider;
  /** How far along the way, from 0 to 1. It is 0 when the start is inside the collider. */
  readonly time: number;
  /** Where the ray's tip, or the shape's position, is at that moment. */
  readonly point: Vector2;
  /** Out of the collider's surface, of length 1. */
  readonly normal: Vector2;
}

/** Makes colliders on demand, where there are too many to keep in the world. */
export interface ColliderSource {
  /** Those that an upright box may meet along a way, apart from any that are in the world already. */
  near(left: number, bottom: number, right: number, top: number, way: Readonly<Vector2>): Collider[];
  /** Its chance to add to the world those that may make a contact, and to take out the rest. */
  beforeStep(): void;
}

/** Finds which colliders touch, and answers questions about them. Edges count as touching. */
export class CollisionWorld {
  /** @internal Offered a handler's error. Unless it returns true, `step` rethrows. */
  _fail: ((error: unknown) => boolean) | undefined;
  /** @internal */
  readonly _sources: ColliderSource[] = [];
  /** Oldest first. Those that have left stay until the next read, beside the serial that they had. */
  readonly #colliders: Collider[] = [];
  readonly #serials: number[] = [];
  /** Swept colliders whose nodes have only just been added. */
  #unplaced: Collider[] = [];
  readonly #contacts = new Contacts();
  readonly #errors: unknown[] = [];
  readonly #keepError = (error: unknown): void => {
    if (!this._fail?.(error)) this.#errors.push(error);
  };
  #hasLeavers = false;
  #isReleaseQueued = false;
  #isStepping = false;

  /** A copy, oldest first. */
  get colliders(): Collider[] {
    return this._present().slice();
  }

  /** How many pairs touched at the last step. */
  get contactCount(): number {
    return this.#contacts.current.size;
  }

  /** Returns the collider. */
  add(collider: Collider): Collider {
    if (!(collider instanceof Collider))
      throw new TypeError(`world.add: expected a Collider, but got ${describe(collider)}.`);
    if (collider._owner) throw new Error('world.add: this collider is already in a world. Call its remove() first.');
    collider._owner = this;
    collider._serial = nextSerial();
    this.#colliders.push(collider);
    this.#serials.push(collider._serial);
    collider._from = undefined;
    if (collider.swept && collider._binding) this.#unplaced.push(collider);
    else if (collider.swept) collider.skipSweep();
    return collider;
  }

  /** Calls `onEnded` for pairs that have parted, then `onBegan` for new ones: earliest first, then oldest first. */
  step(): void {
    if (this.#isStepping)
      throw new Error('world.step: called from inside a contact handler. Let the step finish first.');
    this._startSweeps();
    for (let index = 0; index < this._sources.length; index++) this._sources[index].beforeStep();
    this.#contacts.find(this._present());
    this.#isStepping = true;
    this.#contacts.tell(this.#keepError);
    this.#isStepping = false;
    if (this.#errors.length === 0) return;
    const errors = this.#errors.splice(0);
    throw errors.length === 1 ? errors[0] : new AggregateError(errors, errors.map(String).join('\n'));
  }

  /** The colliders that hold a point, oldest first. Like every query, it sees them where they are now. */
  queryPoint(point: Readonly<Vector2>, mask = -1): Collider[] {
    return this.queryShape(circleShape(0), point, mask);
  }

  /** The colliders that touch a rectangle, oldest first. */
  queryRect({ x, y, width, height }: Readonly<RectLike>, mask = -1): Collider[] {
    return this.queryShape(boxShape(width, height, width / 2, height / 2), { x, y }, mask);
  }

  /** The colliders that touch a shape at a position, oldest first. */
  queryShape(shape: Shape, at: Readonly<Vector2>, mask = -1): Collider[] {
    const probe = probeOf(shape, at);
    const meeting = new Manifold();
    return this._near(probe, { x: 0, y: 0 }, mask).filter(({ _hull }) => overlap(probe, _hull, meeting));
  }

  /** Everything on the line between two points, nearest first. */
  castRay(from: Readonly<Vector2>, to: Readonly<Vector2>, mask = -1): CastHit[] {
    return this.castShape(circleShape(0), from, to, mask);
  }

  /** Everything that a shape would meet on its way between two positions, nearest first. */
  castShape(shape: Shape, from: Readonly<Vector2>, to: Readonly<Vector2>, mask = -1): CastHit[] {
    const probe = probeOf(shape, from);
    const [end] = copyPath('A cast', [to], 1);
    const way = { x: end.x - from.x, y: end.y - from.y };
    const meeting = new Manifold();
    const hits = this._near(probe, way, mask).flatMap((collider) => {
      if (!sweep(probe, way, collider._hull, 0, meeting)) return [];
      const { time, normalX, normalY } = meeting;
      return {
        collider,
        time,
        point: { x: from.x + way.x * time, y: from.y + way.y * time },
        normal: { x: 0 - normalX, y: 0 - normalY },
      };
    });
    return hits.sort((first, second) => first.time - second.time);
  }

  /** @internal The colliders in the mask whose bounds meet those of a hull along its way. */
  _near(hull: Hull, way: Readonly<Vector2>, mask: number, margin = SLACK): Collider[] {
    checkBits('A query: the mask', mask);
    const left = hull.x + hull.left - margin;
    const bottom = hull.y + hull.bottom - margin;
    const right = hull.x + hull.right + margin;
    const top = hull.y + hull.top + margin;
    const [west, south, east, north] = [
      left + Math.min(0, way.x),
      bottom + Math.min(0, way.y),
      right + Math.max(0, way.x),
      top + Math.max(0, way.y),
    ];
    const isNear = (collider: Collider): boolean =>
      (collider.group & mask) !== 0 && collider._placedHull.nears(west, south, east, north);
    return this._present()
      .filter(isNear)
      .concat(this._sources.flatMap((source) => source.near(left, bottom, right, top, way).filter(isNear)));
  }

  /** @internal A node is often placed after it is added, so its first sweep starts where its first update finds it. */
  _startSweeps(): void {
    while (this.#unplaced.length > 0) this.#unplaced.pop()?.skipSweep();
  }

  /** @internal */
  _present(): readonly Collider[] {
    const colliders = this.#colliders;
    const serials = this.#serials;
    if (!this.#hasLeavers) return colliders;
    let kept = 0;
    for (let index = 0; index < colliders.length; index++) {
      if (colliders[index]._serial !== serials[index]) continue;
      colliders[kept] = colliders[index];
      serials[kept++] = serials[index];
    }
    colliders.length = serials.length = kept;
    this.#hasLeavers = false;
    return colliders;
  }

  /** @internal */
  _remove(collider: Collider): void {
    collider._owner = undefined;
    collider._serial = 0;
    this.#hasLeavers = true;
    // A paused world has no next step to drop it in. One pass in a microtask serves any number of removals.
    if (!this.#isReleaseQueued) queueMicrotask(this.#releaseLeavers);
    this.#isReleaseQueued = true;
  }

  /** Drops the references to colliders that have left. Nothing that the game can observe changes. */
  readonly #releaseLeavers = (): void => {
    this.#isReleaseQueued = false;
    this._present();
    if (this.#unplaced.length > 0) this.#unplaced = this.#unplaced.filter(({ _owner }) => _owner === this);
    this.#contacts.releaseLeavers();
  };

  /** @internal */
  _touching(collider: Collider): Collider[] {
    const pairs = this.#contacts.current;
    const others: Collider[] = [];
    for (let index = 0; index < pairs.size; index++) {
      const [first, second] = [pairs.firsts[index], pairs.seconds[index]];
      if (first !== collider && second !== collider) continue;
      if (isPresent(pairs, index, 0) && isPresent(pairs, index, 1))
        others.push((first === collider ? second : first) as Collider);
    }
    return others.sort((first, second) => first._serial - second._serial);
  }
}

function probeOf(shape: Shape, at: Readonly<Vector2>): Hull {
  return Object.assign(new Hull().reshape(checkShape('A query', shape), new Affine()), copyPath('A query', [at], 1)[0]);
}
