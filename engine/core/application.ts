import { checkNonNegative, describe, warnOfUnknownKeys } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import { WindowCloseEvent, WindowHiddenEvent, WindowRedrawEvent, WindowShownEvent } from '../events/window-events.js';
import { type Color, checkColor } from '../math/color.js';
import { Random } from '../math/random.js';
import { appCreatedHooks } from './app-observer.js';
import type { AppSystem } from './app-system.js';
import { AppWindow } from './app-window.js';
import { checkEvent } from './check-event.js';
import { DeferredQueue, type Failure } from './deferred-queue.js';
import { EventRouter } from './event-router.js';
import { FrameLoop } from './frame-loop.js';
import { FrameStepper } from './frame-stepper.js';
import type { Layer } from './layer.js';
import { LayerStack } from './layer-stack.js';
import { LayerStackController } from './layer-stack-controller.js';
import { Log } from './log.js';
import { SystemList } from './system-list.js';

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

/** Errors are told apart by their text, which may hold changing numbers, so the set of logged errors needs a limit. */
const MAX_REMEMBERED_ERRORS = 1000;

/** Owns a window and a stack of layers. Events go down the stack, and frames go up it. */
export class Application {
  readonly #window: AppWindow;
  readonly #stack = new LayerStack();
  readonly #queue: DeferredQueue = new DeferredQueue(
    (error, layer) => this.#systems.notifyObservers('reportError', error, layer),
    (failures) => this.#report(failures),
  );
  readonly #systems = new SystemList(this.#queue);
  readonly #log = new Log('app');
  readonly #engineLog = new Log('engine');
  readonly #router = new EventRouter(this.#stack, this.#queue, this.#systems, this.#engineLog);
  readonly #stackController: LayerStackController = new LayerStackController(
    this,
    this.#stack,
    this.#router,
    this.#queue,
  );
  readonly #reportedErrors = new Set<string>();
  readonly #random: Random;
  readonly #stepper: FrameStepper;
  readonly #loop: FrameLoop;
  /** The events of a batch that the window is still sending. */
  readonly #batch: EngineEvent[] = [];
  #state: 'open' | 'closing' | 'closed' = 'open';
  #closeArrived = false;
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
    if (window._systems) throw new Error('Application: this window has already had an Application. Create a new one.');
    warnOfUnknownKeys('Application', options, ['fixedRate', 'maxFixedSteps', 'onDemand', 'seed']);
    this.#window = window;
    this.#loop = new FrameLoop(window, this.#onWindowFrame);
    this.#loop.onDemand = options.onDemand ?? false;
    this.#random = new Random(options.seed ?? window._createSeed());
    this.#stepper = new FrameStepper(this.#stack, this.#queue, this.#systems, options.fixedRate, options.maxFixedSteps);
    window.setEventCallback(this.#onWindowEvent);
    window._systems = this.#systems;
    appCreatedHooks.get(Application)?.(this);
    appCreatedHooks.get(window.canvas ?? window)?.(this);
  }

  /** The window that the app was made on. */
  get window(): AppWindow {
    return this.#window;
  }

  /** The stack of layers, from the bottom up. */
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
    return this.#stepper.interpolation;
  }

  /** Whether the app has been closed. */
  get isClosed(): boolean {
    return this.#state === 'closed';
  }

  /** The colour that each frame is cleared to. Black by default. */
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
    if (this.#isOpen('pushLayer')) this.#stackController.push(layer, 'Layer');
    return layer;
  }

  /** Adds a layer on top of everything. Inside a callback, the push waits its turn. */
  pushOverlay<Kind extends Layer>(layer: Kind): Kind {
    if (this.#isOpen('pushOverlay')) this.#stackController.push(layer, 'Overlay');
    return layer;
  }

  /** Cancels the layer's presses and detaches it. Inside a callback, the pop waits its turn. */
  popLayer(layer: Layer): void {
    if (this.#state === 'open') this.#stackController.pop(layer, 'Layer');
  }

  /** Cancels the overlay's presses and detaches it. Inside a callback, the pop waits its turn. */
  popOverlay(layer: Layer): void {
    if (this.#state === 'open') this.#stackController.pop(layer, 'Overlay');
  }

  /** Adds an add-on that works on the whole app, and returns it. Systems run in the order that they were added. */
  addSystem<Kind extends AppSystem>(system: Kind): Kind {
    this.#isOpen('addSystem');
    this.#systems.add(system);
    this.#loop.scheduleFrame();
    return system;
  }

  /** Removes a system at once, without calling its `onClose`. Does nothing if the system is not in this app. */
  removeSystem(system: AppSystem): void {
    this.#systems.remove(system);
  }

  /** Hands an event down the stack. Override it to see events first, then call `super.onEvent(event)`. */
  onEvent(event: EngineEvent): void {
    checkEvent('onEvent', event);
    // The window's event goes down now. A call from a layer, or from outside the app, is queued as a batch of one.
    if (this.#queue.innermostCall === this.#callOnEvent) this.#route(event);
    else this.#enqueue([event], this.#route);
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
    if (this.#systems.disablesRun || !this.#isOpen('run')) return;
    this.#hasRun = true;
    this.#loop.start();
  }

  /** Asks for one more frame. Only on-demand mode needs it. */
  requestFrame(): void {
    this.#queue.markLatest();
    this.#loop.scheduleFrame();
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

  /** @internal */
  get _systems(): SystemList {
    return this.#systems;
  }

  /** @internal The last phase of a frame. Call it inside `_queue.run`. */
  _render(): void {
    const surface = this.#window._surface();
    if (surface && !this.#systems.skipsDrawing) this.#stepper.render(surface, this.#clearColor);
  }

  /** The window's callback. It collects the events that are sent together into a batch. */
  readonly #onWindowEvent = (event: EngineEvent, endsBatch = true): void => {
    const batch = this.#batch;
    if (!endsBatch) batch.push(event);
    else this.#enqueue(batch.length === 0 ? [event] : [...batch.splice(0), event], this.#receive);
  };

  /** Dispatches a batch at once, or, inside a callback, when that callback's batch or frame phase has ended. */
  #enqueue(batch: readonly EngineEvent[], handle: (event: EngineEvent) => void): void {
    if (!this.#systems.filterBatch(batch)) return;
    this.#systems.notifyObservers('batchAccepted', batch);
    this.#queue.run(() => this.#dispatch(batch, handle));
  }

  #dispatch(batch: readonly EngineEvent[], handle: (event: EngineEvent) => void): void {
    for (let index = 0; index < batch.length && !this.#closeArrived; index++) {
      const event = batch[index];
      if (this.#engineLog.level === 'trace') this.#queue.tryCallWith(this.#trace, event, undefined);
      this.#window._willDispatch(event);
      this.#systems.notifyObservers('dispatch', event);
      handle(event);
    }
    this.#router.endBatch();
    if (this.#closeArrived) this.#shutDown();
    else this.#loop.scheduleFrame();
  }

  /** Gives a window's event to `onEvent`. If an override swallows the event, presses still end and the app still closes. */
  readonly #receive = (event: EngineEvent): void => {
    this.#router.expect(event);
    this.#queue.tryCallWith(this.#callOnEvent, event, undefined);
    if (this.#router.takeSwallowed() && !this.#handleAppEvent(event)) this.#router.routeSwallowed(event);
  };

  readonly #callOnEvent = (event: EngineEvent): void => this.onEvent(event);

  readonly #route = (event: EngineEvent): void => {
    if (!this.#handleAppEvent(event)) this.#router.route(event);
  };

  /** Acts on the events that concern the Application itself. Returns true if the layers must not get the event. */
  #handleAppEvent(event: EngineEvent): boolean {
    if (event instanceof WindowCloseEvent) this.#closeArrived = true;
    else if (event instanceof WindowHiddenEvent) this.#loop.setHidden(true);
    else if (event instanceof WindowShownEvent) this.#loop.setHidden(false);
    if (!(event instanceof WindowCloseEvent || event instanceof WindowRedrawEvent)) return false;
    event.handled = true;
    return true;
  }

  readonly #trace = (event: EngineEvent): void => this.#engineLog.trace(event.toString());

  readonly #onWindowFrame = (elapsed: number): void => {
    const dt = this.#systems.filterFrame(elapsed);
    if (dt !== undefined) this.step(dt);
  };

  readonly #runFrame = (): void => {
    this.#systems.notifyObservers('beginFrame', this.#dt);
    this.#window._poll();
    this.#systems.notifyObservers('beginPhase', 'input');
    this.#queue.drain();
    this.#time += this.#dt;
    this.#frameCount++;
    this.#systems.update(this.#dt);
    this.#queue.drain();
    this.#stepper.fixedUpdates(this.#dt);
    this.#stepper.update(this.#dt);
    this._render();
    this.#systems.notifyObservers('endFrame');
  };

  /** Throws if the app is closed. Returns false while it is closing, when the call is ignored and is no error. */
  #isOpen(call: string): boolean {
    if (this.isClosed) throw new Error(`${call}: this Application is closed. Create a new one.`);
    return this.#state === 'open';
  }

  #shutDown(): void {
    if (this.isClosed) return;
    this.#state = 'closing';
    this.#loop.stop();
    this.#stackController.clear();
    this.#systems.close();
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
