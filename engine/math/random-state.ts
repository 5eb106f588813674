// These are functions, not methods of Random, so that an app which never uses them does not bundle them.
import { describe } from '../checks/checks.js';
import { Random } from './random.js';

/** A generator's place in its sequence, as plain JSON data. Every later release restores it. */
export interface RandomState {
  readonly format: 'hazel-web-random';
  /** The version of this stored form. */
  readonly version: number;
  /** The generator's seed. */
  readonly seed: number;
  /** The four 32-bit words of sfc32. The last is its counter. */
  readonly words: readonly number[];
}

const FORMAT = 'hazel-web-random';
const VERSION = 1;

/** Returns the generator's state, for `restoreRandom`. It draws no number. */
export function saveRandom(random: Random): RandomState {
  checkRandom('saveRandom', random);
  return { format: FORMAT, version: VERSION, seed: random.seed, words: [...random._state] };
}

/** Gives a generator, such as `app.random`, the seed and the coming numbers of a saved one. Returns the generator. */
export function restoreRandom<Kind extends Random>(random: Kind, state: RandomState): Kind {
  checkRandom('restoreRandom', random);
  if (state?.format !== FORMAT)
    throw new TypeError(`restoreRandom: expected what saveRandom returned, but got ${describe(state)}.`);
  const { version, seed, words } = state;
  if (Number.isInteger(version) && version > VERSION)
    throw new RangeError(`restoreRandom: the state has version ${version}, and this release reads ${VERSION}.`);
  if (version !== VERSION) throwDamaged(`its version is ${describe(version)}`);
  if (!Number.isSafeInteger(seed)) throwDamaged(`its seed is ${describe(seed)}, not a whole number`);
  if (!Array.isArray(words) || words.length !== 4 || !Array.from(words).every(isWord))
    throwDamaged('its words are not four whole numbers from 0 to 4294967295');
  random.seed = seed;
  random._state.set(words);
  return random;
}

/** Returns a new generator whose seed is made of this one's next two numbers. From then on, neither affects the other. */
export function forkRandom(random: Random): Random {
  checkRandom('forkRandom', random);
  // 21 high bits and 32 low bits fill a safe integer.
  return new Random(Math.floor(random.next() * 0x200000) * 0x100000000 + Math.floor(random.next() * 0x100000000));
}

const isWord = (word: unknown): boolean => typeof word === 'number' && word >>> 0 === word;

function checkRandom(call: string, random: Random): void {
  if (!(random instanceof Random))
    throw new TypeError(`${call}: expected a Random, such as app.random, but got ${describe(random)}.`);
}

function throwDamaged(reason: string): never {
  throw new RangeError(`restoreRandom: the state is damaged: ${reason}. Pass what saveRandom returned, unchanged.`);
}
