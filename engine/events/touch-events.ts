import { EventCategory } from './event.js';
import {
  PointerCancelledEvent,
  PointerMovedEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
} from './pointer-events.js';

/** How many fingers count at once. A further finger is ignored from its beginning to its end. */
export const MAX_TOUCHES = 15;

/** A finger or pen went down. */
export class TouchBeganEvent extends PointerPressedEvent {
  override get type(): 'TouchBegan' {
    return 'TouchBegan';
  }

  override get categories(): number {
    return super.categories | EventCategory.Touch;
  }
}

/** A finger or pen moved while down. */
export class TouchMovedEvent extends PointerMovedEvent {
  override pressed = true;

  override get type(): 'TouchMoved' {
    return 'TouchMoved';
  }

  override get categories(): number {
    return super.categories | EventCategory.Touch;
  }
}

/** A finger or pen lifted. */
export class TouchEndedEvent extends PointerReleasedEvent {
  override get type(): 'TouchEnded' {
    return 'TouchEnded';
  }

  override get categories(): number {
    return super.categories | EventCategory.Touch;
  }
}

/** A touch is over for this layer, and no `TouchEndedEvent` will follow. */
export class TouchCancelledEvent extends PointerCancelledEvent {
  override get type(): 'TouchCancelled' {
    return 'TouchCancelled';
  }

  override get categories(): number {
    return super.categories | EventCategory.Touch;
  }
}
