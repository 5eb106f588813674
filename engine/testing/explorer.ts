import type { Application } from '../core/application.js';
import type { Random } from '../math/random.js';
import { ActionRunner, type Moves } from './action-runner.js';
import { ActionScores } from './action-scores.js';
import type { InputDiscovery } from './input-discovery.js';
import type { MonkeyInput } from './input-generator.js';
import { listActions } from './list-actions.js';
import { combine, IDLE, type MonkeyAction } from './monkey-actions.js';
import { findRoute, type Route } from './route.js';
import type { Observation, State, StateGraph } from './state-graph.js';

/** After this many samples with no new state, long holds take over from short steps. */
const MAX_STALE_SAMPLES = 100;
/** The lengths of long holds, in samples. */
const HOLDS = [2, 3, 5, 8, 12, 20, 40];

/** Steers toward unseen states. It keeps up what finds them, and else goes by known ways to where it has tried least. */
export class Explorer {
  readonly #scores: ActionScores;
  #route: Route = new Map();

  constructor(
    private readonly random: Random,
    private readonly discovery: InputDiscovery,
    private readonly inputs: readonly MonkeyInput[],
    private readonly graph: StateGraph,
  ) {
    this.#scores = new ActionScores(random);
  }

  /** Plays for as long as `goesOn` says, and ends with nothing held. */
  *explore(app: Application, goesOn: () => boolean): Moves {
    const { random } = this;
    const runner = new ActionRunner(app, random, this.graph);
    let seen = this.graph.observe(app, 'peek');
    let action: MonkeyAction | undefined;
    while (goesOn()) {
      const { state } = seen;
      const keepsOn = action !== undefined && this.#isWorthKeeping(action, seen);
      const isBusy = keepsOn || this.#route.has(state);
      if (state.screen.idleSamples === 0 || (!isBusy && random.chance(0.01))) {
        action = undefined;
        seen = yield* runner.watch(state);
        continue;
      }
      const isLong = !isBusy && random.chance(this.#chanceOfLongHold(runner, state));
      if (!keepsOn) action = isLong ? undefined : this.#followRoute(state);
      action ??= this.#choose(runner, state);
      // An action that may do nothing must not get the credit for what was under way.
      if (seen.isMoving && !this.#scores.isProven(state.screen, action)) seen = yield* runner.rest();
      const from = seen.state;
      if (isLong) seen = yield* this.#holdLong(runner, from, action);
      else seen = this.#note(from, action, yield* runner.step(from, action));
      if (isLong || seen.state.screen !== from.screen) action = undefined;
    }
    yield* runner.release();
  }

  /** A press at a point may send the hero on a long walk, so it is kept across known states too. */
  #isWorthKeeping(action: MonkeyAction, { state, isNew, isMoving }: Observation): boolean {
    if (isNew) return this.#scores.promiseOf(state, action.id) === 1 && this.random.chance(0.97);
    return isMoving && action.device === 'pointer' && this.#route.size === 0 && this.random.chance(0.9);
  }

  /** On a screen that shows next to no state, long holds are all that can get anywhere. */
  #chanceOfLongHold(runner: ActionRunner, { screen }: State): number {
    if (runner.samplesSinceNew < MAX_STALE_SAMPLES) return 0.06;
    return screen.states.size > 2 ? 0.2 : 0.9;
  }

  /** The next action on the way to a state with something left to try. Undefined in such a state. */
  #followRoute(state: State): MonkeyAction | undefined {
    if (!this.#route.has(state)) this.#route = findRoute(state, this.#scores);
    const action = this.#route.get(state);
    this.#route.delete(state);
    return action;
  }

  #choose(runner: ActionRunner, state: State): MonkeyAction {
    const scores = this.#scores;
    const actions = [IDLE, ...listActions(runner.app, this.random, this.discovery, this.inputs)];
    runner.tapped = actions.filter((action) => scores.isDormant(state.screen, action));
    const promising = this.random.chance(0.8) ? scores.promisingIn(state) : [];
    const first = scores.pick(state, promising.length > 0 ? promising : actions);
    const others = actions.filter((action) => action.id !== first.id && action.device === 'control');
    const isPair = first.device === 'control' && others.length > 0 && this.random.chance(0.15);
    return isPair ? combine(first, scores.pick(state, others)) : first;
  }

  #note(from: State, action: MonkeyAction, seen: Observation): Observation {
    from.tries++;
    from.screen.tries++;
    from.exits.set(action.id, { action, to: seen.state });
    this.#scores.note(from, action, seen);
    return seen;
  }

  /** Holds an action whatever the states say, since they may miss what matters. It ends early when a movement is blocked. */
  *#holdLong(runner: ActionRunner, start: State, action: MonkeyAction): Moves<Observation> {
    // Another control, tapped again and again, makes a run into a run with jumps or shots.
    const extra = this.random.chance(0.5) ? this.#choose(runner, start) : undefined;
    if (extra?.device === 'control') runner.tapped = [extra];
    yield* runner.press(action);
    let [from, hasMoved, stillSamples] = [start, false, 0];
    for (let left = this.random.pick(HOLDS); ; left--) {
      const seen = yield* runner.sample('input');
      if (seen.state !== from) this.#note(from, action, seen);
      from = seen.state;
      hasMoved ||= seen.isMoving;
      stillSamples = hasMoved && !seen.isMoving ? stillSamples + 1 : 0;
      if (left > 1 && stillSamples < 2 && from.screen === start.screen) continue;
      runner.tapped = [];
      return seen;
    }
  }
}
