import { describe } from '../checks/checks.js';
import { Affine } from '../math/affine.js';
import { copyPath } from '../math/geometry.js';
import type { RectLike } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { Bumps } from './bumps.js';
import { Collider, nextSerial } from './collider.js';
import { checkBits, checkMethods } from './collider-checks.js';
import { type ColliderSource, type MoveArea, SourceLink } from './collider-source.js';
import { Contacts, isPresent } from './contacts.js';
import { Hull } from './hull.js';
import { isLeaving, Manifold, overlap, SLACK } from './overlap.js';
import { boxShape, checkShape, circleShape, type Shape } from './shape.js';
import { sweep } from './sweep.js';
import { SweptBox } from './swept-box.js';
import { WorldIndex } from './world-index.js';

/** Where a ray or a moving shape first hits a collider. */
export interface CastHit {
  /** The collider that was hit. */
  readonly collider: Collider;
  /** The fraction of the path covered, from 0 to 1. It is 0 when the start is inside the collider. */
  readonly time: number;
  /** Where the ray's tip, or the shape's position, is at that moment. */
  readonly point: Vector2;
  /** A unit vector out of the collider's surface. */
  readonly normal: Vector2;
}

/** Finds which colliders touch, and answers queries about them. Edges count as touching. */
export class CollisionWorld {
  /** @internal Gets a contact handler's error. Unless this returns true, `step` rethrows the error. */
  _onError: ((error: unknown) => boolean) | undefined;
  /** @internal */
  readonly _index = new WorldIndex(this);
  /** @internal */
  readonly _bumps = new Bumps();
  /** @internal The serial number of the last `moveAndSlide` in this world. */
  _moveCount = 0;
  /** Replaced, never changed, so that a source may add or remove sources. */
  #sources: readonly SourceLink[] = [];
  /** Oldest first. A collider that has left stays until the next read, and no longer matches its entry in `#serials`. */
  readonly #colliders: Collider[] = [];
  readonly #serials: number[] = [];
  /** Swept colliders with a binding that were added since the last update. */
  #unplaced: Collider[] = [];
  readonly #contacts = new Contacts();
  readonly #errors: unknown[] = [];
  readonly #keepError = (error: unknown): void => {
    if (!this._onError?.(error)) this.#errors.push(error);
  };
  #hasRemoved = false;
  #isReleaseQueued = false;
  #isStepping = false;

  /** A copy of the list of colliders, oldest first. */
  get colliders(): Collider[] {
    return this._liveColliders().slice();
  }

  /** How many pairs touched at the last step. */
  get contactCount(): number {
    return this.#contacts.current.size;
  }

  /** Adds a collider, and returns it. */
  add(collider: Collider): Collider {
    if (!(collider instanceof Collider))
      throw new TypeError(`world.add: expected a Collider, but got ${describe(collider)}.`);
    if (collider._world) throw new Error('world.add: this collider is already in a world. Call its remove() first.');
    collider._world = this;
    collider._serial = nextSerial();
    this.#colliders.push(collider);
    this.#serials.push(collider._serial);
    this._index.add(collider);
    collider._sweepStart = undefined;
    if (collider.swept && collider._binding) this.#unplaced.push(collider);
    else if (collider.swept) collider.skipSweep();
    return collider;
  }

  /**
   * Adds a source of colliders, and returns it. Queries, casts and `moveAndSlide` ask it for the colliders nearby.
   * Each step adds to the world those that are near a collider with `onBegan` or `onEnded`, and takes out the rest.
   */
  addSource<Source extends ColliderSource>(source: Source): Source {
    checkMethods('world.addSource', source, ['collidersNear', 'floorsUnder', 'releaseUnused']);
    if (this.#sources.some((link) => link.source === source))
      throw new Error('world.addSource: this source is already in the world. Call removeSource first.');
    this.#sources = [...this.#sources, new SourceLink(source, this)];
    return source;
  }

  /** Removes a source, and detaches its colliders. It does nothing if the source is not in the world. */
  removeSource(source: ColliderSource): void {
    this.#sources.find((link) => link.source === source)?.close();
    this.#sources = this.#sources.filter((link) => link.source !== source);
  }

  /** Calls `onEnded` for pairs that have parted, then `onBegan` for new ones: earliest first, then oldest first. */
  step(): void {
    if (this.#isStepping)
      throw new Error('world.step: called from inside a contact handler. Let the step finish first.');
    this._startSweeps();
    this._index.restartScans();
    const sources = this.#sources;
    for (let index = 0; index < sources.length; index++) sources[index].update(this._liveColliders(), this._bumps);
    this.#contacts.find(this._liveColliders(), this._bumps);
    this._bumps.clear();
    this.#isStepping = true;
    this.#contacts.dispatch(this.#keepError);
    this.#isStepping = false;
    if (this.#errors.length === 0) return;
    const errors = this.#errors.splice(0);
    throw errors.length === 1 ? errors[0] : new AggregateError(errors, errors.map(String).join('\n'));
  }

  /** The colliders that contain a point, oldest first. Every query uses the colliders' present positions. */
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
    const manifold = new Manifold();
    return this.#near(probe, { x: 0, y: 0 }, mask).filter(({ _hull }) => overlap(probe, _hull, manifold));
  }

  /** Everything on the line between two points, nearest first. */
  castRay(from: Readonly<Vector2>, to: Readonly<Vector2>, mask = -1): CastHit[] {
    return this.castShape(circleShape(0), from, to, mask);
  }

  /** Everything that a shape would hit as it moves between two positions, nearest first. Leaving a surface is no hit. */
  castShape(shape: Shape, from: Readonly<Vector2>, to: Readonly<Vector2>, mask = -1): CastHit[] {
    const probe = probeOf(shape, from);
    const [end] = copyPath('A cast', [to], 1);
    const motion = { x: end.x - from.x, y: end.y - from.y };
    const manifold = new Manifold();
    const hits = this.#near(probe, motion, mask).flatMap((collider) => {
      if (!sweep(probe, motion, collider._hull, 0, manifold)) return [];
      const { time, normalX, normalY } = manifold;
      if (time === 0 && isLeaving(probe, motion, collider._hull)) return [];
      return {
        collider,
        time,
        point: { x: from.x + motion.x * time, y: from.y + motion.y * time },
        normal: { x: 0 - normalX, y: 0 - normalY },
      };
    });
    return hits.sort((first, second) => first.time - second.time);
  }

  /** @internal Fills `found` with the solids near a box that pass `test`. One from a source may be listed twice. */
  _collectSolids(box: SweptBox, test: (collider: Collider) => boolean, found: Collider[]): void {
    this._index.collectSolids(box, test, found);
    const sources = this.#sources;
    for (let index = 0; index < sources.length; index++) sources[index].collect(box, test, found);
  }

  /** @internal The sources' answer to `floorsUnder`. It is undefined if there is no source, or two have floors there. */
  _floorsUnder(area: MoveArea): readonly Collider[] | undefined {
    const sources = this.#sources;
    let floors: readonly Collider[] | undefined;
    for (let index = 0; index < sources.length; index++) {
      const found = sources[index].source.floorsUnder?.(area);
      if (!found || (found.length > 0 && floors?.length)) return undefined;
      if (!floors?.length) floors = found;
    }
    return floors;
  }

  /** The colliders in the mask that a hull may touch as it moves, oldest first, and then those in no world. */
  #near(hull: Hull, motion: Readonly<Vector2>, mask: number): Collider[] {
    checkBits('A query: the mask', mask);
    const box = new SweptBox().set(hull, motion, SLACK);
    const isNear = (collider: Collider): boolean =>
      (collider.group & mask) !== 0 && collider._placedHull.overlapsBox(box);
    const found: Collider[] = [];
    this._index.collect(box, isNear, found);
    if (this.#sources.length === 0) return found;
    for (const link of this.#sources) link.collect(box, isNear, found);
    const ageOf = ({ _serial }: Collider): number => _serial || Number.MAX_SAFE_INTEGER;
    return [...new Set(found)].sort((first, second) => ageOf(first) - ageOf(second));
  }

  /** @internal A node is often placed after it is added, so its first sweep starts from its position at the next update. */
  _startSweeps(): void {
    while (this.#unplaced.length > 0) this.#unplaced.pop()?.skipSweep();
  }

  /** @internal The world's own list, without the colliders that have left. */
  _liveColliders(): readonly Collider[] {
    const colliders = this.#colliders;
    const serials = this.#serials;
    if (!this.#hasRemoved) return colliders;
    let kept = 0;
    for (let index = 0; index < colliders.length; index++) {
      if (colliders[index]._serial !== serials[index]) continue;
      colliders[kept] = colliders[index];
      serials[kept++] = serials[index];
    }
    colliders.length = serials.length = kept;
    this.#hasRemoved = false;
    return colliders;
  }

  /** @internal */
  _takeOut(collider: Collider): void {
    collider._world = undefined;
    collider._serial = 0;
    collider._isSourced = false;
    this._index.delete(collider);
    this.#hasRemoved = true;
    // A paused world has no next step in which to drop the collider. One pass in a microtask serves any number of removals.
    if (!this.#isReleaseQueued) queueMicrotask(this.#releaseRemoved);
    this.#isReleaseQueued = true;
  }

  /** Drops the references to colliders that have left. Nothing that the game can observe changes. */
  readonly #releaseRemoved = (): void => {
    this.#isReleaseQueued = false;
    this._liveColliders();
    if (this.#unplaced.length > 0) this.#unplaced = this.#unplaced.filter(({ _world }) => _world === this);
    this.#contacts.releaseRemoved();
    this._bumps.releaseRemoved();
  };

  /** @internal */
  _touching(collider: Collider): Collider[] {
    const pairs = this.#contacts.current;
    const others: Collider[] = [];
    for (const index of pairs.indicesWith(collider._serial)) {
      const first = pairs.firsts[index];
      if (isPresent(pairs, index, 0) && isPresent(pairs, index, 1))
        others.push((first === collider ? pairs.seconds[index] : first) as Collider);
    }
    return others.sort((first, second) => first._serial - second._serial);
  }
}

function probeOf(shape: Shape, at: Readonly<Vector2>): Hull {
  return Object.assign(new Hull().reshape(checkShape('A query', shape), new Affine()), copyPath('A query', [at], 1)[0]);
}
