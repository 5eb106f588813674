import { audioOf } from '../../audio/mixer.js';
import type { Application } from '../../core/application.js';
import { pauseApp } from '../../core/pause-app.js';

/** The length of a single step, in seconds. */
const ONE_FRAME = 1 / 60;

/** Runs, pauses and steps one game. A headless game makes no frames by itself, so that a test decides on each. */
export class GameRun {
  readonly game: Application;
  #resume: (() => void) | undefined;

  constructor(game: Application) {
    this.game = game;
    // No press begins during a pause. One that is held still gets its release or cancel, so no key sticks.
    game.addSystem({ filterPress: () => !this.#resume });
    if (!game.window.canvas) holdFrames(game);
    game.run();
  }

  setPaused(isPaused: boolean): void {
    if (this.game.isClosed || isPaused === (this.#resume !== undefined)) return;
    this.#resume?.();
    this.#resume = isPaused ? pauseWithSound(this.game) : undefined;
  }

  /** The frame runs as an ordinary one, so that sounds move on with it. */
  step(): void {
    this.setPaused(false);
    this.game.step(ONE_FRAME);
    this.setPaused(true);
  }
}

function pauseWithSound(game: Application): () => void {
  const { master } = audioOf(game);
  const [wasPaused, release] = [master.paused, holdFrames(game)];
  master.paused = true;
  return () => {
    master.paused = wasPaused;
    release();
  };
}

/** On demand, a paused game is drawn only after a resize or another event. */
function holdFrames(game: Application): () => void {
  const [{ onDemand }, resume] = [game, pauseApp(game)];
  game.onDemand = true;
  return () => {
    game.onDemand = onDemand;
    resume();
  };
}
