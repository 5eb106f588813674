import { checkKeys } from '../checks/checks.js';
import type { Size } from '../math/vector.js';
import { TextLayout } from './text-layout.js';
import { observeLayout } from './text-observers.js';
import { checkText, resolveStyle, STYLE_KEYS, type TextStyle } from './text-style.js';

/** The size of a text in units: the width of its widest line, and the height of all its lines. */
export interface TextSize extends Size {
  /** Each line's text in reading order, without the spaces at which the line was wrapped, and with any ellipsis. */
  readonly lines: string[];
  /** Whether `maxLines` has cut text off. It is present only if the style gives `maxLines`. */
  readonly isTruncated?: boolean;
}

/** Lays text out as a `Label` would. Trailing spaces count, so the width of a prefix gives a caret's position. */
export function measureText(text: string | number, style: TextStyle = {}): TextSize {
  checkKeys('measureText', style, STYLE_KEYS);
  const layout = new TextLayout(resolveStyle('measureText', style));
  layout.set(checkText('measureText', text), layout.style, observeLayout());
  const size = { width: layout.width, height: layout.height, lines: linesOf(layout) };
  return style.maxLines === undefined ? size : { ...size, isTruncated: layout.isTruncated };
}

export function linesOf({ lines, lineCount, ellipsis }: TextLayout): string[] {
  const texts = lines.slice(0, lineCount).map(({ source, start, end }) => source.slice(start, end));
  texts[lineCount - 1] += ellipsis;
  return texts;
}
