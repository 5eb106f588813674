import type { Application } from '../../../core/application.js';
import { drawWithoutStepping } from '../../../core/pause-app.js';
import { awaitApp, observe } from '../../../diagnostics/common/observers.js';
import { createIdleApp } from '../../../diagnostics/replay/app-factory.js';
import { nextTask } from '../../../diagnostics/replay/next-task.js';
import { Replay } from '../../../diagnostics/replay/replay.js';
import { stepsOf } from '../../../diagnostics/replay/replay-steps.js';
import { stateOf } from '../app-state.js';
import { HEARTBEAT, type PageJob, type PageResult } from '../protocol.js';
import { CanvasDraws } from './canvas-draws.js';
import { checkPrograms } from './check-programs.js';
import { DrawnFields } from './drawn-fields.js';
import { deliverEarlyLoads } from './early-loads.js';
import type { Game } from './find-game.js';
import type { PageErrors } from './page-errors.js';
import type { PageText } from './page-text.js';
import { PageWindow } from './page-window.js';

const HEARTBEAT_MILLISECONDS = 200;

/** The game in the page, with its window and its replay. */
export class PageRun {
  readonly #window: PageWindow;
  readonly #canvasDraws: CanvasDraws;
  readonly #fields = new DrawnFields();
  readonly #replay: Replay;
  readonly #app: Application;

  constructor(
    private readonly job: PageJob,
    { create, events, schemas }: Game,
    private readonly text: PageText,
    private readonly errors: PageErrors,
  ) {
    const window = new PageWindow(job);
    this.#window = window;
    this.#canvasDraws = new CanvasDraws(window.gl);
    this.#canvasDraws.areSkipped = !job.fillsCanvas;
    checkPrograms(window.gl);
    this.#replay = new Replay(job.recording, window, {
      events,
      schemas,
      verify: job.verify,
      onError: errors.onStepError,
    });
    awaitApp(window.canvas, (app) => text.takeOver(app._systems.inputSource));
    const app = createIdleApp(job.moduleName, create, window);
    this.#app = app;
    observe(
      app,
      errors.observer(() => app.frameCount),
    );
    observe(app, this.#fields.observer);
  }

  async finish(): Promise<PageResult> {
    if (this.job.driverRun?.wasIdle) await deliverEarlyLoads(this.#app, this.job.recording);
    this.text.isUnrecorded = false;
    await this.#play();
    if (this.#canvasDraws.wereNeeded) return { kind: 'readsCanvas' };
    if (this.errors.failure) return this.errors.failure;
    if (this.#replay.difference) throw this.#replay.difference;
    return this.#draw();
  }

  /** A last frame that nothing follows is left for `#draw`, so that no frame is drawn twice. */
  async #play(): Promise<void> {
    const replay = this.#replay;
    const endsWithFrame = stepsOf(this.job.recording.entries).steps.at(-1)?.dt !== undefined;
    const end = replay.frameCount + (endsWithFrame ? 0 : 1);
    const start = end - (this.job.drawnFrames ?? end);
    let lastBeat = 0;
    while (!replay.isFinished && !this.errors.failure && !this.#canvasDraws.wereNeeded) {
      this.#window.isDrawing = replay.frame >= start && replay.frame + 1 < end;
      await replay.step();
      if (performance.now() - lastBeat < HEARTBEAT_MILLISECONDS) continue;
      this.#window.gl.finish(); // Otherwise the last frame would wait for all the draws before it.
      console.debug(HEARTBEAT);
      lastBeat = performance.now();
    }
    await nextTask();
  }

  async #draw(): Promise<PageResult> {
    const [app, window] = [this.#app, this.#window];
    const { gl } = window;
    if (app.isClosed) throw new Error('the app has closed by then, so it draws nothing.');
    const state = stateOf(app, this.#fields.others);
    const view = { width: window.width, height: window.height };
    const { width, height } = window.viewport;
    if (width * height === 0) throw new Error(`the view is ${view.width} by ${view.height}, so it has no pixels.`);
    window.isDrawing = true;
    this.#canvasDraws.areSkipped = false;
    try {
      app._queue.run(() => this.text.useRealMeasurements());
      drawWithoutStepping(app);
    } catch (error) {
      this.errors.note('the last frame could not be drawn', error);
    }
    if (gl.isContextLost() || gl.drawingBufferWidth < width || gl.drawingBufferHeight < height)
      throw new Error(
        `it has no WebGL context of ${width} by ${height} pixels. The context was lost, or that is too large.`,
      );
    const hasGlError = gl.getError() !== gl.NO_ERROR;
    const base64 = await toBase64(window.readPixels());
    return { kind: 'drawn', view, size: { width, height }, base64, state, hasGlError };
  }
}

function toBase64(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*?,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}
