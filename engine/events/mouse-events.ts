import { EngineEvent, EventCategory, ModifiedEvent, type Modifiers } from './event.js';
import {
  PointerCancelledEvent,
  PointerMovedEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
} from './pointer-events.js';

/** The name of a mouse button. */
export type MouseButton = 'left' | 'middle' | 'right' | 'back' | 'forward';

/** In the order of the DOM's `MouseEvent.button`. */
export const MOUSE_BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right', 'back', 'forward'];

/** The pointer id of the mouse. */
export const MOUSE_ID = -1;

/** A mouse button went down. */
export class MouseButtonPressedEvent extends PointerPressedEvent {
  constructor(
    readonly button: MouseButton,
    x: number,
    y: number,
    modifiers?: Modifiers,
  ) {
    super(MOUSE_ID, x, y, modifiers);
  }

  override get type(): 'MouseButtonPressed' {
    return 'MouseButtonPressed';
  }

  override get categories(): number {
    return super.categories | EventCategory.Mouse | EventCategory.MouseButton;
  }
}

/** A mouse button came up. */
export class MouseButtonReleasedEvent extends PointerReleasedEvent {
  constructor(
    readonly button: MouseButton,
    x: number,
    y: number,
    modifiers?: Modifiers,
  ) {
    super(MOUSE_ID, x, y, modifiers);
  }

  override get type(): 'MouseButtonReleased' {
    return 'MouseButtonReleased';
  }

  override get categories(): number {
    return super.categories | EventCategory.Mouse | EventCategory.MouseButton;
  }
}

/** A mouse button's press is over for this layer, and no release will follow. */
export class MouseButtonCancelledEvent extends PointerCancelledEvent {
  constructor(
    readonly button: MouseButton,
    x: number,
    y: number,
    modifiers?: Modifiers,
  ) {
    super(MOUSE_ID, x, y, modifiers);
  }

  override get type(): 'MouseButtonCancelled' {
    return 'MouseButtonCancelled';
  }

  override get categories(): number {
    return super.categories | EventCategory.Mouse | EventCategory.MouseButton;
  }
}

/** The mouse moved. */
export class MouseMovedEvent extends PointerMovedEvent {
  /**
   * How far the mouse moved to the right, in view units. Under pointer lock the movement changes, and `x` and `y` do
   * not.
   */
  readonly movementX: number;
  /** How far the mouse moved up, in view units. */
  readonly movementY: number;

  constructor(x: number, y: number, modifiers?: Modifiers, movementX = 0, movementY = 0) {
    super(MOUSE_ID, x, y, modifiers);
    this.movementX = movementX;
    this.movementY = movementY;
  }

  override get type(): 'MouseMoved' {
    return 'MouseMoved';
  }

  override get categories(): number {
    return super.categories | EventCategory.Mouse;
  }
}

/**
 * The wheel turned with the mouse at (x, y). The deltas say how far the content should move, in view units, as a
 * drag would move it. Scrolling down moves content up, so `deltaY` is then positive.
 */
export class MouseScrolledEvent extends ModifiedEvent {
  constructor(
    /** How far the content should move to the right, in view units. */
    readonly deltaX: number,
    /** How far the content should move up, in view units. */
    readonly deltaY: number,
    /** The mouse's distance from the view's left edge, in view units. */
    readonly x = 0,
    /** The mouse's distance from the view's bottom edge, in view units. */
    readonly y = 0,
    modifiers?: Modifiers,
  ) {
    super(modifiers);
  }

  override get type(): 'MouseScrolled' {
    return 'MouseScrolled';
  }

  override get categories(): number {
    return EventCategory.Input | EventCategory.Mouse;
  }
}

/** Hover no longer reaches this layer: the mouse left the canvas, or a layer above is taking it. */
export class HoverEndedEvent extends EngineEvent {
  override get type(): 'HoverEnded' {
    return 'HoverEnded';
  }

  override get categories(): number {
    return EventCategory.Input | EventCategory.Mouse;
  }
}
