import type { KeyEvent } from '../../events/key-events.js';
import { splitGraphemes } from '../../text/graphemes.js';

/** A line of text with a selection, which runs from `anchor` to `caret` in UTF-16 units. */
export interface TextState {
  readonly text: string;
  readonly anchor: number;
  readonly caret: number;
}

/** The offsets at which a caret may stand: the two ends, and between graphemes. */
export function caretPositions(text: string): number[] {
  let offset = 0;
  return [0, ...splitGraphemes(text).map(({ length }) => (offset += length))];
}

/** Turns line breaks and tabs into spaces, and cuts the text to a count of graphemes. */
export function fitText(text: string, room: number): string {
  const line = text.replace(/\r\n|[\n\r\t\u2028\u2029]/g, ' ');
  return line.length <= room ? line : splitGraphemes(line).slice(0, Math.max(0, room)).join('');
}

/** The text before the selection, and the text after it. */
export function aroundSelection({ text, anchor, caret }: TextState): [string, string] {
  return [text.slice(0, Math.min(anchor, caret)), text.slice(Math.max(anchor, caret))];
}

/** Replaces the selection with as much of the text as there is room for. */
export function insertText(state: TextState, typed: string, maxLength: number): TextState {
  const [before, after] = aroundSelection(state);
  // The typed text is cut together with the text before it, since an accent joins the previous grapheme.
  const start = fitText(
    before + typed,
    Math.max(maxLength - splitGraphemes(after).length, splitGraphemes(before).length),
  );
  return { text: start + after, anchor: start.length, caret: start.length };
}

/** Cuts an edit down to a count of graphemes. The new text lies before the caret, so the cut is made there. */
export function limitText({ text, anchor, caret }: TextState, room: number): TextState {
  const after = fitText(text.slice(caret), room);
  const start = fitText(text.slice(0, caret), room - splitGraphemes(after).length);
  const whole = start + after;
  return { text: whole, anchor: anchor === caret ? start.length : Math.min(anchor, whole.length), caret: start.length };
}

/** Applies an editing key. A browser's `<input>` handles these keys itself, so they come only from other sources. */
export function editByKey(state: TextState, { code, shiftKey, ctrlKey, metaKey }: KeyEvent): TextState {
  const { text, anchor, caret } = state;
  const positions = caretPositions(text);
  const [previous, next] = [positions.findLast((at) => at < caret) ?? 0, positions.find((at) => at > caret) ?? caret];
  const isCollapsed = anchor === caret;
  const moveTo = (to: number): TextState => ({ text, anchor: shiftKey ? anchor : to, caret: to });
  switch (code) {
    case 'Backspace':
    case 'Delete':
      return insertText(
        isCollapsed ? { text, anchor, caret: code === 'Delete' ? next : previous } : state,
        '',
        Infinity,
      );
    case 'ArrowLeft':
      return moveTo(isCollapsed || shiftKey ? previous : Math.min(anchor, caret));
    case 'ArrowRight':
      return moveTo(isCollapsed || shiftKey ? next : Math.max(anchor, caret));
    case 'Home':
    case 'End':
      return moveTo(code === 'Home' ? 0 : text.length);
    default:
      return code === 'KeyA' && (ctrlKey || metaKey) ? { text, anchor: 0, caret: text.length } : state;
  }
}
