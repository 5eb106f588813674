import { isRepeatable, type MonkeyAction } from './monkey-actions.js';
import type { Observation, Screen, State } from './state-graph.js';

/** The reward for reaching a state that was seen before. A new state gives 1. */
const KNOWN_STATE_REWARD = 0.3;

/** What one kind of action has done on one screen. */
export class ActionScore {
  uses = 0;
  changes = 0;
  reward = 0;
  /** How often the action led to each other screen. */
  readonly exits = new Map<Screen, number>();
  /** What the action usually adds to a state's key, such as one cell to the right. Undefined if it has no such habit. */
  effect: number | undefined;
  readonly #effects = new Map<number, number>();

  /** @param action The first action of the kind. */
  constructor(readonly action: MonkeyAction) {}

  /** Whether the very same action can be taken in any state, and often changes it. */
  get isReliable(): boolean {
    return isRepeatable(this.action) && this.changes > this.uses / 4;
  }

  note(from: State, { state, isNew }: Observation): void {
    this.uses++;
    if (state.screen !== from.screen) this.exits.set(state.screen, (this.exits.get(state.screen) ?? 0) + 1);
    if (state.screen !== from.screen || state === from) return;
    this.changes++;
    this.reward += isNew ? 1 : KNOWN_STATE_REWARD;
    const effect = (state.key - from.key) | 0;
    const count = (this.#effects.get(effect) ?? 0) + 1;
    if (isRepeatable(this.action)) this.#effects.set(effect, count);
    if (count > (this.#effects.get(this.effect ?? 0) ?? 1)) this.effect = effect;
  }
}
