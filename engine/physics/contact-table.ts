import { callGuarded } from '../index.js';
import type { BodyCollider } from './body-colliders.js';
import type { BodyContact } from './body-contact.js';
import type { BodyLink } from './body-link.js';
import type { Fixture } from './fixture.js';
import { haveCrossed, measureContact, reversed } from './measure-contact.js';
import type { PhysicsRuntime } from './physics-runtime.js';

/** What makes contacts as one: all the solid shapes of a body, or one of its sensors. */
export class ContactSide {
  readonly pairs = new Map<ContactSide, ContactPair>();

  constructor(
    readonly link: BodyLink,
    readonly isSensor: boolean,
  ) {}
}

class ContactPair {
  /** The colliders that touch, two by two in the order of `sides`. */
  colliders: (readonly [BodyCollider, BodyCollider])[] = [];
  /** Whether each side has been told of the beginning. */
  readonly isNotified = [false, false];

  /** @param sides The older body comes first. `fixtures` are those with which the contact began, in the same order. */
  constructor(
    readonly sides: readonly [ContactSide, ContactSide],
    public fixtures: readonly [Fixture, Fixture],
  ) {}
}

/** Joins the contacts of Rapier's colliders into one for each pair of sides, and calls the bodies' handlers. */
export class ContactTable {
  readonly #began: { readonly pair: ContactPair; readonly first: BodyCollider; readonly second: BodyCollider }[] = [];
  /** Pairs that have lost a contact of colliders. Another may take its place by the end of the step. */
  readonly #weakened = new Set<ContactPair>();
  /** The handlers' calls that the last step has left, in order. */
  #calls: (() => void)[] = [];

  constructor(private readonly runtime: PhysicsRuntime) {}

  /** Takes one of a step's collision events. */
  readonly record = (handle: number, otherHandle: number, hasBegun: boolean): void => {
    const one = this.runtime.colliders.get(handle);
    const other = this.runtime.colliders.get(otherHandle);
    if (!one || !other) return;
    const [first, second] = one.side.link.serial < other.side.link.serial ? [one, other] : [other, one];
    let pair = first.side.pairs.get(second.side);
    if (!hasBegun) {
      if (pair) this.#drop(pair, (touching) => touching[0] === first && touching[1] === second);
      return;
    }
    if (!pair) {
      pair = new ContactPair([first.side, second.side], [first.fixture, second.fixture]);
      first.side.pairs.set(second.side, pair);
      second.side.pairs.set(first.side, pair);
      this.#began.push({ pair, first, second });
    }
    if (!pair.colliders.some((each) => each[0] === first && each[1] === second)) pair.colliders.push([first, second]);
  };

  removeCollider(collider: BodyCollider): void {
    for (const pair of collider.side.pairs.values()) this.#drop(pair, (touching) => touching.includes(collider));
  }

  /** Works out a step's calls before any handler can change the world. Returns whether there are any. */
  collect(): boolean {
    const parted = [...this.#weakened].filter(({ colliders }) => colliders.length === 0);
    const began = this.#began.splice(0);
    if (this.#weakened.size > 0) this.#weakened.clear();
    for (const { sides } of parted) {
      sides[0].pairs.delete(sides[1]);
      sides[1].pairs.delete(sides[0]);
    }
    // A fast body can enter and leave a sensor in one step. That ending follows its beginning.
    const passed = new Set(began.map(({ pair }) => pair).filter(({ colliders }) => colliders.length === 0));
    for (const pair of parted) if (!passed.has(pair)) this.#queueEnded(pair);
    for (const { pair, first, second } of began) {
      if (!passed.has(pair) || haveCrossed(this.runtime.simulation.world, [first, second]))
        this.#queueBegan(pair, first, second);
    }
    for (const pair of passed) this.#queueEnded(pair);
    return this.#calls.length > 0;
  }

  dispatch(): void {
    for (const call of this.#calls.splice(0)) callGuarded(this.runtime.scene, call);
  }

  #drop(pair: ContactPair, test: (touching: readonly BodyCollider[]) => boolean): void {
    pair.colliders = pair.colliders.filter((touching) => !test(touching));
    if (pair.colliders.length === 0) this.#weakened.add(pair);
  }

  #queueBegan(pair: ContactPair, first: BodyCollider, second: BodyCollider): void {
    const [{ link }, { link: other }] = pair.sides;
    if (!link.body.onBegan && !other.body.onBegan) {
      pair.isNotified.fill(true);
      return;
    }
    const touching = pair.colliders.length > 0 ? pair.colliders : [[first, second] as const];
    const contact = measureContact(this.runtime.simulation.world, touching);
    pair.fixtures = [contact.fixture, contact.otherFixture];
    const notify = (side: number, self: BodyLink, to: BodyLink, details: BodyContact): void => {
      pair.isNotified[side] = true;
      self.body.onBegan?.(to.body, details);
    };
    // The second body still gets `onBegan` if the first removes only itself.
    this.#calls.push(
      () => !link.isRemoved && !other.isRemoved && notify(0, link, other, contact),
      () => pair.isNotified[0] && !other.isRemoved && notify(1, other, link, reversed(contact)),
    );
  }

  #queueEnded({ sides, fixtures, isNotified }: ContactPair): void {
    for (let side = 0; side < 2; side++) {
      const { link } = sides[side];
      if (!link.body.onEnded) continue;
      const contact = { fixture: fixtures[side], otherFixture: fixtures[1 - side] };
      const other = sides[1 - side].link.body;
      this.#calls.push(() => isNotified[side] && !link.isDestroyed && link.body.onEnded?.(other, contact));
    }
  }
}
