import { checkNonNegative, describe, warnOfUnknownKeys } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import { WindowCloseEvent } from '../events/window-events.js';
import { type Color, checkColor } from '../math/color.js';
import { Random } from '../math/random.js';
import { appCreatedHooks } from './app-observer.js';
import { AppWindow } from './app-window.js';
import { Courier } from './courier.js';
import { DeferredQueue, type Failure } from './deferred-queue.js';
import { EventQueue } from './event-queue.js';
import { EventRouter } from './event-router.js';
import type { ExternalInputs } from './external-inputs.js';
import { FrameLoop } from './frame-loop.js';
import { FrameStepper } from './frame-stepper.js';
import type { Layer } from './layer.js';
import { LayerStack } from './layer-stack.js';
import { LayerStackController } from './layer-stack-controller.js';
import { Log } from './log.js';

declare module './layer.js' {
  interface OwningApplication extends Application {}
}

/** Options for an Application. */
export interface ApplicationOptions {
  /** Fixed steps each second. 60 by default. */
  fixedRate?: number;
  /** The most fixed steps in one frame; time beyond them is dropped. By default, two more than 0.1 s needs. */
  maxFixedSteps?: number;
  /** See `Application.onDemand`. */
  onDemand?: boolean;
  /** Seeds `app.random`. By default it is 1 on a `HeadlessWindow` and differs each time on a `CanvasWindow`. */
  seed?: number;
}

/** Errors are told apart by their text, which may hold changing numbers, so the record of them has a limit. */
const MAX_REMEMBERED_ERRORS = 1000;

/** Owns a window and a stack of layers. Events go down the stack, and frames go up it. */
export class Application {
  /** @internal Set while the app is recorded or replayed. */
  _externalInputs: ExternalInputs | undefined;
  /** @internal What plugs into the app without being a layer, such as sound. `dt` is in seconds. */
  readonly _companions: { frame?(dt: number): void; close?(): void }[] = [];
  /** @internal What `run()` does on each of the window's frames. A tool replaces it to pause or to replay. */
  _tick = (dt: number): void => this.step(dt);
  readonly #window: AppWindow;
  readonly #stack = new LayerStack();
  readonly #queue = new DeferredQueue((failures) => this.#report(failures));
  readonly #log = new Log('app');
  readonly #engineLog = new Log('engine');
  readonly #reportedErrors = new Set<string>();
  readonly #random: Random;
  readonly #editor: LayerStackController;
  readonly #frame: FrameStepper;
  readonly #loop: FrameLoop;
  readonly #inbox: EventQueue;
  #state: 'open' | 'closing' | 'closed' = 'open';
  #hasRun = false;
  #clearColor: Color = 0x000000;
  #dt = 0;
  #time = 0;
  #frameCount = 0;

  constructor(window: AppWindow, options: ApplicationOptions = {}) {
    if (!(window instanceof AppWindow)) {
      throw new TypeError(
        `Application: expected a window, but got ${describe(window)}. Pass a CanvasWindow or a HeadlessWindow.`,
      );
    }
    if (window._taken) throw new Error('Application: this window has already had an Application. Create a new window.');
    warnOfUnknownKeys('Application', options, ['fixedRate', 'maxFixedSteps', 'onDemand', 'seed']);
    const queue = this.#queue;
    const log = this.#engineLog;
    const courier = new Courier(this.#stack, queue, log);
    const router = new EventRouter(courier);
    const loop = new FrameLoop(window, (dt) => this._tick(dt));
    loop.onDemand = options.onDemand ?? false;
    this.#window = window;
    this.#loop = loop;
    this.#random = new Random(options.seed ?? window._createSeed());
    this.#frame = new FrameStepper(this.#stack, queue, options.fixedRate, options.maxFixedSteps);
    this.#editor = new LayerStackController(this, this.#stack, router, queue);
    const intercept = (event: EngineEvent): void => this.onEvent(event);
    this.#inbox = new EventQueue({
      window,
      queue,
      router,
      courier,
      loop,
      log,
      intercept,
      shutDown: () => this.#shutDown(),
    });
    window._taken = true;
    window._recordedBy = this;
    appCreatedHooks.get(window.canvas ?? window)?.(this);
  }

  get window(): AppWindow {
    return this.#window;
  }

  get layers(): LayerStack {
    return this.#stack;
  }

  /** Seeded random numbers. Use these, not `Math.random`, and the same input gives the same game. */
  get random(): Random {
    return this.#random;
  }

  /** The channel for your own messages. */
  get log(): Log {
    return this.#log;
  }

  /** The engine's channel. Set its level to `'trace'` to follow every event down the stack. */
  get engineLog(): Log {
    return this.#engineLog;
  }

  /** Seconds stepped so far, this frame included. */
  get time(): number {
    return this.#time;
  }

  /** Frames stepped so far, this one included. */
  get frameCount(): number {
    return this.#frameCount;
  }

  /** How far the present lies past the last fixed step, from 0 to 1. Draw with it to smooth fixed-step motion. */
  get interpolation(): number {
    return this.#frame.interpolation;
  }

  get isClosed(): boolean {
    return this.#state === 'closed';
  }

  /** What each frame starts from. Black by default. */
  get clearColor(): Color {
    return this.#clearColor;
  }

  set clearColor(color: Color) {
    if (color !== this.#clearColor) this.requestFrame();
    this.#clearColor = checkColor('app.clearColor', color);
  }

  /** Whether `run()` makes a frame only after an event, a change or `requestFrame()`. */
  get onDemand(): boolean {
    return this.#loop.onDemand;
  }

  set onDemand(onDemand: boolean) {
    this.#loop.onDemand = onDemand;
    this.requestFrame();
  }

  /** Adds a layer above the other layers and below every overlay. Inside a callback, the push waits its turn. */
  pushLayer<Kind extends Layer>(layer: Kind): Kind {
    if (this.#isOpen('pushLayer')) this.#editor.push(layer, 'Layer');
    return layer;
  }

  /** Adds a layer on top of everything. Inside a callback, the push waits its turn. */
  pushOverlay<Kind extends Layer>(layer: Kind): Kind {
    if (this.#isOpen('pushOverlay')) this.#editor.push(layer, 'Overlay');
    return layer;
  }

  /** Cancels the layer's presses and detaches it. Inside a callback, the pop waits its turn. */
  popLayer(layer: Layer): void {
    if (this.#state === 'open') this.#editor.pop(layer, 'Layer');
  }

  /** Cancels the overlay's presses and detaches it. Inside a callback, the pop waits its turn. */
  popOverlay(layer: Layer): void {
    if (this.#state === 'open') this.#editor.pop(layer, 'Overlay');
  }

  /** Hands an event down the stack. Override it to see events first, then call `super.onEvent(event)`. */
  onEvent(event: EngineEvent): void {
    this.#inbox.passOn(event);
  }

  /** Gets what callbacks throw once `run()` has been called. By default it logs each distinct error once. */
  onError(error: unknown, layer: Layer | undefined): void {
    const where = layer ? `Layer "${layer.name}" threw:` : 'A callback threw:';
    const key = `${where} ${error instanceof Error ? error.message : describe(error)}`;
    if (this.#reportedErrors.has(key)) return;
    if (this.#reportedErrors.size >= MAX_REMEMBERED_ERRORS) this.#reportedErrors.clear();
    this.#reportedErrors.add(key);
    this.#engineLog.error(where, error);
  }

  /** Runs one frame of `dt` seconds: fixed updates, the update, then drawing. Does nothing once closed. */
  step(dt: number): void {
    checkNonNegative('step: dt', dt);
    if (this.#queue.busy)
      throw new Error('step: called from inside a callback. Call it from outside the app, or use run().');
    if (this.isClosed) return;
    this.#dt = dt;
    this.#queue.run(this.#runFrame);
  }

  /** Steps on each of the window's frames until closed. The first `dt` is 0 and later ones are at most 0.1. */
  run(): void {
    if (!this.#isOpen('run')) return;
    this.#hasRun = true;
    this.#loop.start();
  }

  /** Asks for one more frame. Only on-demand mode needs it. */
  requestFrame(): void {
    this.#queue.markLatest();
    this.#loop.request();
  }

  /** Stops the loop, detaches the layers from the top down and lets go of the window. Closing twice does nothing. */
  close(): void {
    if (this.#state !== 'open') return;
    this.#state = 'closing';
    this.#window.send(new WindowCloseEvent());
  }

  /** @internal */
  get _queue(): DeferredQueue {
    return this.#queue;
  }

  /** @internal Runs `call` as a callback: at once, or in its turn inside one. */
  _run(call: () => void): void {
    this.#queue.run(call);
  }

  /** @internal The last phase of a frame. Call it through the queue. */
  _render(): void {
    const surface = this.#window._surface();
    if (surface) this.#frame.render(surface, this.#clearColor);
  }

  readonly #runFrame = (): void => {
    const { probe } = this.#queue;
    probe?.beginFrame(this.#dt);
    this.#window._poll();
    probe?.beginPhase('input');
    this.#queue.drain();
    this.#time += this.#dt;
    this.#frameCount++;
    for (let index = 0; index < this._companions.length; index++) {
      try {
        this._companions[index].frame?.(this.#dt);
      } catch (error) {
        this.#queue.reportError(error, undefined);
      }
    }
    this.#queue.drain();
    this.#frame.fixedUpdates(this.#dt);
    this.#frame.update(this.#dt);
    this._render();
    probe?.endFrame();
  };

  /** While the app is closing, a call that would need it open is moot rather than wrong. */
  #isOpen(call: string): boolean {
    if (this.isClosed) throw new Error(`${call}: this Application is closed. Create a new one.`);
    return this.#state === 'open';
  }

  #shutDown(): void {
    if (this.isClosed) return;
    this.#state = 'closing';
    this.#loop.stop();
    this.#editor.clear();
    for (const companion of this._companions) this.#queue.tryCall(() => companion.close?.());
    this.#state = 'closed';
    this.#window.dispose();
  }

  #report(failures: Failure[]): void {
    // Only one error can be rethrown. The others still go to onError, so that none is lost.
    const rethrown = this.#hasRun ? undefined : failures.shift();
    for (const { error, layer } of failures) this.onError(error, layer);
    if (rethrown) throw rethrown.error;
  }
}
