// Which characters need shaping. Text that needs none has one glyph for each UTF-16 unit, and takes the short ways.
import { hasOnlyUnits } from './graphemes.js';

/** Below this code, each visible UTF-16 unit is a glyph of its own, whatever surrounds it. Combining marks begin here. */
export const PLAIN_LIMIT = 0x300;

/**
 * Matches a letter of a joining script: any script except those whose letters never change shape with their context.
 */
export const JOINED =
  /^(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Thai}\p{sc=Laoo}\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Bopo}\p{ExtPict}])\p{L}/u;
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Matches invisible characters: controls, joiners, direction marks and soft hyphens. */
export const INVISIBLE = /^[\p{Cc}\p{DI}]+$/u;

const UNKNOWN = 0;
const UNSHAPED = 1;
const SHAPED = 2;

/** One of the three kinds above for each UTF-16 unit. */
let kinds: Uint8Array | undefined;

/** Whether each UTF-16 unit of a text is a line feed, or one glyph that runs left to right and joins no other. */
export function isUnshaped(text: string): boolean {
  kinds ??= new Uint8Array(0x10000);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (kinds[code] === UNKNOWN) kinds[code] = needsShaping(text[index]) ? SHAPED : UNSHAPED;
    if (kinds[code] === SHAPED) return false;
  }
  return true;
}

function needsShaping(unit: string): boolean {
  if (unit === '\t' || unit === '\n') return false;
  return !hasOnlyUnits(unit) || [JOINED, RIGHT_TO_LEFT, INVISIBLE].some((pattern) => pattern.test(unit));
}
