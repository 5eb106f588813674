// A change of style splits an Arabic word into parts that are shaped apart. A joiner on each side of the split keeps the
// letters in the forms that they have in the whole word.

/** The right-to-left mark keeps the joiner in the word's run. A canvas would otherwise give it its own direction. */
const [JOINER_BEFORE, JOINER_AFTER] = ['\u200f\u200d', '\u200d\u200f'];
const ARABIC_LETTER = /^(?=\p{L})\p{scx=Arab}/u;
/** The letters that never join the letter after them. Hamza does not join the one before it either. */
const JOINS_NO_NEXT =
  /^[\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2\u06d3\u06d5\u06ee\u06ef]/;
const HAMZA = '\u0621';

const areJoined = (first = '', second = ''): boolean =>
  ARABIC_LETTER.test(first) && ARABIC_LETTER.test(second) && !JOINS_NO_NEXT.test(first) && !second.startsWith(HAMZA);

/** Adds joiners to the text of the characters from `first` up to `end`, where it is joined to a neighbour on its line. */
export function withJoiners(
  text: string,
  characters: readonly string[],
  [first, end]: readonly [number, number],
  [lineFirst, lineEnd]: readonly [number, number],
): string {
  const before = first > lineFirst && areJoined(characters[first - 1], characters[first]);
  const after = end < lineEnd && areJoined(characters[end - 1], characters[end]);
  return (before ? JOINER_BEFORE : '') + text + (after ? JOINER_AFTER : '');
}
