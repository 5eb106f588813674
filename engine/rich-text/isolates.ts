// A value in a sentence, such as a player's name, is ordered on its own, as in HTML's <bdi>. The marks that ask for this
// go only into a copy of the paragraph, so no count or string that a user reads holds them.
import { type BidiLevels, levelsOf, mayRunRightToLeft } from '../text/bidi.js';
import type { TextDirection } from '../text/text-style.js';

/** Unicode's "first strong isolate" and "pop directional isolate". */
const [OPEN, CLOSE] = ['\u2068', '\u2069'];
const OPENER = /[\u2066-\u2068]/;
/** The bidirectional rules end a paragraph, and so every isolate, at these. */
const SEPARATORS = '\x1c\x1d\x1e';
/** A character that the rules skip. */
const SKIPPED = '\u200b';

/** Matches what can give a text a direction: a letter, or a mark made for that. */
export const DIRECTIONAL = /[\p{L}\p{Bidi_Control}]/u;

/** As `levelsOf`, but each stretch of isolated indices leaves the order of the text around it alone. */
export function levelsWithIsolates(
  paragraph: string,
  direction: TextDirection,
  isIsolated: (index: number) => boolean,
): BidiLevels | undefined {
  if (!mayRunRightToLeft(paragraph, direction)) return undefined;
  /** The place of each of the paragraph's UTF-16 units in `marked`. */
  const places: number[] = [];
  let [marked, outside] = ['', ''];
  /** How many isolates are open: a stretch's own, and those that its text has opened. */
  let depth = 0;
  for (let index = 0; index < paragraph.length; index++) {
    let unit = paragraph[index];
    if (isIsolated(index)) {
      if (depth === 0) [marked, depth] = [marked + OPEN, 1];
      if (OPENER.test(unit)) depth++;
      else if (unit === CLOSE && depth > 1) depth--;
      else if (unit === CLOSE || SEPARATORS.includes(unit)) unit = SKIPPED;
    } else {
      marked += CLOSE.repeat(depth);
      outside += unit;
      depth = 0;
    }
    places.push(marked.length);
    marked += unit;
  }
  // The rules look for a paragraph's first letter only outside the isolates, but a whole sentence may be one value.
  const followsValue = direction === 'auto' && !DIRECTIONAL.test(outside) && levelsOf(paragraph, 'auto')?.isRightToLeft;
  const found = levelsOf(marked, followsValue ? 'rtl' : direction);
  return found && { ...found, levels: Uint8Array.from(places, (place) => found.levels[place]) };
}
