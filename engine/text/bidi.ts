// The part of Unicode's bidirectional rules (UAX #9) that the library works out.
import createBidi, { type Bidi } from 'bidi-js';
import { RIGHT_TO_LEFT } from './scripts.js';
import type { TextDirection } from './text-style.js';

const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

let bidi: Bidi | undefined;

/** The direction of a paragraph, and the level of each of its UTF-16 units. Odd levels run right to left. */
export interface BidiLevels {
  readonly isRightToLeft: boolean;
  readonly levels: Uint8Array;
}

export const mayRunRightToLeft = (paragraph: string, direction: TextDirection): boolean =>
  direction === 'rtl' || RIGHT_TO_LEFT.test(paragraph);

/** Returns undefined if all of the paragraph runs left to right. */
export function levelsOf(paragraph: string, direction: TextDirection): BidiLevels | undefined {
  if (!mayRunRightToLeft(paragraph, direction)) return undefined;
  bidi ??= createBidi();
  const { levels, paragraphs } = bidi.getEmbeddingLevels(paragraph.replace(ASTRAL, substitute), direction);
  return { levels, isRightToLeft: paragraphs[0]?.level === 1 };
}

/** Returns a grapheme as it shows at an odd level, where an opening bracket looks like a closing one. */
export const mirror = (grapheme: string): string => bidi?.getMirroredCharacter(grapheme) ?? grapheme;

/**
 * Replaces an astral character, because the library reads UTF-16 units and would take an emoji for two Latin letters.
 */
function substitute(character: string): string {
  return RIGHT_TO_LEFT.test(character) ? '\u05d0\u05d0' : /\p{L}/u.test(character) ? 'aa' : '!!';
}
