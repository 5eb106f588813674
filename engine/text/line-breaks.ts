import { LineBreaker } from 'linebreak';
import { splitGraphemes } from './graphemes.js';

/** Thai, Lao, Myanmar and Khmer put no spaces between words, so finding their breaks takes a dictionary. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;
/** Spaces that may hang past the end of a line. */
const HANGING = /[ \t\u2000-\u2006\u2008-\u200b\u3000]/;

let wordSegmenter: Intl.Segmenter | undefined;

/** Where a line starts and ends in its paragraph. The spaces at a break belong to neither line. */
export type LineSpan = readonly [start: number, end: number];

/**
 * Fills each line as far as Unicode's line breaking rules allow. A word too long for any line breaks between graphemes.
 * The rest of the paragraph may be left out once there are `maxLines` lines.
 */
export function wrap(paragraph: string, fits: (start: number, end: number) => boolean, maxLines: number): LineSpan[] {
  const breaks = breaksOf(paragraph);
  const lines: LineSpan[] = [];
  let start = 0;
  const trimmed = (end: number): number => withoutHangingSpaces(paragraph, start, end);
  const fitsUpTo = (end: number): boolean => fits(start, trimmed(end));
  const endLine = (end: number): void => {
    lines.push([start, trimmed(end)]);
    start = end;
  };

  for (let next = 0; next < breaks.length && lines.length < maxLines; ) {
    let last = lastThatFits(breaks, next, fitsUpTo);
    if (last < next) {
      const cuts = graphemeEnds(paragraph, start, trimmed(breaks[next]));
      for (let cut = 0; cut < cuts.length - 1; cut++) {
        cut = Math.max(cut, lastThatFits(cuts, cut, fitsUpTo));
        if (cut < cuts.length - 1) endLine(cuts[cut]);
      }
      last = Math.max(next, lastThatFits(breaks, next, fitsUpTo));
    }
    endLine(breaks[last]);
    next = last + 1;
  }
  return lines;
}

/**
 * Returns where a line must end to leave room for an ellipsis: after a whole grapheme, and at `limit` at the latest.
 * Returns undefined if not even the ellipsis alone fits.
 */
export function cutLine(
  paragraph: string,
  start: number,
  limit: number,
  fitsWithEllipsis: (end: number) => boolean,
): number | undefined {
  const ends = [start, ...graphemeEnds(paragraph, start, limit)];
  const trimmed = (end: number): number => withoutHangingSpaces(paragraph, start, end);
  const last = lastThatFits(ends, 0, (end) => fitsWithEllipsis(trimmed(end)));
  return last < 0 ? undefined : trimmed(ends[last]);
}

function withoutHangingSpaces(paragraph: string, start: number, end: number): number {
  while (end > start && HANGING.test(paragraph[end - 1])) end--;
  return end;
}

/** Returns the break opportunities in ascending order. The last is the paragraph's length. */
function breaksOf(paragraph: string): number[] {
  let breaks: number[] = [];
  for (const { position } of new LineBreaker(paragraph)) breaks.push(position);
  if (paragraph.search(UNSPACED) >= 0)
    breaks = [...new Set(breaks.concat(wordStartsOf(paragraph)))].sort((a, b) => a - b);
  // A break after the indent would leave an empty line.
  const indent = paragraph.length - paragraph.trimStart().length;
  return breaks.filter((at) => at > indent || at === paragraph.length);
}

/** Returns where words start inside the runs of unspaced scripts. */
function wordStartsOf(paragraph: string): number[] {
  wordSegmenter ??= new Intl.Segmenter('th', { granularity: 'word' });
  const starts: number[] = [];
  for (const run of paragraph.matchAll(UNSPACED))
    for (const { index, isWordLike } of wordSegmenter.segment(run[0]))
      if (index > 0 && isWordLike) starts.push(run.index + index);
  return starts;
}

function graphemeEnds(text: string, start: number, end: number): number[] {
  return splitGraphemes(text.slice(start, end)).map((grapheme) => (start += grapheme.length));
}

/**
 * Returns the index of the last end that fits, or `from - 1`. An exponential search avoids measuring far past a line.
 */
function lastThatFits(ends: readonly number[], from: number, fits: (end: number) => boolean): number {
  let last = from - 1;
  let stride = 1;
  for (; last + stride < ends.length && fits(ends[last + stride]); stride *= 2) last += stride;
  for (stride >>= 1; stride > 0; stride >>= 1)
    if (last + stride < ends.length && fits(ends[last + stride])) last += stride;
  return last;
}
