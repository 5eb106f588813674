import { type ReplayInputs, SHORT_TIMEOUT_MS } from './replay-inputs.js';
import type { ReplayStep } from './replay-steps.js';

/** The key for the arrival of a web font that the page loaded by itself. */
export const FONTS = 'fonts';
/** Starts the keys of a load that the game no longer made when it was last replayed. */
export const UNUSED_LOAD = 'asset:unused';

/** The assets of one load have keys such as `asset:3:hero`. Returns `asset:3:` and `hero`, or nothing for other work. */
export function splitAssetKey(key: string): [load?: string, name?: string] {
  const load = /^asset:\w+:/.exec(key)?.[0];
  return load === undefined ? [] : [load, key.slice(load.length)];
}

/**
 * Decides when work arrives in the replay of a game that has changed, and so may wait for other things than it did. Work
 * arrives at its recorded step, or at once if it has none. A load ends at its recorded step, whichever assets it has
 * gained or lost. Loads are matched by the names of their assets, because a new load changes the numbers of later ones.
 */
export class ArrivalSchedule {
  /** For each recorded key, and for each recorded load, the index of the last step at which it arrived. */
  readonly #lastSteps = new Map<string, number>();
  /** The recorded loads that no load of the game stands for yet, oldest first. */
  readonly #unmatched = new Set<string>();
  /** For each load of the game, the recorded load that it stands for, if any. */
  readonly #matches = new Map<string, string | undefined>();
  /** The keys that took too long. They arrive if they complete, and nothing waits for them. */
  readonly #slowKeys = new Set<string>();
  #waitsForUnstarted = true;

  constructor(
    steps: readonly ReplayStep[],
    private readonly inputs: ReplayInputs,
  ) {
    for (const [index, { arrival }] of steps.entries()) {
      if (arrival === undefined) continue;
      const [load] = splitAssetKey(arrival);
      this.#lastSteps.set(arrival, index).set(load ?? arrival, index);
      if (load) this.#unmatched.add(load);
    }
  }

  /** A pending key that should arrive before the step with this index is played, if there is one. */
  dueKey(index: number): string | undefined {
    return this.inputs.pendingKeys.find((key) => key !== FONTS && this.#isDue(key, index) && !this.#isSlow(key));
  }

  /** Delivers the work that stands for the recorded arrival of the step with this index, if it is there and due. */
  deliver(recordedKey: string, index: number): void {
    const key = this.#pendingKeyOf(recordedKey);
    if (key !== undefined && this.#isDue(key, index + 1)) this.inputs.deliver(key);
  }

  /** Whether there is no need to wait for a recorded arrival. */
  isReady(recordedKey: string): boolean {
    const key = this.#pendingKeyOf(recordedKey);
    if (key !== undefined) return this.inputs.has(key) || this.#isSlow(key);
    const [load] = splitAssetKey(recordedKey);
    const isRemoved = load
      ? !this.#unmatched.has(load) || load.startsWith(UNUSED_LOAD)
      : recordedKey.startsWith('saves:');
    return isRemoved || !this.#waitsForUnstarted;
  }

  /** Waits for a recorded arrival. The game may start the work late, after awaiting something that is not recorded. */
  async waitForRecorded(recordedKey: string): Promise<void> {
    const end = performance.now() + SHORT_TIMEOUT_MS;
    while (this.#pendingKeyOf(recordedKey) === undefined && !this.isReady(recordedKey)) {
      await new Promise((resolve) => setTimeout(resolve));
      if (performance.now() > end) this.#waitsForUnstarted = false;
    }
    const key = this.#pendingKeyOf(recordedKey);
    if (key !== undefined) await this.waitForPending(key);
  }

  /** Resolves when the work has completed, or is not worth more waiting. */
  async waitForPending(key: string): Promise<void> {
    // A promise of the game's own may wait for the player, and so never settle.
    const mayNeverEnd = key.startsWith('app:') && !this.#lastSteps.has(key);
    await this.inputs.waitFor(key, mayNeverEnd ? SHORT_TIMEOUT_MS : undefined);
    if (!this.inputs.has(key)) this.#slowKeys.add(key);
  }

  /** False if the key arrives at or after the step with this index, or would end a load that does. */
  #isDue(key: string, index: number): boolean {
    const isLater = (recorded: string | undefined): boolean => (this.#lastSteps.get(recorded ?? '') ?? -1) >= index;
    const [load] = splitAssetKey(key);
    if (isLater(this.#recordedKeyOf(key))) return false;
    if (!load || !isLater(this.#matches.get(load))) return true;
    return this.inputs.pendingKeys.some((other) => other !== key && other.startsWith(load));
  }

  #pendingKeyOf(recordedKey: string): string | undefined {
    return this.inputs.pendingKeys.find((key) => this.#recordedKeyOf(key) === recordedKey);
  }

  #recordedKeyOf(key: string): string | undefined {
    const [load, name] = splitAssetKey(key);
    if (!load) return key;
    if (!this.#matches.has(load)) this.#match(load);
    const recorded = this.#matches.get(load);
    return recorded && recorded + name;
  }

  /** Pairs a load with the oldest unmatched recorded load that has one of its assets. */
  #match(load: string): void {
    const names = this.inputs.pendingKeys.flatMap((key) => (key.startsWith(load) ? key.slice(load.length) : []));
    const recorded = [...this.#unmatched].find((each) => names.some((name) => this.#lastSteps.has(each + name)));
    this.#matches.set(load, recorded);
    if (recorded) this.#unmatched.delete(recorded);
  }

  #isSlow(key: string): boolean {
    return this.#slowKeys.has(key) && !this.inputs.has(key);
  }
}
