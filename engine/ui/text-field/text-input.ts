import type { EngineEvent } from '../../events/event.js';
import type { KeyCode } from '../../events/key-code.js';
import { KeyPressedEvent, KeyReleasedEvent, KeyTypedEvent } from '../../events/key-events.js';
import { TextEditedEvent } from '../../events/ui-events.js';
import { aroundSelection, type TextState } from './text-buffer.js';

/** The hidden element that edits a kind of field. */
export interface InputElement {
  readonly tag: 'input' | 'textarea';
  readonly attributes: Readonly<Record<string, string>>;
  /** For a `<textarea>`, whose keys the window leaves alone: whether a key goes to the app, and not to the element. */
  readonly isAppKey?: (event: KeyboardEvent) => boolean;
}

/** What the hidden element needs to know about its field. */
export interface InputSource extends InputElement {
  readonly state: () => TextState;
  /** Whether the field has the app's focus, and so is the one that would get the element's events. */
  readonly isEditing: () => boolean;
}

/**
 * Lets a real `<input>` or `<textarea>` do the editing, and turns what it does into events: an insertion is typed text,
 * and all else is an edit. Returns a function that copies the field back into the element.
 */
export function connectInput(
  input: HTMLInputElement | HTMLTextAreaElement,
  source: InputSource,
  send: (event: EngineEvent) => void,
): () => void {
  let isComposing = false;
  let wasComposing = false;
  /** The selection is copied once for each state. After that the element's selection is the newer, even before it fires an event. */
  let copied: TextState | undefined;

  const read = (): TextState => {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const isBackward = input.selectionDirection === 'backward';
    return { text: input.value, anchor: isBackward ? end : start, caret: isBackward ? start : end };
  };
  const isSame = (first: TextState, second: TextState): boolean =>
    first.text === second.text && first.anchor === second.anchor && first.caret === second.caret;

  function report(): void {
    const [known, now] = [source.state(), read()];
    // A composition ends as focus leaves. By then the field has committed the composition, and the text would go to the next field.
    if (!source.isEditing()) return void (wasComposing = false);
    if (!isComposing && !wasComposing && isSame(known, now)) return;
    wasComposing = isComposing;
    const typed = isComposing ? '' : insertionBetween(known, now);
    send(typed ? new KeyTypedEvent(typed) : new TextEditedEvent(now.text, now.anchor, now.caret, isComposing));
    update();
  }

  function update(): void {
    const state = source.state();
    if (isComposing && (state === copied || state.text === input.value)) return;
    // Otherwise the game has set the text. Writing it drops the composition, and no `compositionend` says so.
    isComposing = false;
    // Writing only what differs keeps the browser's undo history.
    if (input.value !== state.text) input.value = state.text;
    if (state === copied) return;
    copied = state;
    if (!isSame(state, read()))
      input.setSelectionRange(
        Math.min(state.anchor, state.caret),
        Math.max(state.anchor, state.caret),
        state.caret < state.anchor ? 'backward' : 'forward',
      );
  }

  const reportSelection = (): void => {
    if (!isComposing && input.matches(':focus') && input.value === source.state().text) report();
  };

  /** The key is released at once, so that it cannot stick wherever focus goes. Each repeat is a new press. */
  function forwardKey(event: KeyboardEvent): void {
    // Safari ends a composition before the Enter that commits it, and marks that key only by the old code 229.
    if (event.isComposing || Reflect.get(event, 'keyCode') === 229 || !source.isAppKey?.(event)) return;
    if (event.repeat && /^(Enter|Escape)$/.test(event.key)) return event.preventDefault();
    reportSelection();
    const press = new KeyPressedEvent(event.key as KeyCode, event);
    send(press);
    send(new KeyReleasedEvent(press.code, event));
    if (press.handled) event.preventDefault();
    update();
  }

  for (const [name, value] of Object.entries(source.attributes)) input.setAttribute(name, value);
  // The game may have set the text since the last frame, and the key must edit the new text.
  input.addEventListener('keydown', update);
  (input as HTMLElement).addEventListener('keydown', forwardKey);
  input.addEventListener('input', report);
  input.addEventListener('compositionstart', () => (isComposing = true));
  input.addEventListener('compositionend', () => {
    isComposing = false;
    report();
  });
  for (const type of ['selectionchange', 'select', 'keyup', 'beforeinput'])
    input.addEventListener(type, reportSelection);
  return update;
}

/** The text that replaced the selection, if that is all that happened. */
function insertionBetween(known: TextState, now: TextState): string {
  const [before, after] = aroundSelection(known);
  const end = now.text.length - after.length;
  const isInsertion =
    now.text !== known.text &&
    now.text.startsWith(before) &&
    now.text.endsWith(after) &&
    now.anchor === end &&
    now.caret === end;
  return isInsertion ? now.text.slice(before.length, end) : '';
}
