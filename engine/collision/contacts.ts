import type { Vector2 } from '../math/vector.js';
import { BroadPhase } from './broad-phase.js';
import { type Bumps, isCurrent } from './bumps.js';
import type { Collider } from './collider.js';
import { ContactEventQueue } from './contact-event-queue.js';
import { GRAZE, Manifold, overlap, SLACK } from './overlap.js';
import { PairSet } from './pair-set.js';
import { sweep } from './sweep.js';

const SWEPT = 1;
/** The shape differs from its bounding box. */
const SHAPED = 2;
/** The collider has a contact handler. */
const LISTENS = 4;

/** Works out which pairs touch at each step, and calls the handlers of the contacts that have begun and ended. */
export class Contacts {
  current = new PairSet<Collider>();
  #previous = new PairSet<Collider>();
  readonly #broadPhase = new BroadPhase();
  readonly #began = new ContactEventQueue();
  readonly #ended = new ContactEventQueue();
  readonly #manifold = new Manifold();
  readonly #contact = { normal: { x: 0.5, y: 0.5 }, depth: 0.5, time: 0.5 };
  /** Each collider's serial and flags, so that most pairs are decided without reading their objects. */
  #traits = new Int32Array(0);
  readonly #motion: Vector2 = { x: 0.5, y: 0.5 };
  /** How many colliders the last step had, and whether any of them is swept. */
  #count = 0;
  #hasSwept = false;
  /** True if the last step found just the pairs of the one before. Another step with no change would find them again. */
  #isSettled = false;

  /** Finds this step's pairs. `colliders` are in the order of their serials. */
  find(colliders: readonly Collider[], bumps: Bumps): void {
    if (this.current.size + bumps.size === 0 && ignoreEachOther(colliders)) {
      this.#isSettled = false;
      return;
    }
    const isUnchanged = this.#gatherBounds(colliders) && bumps.size === 0;
    if (isUnchanged && this.#isSettled) return;
    this.#isSettled = isUnchanged;
    this.#broadPhase.findPairs(colliders.length);
    const { pairs, pairCount } = this.#broadPhase;
    const traits = this.#traits;
    const previous = this.current;
    const current = this.#previous;
    this.current = current;
    this.#previous = previous;
    current.restart(pairCount + bumps.size);

    for (let pair = 0; pair < pairCount; pair++) {
      const firstAt = pairs[pair * 2];
      const secondAt = pairs[pair * 2 + 1];
      const first = colliders[firstAt];
      const second = colliders[secondAt];
      const firstSerial = traits[firstAt * 2];
      const secondSerial = traits[secondAt * 2];
      const either = traits[firstAt * 2 + 1] | traits[secondAt * 2 + 1];
      const known = previous.indexOf(firstSerial, secondSerial);
      const before = known >= 0 && previous.hasPassed(known) ? -1 : known;
      const isNew = before < 0 && (either & LISTENS) !== 0;

      if (either & SWEPT && before < 0) {
        if (!this.#sweepPair(first, second)) continue;
      } else if (either & (SWEPT | SHAPED)) {
        if (!overlap(first._hull, second._hull, this.#manifold)) continue;
      } else if (isNew) overlap(first._hull, second._hull, this.#manifold);

      const index = current.add(first, firstSerial, second, secondSerial);
      if (before >= 0) current.inherit(index, previous, before);
      else this.#isSettled = false;
      if (isNew) this.#began.add(index, firstSerial, secondSerial, this.#manifold);
      if (before < 0 && either & SWEPT && !overlap(first._hull, second._hull, this.#manifold))
        current.markPassed(index);
    }
    if (bumps.size > 0) this.#addBumps(bumps);
    this.#isSettled &&= current.size === previous.size;
    this.#manifold.time = 0;
    for (let index = 0; index < previous.size; index++) {
      if (previous.wasNotified(index, 0) || previous.wasNotified(index, 1))
        this.#ended.add(index, previous.serial(index, 0), previous.serial(index, 1), this.#manifold);
    }
    for (let index = 0; this.#hasSwept && index < colliders.length; index++)
      if (colliders[index].swept) colliders[index].skipSweep();
  }

  /** Calls `onEnded`, then `onBegan`. A removed collider gets neither, and a detached collider gets only `onEnded`. */
  dispatch(onError: (error: unknown) => void): void {
    const manifold = this.#manifold;
    for (let index = this.#ended.take(manifold); index >= 0; index = this.#ended.take(manifold)) {
      for (let side = 0; side < 2; side++) {
        if (isOwedEnding(this.#previous, index, side)) this.#call(this.#previous, index, side, onError);
      }
    }
    const { current } = this;
    for (let index = this.#began.take(manifold); index >= 0; index = this.#began.take(manifold)) {
      if (!isPresent(current, index, 0) || !isPresent(current, index, 1)) continue;
      // The second collider still gets `onBegan` if the first removes only itself.
      for (let side = 0; side < 2 && isPresent(current, index, side); side++) {
        current.markNotified(index, side);
        this.#call(current, index, side, onError);
      }
    }
    if (this.#previous.size > 0) this.#previous.restart(0);
  }

  /** Drops the colliders of pairs of which one has left, unless one is still owed an `onEnded`, which is passed the other. */
  releaseRemoved(): void {
    const pairs = this.current;
    for (let index = 0; index < pairs.size; index++) {
      if (isPresent(pairs, index, 0) && isPresent(pairs, index, 1)) continue;
      if (!isOwedEnding(pairs, index, 0) && !isOwedEnding(pairs, index, 1)) pairs.forgetMembers(index);
    }
  }

  /** Adds the pairs that a move brought together, and that have parted before this step. */
  #addBumps(bumps: Bumps): void {
    const { current } = this;
    const previous = this.#previous;
    for (const bump of bumps) {
      const { mover, solid, normal } = bump;
      if (!isCurrent(bump)) continue;
      const sign = mover._serial < solid._serial ? 1 : -1;
      const [first, second] = sign > 0 ? [mover, solid] : [solid, mover];
      if (current.indexOf(first._serial, second._serial) >= 0) continue;
      const known = previous.indexOf(first._serial, second._serial);
      const before = known >= 0 && previous.hasPassed(known) ? -1 : known;
      // An old contact goes on only while the mover stays where the bump left it.
      if (before >= 0 && Math.abs(mover._hull.x - bump.x) + Math.abs(mover._hull.y - bump.y) > GRAZE) continue;
      const index = current.add(first, first._serial, second, second._serial);
      const manifold = { normalX: 0 - sign * normal.x, normalY: 0 - sign * normal.y, depth: 0, time: 1 };
      if (before >= 0) current.inherit(index, previous, before);
      else this.#began.add(index, first._serial, second._serial, manifold);
    }
  }

  #call(pairs: PairSet<Collider>, index: number, side: number, onError: (error: unknown) => void): void {
    const self = (side ? pairs.seconds : pairs.firsts)[index] as Collider;
    const other = (side ? pairs.firsts : pairs.seconds)[index] as Collider;
    const contact = this.#contact;
    const manifold = this.#manifold;
    contact.normal.x = side ? 0 - manifold.normalX : manifold.normalX;
    contact.normal.y = side ? 0 - manifold.normalY : manifold.normalY;
    contact.depth = manifold.depth;
    contact.time = manifold.time;
    try {
      if (pairs === this.current) self.onBegan?.(other, contact);
      else self.onEnded?.(other);
    } catch (error) {
      onError(error);
    }
  }

  /** Fills the broad phase's boxes and filters. Returns whether every collider is as it was at the last step. */
  #gatherBounds(colliders: readonly Collider[]): boolean {
    this.#broadPhase.reserve(colliders.length);
    const { boxes, filters } = this.#broadPhase;
    if (this.#traits.length !== filters.length) this.#traits = new Int32Array(filters.length);
    const traits = this.#traits;
    const wasCount = this.#count;
    this.#count = -1; // A binding may throw halfway.
    let isUnchanged = colliders.length === wasCount;
    let hasSwept = false;
    for (let index = 0; index < colliders.length; index++) {
      const collider = colliders[index];
      const hull = collider._placedHull;
      const { swept } = collider;
      if (!swept) collider._sweepStart = undefined;
      else if (!collider._sweepStart) collider.skipSweep();
      const from = collider._sweepStart;
      hasSwept ||= swept;
      const left = (from ? Math.min(hull.x, from.x) : hull.x) + hull.left - SLACK / 2;
      const bottom = (from ? Math.min(hull.y, from.y) : hull.y) + hull.bottom - SLACK / 2;
      const flags =
        (swept ? SWEPT : 0) | (hull.isAxisAligned ? 0 : SHAPED) | (collider.onBegan || collider.onEnded ? LISTENS : 0);
      isUnchanged &&=
        !hull.isReshaped &&
        (!from || (from.x === hull.x && from.y === hull.y)) &&
        boxes[index * 4] === left &&
        boxes[index * 4 + 1] === bottom &&
        traits[index * 2] === collider._serial &&
        traits[index * 2 + 1] === flags &&
        filters[index * 2] === (collider.group | 0) &&
        filters[index * 2 + 1] === (collider.mask | 0);
      hull.isReshaped = false;
      boxes[index * 4] = left;
      boxes[index * 4 + 1] = bottom;
      boxes[index * 4 + 2] = (from ? Math.max(hull.x, from.x) : hull.x) + hull.right + SLACK / 2;
      boxes[index * 4 + 3] = (from ? Math.max(hull.y, from.y) : hull.y) + hull.top + SLACK / 2;
      traits[index * 2] = collider._serial;
      traits[index * 2 + 1] = flags;
      filters[index * 2] = collider.group;
      filters[index * 2 + 1] = collider.mask;
    }
    this.#count = colliders.length;
    this.#hasSwept = hasSwept;
    return isUnchanged;
  }

  /** Sweeps the first collider along its motion relative to the second. A collider that is not swept counts as still. */
  #sweepPair(first: Collider, second: Collider): boolean {
    const hull = first._hull;
    const { x, y } = hull;
    const motion = this.#motion;
    motion.x =
      (first._sweepStart ? x - first._sweepStart.x : 0) -
      (second._sweepStart ? second._hull.x - second._sweepStart.x : 0);
    motion.y =
      (first._sweepStart ? y - first._sweepStart.y : 0) -
      (second._sweepStart ? second._hull.y - second._sweepStart.y : 0);
    hull.x -= motion.x;
    hull.y -= motion.y;
    const isHit = sweep(hull, motion, second._hull, 0, this.#manifold);
    hull.x = x;
    hull.y = y;
    return isHit || overlap(hull, second._hull, this.#manifold);
  }
}

/**
 * Whether no two of the colliders can collide, as in a crowd that meets only tiles, and none has a sweep to keep track of.
 * It also places them, as a search for pairs would. Walkers that are not solid are left out, since each move places them.
 */
function ignoreEachOther(colliders: readonly Collider[]): boolean {
  let groups = 0;
  let masks = 0;
  for (let index = 0; index < colliders.length; index++) {
    const collider = colliders[index];
    const { group, mask, swept, _sweepStart } = collider;
    if (((group & masks) !== 0 && (mask & groups) !== 0) || swept || _sweepStart) return false;
    if (collider._mayBeSolid || !collider._footing) collider._place();
    groups |= group;
    masks |= mask;
  }
  return true;
}

/** Whether that side of a pair was notified of the beginning, has an `onEnded`, and has not been removed since. */
function isOwedEnding(pairs: PairSet<Collider>, index: number, side: number): boolean {
  const collider = (side ? pairs.seconds : pairs.firsts)[index];
  return (
    collider?.onEnded !== undefined && pairs.wasNotified(index, side) && collider._removedAt < pairs.serial(index, side)
  );
}

/** Whether that side of a pair has stayed in the world since the pair was found. */
export function isPresent(pairs: PairSet<Collider>, index: number, side: number): boolean {
  return (side ? pairs.seconds : pairs.firsts)[index]?._serial === pairs.serial(index, side);
}
