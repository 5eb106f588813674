import type { Vector2 } from '../math/vector.js';
import { BroadPhase } from './broad-phase.js';
import type { Collider } from './collider.js';
import { ContactEventQueue } from './contact-event-queue.js';
import { Manifold, overlap, SLACK } from './overlap.js';
import { PairSet } from './pair-set.js';
import { sweep } from './sweep.js';

const SWEPT = 1;
/** It is more than its bounds. */
const SHAPED = 2;
const LISTENS = 4;

/** Works out which pairs touch at each step, and tells the colliders which have begun and ended. */
export class Contacts {
  current = new PairSet<Collider>();
  #previous = new PairSet<Collider>();
  readonly #broadPhase = new BroadPhase();
  readonly #began = new ContactEventQueue();
  readonly #ended = new ContactEventQueue();
  readonly #meeting = new Manifold();
  readonly #contact = { normal: { x: 0.5, y: 0.5 }, depth: 0.5, time: 0.5 };
  /** Each collider's serial and flags, so that most pairs are settled without a visit to their objects. */
  #traits = new Int32Array(0);
  readonly #way: Vector2 = { x: 0.5, y: 0.5 };

  /** `colliders` are in the order of their serials. */
  find(colliders: readonly Collider[]): void {
    const hasSwept = this.#gatherBounds(colliders);
    this.#broadPhase.findPairs(colliders.length);
    const { pairs, pairCount } = this.#broadPhase;
    const traits = this.#traits;
    const previous = this.current;
    const current = this.#previous;
    this.current = current;
    this.#previous = previous;
    current.restart(pairCount);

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
      const isNews = before < 0 && (either & LISTENS) !== 0;

      if (either & SWEPT && before < 0) {
        if (!this.#meetOnTheWay(first, second)) continue;
      } else if (either & (SWEPT | SHAPED)) {
        if (!overlap(first._hull, second._hull, this.#meeting)) continue;
      } else if (isNews) overlap(first._hull, second._hull, this.#meeting);

      const index = current.add(first, firstSerial, second, secondSerial);
      if (before >= 0) current.inherit(index, previous, before);
      if (isNews) this.#began.add(index, firstSerial, secondSerial, this.#meeting);
      if (before < 0 && either & SWEPT && !overlap(first._hull, second._hull, this.#meeting)) current.markPassed(index);
    }
    this.#meeting.time = 0;
    for (let index = 0; index < previous.size; index++) {
      if (previous.wasTold(index, 0) || previous.wasTold(index, 1))
        this.#ended.add(index, previous.serial(index, 0), previous.serial(index, 1), this.#meeting);
    }
    for (let index = 0; hasSwept && index < colliders.length; index++)
      if (colliders[index].swept) colliders[index].skipSweep();
  }

  /** Endings first. A collider that has been removed hears nothing, and one that is only away hears only endings. */
  tell(fail: (error: unknown) => void): void {
    const meeting = this.#meeting;
    for (let index = this.#ended.take(meeting); index >= 0; index = this.#ended.take(meeting)) {
      for (let side = 0; side < 2; side++) {
        if (isOwedEnding(this.#previous, index, side)) this.#call(this.#previous, index, side, fail);
      }
    }
    const { current } = this;
    for (let index = this.#began.take(meeting); index >= 0; index = this.#began.take(meeting)) {
      if (!isPresent(current, index, 0) || !isPresent(current, index, 1)) continue;
      // The second still hears of this contact if the first removes only itself.
      for (let side = 0; side < 2 && isPresent(current, index, side); side++) {
        current.markTold(index, side);
        this.#call(current, index, side, fail);
      }
    }
    this.#previous.restart(0);
  }

  /** Forgets the members of pairs that have parted, unless one is still owed an `onEnded`, which names the other. */
  releaseLeavers(): void {
    const pairs = this.current;
    for (let index = 0; index < pairs.size; index++) {
      if (isPresent(pairs, index, 0) && isPresent(pairs, index, 1)) continue;
      if (!isOwedEnding(pairs, index, 0) && !isOwedEnding(pairs, index, 1)) pairs.forgetMembers(index);
    }
  }

  #call(pairs: PairSet<Collider>, index: number, side: number, fail: (error: unknown) => void): void {
    const self = (side ? pairs.seconds : pairs.firsts)[index] as Collider;
    const other = (side ? pairs.firsts : pairs.seconds)[index] as Collider;
    const contact = this.#contact;
    const meeting = this.#meeting;
    contact.normal.x = side ? 0 - meeting.normalX : meeting.normalX;
    contact.normal.y = side ? 0 - meeting.normalY : meeting.normalY;
    contact.depth = meeting.depth;
    contact.time = meeting.time;
    try {
      if (pairs === this.current) self.onBegan?.(other, contact);
      else self.onEnded?.(other);
    } catch (error) {
      fail(error);
    }
  }

  /** Returns whether any is swept. */
  #gatherBounds(colliders: readonly Collider[]): boolean {
    this.#broadPhase.reserve(colliders.length);
    const { boxes, filters } = this.#broadPhase;
    if (this.#traits.length !== filters.length) this.#traits = new Int32Array(filters.length);
    const traits = this.#traits;
    let hasSwept = false;
    for (let index = 0; index < colliders.length; index++) {
      const collider = colliders[index];
      const hull = collider._placedHull;
      const { swept } = collider;
      if (!swept) collider._from = undefined;
      else if (!collider._from) collider.skipSweep();
      const from = collider._from;
      hasSwept ||= swept;
      boxes[index * 4] = (from ? Math.min(hull.x, from.x) : hull.x) + hull.left - SLACK / 2;
      boxes[index * 4 + 1] = (from ? Math.min(hull.y, from.y) : hull.y) + hull.bottom - SLACK / 2;
      boxes[index * 4 + 2] = (from ? Math.max(hull.x, from.x) : hull.x) + hull.right + SLACK / 2;
      boxes[index * 4 + 3] = (from ? Math.max(hull.y, from.y) : hull.y) + hull.top + SLACK / 2;
      traits[index * 2] = collider._serial;
      traits[index * 2 + 1] =
        (swept ? SWEPT : 0) | (hull.isUpright ? 0 : SHAPED) | (collider.onBegan || collider.onEnded ? LISTENS : 0);
      filters[index * 2] = collider.group;
      filters[index * 2 + 1] = collider.mask;
    }
    return hasSwept;
  }

  /** Sweeps the first along its way as the second saw it. One that is not swept counts as having been still. */
  #meetOnTheWay(first: Collider, second: Collider): boolean {
    const hull = first._hull;
    const { x, y } = hull;
    const way = this.#way;
    way.x = (first._from ? x - first._from.x : 0) - (second._from ? second._hull.x - second._from.x : 0);
    way.y = (first._from ? y - first._from.y : 0) - (second._from ? second._hull.y - second._from.y : 0);
    hull.x -= way.x;
    hull.y -= way.y;
    const isHit = sweep(hull, way, second._hull, 0, this.#meeting);
    hull.x = x;
    hull.y = y;
    return isHit || overlap(hull, second._hull, this.#meeting);
  }
}

/** Whether that side heard the contact begin, listens for its end, and has not been removed for good since. */
function isOwedEnding(pairs: PairSet<Collider>, index: number, side: number): boolean {
  const collider = (side ? pairs.seconds : pairs.firsts)[index];
  return (
    collider?.onEnded !== undefined && pairs.wasTold(index, side) && collider._removedAt < pairs.serial(index, side)
  );
}

/** Whether that side of the pair is still on the stay in which the pair was found. */
export function isPresent(pairs: PairSet<Collider>, index: number, side: number): boolean {
  return (side ? pairs.seconds : pairs.firsts)[index]?._serial === pairs.serial(index, side);
}
