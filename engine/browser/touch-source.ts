import {
  MAX_TOUCHES,
  TouchBeganEvent,
  TouchCancelledEvent,
  TouchEndedEvent,
  TouchMovedEvent,
} from '../events/touch-events.js';
import type { CanvasSize } from './size.js';
import type { SourceHost } from './source-host.js';

interface ActiveTouch {
  readonly pointerId: number;
  x: number;
  y: number;
}

/** Turns touch and pen pointers into touches with ids 0 to 14, and gathers their moves into one batch. */
export class TouchSource {
  /** The touches that are down, indexed by touch id. */
  readonly #down: (ActiveTouch | undefined)[] = Array.from({ length: MAX_TOUCHES });
  #moves: TouchMovedEvent[] = [];
  #flushRequest = 0;

  constructor(
    private readonly host: SourceHost,
    private readonly size: CanvasSize,
  ) {
    const { canvas, cleanup, page } = host;
    let lastWasHandled = false;
    const listen = (target: EventTarget, type: string, listener: (event: PointerEvent) => void): void => {
      cleanup.listenTo(target, type, (event: PointerEvent) => {
        if (event.pointerType === 'touch' || event.pointerType === 'pen') listener(event);
      });
    };
    listen(canvas, 'pointerdown', (event) => {
      lastWasHandled = this.#begin(event);
      if (lastWasHandled) event.preventDefault();
    });
    listen(canvas, 'pointermove', (event) => this.#move(event));
    listen(canvas, 'pointerup', (event) => this.#end(event));
    // These listen on the page, because a canvas that is removed from the page gets no more events.
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'])
      listen(page, type, (event) => this.#cancel(event));

    // Only the touch event, which follows the pointer's, can stop scrolling, a long-press menu or a late click.
    cleanup.listenTo(
      canvas,
      'touchstart',
      (event) => {
        if (lastWasHandled && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
    if (!host.embedded) cleanup.setStyle(canvas, 'touch-action', 'none');
    cleanup.add(() => page.cancelAnimationFrame(this.#flushRequest));
  }

  /** Sends the gathered moves. */
  flush(): void {
    if (this.#moves.length === 0) return;
    const moves = this.#moves;
    this.#moves = [];
    this.host.page.cancelAnimationFrame(this.#flushRequest);
    this.host.send(...moves);
  }

  /** Frees every id, after the Application has cancelled the touches. */
  reset(): void {
    this.#down.fill(undefined);
  }

  #begin(event: PointerEvent): boolean {
    this.#cancel(event);
    const id = this.#down.indexOf(undefined);
    if (id < 0) return false;
    const { x, y } = this.size.toView(event);
    this.#down[id] = { pointerId: event.pointerId, x, y };
    const began = new TouchBeganEvent(id, x, y, event);
    this.host.send(began);
    return began.handled;
  }

  #move(event: PointerEvent): void {
    const id = this.#idOf(event);
    const finger = this.#down[id];
    const { x, y } = this.size.toView(event);
    if (!finger || (x === finger.x && y === finger.y)) return;
    finger.x = x;
    finger.y = y;
    // A batch holds one move for each finger, and no point of a stroke is lost.
    if (this.#moves.some((move) => move.id === id)) this.flush();
    // An idle on-demand app, or one that is stepped by hand, has no frame coming that would send the moves.
    if (this.#moves.length === 0) this.#flushRequest = this.host.page.requestAnimationFrame(() => this.flush());
    this.#moves.push(new TouchMovedEvent(id, x, y, event));
  }

  #end(event: PointerEvent): void {
    const id = this.#idOf(event);
    if (id < 0) return;
    this.#down[id] = undefined;
    const { x, y } = this.size.toView(event);
    this.host.send(new TouchEndedEvent(id, x, y, event));
  }

  /** A DOM cancel has no position, so the touch ends where it last was. */
  #cancel(event: PointerEvent): void {
    const id = this.#idOf(event);
    const finger = this.#down[id];
    if (!finger) return;
    this.#down[id] = undefined;
    this.host.send(new TouchCancelledEvent(id, finger.x, finger.y, event));
  }

  #idOf({ pointerId }: PointerEvent): number {
    return this.#down.findIndex((finger) => finger?.pointerId === pointerId);
  }
}
