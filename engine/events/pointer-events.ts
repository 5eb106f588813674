import { EventCategory, ModifiedEvent, type Modifiers } from './event.js';

/** The base of every event that carries one pointer: a finger, a pen or the mouse. */
export abstract class PointerInputEvent extends ModifiedEvent {
  constructor(
    /** Tells pointers apart for as long as they are down. The mouse's is `MOUSE_ID`. */
    readonly id: number,
    /** The distance from the view's left edge, in view units. */
    readonly x: number,
    /** The distance from the view's bottom edge, in view units. */
    readonly y: number,
    modifiers?: Modifiers,
  ) {
    super(modifiers);
  }

  override get categories(): number {
    return EventCategory.Input | EventCategory.Pointer;
  }
}

/** A finger, pen or mouse button went down. */
export abstract class PointerPressedEvent extends PointerInputEvent {
  abstract override get type(): 'TouchBegan' | 'MouseButtonPressed';
}

/** A finger, pen or the mouse moved. */
export abstract class PointerMovedEvent extends PointerInputEvent {
  /** False for hover: a mouse move with no button down. The Application sets it. */
  pressed = false;

  abstract override get type(): 'TouchMoved' | 'MouseMoved';
}

/** A finger, pen or mouse button came up. */
export abstract class PointerReleasedEvent extends PointerInputEvent {
  abstract override get type(): 'TouchEnded' | 'MouseButtonReleased';
}

/** A pointer's press is over for this layer, and no release will follow. */
export abstract class PointerCancelledEvent extends PointerInputEvent {
  abstract override get type(): 'TouchCancelled' | 'MouseButtonCancelled';
}
