import type { Application } from '../core/application.js';
import type { Random } from '../math/random.js';
import { ActionScores } from './action-scores.js';
import type { Move } from './fuzz-run.js';
import type { InputDiscovery } from './input-discovery.js';
import type { MonkeyInput } from './input-generator.js';
import { combine, IDLE, listActions, type MonkeyAction } from './monkey-actions.js';
import { findRoute, type Route } from './route.js';
import type { Observation, State, StateGraph } from './state-graph.js';
import type { SampleKind } from './state-variable.js';

const FRAME = 1 / 20;
const FRAMES_PER_SAMPLE = 4;
/** The app time from one look at the app to the next, in seconds. */
export const SAMPLE_SECONDS = FRAME * FRAMES_PER_SAMPLE;
/** How many samples without input show what changes by itself, and the longest wait for rest before them. */
const [IDLE_SAMPLES, MAX_REST_SAMPLES] = [5, 25];
/** After this many samples with no new state, long holds take over from short steps. */
const PATIENCE = 100;
/** The lengths of long holds, in samples. */
const HOLDS = [2, 3, 5, 8, 12, 20, 40];

type Moves<Result = void> = Generator<Move, Result, undefined>;

/** Steers toward unseen states. It keeps up what finds them, and else goes by known ways to where it has tried least. */
export class Explorer {
  readonly #scores: ActionScores;
  #held: { readonly action: MonkeyAction; readonly release: readonly Move[] } | undefined;
  /** Controls to tap along the way, in case they work just there. */
  #dormant: MonkeyAction[] = [];
  #route: Route = new Map();
  #samplesSinceNew = 0;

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
    let seen = this.graph.observe(app, 'peek');
    let action: MonkeyAction | undefined;
    this.#held = undefined;
    while (goesOn()) {
      const { state } = seen;
      const keepsOn = action !== undefined && this.#isWorthKeeping(action, seen);
      const isBusy = keepsOn || this.#route.has(state);
      if (state.screen.idleSamples === 0 || (!isBusy && random.chance(0.01))) {
        action = undefined;
        seen = yield* this.#wait(app, state);
      } else if (!isBusy && random.chance(this.#chanceOfLongHold(state))) {
        action = undefined;
        seen = yield* this.#holdLong(app, state);
      } else {
        action = (keepsOn ? action : this.#followRoute(state)) ?? this.#choose(app, state);
        seen = this.#note(state, action, yield* this.#step(app, state, action));
        if (seen.state.screen !== state.screen) action = undefined;
      }
    }
    yield* this.#release();
  }

  /** A press at a point may send the hero on a long walk, so it is kept across known states too. */
  #isWorthKeeping(action: MonkeyAction, { state, isNew, isMoving }: Observation): boolean {
    if (isNew) return this.#scores.promiseOf(state, action.id) === 1 && this.random.chance(0.97);
    return isMoving && action.device === 'pointer' && this.#route.size === 0 && this.random.chance(0.7);
  }

  #chanceOfLongHold({ screen }: State): number {
    if (this.#samplesSinceNew < PATIENCE) return 0.03;
    return screen.states.size > 2 ? 0.2 : 0.9;
  }

  /** The next action on the way to a state with something left to try. Undefined in such a state. */
  #followRoute(state: State): MonkeyAction | undefined {
    if (!this.#route.has(state)) this.#route = findRoute(state, this.#scores);
    const action = this.#route.get(state);
    this.#route.delete(state);
    return action;
  }

  #choose(app: Application, state: State): MonkeyAction {
    const scores = this.#scores;
    const actions = [IDLE, ...listActions(app, this.random, this.discovery, this.inputs)];
    this.#dormant = actions.filter((action) => scores.isDormant(state.screen, action));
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

  /** Holds an action until the state changes. If it does not, the release or a new press may be what the app waits for. */
  *#step(app: Application, from: State, action: MonkeyAction): Moves<Observation> {
    const wasHeld = this.#held?.action.id === action.id;
    if (!wasHeld) yield* this.#press(app, action);
    let seen = yield* this.#sample(app, 'input');
    for (let more = 3; more > 0 && seen.state === from && seen.isMoving; more--)
      seen = yield* this.#sample(app, 'input');
    if (seen.state !== from) return seen;
    yield* this.#release();
    seen = yield* this.#sample(app, action.device === 'pointer' ? 'input' : 'peek');
    return wasHeld && seen.state === from ? yield* this.#step(app, from, action) : seen;
  }

  /** Holds an action whatever the states say, since they may miss what matters. It ends early when a movement is blocked. */
  *#holdLong(app: Application, start: State): Moves<Observation> {
    const action = this.#choose(app, start);
    yield* this.#press(app, action);
    let [from, hasMoved, stillSamples] = [start, false, 0];
    for (let left = this.random.pick(HOLDS); ; left--) {
      const seen = yield* this.#sample(app, 'input');
      if (seen.state !== from) this.#note(from, action, seen);
      from = seen.state;
      hasMoved ||= seen.isMoving;
      stillSamples = hasMoved && !seen.isMoving ? stillSamples + 1 : 0;
      if (left === 1 || stillSamples === 2 || from.screen !== start.screen) return seen;
    }
  }

  /** Gives no input. What the last input began, such as a walk to a point, first gets time to come to rest. */
  *#wait(app: Application, from: State): Moves<Observation> {
    yield* this.#release();
    let seen = yield* this.#sample(app, 'input');
    const isFirst = from.screen.idleSamples === 0;
    for (let left = MAX_REST_SAMPLES; left > 0 && (isFirst ? seen.isChanging : seen.isMoving); left--)
      seen = yield* this.#sample(app, 'input');
    for (let left = IDLE_SAMPLES; left > 0; left--) seen = yield* this.#sample(app, 'idle');
    return seen;
  }

  *#press(app: Application, action: MonkeyAction): Moves {
    yield* this.#release();
    const { press, release } = action.start(app);
    this.#held = { action, release };
    yield* press;
  }

  *#release(): Moves {
    const release = this.#held?.release ?? [];
    this.#held = undefined;
    yield* release;
  }

  *#sample(app: Application, kind: SampleKind): Moves<Observation> {
    const held = this.#held?.action.id.split('+');
    const free = held ? this.#dormant.filter(({ id }) => !held.includes(id)) : [];
    const tap = (free.length > 0 && this.random.chance(0.5) ? this.random.pick(free) : IDLE).start(app);
    yield* tap.press;
    for (let left = kind === 'peek' ? 1 : FRAMES_PER_SAMPLE; left > 0; left--) yield FRAME;
    yield* tap.release;
    const seen = this.graph.observe(app, kind);
    this.#samplesSinceNew = seen.isNew ? 0 : this.#samplesSinceNew + 1;
    return seen;
  }
}
