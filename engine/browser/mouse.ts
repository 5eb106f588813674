import type { EngineEvent } from '../events/event.js';
import {
  HoverEndedEvent,
  MOUSE_BUTTONS,
  type MouseButton,
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseMovedEvent,
  MouseScrolledEvent,
} from '../events/mouse-events.js';
import type { Vector2 } from '../math/vector.js';
import type { CanvasSize } from './size.js';
import type { SourceHost } from './source-host.js';

/** Each button's flag in the DOM's `MouseEvent.buttons`. */
const BUTTON_FLAGS: Readonly<Record<MouseButton, number>> = { left: 1, right: 2, middle: 4, back: 8, forward: 16 };
/** The values of the DOM's `WheelEvent.deltaMode` other than pixels. */
const DELTA_LINE = 1;
const DELTA_PAGE = 2;
const PIXELS_PER_LINE = 16;

/** Turns the mouse's pointer and wheel events into presses, moves and scrolls. */
export function watchMouse(host: SourceHost, size: CanvasSize): void {
  const { canvas, page, cleanup } = host;
  const held = new Set<MouseButton>();
  /** Buttons whose latest press a layer handled. Their menu or navigation comes later, as an event of its own. */
  const handledButtons = new Set<MouseButton>();
  let position: Vector2 = { x: 0, y: 0 };

  function send(source: Event, event: EngineEvent): boolean {
    host.send(event);
    if (event.handled) source.preventDefault();
    return event.handled;
  }

  function cancelUnless(event: PointerEvent, stillDown: number): void {
    if (held.size === 0) return;
    for (const button of held) {
      if (stillDown & BUTTON_FLAGS[button]) continue;
      held.delete(button);
      host.send(new MouseButtonCancelledEvent(button, position.x, position.y, event));
    }
  }

  // A second button going down or up arrives as a pointermove.
  function onPointer(event: PointerEvent): void {
    position = size.toView(event);
    const { x, y } = position;
    const button = MOUSE_BUTTONS[event.button] as MouseButton | undefined;
    const isDown = button !== undefined && (event.buttons & BUTTON_FLAGS[button]) !== 0;
    if (button && (event.type === 'pointerdown' || (isDown && held.size > 0 && !held.has(button)))) {
      held.add(button);
      if (send(event, new MouseButtonPressedEvent(button, x, y, event))) handledButtons.add(button);
      else handledButtons.delete(button);
    } else if (button && !isDown && held.delete(button)) {
      send(event, new MouseButtonReleasedEvent(button, x, y, event));
    } else if (event.type === 'pointermove') {
      // A native menu or dialog can swallow a release.
      cancelUnless(event, event.buttons);
      const units = size.unitsPerPixel;
      send(event, new MouseMovedEvent(x, y, event, event.movementX * units.x, 0 - event.movementY * units.y));
    }
    if (event.type === 'pointerup') cancelUnless(event, event.buttons);
  }

  function listen(target: EventTarget, type: string, listener: (event: PointerEvent) => void): void {
    cleanup.listenTo(target, type, (event: PointerEvent) => {
      if (event.pointerType !== 'touch' && event.pointerType !== 'pen') listener(event);
    });
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup']) listen(canvas, type, onPointer);
  listen(canvas, 'pointerleave', () => host.send(new HoverEndedEvent()));
  // This listens on the page, in case the canvas lost its pointer capture or was removed.
  listen(page, 'pointerup', (event) => cancelUnless(event, event.buttons));
  listen(page, 'pointercancel', (event) => cancelUnless(event, 0));

  cleanup.listenTo(canvas, 'contextmenu', (event) => {
    if (handledButtons.has('right')) event.preventDefault();
  });
  for (const type of ['pointerup', 'auxclick']) {
    listen(canvas, type, (event) => {
      if (handledButtons.has(MOUSE_BUTTONS[event.button])) event.preventDefault();
    });
  }

  cleanup.listenTo(
    canvas,
    'wheel',
    (event: WheelEvent) => {
      // Firefox reports lines to code that reads the mode first, and exact pixels to code that reads a delta first.
      const { deltaX, deltaY, deltaMode } = event;
      const { x, y } = size.toView(event);
      const step = wheelStep(deltaMode, size);
      send(event, new MouseScrolledEvent(0 - deltaX * step.x, deltaY * step.y, x, y, event));
    },
    { passive: false },
  );
}

/** View units for each unit that the wheel reports: pixels, lines or pages. */
function wheelStep(deltaMode: number, size: CanvasSize): Vector2 {
  if (deltaMode === DELTA_PAGE) return { x: size.viewLayout.view.width, y: size.viewLayout.view.height };
  const pixels = deltaMode === DELTA_LINE ? PIXELS_PER_LINE : 1;
  const units = size.unitsPerPixel;
  return { x: pixels * units.x, y: pixels * units.y };
}
