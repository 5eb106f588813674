import { KeyTypedEvent } from '../../events/key-events.js';
import type { TextEditedEvent } from '../../events/ui-events.js';
import { countGraphemes, insertText, limitText, type Normalizer, type TextState } from './text-buffer.js';

/** A field's text, its selection and an input method's unfinished text, kept within the field's limits. */
export class TextEditor {
  state: TextState = { text: '', anchor: 0, caret: 0 };
  /** An input method's unfinished text. */
  composition: TextState | undefined;

  /** @param onEdit Runs after each edit by the user, and gets the text as it was before. */
  constructor(
    private readonly maxLength: number,
    private readonly normalize: Normalizer,
    private readonly onEdit: (before: string) => void,
  ) {}

  /** The state to show, which includes the composition. */
  get shown(): TextState {
    return this.composition ?? this.state;
  }

  /** Replaces the text, whatever the limit, and puts the caret at the end. Returns whether the text changed. */
  setText(value: string): boolean {
    const text = this.normalize(value);
    if (text === this.state.text) return false;
    this.state = { text, anchor: text.length, caret: text.length };
    this.composition = undefined;
    return true;
  }

  edit(state: TextState, composition?: TextState): void {
    const before = this.state.text;
    this.state = state;
    this.composition = composition;
    this.onEdit(before);
  }

  insert(text: string): void {
    this.edit(insertText(this.state, this.normalize(text), this.maxLength));
  }

  takeText(event: KeyTypedEvent | TextEditedEvent): void {
    if (event instanceof KeyTypedEvent) this.insert(event.text);
    else if (event.isComposing) this.edit(this.state, limitText(event, Infinity, this.normalize));
    else this.#accept(event);
  }

  /** Accepts the composition, if there is one. */
  commit(): void {
    if (this.composition) this.#accept(this.composition);
  }

  /** A text that the game sets may be over the limit. The user can then shorten it, but not add to it. */
  #accept(state: TextState): void {
    const { text } = this.state;
    const room = text.length > this.maxLength ? Math.max(this.maxLength, countGraphemes(text)) : this.maxLength;
    this.edit(limitText(state, room, this.normalize));
  }
}
