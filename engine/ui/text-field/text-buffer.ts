import type { KeyEvent } from '../../events/key-events.js';
import { splitGraphemes } from '../../text/graphemes.js';

/** A text with a selection, which runs from `anchor` to `caret` in UTF-16 units. */
export interface TextState {
  readonly text: string;
  readonly anchor: number;
  readonly caret: number;
}

/** Replaces the characters that a kind of field cannot show. */
export type Normalizer = (text: string) => string;

/** Turns line breaks and tabs into spaces. */
export const toOneLine: Normalizer = (text) => text.replace(/\r\n|[\n\r\t\u2028\u2029]/g, ' ');

/** Turns every kind of line break into `\n`, and tabs into spaces. */
export const toLines: Normalizer = (text) => text.replace(/\r\n|[\v\f\r\u0085\u2028\u2029]/g, '\n').replace(/\t/g, ' ');

/** The offsets at which a caret may stand: the two ends, and between graphemes. */
export function caretPositions(text: string): number[] {
  let offset = 0;
  return [0, ...splitGraphemes(text).map(({ length }) => (offset += length))];
}

export const countGraphemes = (text: string): number => splitGraphemes(text).length;

/** Cuts a text to a count of graphemes. */
function cut(text: string, room: number): string {
  return text.length <= room ? text : splitGraphemes(text).slice(0, Math.max(0, room)).join('');
}

/** The text before the selection, and the text after it. */
export function aroundSelection({ text, anchor, caret }: TextState): [string, string] {
  return [text.slice(0, Math.min(anchor, caret)), text.slice(Math.max(anchor, caret))];
}

/** Replaces the selection with as much of the text as there is room for. */
export function insertText(state: TextState, typed: string, maxLength: number): TextState {
  const [before, after] = aroundSelection(state);
  // The typed text is cut together with the text before it, since an accent joins the previous grapheme.
  let start = before + typed;
  if (start.length + after.length > maxLength)
    start = cut(start, Math.max(maxLength - countGraphemes(after), countGraphemes(before)));
  return { text: start + after, anchor: start.length, caret: start.length };
}

/** Cuts an edit down to a count of graphemes. The new text lies before the caret, so the cut is made there. */
export function limitText({ text, anchor, caret }: TextState, room: number, normalize: Normalizer): TextState {
  const after = cut(normalize(text.slice(caret)), room);
  let start = normalize(text.slice(0, caret));
  if (start.length + after.length > room) start = cut(start, room - countGraphemes(after));
  const whole = start + after;
  return { text: whole, anchor: anchor === caret ? start.length : Math.min(anchor, whole.length), caret: start.length };
}

/** Moves the caret. The anchor stays behind if the move selects. */
export function moveCaret({ text, anchor }: TextState, caret: number, selects: boolean): TextState {
  return { text, anchor: selects ? anchor : caret, caret };
}

/** The positions on each side of the caret. Only the caret's paragraph is split into graphemes, since a text may be long. */
function neighboursOf({ text, caret }: TextState): [previous: number, next: number] {
  const start = caret > 1 ? text.lastIndexOf('\n', caret - 2) + 1 : 0;
  const end = text.indexOf('\n', caret) + 1 || text.length;
  const positions = caretPositions(text.slice(start, end)).map((at) => start + at);
  return [positions.findLast((at) => at < caret) ?? 0, positions.find((at) => at > caret) ?? caret];
}

/** Applies an editing key. A browser's hidden element handles these keys itself, so they come only from other sources. */
export function editByKey(state: TextState, { code, shiftKey, ctrlKey, metaKey }: KeyEvent): TextState {
  const { text, anchor, caret } = state;
  const isCollapsed = anchor === caret;
  const moveTo = (to: number): TextState => moveCaret(state, to, shiftKey);
  switch (code) {
    case 'Backspace':
    case 'Delete':
      return insertText(
        isCollapsed ? moveCaret(state, neighboursOf(state)[+(code === 'Delete')], true) : state,
        '',
        Infinity,
      );
    case 'ArrowLeft':
      return moveTo(isCollapsed || shiftKey ? neighboursOf(state)[0] : Math.min(anchor, caret));
    case 'ArrowRight':
      return moveTo(isCollapsed || shiftKey ? neighboursOf(state)[1] : Math.max(anchor, caret));
    case 'Home':
    case 'End':
      return moveTo(code === 'Home' ? 0 : text.length);
    default:
      return code === 'KeyA' && (ctrlKey || metaKey) ? { text, anchor: 0, caret: text.length } : state;
  }
}
