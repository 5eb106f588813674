import createBidi, { type Bidi } from 'bidi-js';
import type { Face } from './face.js';
import { splitGraphemes } from './graphemes.js';
import { isUnshaped, RIGHT_TO_LEFT } from './scripts.js';
import type { TextDirection } from './text-style.js';

const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

let bidi: Bidi | undefined;

/** A grapheme or a joined word, with its bidirectional level. Odd levels run right to left. */
interface Unit {
  text: string;
  readonly level: number;
}

/** Text without line ends, with the bidirectional level of each character. */
export class Paragraph {
  readonly isRightToLeft: boolean = false;
  readonly #levels: Uint8Array | undefined;

  constructor(
    readonly text: string,
    direction: TextDirection,
  ) {
    if (direction !== 'rtl' && !RIGHT_TO_LEFT.test(text)) return;
    bidi ??= createBidi();
    const { levels, paragraphs } = bidi.getEmbeddingLevels(text.replace(ASTRAL, substitute), direction);
    this.#levels = levels;
    this.isRightToLeft = paragraphs[0]?.level === 1;
  }

  /** Whether each UTF-16 unit is one glyph, from left to right, so that a caller may skip `shape`. */
  isUnshapedIn(face: Face): boolean {
    return !this.#levels && !face.hasLigatures && isUnshaped(this.text);
  }

  /**
   * Returns the graphemes and joined words of one line, from left to right. A soft hyphen shows only at a line break.
   */
  shape(face: Face, start: number, end: number): string[] {
    const units: Unit[] = [];
    let at = start;
    let isInWord = false;
    for (const grapheme of splitGraphemes(this.text.slice(start, end))) {
      const level = this.#levels?.[at] ?? 0;
      const joins = face.joins(grapheme);
      const last = units.at(-1);
      at += grapheme.length;
      if (joins && isInWord && last?.level === level) last.text += grapheme;
      else if (grapheme === '\u00ad' && at === end && end < this.text.length) units.push({ text: '-', level });
      else units.push({ text: (level & 1 && bidi?.getMirroredCharacter(grapheme)) || grapheme, level });
      isInWord = joins;
    }
    if (this.#levels) reorder(units);
    return units.map(({ text }) => text);
  }
}

/**
 * Replaces an astral character, because the library reads UTF-16 units and would take an emoji for two Latin letters.
 */
function substitute(character: string): string {
  return RIGHT_TO_LEFT.test(character) ? '\u05d0\u05d0' : /\p{L}/u.test(character) ? 'aa' : '!!';
}

/** Puts units in visual order: from the highest level down to 1, reverses each run at that level or higher. */
function reorder(units: Unit[]): void {
  for (let level = units.reduce((deepest, unit) => Math.max(deepest, unit.level), 0); level > 0; level--) {
    for (let start = 0, end = 0; start < units.length; start = ++end) {
      while (end < units.length && units[end].level >= level) end++;
      for (let left = start, right = end - 1; left < right; left++, right--)
        [units[left], units[right]] = [units[right], units[left]];
    }
  }
}
