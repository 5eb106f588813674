import { type ReplayInputs, SHORT_TIMEOUT_MS } from './replay-inputs.js';
import type { ReplayStep } from './replay-steps.js';

/** The key for the arrival of a web font that the page loaded by itself. */
export const FONTS = 'fonts';

/** The assets of one load have keys such as `asset:3:hero`. Returns `asset:3:`, or undefined for other work. */
const loadOf = (key: string): string | undefined => /^asset:\d+:/.exec(key)?.[0];

/**
 * Decides when work arrives in the replay of a game that has changed, and so may wait for other things than it did. Work
 * arrives at its recorded step, or at once if it has none. A load ends at its recorded step, whichever assets it has
 * gained or lost.
 */
export class ArrivalSchedule {
  /** For each key, and for each load, the index of the last step at which it arrived. */
  readonly #lastSteps = new Map<string, number>();
  /** The loads that have an asset in common with the recorded load of their number. */
  readonly #matchedLoads = new Set<string>();
  /** The keys that took too long. They arrive if they complete, and nothing waits for them. */
  readonly #slowKeys = new Set<string>();
  #waitsForUnstarted = true;

  constructor(
    steps: readonly ReplayStep[],
    private readonly inputs: ReplayInputs,
  ) {
    for (const [index, { arrival }] of steps.entries())
      if (arrival !== undefined) this.#lastSteps.set(arrival, index).set(loadOf(arrival) ?? arrival, index);
  }

  /** A key that should arrive before the step with this index is played, if there is one. */
  dueKey(index: number): string | undefined {
    const { inputs } = this;
    return inputs.pendingKeys.find(
      (key) => key !== FONTS && !this.#arrivesFrom(key, index) && this.isDue(key, index) && !this.#isSlow(key),
    );
  }

  /** False for the last asset of a load whose recorded end is at or after the step with this index. */
  isDue(key: string, index: number): boolean {
    const load = loadOf(key);
    if (load === undefined) return true;
    if (this.#lastSteps.has(key)) this.#matchedLoads.add(load);
    const endsLoad = this.inputs.pendingKeys.every((other) => other === key || !other.startsWith(load));
    return !(endsLoad && this.#matchedLoads.has(load) && this.#arrivesFrom(load, index));
  }

  /** Resolves when the work has completed, or is not worth more waiting. */
  async waitFor(key: string): Promise<void> {
    const { inputs } = this;
    const load = loadOf(key);
    const isStarted = inputs.pendingKeys.includes(key);
    const isRemoved = load !== undefined && inputs.pendingKeys.some((other) => other.startsWith(load));
    if (this.#isSlow(key) || (!isStarted && (isRemoved || !this.#waitsForUnstarted))) return;
    // A promise of the game's own may wait for the player, and so never settle.
    const mayNeverEnd = key.startsWith('app:') && !this.#lastSteps.has(key);
    await inputs.waitFor(key, mayNeverEnd ? SHORT_TIMEOUT_MS : undefined);
    if (inputs.has(key)) return;
    if (isStarted) this.#slowKeys.add(key);
    else this.#waitsForUnstarted = false;
  }

  #arrivesFrom(keyOrLoad: string, index: number): boolean {
    return (this.#lastSteps.get(keyOrLoad) ?? -1) >= index;
  }

  #isSlow(key: string): boolean {
    return this.#slowKeys.has(key) && !this.inputs.has(key);
  }
}
