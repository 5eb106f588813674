import type { AtlasClipData } from './atlas-data.js';

/** The clip of frames that have a number and no other name, and of an Aseprite file with no tags. */
export const DEFAULT_CLIP = 'default';

/** Splits a name such as "walk_03.png" into "walk" and 3. Returns undefined if the name does not end in a number. */
export function splitNumberedName(name: string): [stem: string, number: number] | undefined {
  const bare = name.replace(/\.[a-z]\w{1,7}$/i, '');
  let start = bare.length;
  while (bare[start - 1] >= '0' && bare[start - 1] <= '9') start--;
  if (start === bare.length) return undefined;
  return [bare.slice(0, start).replace(/[ _./-]$/, '') || DEFAULT_CLIP, Number(bare.slice(start))];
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
