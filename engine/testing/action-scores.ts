import type { Random } from '../math/random.js';
import { ActionScore } from './action-score.js';
import type { MonkeyAction } from './monkey-actions.js';
import type { Exit, Observation, Screen, State } from './state-graph.js';

/** A screen with fewer tries than this may have many more states than it has shown. */
const TRIES_TO_KNOW_SCREEN = 20;
/** What is left of an action's promise where it was tried, and where it would lead to a known state. */
const [TRIED, FORESEEN] = [0.02, 0.08];

/** Learns, for each screen, which kinds of action lead somewhere, and where. */
export class ActionScores {
  readonly #scores = new Map<Screen, Map<string, ActionScore>>();
  readonly #reliable = new Map<Screen, ActionScore[]>();

  constructor(private readonly random: Random) {}

  note(from: State, action: MonkeyAction, seen: Observation): void {
    const scores = this.#scores.get(from.screen) ?? new Map<string, ActionScore>();
    const score = scores.get(action.kind) ?? new ActionScore(action);
    this.#scores.set(from.screen, scores.set(action.kind, score));
    score.note(from, seen);
    this.#reliable.set(
      from.screen,
      [...scores.values()].filter(({ isReliable }) => isReliable),
    );
  }

  /** Picks an action at random, by its success on the screen and its promise in this state. */
  pick(state: State, actions: readonly MonkeyAction[]): MonkeyAction {
    const weights = actions.map((action) => this.#weightOf(state.screen, action) * this.promiseOf(state, action.id));
    let left = this.random.next() * weights.reduce((sum, weight) => sum + weight, 0);
    return actions.find((_, index) => (left -= weights[index]) < 0) ?? actions[0];
  }

  /** 1 if an action may lead from a state to an unseen one, and else much less. */
  promiseOf(state: State, id: string): number {
    const effect = this.#scores.get(state.screen)?.get(id)?.effect;
    if (effect !== undefined && state.screen.states.has((state.key + effect) | 0)) return FORESEEN;
    return this.#wasTried(state, id, effect) ? TRIED : 1;
  }

  /** The actions that do something elsewhere on the screen, and may lead from this state to an unseen one. */
  promisingIn(state: State): MonkeyAction[] {
    return this.#reliableOn(state.screen).flatMap(({ action }) =>
      this.promiseOf(state, action.id) === 1 ? action : [],
    );
  }

  /** From 0 to 1: how much a state is worth going to. */
  appealOf(state: State): number {
    const isPromising = this.#reliableOn(state.screen).some(({ action }) => this.promiseOf(state, action.id) === 1);
    return isPromising ? 1 / (1 + state.tries / 4) : 0.1 / (1 + state.tries);
  }

  /** The ways on from a state: those that were taken, and those that the actions' usual effects foretell. */
  exitsOf(state: State): Exit[] {
    const exits = [...state.exits.values()];
    for (const { action, effect } of this.#reliableOn(state.screen)) {
      const to = effect === undefined ? undefined : state.screen.states.get((state.key + effect) | 0);
      if (to && !this.#wasTried(state, action.id, effect)) exits.push({ action, to });
    }
    return exits;
  }

  /** Whether the app is known to respond to an action on a screen. */
  isProven(screen: Screen, { kind, isExpected }: MonkeyAction): boolean {
    return isExpected || (this.#scores.get(screen)?.get(kind)?.changes ?? 0) > 0;
  }

  /** Whether a control that the app listens for has done next to nothing here, as a key that only works at a door. */
  isDormant(screen: Screen, { kind, isExpected, device }: MonkeyAction): boolean {
    const score = this.#scores.get(screen)?.get(kind);
    if (!score || !isExpected || device !== 'control') return false;
    return score.uses >= 2 && score.exits.size === 0 && score.changes < 0.1 * score.uses;
  }

  /** Actions with the same effect, such as D and the right arrow, count as one. */
  #wasTried({ screen, exits }: State, id: string, effect: number | undefined): boolean {
    const scores = this.#scores.get(screen);
    if (effect !== undefined) for (const tried of exits.keys()) if (scores?.get(tried)?.effect === effect) return true;
    return exits.has(id);
  }

  #reliableOn(screen: Screen): ActionScore[] {
    return this.#reliable.get(screen) ?? [];
  }

  /** Leaving for a screen with far fewer states, such as a pause menu, is worth next to nothing. Leaving that is worth much. */
  #weightOf(screen: Screen, { kind, isExpected }: MonkeyAction): number {
    const hope = isExpected ? 1 : 0.3;
    const score = this.#scores.get(screen)?.get(kind);
    if (!score) return hope;
    let { reward, uses: stays } = score;
    for (const [other, count] of score.exits) {
      const ratio = other.states.size / screen.states.size;
      reward += count * Math.min(3, Math.max(ratio * ratio, other.tries < TRIES_TO_KNOW_SCREEN ? 0.3 : 0));
      stays -= count;
    }
    const curiosity = hope * (0.005 + 1 / (1 + score.uses * score.uses));
    return (reward + stays * curiosity) / score.uses;
  }
}
