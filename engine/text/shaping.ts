import { type BidiLevels, levelsOf, mirror } from './bidi.js';
import type { Face } from './face.js';
import { splitGraphemes } from './graphemes.js';
import { isUnshaped } from './scripts.js';

export const ELLIPSIS = '\u2026';

/** A grapheme or a joined word, with its bidirectional level. Odd levels run right to left. */
export interface Unit<Run> {
  text: string;
  readonly level: number;
  readonly run: Run;
  /** The unit's range in the whole text, in UTF-16 units. It is empty for a part of an ellipsis. */
  readonly start: number;
  end: number;
}

/** Gives the stretch of one style that an index of the whole text lies in. No joined word spans two runs. */
type RunFinder<Run> = (index: number) => Run;

interface HasFace {
  readonly face: Face;
}

/** Text without line ends, with the bidirectional level of each character. */
export class Paragraph {
  readonly isRightToLeft: boolean;
  readonly #levels: Uint8Array | undefined;

  /** @param offset Where the paragraph starts in the whole text. */
  constructor(
    readonly text: string,
    bidi: BidiLevels | undefined,
    readonly offset = 0,
  ) {
    this.#levels = bidi?.levels;
    this.isRightToLeft = bidi?.isRightToLeft ?? false;
  }

  /** Whether each UTF-16 unit is one glyph, from left to right, so that a caller may skip `shape`. */
  isUnshapedIn(face: Face): boolean {
    return !this.#levels && !face.hasLigatures && isUnshaped(this.text);
  }

  /**
   * Returns the graphemes and joined words of one line, from left to right. A soft hyphen shows only at a line break.
   */
  shape<Run extends HasFace>(runAt: RunFinder<Run>, start: number, end: number, ellipsis: string): Unit<Run>[] {
    const { offset } = this;
    const units: Unit<Run>[] = [];
    let at = start;
    let isInWord = false;
    for (const grapheme of splitGraphemes(this.text.slice(start, end))) {
      const level = this.#levels?.[at] ?? 0;
      const run = runAt(offset + at);
      const joins = run.face.joins(grapheme);
      const last = units.at(-1);
      at += grapheme.length;
      if (joins && isInWord && last?.level === level && last.run === run) {
        last.text += grapheme;
        last.end = offset + at;
      } else {
        const isHyphen = grapheme === '\u00ad' && at === end && end < this.text.length && ellipsis === '';
        const text = isHyphen ? '-' : level & 1 ? mirror(grapheme) : grapheme;
        units.push({ text, level, run, start: offset + at - grapheme.length, end: offset + at });
      }
      isInWord = joins;
    }
    if (this.#levels) reorder(units);
    if (ellipsis === '') return units;
    const mark = this.#shapeEllipsis(ellipsis, runAt(offset + Math.max(start, end - 1)), offset + end);
    return this.isRightToLeft ? mark.concat(units) : units.concat(mark);
  }

  /** An ellipsis is a paragraph of its own, so that it stays at the line's end whatever script comes before it. */
  #shapeEllipsis<Run extends HasFace>(ellipsis: string, run: Run, at: number): Unit<Run>[] {
    const text = spellEllipsis(ellipsis, run.face);
    return new Paragraph(text, levelsOf(text, this.isRightToLeft ? 'rtl' : 'ltr'))
      .shape(() => run, 0, text.length, '')
      .map((unit) => ({ ...unit, start: at, end: at }));
  }
}

/** Returns an ellipsis as a face can show it. A bitmap font answers with another glyph for one that it lacks. */
export function spellEllipsis(ellipsis: string, face: Face): string {
  return ellipsis.includes(ELLIPSIS) && face.glyph(ELLIPSIS)?.text !== ELLIPSIS
    ? ellipsis.replaceAll(ELLIPSIS, '...')
    : ellipsis;
}

/** Puts units in visual order: from the highest level down to 1, reverses each run at that level or higher. */
function reorder(units: Unit<unknown>[]): void {
  for (let level = units.reduce((deepest, unit) => Math.max(deepest, unit.level), 0); level > 0; level--) {
    for (let start = 0, end = 0; start < units.length; start = ++end) {
      while (end < units.length && units[end].level >= level) end++;
      for (let left = start, right = end - 1; left < right; left++, right--)
        [units[left], units[right]] = [units[right], units[left]];
    }
  }
}
