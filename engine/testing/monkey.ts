import { checkChoice, checkFunction, checkInteger, checkKeys } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import type { AppFactory } from '../diagnostics/replay/app-factory.js';
import type { Recorder } from '../diagnostics/replay/recorder.js';
import { Random } from '../math/random.js';
import { checkControl, type KeyOrPadControl } from './controls.js';
import { FuzzRun, type Move, retry, type Setup } from './fuzz-run.js';
import { InputDiscovery } from './input-discovery.js';
import { InputGenerator, type MonkeyInput, WEIGHTS } from './input-generator.js';
import { MonkeyFailure } from './monkey-failure.js';
import { faultOf, shrink } from './shrink.js';
import { UnhandledRejections } from './unhandled-rejections.js';

/** Options for `monkey`. */
export interface MonkeyOptions<App extends Application = Application> {
  /** The same seed gives the same play. 1 by default. */
  seed?: number;
  /** How many events to send in all. 10,000 by default. */
  events?: number;
  /** How many events each app gets before a new one is made. 10,000 by default. */
  eventsPerRun?: number;
  /** Your own invariant, run after every batch and frame. It fails by throwing, or by returning false. */
  check?: (app: App) => unknown;
  /** The kinds of input that the monkey may use. All of them by default. */
  inputs?: readonly MonkeyInput[];
  /** Keys and pad controls to favour, beside those that the monkey sees the app poll or handle. */
  controls?: readonly KeyOrPadControl[];
  /** The view's size at the start, in view units. 800 by 600 by default. */
  width?: number;
  height?: number;
  /** How many batches and frames the monkey may play to shorten a failure. 1,000,000 by default. */
  shrinkBudget?: number;
}

/** What the monkey did, when it found nothing. */
export interface MonkeyReport {
  readonly events: number;
  readonly frames: number;
  /** The app time played, in seconds. */
  readonly seconds: number;
  /** How many apps the monkey made. */
  readonly runs: number;
}

const OPTIONS = ['seed', 'events', 'eventsPerRun', 'check', 'inputs', 'controls', 'width', 'height', 'shrinkBudget'];

/**
 * Plays an app at random. When a callback throws, a rejection goes unhandled, the engine breaks a rule of presses or your
 * `check` fails, it rejects with a `MonkeyFailure` that holds a short recording of the fault.
 */
export async function monkey<App extends Application>(
  create: AppFactory<App>,
  options: MonkeyOptions<App> = {},
): Promise<MonkeyReport> {
  checkKeys('monkey', options, OPTIONS);
  const rejections = new UnhandledRejections();
  try {
    return await play(create, options, rejections);
  } finally {
    rejections.stop();
  }
}

async function play<App extends Application>(
  create: AppFactory<App>,
  options: MonkeyOptions<App>,
  rejections: UnhandledRejections,
): Promise<MonkeyReport> {
  const { seed = 1, check, width = 800, height = 600, controls = [], shrinkBudget = 1_000_000 } = options;
  const total = checkInteger('monkey: events', options.events ?? 10_000, 1);
  const perRun = checkInteger('monkey: eventsPerRun', options.eventsPerRun ?? 10_000, 1);
  const inputs = checkInputs(options.inputs);
  checkInteger('monkey: shrinkBudget', shrinkBudget, 0);
  if (check !== undefined) checkFunction('monkey: check', check);
  const random = new Random(seed);
  const discovery = new InputDiscovery(
    random,
    controls.map((control) => checkControl('monkey: controls', control)),
  );
  const report = { events: 0, frames: 0, seconds: 0, runs: 0 };

  while (report.events < total) {
    const setup = { create, check, width, height, rejections, seed: random.integer(1, 0xffffffff) };
    const run = new FuzzRun(setup);
    const generator = new InputGenerator(random, discovery, setup, inputs);
    const start = report.events;
    const end = Math.min(total, start + perRun);
    const next = (app: App): Move | undefined => {
      if (run.moves.length === 0) discovery.follow(app);
      if (report.events >= end) return undefined;
      // Loads arrive at moments of the seed's choosing, so that a run repeats however fast the disk is.
      const { pendingKeys } = run.inputs;
      const move = pendingKeys.length > 0 && random.chance(0.5) ? pendingKeys[0] : generator.next(app);
      if (typeof move === 'object') report.events += move.length;
      if (typeof move === 'number') {
        report.frames++;
        report.seconds += move;
      }
      return move;
    };
    const { failure, moves } = await run.run(next);
    report.runs++;
    if (failure)
      throw await explain(
        setup,
        moves,
        failure.error,
        shrinkBudget,
        `With seed ${seed}, the monkey met this after ${report.events} events`,
      );
    if (moves.length === 0) throw new Error('monkey: the app closed before anything was done to it.');
  }
  return report;
}

async function explain<App extends Application>(
  setup: Setup<App>,
  moves: readonly Move[],
  error: unknown,
  budget: number,
  finding: string,
): Promise<MonkeyFailure> {
  const fault = faultOf(error);
  const shortest = await shrink(setup, moves, fault, budget);
  const { failure, recorder } = await retry(setup, shortest, true);
  const recording = (recorder as Recorder).stop();
  if (failure && faultOf(failure.error) === fault) {
    const lead = failure.isFromClosing
      ? 'It comes from closing the app, which ends a run and gives awaited dialogs undefined. Replay this, and then call app.close():'
      : 'This is enough to cause it:';
    return new MonkeyFailure(failure.error, recording, shortest, `${finding}. ${lead}`);
  }
  const warning =
    'The same input did not cause it again, so the app depends on something else, such as Math.random or setTimeout:';
  return new MonkeyFailure(error, recording, shortest, `${finding}. ${warning}`);
}

function checkInputs(inputs: readonly MonkeyInput[] | undefined): readonly MonkeyInput[] {
  const all = Object.keys(WEIGHTS) as MonkeyInput[];
  if (inputs?.length === 0) throw new RangeError(`monkey: inputs is empty. Give some of ${all.join(', ')}.`);
  return inputs?.map((input) => checkChoice('monkey: an input', input, all)) ?? all;
}
