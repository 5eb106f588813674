import type { AtlasClipData } from './atlas-data.js';

/** The clip of frames that have a number and no other name, and of an Aseprite file with no tags. */
export const DEFAULT_CLIP = 'default';

/**
 * Splits a name such as "walk_03.png" or "walk (3).png" into "walk" and 3. Returns undefined if the name does not end in a
 * number.
 */
export function splitNumberedName(name: string): [stem: string, number: number] | undefined {
  const bare = name.replace(/\.[a-z]\w{1,7}$/i, '').replace(/\((\d+)\)$/, ' $1');
  let start = startOfRun(bare, bare.length, '0123456789');
  if (start === bare.length) return undefined;
  // Adobe Animate adds four digits to a symbol's name, so "attack20003" is frame 3 of "attack2".
  if (bare.length - start > 4 && bare[start] !== '0' && bare.at(-4) === '0') start = bare.length - 4;
  return [bare.slice(0, startOfRun(bare, start, ' _./-')) || DEFAULT_CLIP, Number(bare.slice(start))];
}

/** Where the run of `characters` that ends at `end` starts. A regular expression would take quadratic time for this. */
function startOfRun(text: string, end: number, characters: string): number {
  let start = end;
  while (start > 0 && characters.includes(text[start - 1])) start--;
  return start;
}

/** Makes a clip of each set of names that differ only in a final number. */
export function numberedClips(names: Iterable<string>): AtlasClipData[] {
  return groupClips([...new Set(names)].map((name) => [name, splitNumberedName(name)]));
}

/** Makes a clip for each clip name in the list, with its frames in the order of their numbers. */
export function groupClips(
  frames: readonly (readonly [frame: string, place: readonly [clip: string, number: number] | undefined])[],
): AtlasClipData[] {
  const groups = new Map<string, { frame: string; number: number }[]>();
  for (const [frame, place] of frames) {
    if (!place) continue;
    const [clip, number] = place;
    if (!groups.get(clip)?.push({ frame, number })) groups.set(clip, [{ frame, number }]);
  }
  return [...groups].map(([name, members]) =>
    forwardClip(
      name,
      members.sort((a, b) => a.number - b.number).map(({ frame }) => frame),
    ),
  );
}

/** A clip that plays the named frames in order, for ever. */
export function forwardClip(name: string, frames: readonly string[]): AtlasClipData {
  return { name, frames, range: null, direction: 'forward', repeat: null };
}
