import { measureText } from '../../text/measure-text.js';
import { RIGHT_TO_LEFT } from '../../text/scripts.js';
import type { TextStyle } from '../../text/text-style.js';
import { caretPositions } from './text-buffer.js';

const FIRST_LETTER = /[\p{L}\u200e\u200f]/u;

/** Whether a paragraph runs from the right. As in a label, its first letter or direction mark decides. */
export const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(FIRST_LETTER.exec(text)?.[0] ?? '');

/** One line of a field, as it is shown. */
export interface ShownLine {
  readonly text: string;
  readonly style: TextStyle;
  /** Where the line starts if it runs from the right, and otherwise undefined. */
  readonly right: number | undefined;
}

/** How far a caret position lies from the left. */
export function caretXOf({ text, style, right }: ShownLine, offset: number): number {
  const { width } = measureText(text.slice(0, offset), style);
  return right === undefined ? width : right - width;
}

/** The index, in `caretPositions(line.text)`, of the position nearest to a distance from the left. */
export function caretIndexAt(line: ShownLine, x: number): number {
  const positions = caretPositions(line.text);
  const sign = line.right === undefined ? 1 : -1;
  const pastPoint = (index: number): number => sign * (caretXOf(line, positions[index]) - x);
  // This is a binary search, since each probe measures the text up to its position.
  let [low, high] = [0, positions.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (pastPoint(middle) < 0) low = middle;
    else high = middle;
  }
  return -pastPoint(low) <= pastPoint(high) ? low : high;
}
