import { checkChoice } from '../checks/checks.js';
import { SaveError } from './save-error.js';

/** What a storage keeps for one slot. Both texts are ASCII. */
export interface StoredSave {
  /** The short part, which has all that a listing shows. */
  readonly header: string;
  /** The long part, which has the game's data. */
  readonly data: string;
}

/** Where saves are kept. `game` is the name of the store. A method that fails rejects, and changes nothing. */
export interface SaveStorage {
  /** Resolves to the header of each slot, by the slot's name. */
  list(game: string): Promise<Map<string, string>>;
  /** Resolves to a slot's save, or to undefined if the slot is empty. */
  read(game: string, slot: string): Promise<StoredSave | undefined>;
  /**
   * Stores both texts or neither, and resolves when they are durable. If `guard` is given and the slot holds a save, the
   * same transaction first calls `guard` with that save. If `guard` throws, the write rejects with what it threw.
   */
  write(game: string, slot: string, save: StoredSave, guard?: (old: StoredSave) => void): Promise<void>;
  /** Empties a slot, whatever it holds. */
  remove(game: string, slot: string): Promise<void>;
}

const FAILURES = ['full', 'blocked', 'aborted'];

/** Keeps saves in memory. A test can give one to several apps, and can make it fail. */
export class MemorySaveStorage implements SaveStorage {
  readonly #games = new Map<string, Map<string, StoredSave>>();
  #failure: 'full' | 'blocked' | 'aborted' | undefined;

  /** While it is set, `full` fails each write, `aborted` each write and removal, and `blocked` every call. */
  get failure(): 'full' | 'blocked' | 'aborted' | undefined {
    return this.#failure;
  }

  set failure(failure: 'full' | 'blocked' | 'aborted' | undefined) {
    this.#failure = failure === undefined ? undefined : checkChoice('storage.failure', failure, FAILURES);
  }

  async list(game: string): Promise<Map<string, string>> {
    return new Map(Array.from(this.#slotsOf(game, ['blocked']), ([slot, { header }]) => [slot, header]));
  }

  async read(game: string, slot: string): Promise<StoredSave | undefined> {
    return this.#slotsOf(game, ['blocked']).get(slot);
  }

  async write(game: string, slot: string, save: StoredSave, guard?: (old: StoredSave) => void): Promise<void> {
    const slots = this.#slotsOf(game, FAILURES);
    const old = slots.get(slot);
    if (old) guard?.(old);
    slots.set(slot, Object.freeze({ header: save.header, data: save.data }));
  }

  async remove(game: string, slot: string): Promise<void> {
    this.#slotsOf(game, ['blocked', 'aborted']).delete(slot);
  }

  /** Throws if `failure` is one of `failures`. */
  #slotsOf(game: string, failures: readonly string[]): Map<string, StoredSave> {
    const failure = this.#failure;
    if (failure && failures.includes(failure)) throw new SaveError(failure, `The storage's failure is "${failure}".`);
    const slots = this.#games.get(game) ?? new Map<string, StoredSave>();
    this.#games.set(game, slots);
    return slots;
  }
}
