import { checkChoice, checkInteger, describe } from '../checks/checks.js';
import { EngineEvent, EventCategory } from './event.js';

/**
 * The browser changed the focused text field other than by inserting text, which is a `KeyTypedEvent`: it deleted,
 * undid or selected. While `isComposing`, this is an input method's composition, which is shown but not yet committed.
 */
export class TextEditedEvent extends EngineEvent {
  /** The selection runs from `anchor` to `caret`, both in UTF-16 units. */
  constructor(
    readonly text: string,
    /** Where the selection starts, in UTF-16 units. */
    readonly anchor = text?.length,
    /** Where the selection ends, in UTF-16 units. */
    readonly caret = anchor,
    readonly isComposing = false,
  ) {
    super();
  }

  /** @internal */
  override _check(call: string): void {
    if (typeof this.text !== 'string')
      throw new TypeError(`${call}: an edit's text must be a string, but got ${describe(this.text)}.`);
    checkInteger(`${call}: an edit's anchor`, this.anchor, 0);
    checkInteger(`${call}: an edit's caret`, this.caret, 0);
  }

  override get type(): 'TextEdited' {
    return 'TextEdited';
  }

  override get categories(): number {
    return EventCategory.Input | EventCategory.Keyboard;
  }
}

/** Assistive technology asks to focus or activate a node, or the page's focus has left the app's nodes (`blur`). */
export class AccessibilityEvent extends EngineEvent {
  constructor(
    readonly action: 'focus' | 'activate' | 'blur',
    /** The node's place in `semanticTree(app)`, counted depth first from 0. */
    readonly index: number,
  ) {
    super();
  }

  /** @internal */
  override _check(call: string): void {
    checkChoice(`${call}: an accessibility action`, this.action, ['focus', 'activate', 'blur']);
    checkInteger(`${call}: a semantic node's index`, this.index, 0);
  }

  override get type(): 'Accessibility' {
    return 'Accessibility';
  }

  override get categories(): number {
    return EventCategory.Input;
  }
}
