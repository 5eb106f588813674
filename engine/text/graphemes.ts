import { describe } from '../checks/checks.js';

/** Combining marks begin at this code. Below it, each UTF-16 unit except a line end is a whole grapheme. */
export const PLAIN_LIMIT = 0x300;

let segmenter: Intl.Segmenter | undefined;

/**
 * Splits text into the characters that a reader sees. A joined emoji, a flag or a letter with its accents counts as
 * one.
 */
export function splitGraphemes(text: string): string[] {
  if (typeof text !== 'string') throw new TypeError(`splitGraphemes: expected a string, but got ${describe(text)}.`);
  if (!/[^\t\n -\u02ff]/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en');
  const graphemes: string[] = [];
  // Segment in pieces, because some engines take time in proportion to the whole string for each segment.
  for (let start = 0, size = 256; start < text.length; ) {
    const found = Array.from(segmenter.segment(text.slice(start, start + size)), ({ segment }) => segment);
    // The piece's end may split the last grapheme, or a surrogate pair that belongs to the grapheme before it.
    const whole = start + size < text.length ? found.slice(0, -2) : found;
    if (whole.length === 0) size *= 2;
    for (const grapheme of whole) {
      graphemes.push(grapheme);
      start += grapheme.length;
    }
  }
  return graphemes;
}
