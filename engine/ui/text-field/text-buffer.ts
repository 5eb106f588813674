import type { KeyEvent } from '../../events/key-events.js';
import { splitGraphemes } from '../../text/graphemes.js';

/** A line of text with a selection, which runs from `anchor` to `caret` in UTF-16 units. */
export interface TextState {
  readonly text: string;
  readonly anchor: number;
  readonly caret: number;
}

/** The places where a caret may stand: the ends, and between graphemes. */
export function caretPositions(text: string): number[] {
  let offset = 0;
  return [0, ...splitGraphemes(text).map(({ length }) => (offset += length))];
}

/** Text for one line, cut to a count of graphemes. */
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
  // Cut together with what precedes it, since an accent joins that and takes no room.
  const start = fitText(
    before + typed,
    Math.max(maxLength - splitGraphemes(after).length, splitGraphemes(before).length),
  );
  return { text: start + after, anchor: start.length, caret: start.length };
}

/** Cuts an edit down to a count of graphemes. What was just entered lies before the caret, so that gives way. */
export function limitText({ text, anchor, caret }: TextState, room: number): TextState {
  const after = fitText(text.slice(caret), room);
  const start = fitText(text.slice(0, caret), room - splitGraphemes(after).length);
  const whole = start + after;
  return { text: whole, anchor: anchor === caret ? start.length : Math.min(anchor, whole.length), caret: start.length };
}

/** What an editing key does. A browser's own input does this for itself, so these keys come only from elsewhere. */
export function editByKey(state: TextState, { code, shiftKey, ctrlKey, metaKey }: KeyEvent): TextState {
  const { text, anchor, caret } = state;
  const stops = caretPositions(text);
  const [previous, next] = [stops.findLast((stop) => stop < caret) ?? 0, stops.find((stop) => stop > caret) ?? caret];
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
