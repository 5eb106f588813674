import type { Application } from '../core/application.js';
import type { Random } from '../math/random.js';
import type { Move } from './fuzz-run.js';
import { IDLE, type MonkeyAction } from './monkey-actions.js';
import type { Observation, State, StateGraph } from './state-graph.js';
import type { SampleKind } from './state-variable.js';

const FRAME = 1 / 20;
const FRAMES_PER_SAMPLE = 4;
/** The app time from one look at the app to the next, in seconds. */
export const SAMPLE_SECONDS = FRAME * FRAMES_PER_SAMPLE;
/** How many samples without input show what changes by itself, and the longest wait for rest before them. */
const [IDLE_SAMPLES, MAX_REST_SAMPLES] = [5, 25];

export type Moves<Result = void> = Generator<Move, Result, undefined>;

/** Turns the explorer's actions into moves, and looks at the app as they are played. One serves one stretch of steering. */
export class ActionRunner {
  /** Controls to tap along the way, beside the action that is held. */
  tapped: readonly MonkeyAction[] = [];
  samplesSinceNew = 0;
  #held: { readonly action: MonkeyAction; readonly release: readonly Move[] } | undefined;

  constructor(
    readonly app: Application,
    private readonly random: Random,
    private readonly graph: StateGraph,
  ) {}

  /** Holds an action until the state changes. If it does not, the release or a new press may be what the app waits for. */
  *step(from: State, action: MonkeyAction): Moves<Observation> {
    const wasHeld = this.#held?.action.id === action.id;
    if (!wasHeld) yield* this.press(action);
    let seen = yield* this.sample('input');
    for (let more = 3; more > 0 && seen.state === from && seen.isMoving; more--) seen = yield* this.sample('input');
    if (seen.state !== from) return seen;
    yield* this.release();
    seen = yield* this.sample(action.device === 'pointer' ? 'input' : 'peek');
    return wasHeld && seen.state === from ? yield* this.step(from, action) : seen;
  }

  /** Gives no input until what the last input began, such as a walk to a point, has come to rest. */
  *rest(isBusy = (seen: Observation) => seen.isMoving): Moves<Observation> {
    yield* this.release();
    let seen = yield* this.sample('input');
    for (let left = MAX_REST_SAMPLES; left > 0 && isBusy(seen); left--) seen = yield* this.sample('input');
    return seen;
  }

  /** Watches what changes without input. On a screen's first watch, any change may still be the work of input. */
  *watch({ screen }: State): Moves<Observation> {
    let seen = yield* this.rest(screen.idleSamples === 0 ? ({ isChanging }) => isChanging : undefined);
    for (let left = IDLE_SAMPLES; left > 0; left--) seen = yield* this.sample('idle');
    return seen;
  }

  *press(action: MonkeyAction): Moves {
    yield* this.release();
    const { press, release } = action.start(this.app);
    this.#held = { action, release };
    yield* press;
  }

  *release(): Moves {
    const release = this.#held?.release ?? [];
    this.#held = undefined;
    yield* release;
  }

  *sample(kind: SampleKind): Moves<Observation> {
    const held = this.#held?.action.id.split('+');
    const free = held ? this.tapped.filter(({ id }) => !held.includes(id)) : [];
    const tap = (free.length > 0 && this.random.chance(0.5) ? this.random.pick(free) : IDLE).start(this.app);
    yield* tap.press;
    for (let left = kind === 'peek' ? 1 : FRAMES_PER_SAMPLE; left > 0; left--) yield FRAME;
    yield* tap.release;
    const seen = this.graph.observe(this.app, kind);
    this.samplesSinceNew = seen.isNew ? 0 : this.samplesSinceNew + 1;
    return seen;
  }
}
