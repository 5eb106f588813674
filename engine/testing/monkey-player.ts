import type { Application } from '../core/application.js';
import type { Random } from '../math/random.js';
import type { Size } from '../math/vector.js';
import { SAMPLE_SECONDS } from './action-runner.js';
import type { KeyOrPadControl } from './controls.js';
import { Explorer } from './explorer.js';
import type { Move } from './fuzz-run.js';
import { InputDiscovery } from './input-discovery.js';
import { InputGenerator, type MonkeyInput } from './input-generator.js';
import { StateGraph } from './state-graph.js';

/** A run is played in cycles of at most this many events. Each has random input, then steering, then random input. */
const CYCLE_EVENTS = 5000;
/** The share of a cycle's events that come before the steering, and the share by which the steering ends. */
const [STEERS_FROM, STEERS_UNTIL] = [0.04, 0.5];
/** Steering sends few events, so its frames have a limit too, for each of the cycle's events. */
const FRAMES_PER_EVENT = 1.5;

/** Chooses the monkey's moves. Steering gets it to new places, and random input then looks for faults there. */
export class MonkeyPlayer {
  /** What has been played in all runs. */
  readonly totals = { events: 0, frames: 0, seconds: 0 };
  readonly graph = new StateGraph();
  readonly #discovery: InputDiscovery;
  readonly #explorer: Explorer;

  constructor(
    private readonly random: Random,
    private readonly inputs: readonly MonkeyInput[],
    controls: readonly KeyOrPadControl[],
  ) {
    this.#discovery = new InputDiscovery(random, controls);
    this.#explorer = new Explorer(random, this.#discovery, inputs, this.graph);
  }

  /** The moves of one run, which ends when all runs together have had `end` events. */
  *play(app: Application, end: number): Generator<Move, undefined> {
    const { totals } = this;
    for (const move of this.#cycles(app, end)) {
      if (totals.events >= end) return;
      if (typeof move === 'object') totals.events += move.length;
      if (typeof move === 'number') {
        totals.frames++;
        totals.seconds += move;
      }
      yield move;
    }
  }

  *#cycles(app: Application, end: number): Generator<Move> {
    const { totals } = this;
    const size = { width: app.window.width, height: app.window.height };
    this.#discovery.follow(app);
    this.graph.observe(app, 'peek');
    while (totals.events < end) {
      const start = totals.events;
      const events = Math.min(CYCLE_EVENTS, end - start);
      yield* this.#playAtRandom(app, size, start + events * STEERS_FROM);
      const lastFrame = totals.frames + events * FRAMES_PER_EVENT;
      const goesOn = (): boolean => totals.frames < lastFrame && totals.events < start + events * STEERS_UNTIL;
      yield* this.#explorer.explore(app, goesOn);
      yield* this.#playAtRandom(app, size, start + events);
    }
  }

  *#playAtRandom(app: Application, size: Size, end: number): Generator<Move> {
    const { totals } = this;
    const generator = new InputGenerator(this.random, this.#discovery, size, this.inputs);
    for (let sampledAt = totals.seconds; totals.events < end; ) {
      yield* generator.plan(app);
      if (totals.seconds - sampledAt < SAMPLE_SECONDS) continue;
      sampledAt = totals.seconds;
      this.graph.observe(app, 'input');
    }
    yield* generator.releaseAll(app);
  }
}
