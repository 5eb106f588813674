import { EngineEvent, EventCategory, ModifiedEvent, type Modifiers } from './event.js';
import type { KeyCode } from './key-code.js';

/** The base of the four phases of a key press. */
export abstract class KeyEvent extends ModifiedEvent {
  constructor(
    readonly code: KeyCode,
    modifiers?: Modifiers,
  ) {
    super(modifiers);
  }

  override get categories(): number {
    return EventCategory.Input | EventCategory.Keyboard;
  }
}

/** A key went down. The system's auto-repeat does not send it again. */
export class KeyPressedEvent extends KeyEvent {
  override get type(): 'KeyPressed' {
    return 'KeyPressed';
  }
}

/** The system repeated a key that is held. */
export class KeyRepeatedEvent extends KeyEvent {
  override get type(): 'KeyRepeated' {
    return 'KeyRepeated';
  }
}

/** A key came up. */
export class KeyReleasedEvent extends KeyEvent {
  override get type(): 'KeyReleased' {
    return 'KeyReleased';
  }
}

/** A key press is over for this layer, and no release will follow. */
export class KeyCancelledEvent extends KeyEvent {
  override get type(): 'KeyCancelled' {
    return 'KeyCancelled';
  }
}

/** Text was typed. Sent right after a key's press or repeat, it belongs to that key and goes where the key went. */
export class KeyTypedEvent extends EngineEvent {
  constructor(readonly text: string) {
    super();
  }

  override get type(): 'KeyTyped' {
    return 'KeyTyped';
  }

  override get categories(): number {
    return EventCategory.Input | EventCategory.Keyboard;
  }
}
