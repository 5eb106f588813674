import type { EngineEvent } from '../events/event.js';
import type { KeyCode } from '../events/key-code.js';
import { KeyCancelledEvent, KeyPressedEvent, KeyReleasedEvent } from '../events/key-events.js';
import {
  HoverEndedEvent,
  MOUSE_ID,
  type MouseButton,
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
} from '../events/mouse-events.js';
import { PointerInputEvent, PointerMovedEvent, PointerPressedEvent } from '../events/pointer-events.js';
import type { Vector2 } from '../math/vector.js';

/** Anything that can be polled by name. */
export type Control = KeyCode | MouseButton;

/** One layer's view of the devices, fed only by the events that reached that layer. */
export interface Input {
  /** Whether the control is held. */
  isDown(control: Control): boolean;
  /** Whether it went down since the last update. Holds for one `onUpdate` and, separately, one `onFixedUpdate`. */
  wasPressed(control: Control): boolean;
  /** Whether it came up since the last update, in the same way. A cancel is not a release. */
  wasReleased(control: Control): boolean;
  /** Where this layer last saw the mouse, in view coordinates. Undefined until then, and once hover has ended. */
  readonly mouse: Readonly<Vector2> | undefined;
  /** The fingers that are down, by id, in view coordinates. */
  readonly touches: ReadonlyMap<number, Readonly<Vector2>>;
}

/** What went down and came up since one kind of update last ran. */
class Edges {
  readonly pressed = new Set<Control>();
  readonly released = new Set<Control>();

  clear(): void {
    // Clearing a Set allocates, even an empty one.
    if (this.pressed.size > 0) this.pressed.clear();
    if (this.released.size > 0) this.released.clear();
  }
}

export class InputState implements Input {
  mouse: Vector2 | undefined;
  readonly touches = new Map<number, Vector2>();
  readonly #down = new Set<Control>();
  readonly #frameEdges = new Edges();
  readonly #fixedEdges = new Edges();
  #edges = this.#frameEdges;

  isDown(control: Control): boolean {
    return this.#down.has(control);
  }

  wasPressed(control: Control): boolean {
    return this.#edges.pressed.has(control);
  }

  wasReleased(control: Control): boolean {
    return this.#edges.released.has(control);
  }

  feed(event: EngineEvent): void {
    if (event instanceof KeyPressedEvent) this.#press(event.code);
    else if (event instanceof KeyReleasedEvent) this.#release(event.code);
    else if (event instanceof KeyCancelledEvent) this.#cancel(event.code);
    else if (event instanceof MouseButtonPressedEvent) this.#press(event.button);
    else if (event instanceof MouseButtonReleasedEvent) this.#release(event.button);
    else if (event instanceof MouseButtonCancelledEvent) this.#cancel(event.button);
    else if (event instanceof HoverEndedEvent) this.mouse = undefined;
    if (event instanceof PointerInputEvent) this.#track(event);
  }

  beginFixedUpdate(): void {
    this.#edges = this.#fixedEdges;
  }

  /** Forgets the edges that the update just ended has had its chance to read. */
  endUpdate(): void {
    this.#edges.clear();
    this.#edges = this.#frameEdges;
  }

  reset(): void {
    this.#frameEdges.clear();
    this.#fixedEdges.clear();
    this.mouse = undefined;
  }

  #track(event: PointerInputEvent): void {
    const position = { x: event.x, y: event.y };
    if (event.id === MOUSE_ID) this.mouse = position;
    else if (event instanceof PointerPressedEvent || event instanceof PointerMovedEvent)
      this.touches.set(event.id, position);
    else this.touches.delete(event.id);
  }

  #press(control: Control): void {
    this.#down.add(control);
    this.#frameEdges.pressed.add(control);
    this.#fixedEdges.pressed.add(control);
  }

  #release(control: Control): void {
    this.#down.delete(control);
    this.#frameEdges.released.add(control);
    this.#fixedEdges.released.add(control);
  }

  #cancel(control: Control): void {
    this.#down.delete(control);
    this.#frameEdges.pressed.delete(control);
    this.#fixedEdges.pressed.delete(control);
  }
}
