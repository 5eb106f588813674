import { snapshot } from '../../diagnostics/common/snapshot.js';
import { createIdleApp } from '../../diagnostics/replay/app-factory.js';
import { type Application, builtInSchemas, HeadlessWindow, type Recording, Replay } from '../../index.js';
import { UsageError } from '../usage-error.js';
import type { Game } from './load-game.js';

/** How a replay has ended. */
export interface Outcome {
  readonly kind: 'played' | 'differs' | 'threw';
  /** How many frames had been played by then. */
  readonly frame: number;
  /** False if it ended between frames, as when an event's handler throws. */
  readonly isInFrame: boolean;
  /** Undefined if the game could not be made, or throws when it is asked for its state. */
  readonly snapshot?: string;
  /** The difference, or what was thrown. */
  readonly cause?: unknown;
}

interface PlayOptions {
  /** The frame to stop after. Without it, the events after the last frame are played too. */
  readonly frame: number | undefined;
  readonly verify: boolean;
}

/** Thrown through the replay to end it. */
const STOP = new Error('The replay has its outcome.');

/** Plays up to the frame, the first difference or the first throw. */
export async function play(recording: Recording, game: Game, { frame, verify }: PlayOptions): Promise<Outcome> {
  let outcome: Outcome | undefined;
  let isInFrame = false;
  let app: Application | undefined;
  const end = (kind: Outcome['kind'], cause?: unknown): Outcome =>
    (outcome ??= withSnapshot({ kind, cause, frame: replay.frame, isInFrame }, app));
  const onThrow = (error: unknown): void => void end('threw', error);
  const onError = (error: unknown): never => {
    onThrow(error);
    throw STOP;
  };

  const window = new HeadlessWindow({ width: recording.width, height: recording.height });
  const schemas = builtInSchemas.concat(game.schemas ?? []);
  const replay = createReplay(recording, window, { events: game.events, schemas, verify, onError });
  // The game's own timers and promises throw outside the app's callbacks.
  process.on('uncaughtException', onThrow).on('unhandledRejection', onThrow);
  try {
    app = createIdleApp('hazel-web replay: create', (each) => game.create(each), window);
  } catch (error) {
    return end('threw', error);
  }

  // Awaiting `replay.step()` instead would run microtasks between frames that had none between them.
  const step = app.step.bind(app);
  app.step = (dt) => {
    // After a difference the replay goes on, because a later checksum may tell which node differs.
    if (outcome && outcome.kind !== 'differs') throw STOP;
    isInFrame = true;
    step(dt);
    if (replay.difference) end('differs');
    else if (replay.frame === frame) end('played');
    isInFrame = false;
  };
  // The replay rejects with a difference, or with why it cannot go on, such as a load that the game never starts.
  const ended = await replay.finish().then(
    () => end('played'),
    (error: unknown) => end('differs', error),
  );
  return ended.kind === 'differs' ? { ...ended, cause: replay.difference ?? ended.cause } : ended;
}

function createReplay(...values: ConstructorParameters<typeof Replay>): Replay {
  try {
    return new Replay(...values);
  } catch (error) {
    throw new UsageError(`the config has a mistake. ${(error as Error).message}`);
  }
}

function withSnapshot(outcome: Outcome, app: Application | undefined): Outcome {
  try {
    return { ...outcome, snapshot: app && snapshot(app) };
  } catch (cause) {
    return outcome.kind === 'threw' ? outcome : { ...outcome, kind: 'threw', cause };
  }
}
