import { checkChoice, checkFunction, checkInteger, checkKeys } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import type { AppFactory } from '../diagnostics/replay/app-factory.js';
import type { Recorder } from '../diagnostics/replay/recorder.js';
import type { Recording } from '../diagnostics/replay/recording.js';
import type { ReplayOptions } from '../diagnostics/replay/replay.js';
import { Random } from '../math/random.js';
import { checkControl, type KeyOrPadControl } from './controls.js';
import { FuzzRun, type Move, retry, type Setup } from './fuzz-run.js';
import { type MonkeyInput, WEIGHTS } from './input-generator.js';
import { MonkeyFailure } from './monkey-failure.js';
import { MonkeyPlayer } from './monkey-player.js';
import { checkStart } from './monkey-start.js';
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
  /** The view's width at the start, in view units. 800 by default. */
  width?: number;
  /** The view's height at the start, in view units. 600 by default. */
  height?: number;
  /** How many batches and frames the monkey may play to shorten a failure. 1,000,000 by default. */
  shrinkBudget?: number;
  /** A recording, or its JSON text, that each run plays first. It decides the view's size and the seed of `app.random`. */
  from?: Recording | string;
  /** Options for the replay of `from`, such as your own event classes. */
  replay?: Omit<ReplayOptions, 'onError'>;
}

/** What the monkey did, when it found nothing. */
export interface MonkeyReport {
  /** How many events the monkey sent. */
  readonly events: number;
  /** How many frames the monkey ran. */
  readonly frames: number;
  /** The app time played, in seconds. */
  readonly seconds: number;
  /** How many apps the monkey made. */
  readonly runs: number;
  /** How many distinct states the monkey saw. Positions count coarsely, and what changes by itself does not count. */
  readonly states: number;
}

const OPTIONS = [
  'seed',
  'events',
  'eventsPerRun',
  'check',
  'inputs',
  'controls',
  'width',
  'height',
  'shrinkBudget',
  'from',
  'replay',
];

/**
 * Plays an app at random, and steers toward states that it has not seen. When a callback throws, a rejection goes
 * unhandled, the engine breaks a rule of presses or your `check` fails, it rejects with a `MonkeyFailure` that holds a
 * short recording of the fault.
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
  const { seed = 1, check, controls = [], shrinkBudget = 1_000_000 } = options;
  let start = checkStart(options);
  const { width = 800, height = 600 } = start?.recording ?? options;
  const total = checkInteger('monkey: events', options.events ?? 10_000, 1);
  const perRun = checkInteger('monkey: eventsPerRun', options.eventsPerRun ?? 10_000, 1);
  const inputs = checkInputs(options.inputs);
  checkInteger('monkey: shrinkBudget', shrinkBudget, 0);
  if (check !== undefined) checkFunction('monkey: check', check);
  const random = new Random(seed);
  const known = controls.map((control) => checkControl('monkey: controls', control));
  const player = new MonkeyPlayer(random, inputs, known);
  const { totals } = player;
  let runs = 0;

  while (totals.events < total) {
    const setup = { create, check, width, height, rejections, start, seed: random.integer(1, 0xffffffff) };
    const run = new FuzzRun(setup);
    const end = Math.min(total, totals.events + perRun);
    let moves: Iterator<Move, undefined> | undefined;
    const next = (app: App): Move | undefined => {
      moves ??= player.play(app, end);
      if (totals.events >= end) return undefined;
      // Loads arrive at moments of the seed's choosing, so that a run repeats however fast the disk is.
      const { pendingKeys } = run.inputs;
      return pendingKeys.length > 0 && random.chance(0.5) ? pendingKeys[0] : moves.next().value;
    };
    const { failure } = await run.run(next);
    runs++;
    // One check that the recording fits the app is enough.
    start &&= { ...start, options: { ...start.options, verify: false } };
    if (failure) {
      const finding = `With seed ${seed}, the monkey met this after ${start ? 'the recording and ' : ''}${totals.events} events`;
      throw await explain({ ...setup, start }, run.moves, failure.error, shrinkBudget, finding);
    }
    if (run.moves.length === 0) throw new Error('monkey: the app closed before anything was done to it.');
  }
  return { ...totals, runs, states: player.graph.size };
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
