// Divides a text into lines. Plain and rich text both come here, so that they break and are cut in the same places.
import { type BidiLevels, levelsOf } from './bidi.js';
import { cutLine, type LineSpan, wrap } from './line-breaks.js';
import { Paragraph } from './shaping.js';
import type { FullStyle } from './text-style.js';

export const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
/** A tolerance, so that text wrapped at its own measured width stays on one line. */
export const WRAP_EPSILON = 1e-6;

/** What `setLines` needs of a layout. Positions are UTF-16 indices into the paragraph. */
export interface LineSetter {
  /** Takes the place of `levelsOf`. `offset` is where the paragraph starts in the whole text. */
  findLevels?(paragraph: string, offset: number): BidiLevels | undefined;
  /** Makes a part of a paragraph the current line, in place of the last try. Returns the line's width. */
  tryLine(paragraph: Paragraph, start: number, end: number, ellipsis: string): number;
  /** Keeps the line that was last tried, which had these same arguments. */
  endLine(paragraph: Paragraph, start: number, end: number, ellipsis: string): void;
}

/** Gives a setter the lines of a text. Returns whether `maxLines` has cut off anything but white space. */
export function setLines(whole: string, style: FullStyle, setter: LineSetter): boolean {
  let spareLines = style.maxLines;
  let offset = 0;
  for (const text of whole.split(LINE_END)) {
    const levels = setter.findLevels ? setter.findLevels(text, offset) : levelsOf(text, style.direction);
    const paragraph = new Paragraph(text, levels, offset);
    const fits = (start: number, end: number, ellipsis = ''): boolean =>
      setter.tryLine(paragraph, start, end, ellipsis) <= style.wrapWidth + WRAP_EPSILON;
    const isOneLine = fits(0, text.length);
    // The line after the last one that shows bounds the search for a cut.
    const spans: LineSpan[] = isOneLine || text === '' ? [[0, text.length]] : wrap(text, fits, spareLines + 1);
    for (const [row, [start, wrappedEnd]] of spans.entries()) {
      const isCut = --spareLines === 0 && /\S/.test(whole.slice(offset + wrappedEnd));
      const cutEnd =
        isCut && style.ellipsis !== ''
          ? cutLine(text, start, spans[row + 1]?.[1] ?? wrappedEnd, (end) => fits(start, end, style.ellipsis))
          : undefined;
      const end = cutEnd ?? wrappedEnd;
      const ellipsis = cutEnd === undefined ? '' : style.ellipsis;
      if (isCut || !isOneLine) setter.tryLine(paragraph, start, end, ellipsis);
      setter.endLine(paragraph, start, end, ellipsis);
      if (spareLines === 0) return isCut;
    }
    offset += text.length + (whole.startsWith('\r\n', offset + text.length) ? 2 : 1);
  }
  return false;
}
