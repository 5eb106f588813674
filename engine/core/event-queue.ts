import type { EngineEvent } from '../events/event.js';
import { WindowCloseEvent, WindowHiddenEvent, WindowRedrawEvent, WindowShownEvent } from '../events/window-events.js';
import type { AppWindow } from './app-window.js';
import { checkEvent } from './check-event.js';
import type { Courier } from './courier.js';
import type { DeferredQueue } from './deferred-queue.js';
import type { EventRouter } from './event-router.js';
import type { FrameLoop } from './frame-loop.js';
import type { Log } from './log.js';
import { pressStepOf } from './press-phase.js';

export interface InboxParts {
  readonly window: AppWindow;
  readonly queue: DeferredQueue;
  readonly router: EventRouter;
  readonly courier: Courier;
  readonly loop: FrameLoop;
  readonly log: Log;
  /** `Application.onEvent`, as the subclass has it. */
  readonly intercept: (event: EngineEvent) => void;
  readonly shutDown: () => void;
}

/** Gathers the window's events into batches, and shows each to the Application before the router gets it. */
export class EventQueue {
  readonly #parts: InboxParts;
  readonly #gathered: EngineEvent[] = [];
  /** True inside the subclass's `onEvent`, but not in the layers that it calls through `super`. */
  #intercepting = false;
  readonly #passedOn: EngineEvent[] = [];
  #closeArrived = false;

  constructor(parts: InboxParts) {
    this.#parts = parts;
    parts.window.setEventCallback((event, endsBatch = true) => {
      const gathered = this.#gathered;
      if (!endsBatch) gathered.push(event);
      else this.#enqueue(gathered.length === 0 ? [event] : [...gathered.splice(0), event], true);
    });
  }

  /** The base `Application.onEvent`. Called from anywhere but an override, it makes a batch of one. */
  passOn(event: EngineEvent): void {
    checkEvent('onEvent', event);
    if (!this.#intercepting) return this.#enqueue([event], false);
    this.#passedOn.push(event);
    this.#intercepting = false;
    this.#route(event);
    this.#intercepting = true;
  }

  /** `isOffered` says whether the subclass sees the events first. */
  #enqueue(batch: readonly EngineEvent[], isOffered: boolean): void {
    const { queue } = this.#parts;
    if (!queue.probe?.filterBatch(batch)) queue.run(() => this.#dispatch(batch, isOffered));
  }

  #dispatch(batch: readonly EngineEvent[], isOffered: boolean): void {
    const { queue, window, log, courier, loop, shutDown } = this.#parts;
    for (let index = 0; index < batch.length && !this.#closeArrived; index++) {
      const event = batch[index];
      if (log.level === 'trace') queue.tryCallWith(this.#trace, event, undefined);
      window._willDispatch(event);
      queue.probe?.dispatch(event);
      if (isOffered) this.#offer(event);
      else this.#route(event);
    }
    courier.endBatch();
    if (this.#closeArrived) shutDown();
    else loop.request();
  }

  readonly #trace = (event: EngineEvent): void => this.#parts.log.trace(event.toString());

  #offer(event: EngineEvent): void {
    const { queue, router, intercept } = this.#parts;
    const step = pressStepOf(event);
    if (step?.phase === 'begin') router.cancel(step.id);

    this.#intercepting = true;
    queue.tryCallWith(intercept, event, undefined);
    this.#intercepting = false;
    // A subclass may pass on a stand-in of the same type, such as another key. A real ending is still owed, though.
    const isEnding = step?.phase === 'release' || step?.phase === 'cancel';
    let isPassedOn = false;
    for (let other = this.#passedOn.pop(); other; other = this.#passedOn.pop())
      isPassedOn ||= other === event || (!isEnding && other.type === event.type);
    if (!isPassedOn && !this.#takeOwn(event)) router.onIntercepted(event);
  }

  #route(event: EngineEvent): void {
    if (!this.#takeOwn(event)) this.#parts.router.route(event);
  }

  /** Acts on the events that concern the Application itself. True if the layers are not to hear it. */
  #takeOwn(event: EngineEvent): boolean {
    if (event instanceof WindowHiddenEvent) this.#parts.loop.setHidden(true);
    else if (event instanceof WindowShownEvent) this.#parts.loop.setHidden(false);
    else if (event instanceof WindowCloseEvent) this.#closeArrived = true;
    if (!(event instanceof WindowCloseEvent || event instanceof WindowRedrawEvent)) return false;
    event.handled = true;
    return true;
  }
}
