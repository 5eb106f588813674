import { describe } from '../checks/checks.js';

/**
 * Matches a UTF-16 unit that may be a part of a larger grapheme. The rest are the base letters and the punctuation of
 * Latin, Greek, Cyrillic, Hebrew, Arabic, Chinese, Japanese and Korean, and common symbols.
 */
const COMBINABLE =
  /[^\t\n -\u02ff\u0370-\u0482\u048a-\u052f\u05d0-\u05ea\u0620-\u064a\u1e00-\u1eff\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2100-\u27bf\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60]/;

/** Whether each UTF-16 unit of a text is surely a whole grapheme. */
export const hasOnlyUnits = (text: string): boolean => !COMBINABLE.test(text);

let segmenter: Intl.Segmenter | undefined;

/**
 * Splits text into the characters that a reader sees. A joined emoji, a flag or a letter with its accents counts as
 * one.
 */
export function splitGraphemes(text: string): string[] {
  if (typeof text !== 'string') throw new TypeError(`splitGraphemes: expected a string, but got ${describe(text)}.`);
  if (hasOnlyUnits(text)) return text.split('');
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
