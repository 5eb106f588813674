import { checkFinite, throwInvalidNumber } from '../checks/checks.js';

/** Seeded random numbers (the sfc32 generator). A seed gives the same sequence in every JavaScript engine. */
export class Random {
  /** @internal */
  readonly _state = new Uint32Array(4);
  #seed = 0;

  constructor(seed = 1) {
    this.seed = seed;
  }

  /** The seed, which may be any safe integer. Setting it restarts the sequence. */
  get seed(): number {
    return this.#seed;
  }

  set seed(seed: number) {
    if (!Number.isSafeInteger(seed)) throwInvalidNumber('Random: the seed', 'a whole number', seed);
    this.#seed = seed;
    this._state.set([0x9e3779b9, seed, Math.floor(seed / 0x100000000), 1]);
    // Neighbouring seeds need a few rounds to drift apart.
    for (let round = 0; round < 15; round++) this.next();
  }

  /** Returns a number from 0 up to, but not including, 1. */
  next(): number {
    const state = this._state;
    const result = (state[0] + state[1] + state[3]++) >>> 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result / 0x100000000;
  }

  /** Returns a number from `min` up to, but not including, `max`. */
  range(min: number, max: number): number {
    return checkFinite('random.range: min', min) + this.next() * (checkFinite('random.range: max', max) - min);
  }

  /** Returns a whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    if (!Number.isInteger(min)) throwInvalidNumber('random.integer: min', 'a whole number', min);
    if (!Number.isInteger(max) || max < min)
      throwInvalidNumber('random.integer: max', `a whole number, ${min} or more`, max);
    return min + Math.floor(this.next() * (max - min + 1));
  }

  /** Returns true with the given probability, from 0 to 1. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** Returns a random item of the list. */
  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('random.pick: the list is empty. Pass at least one item.');
    return items[this.integer(0, items.length - 1)];
  }
}
