import { Application, type AppWindow, CanvasWindow, Recorder, Replay, ReplayDifference } from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { byId } from '../dom.js';
import { autoplay } from './autoplay.js';
import { BOARD, Marbles } from './marbles.js';

class MarbleGame extends Application {
  readonly marbles = this.pushLayer(new Marbles());

  constructor(window: AppWindow) {
    super(window, { onDemand: true });
    this.clearColor = palette.night;
  }

  /** The page reports a difference in its own words. */
  override onError(...details: Parameters<Application['onError']>): void {
    if (!(details[0] instanceof ReplayDifference)) super.onError(...details);
  }
}

const windowOn = (canvas: HTMLCanvasElement): CanvasWindow =>
  new CanvasWindow(canvas, { embedded: true, designSize: BOARD, barColor: palette.night });

function startGame(window: AppWindow): MarbleGame {
  const game = new MarbleGame(window);
  game.marbles.drop(BOARD.width / 2);
  return game;
}

function outcomeOf({ difference, frameCount }: Replay): string {
  if (difference) return `The replay first differs at frame ${difference.frame} of ${frameCount}.`;
  return `All ${frameCount} frames match, checksum for checksum.`;
}

export function startReplayDemo(canvas: HTMLCanvasElement): void {
  const replayCanvas = byId('replay-canvas') as HTMLCanvasElement;
  const status = byId('replay-status');
  let recorder: Recorder;
  let closeGame = (): void => {};
  let closeReplay = (): void => {};

  const play = (bounce?: number): void => {
    closeReplay();
    const window = windowOn(replayCanvas);
    const replay = new Replay(recorder.recording, window);
    const game = startGame(window);
    game.marbles.bounce = bounce ?? game.marbles.bounce;
    status.textContent = `Replaying ${replay.frameCount} frames…`;
    const timer = setInterval(() => {
      if (!replay.isFinished && !replay.difference) return;
      status.textContent = outcomeOf(replay);
      clearInterval(timer);
    }, 100);
    const close = autoplay(game, replayCanvas);
    closeReplay = () => {
      clearInterval(timer);
      close();
    };
  };

  const record = (): void => {
    closeGame();
    closeReplay();
    const window = windowOn(canvas);
    recorder = new Recorder(window);
    closeGame = autoplay(startGame(window), canvas);
    closeReplay = autoplay(new MarbleGame(windowOn(replayCanvas)), replayCanvas);
    status.textContent = 'Recording. Click or tap the left board for more marbles.';
  };

  byId('replay').onclick = () => play();
  byId('replay-changed').onclick = () => play(0.501);
  byId('replay-clear').onclick = record;
  record();
}
