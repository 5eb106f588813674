import type { AtlasSliceData } from './atlas-data.js';

// Aseprite can pack several source files into one sheet. Its JSON does not list the files, and each tag and slice
// counts frames from the start of its own file. So the source files are inferred from the frame names.

/** The run of a sheet's frames that came from one source file. */
export interface Source {
  readonly title: string;
  readonly start: number;
  length: number;
}

/**
 * Finds the sources from Aseprite's default frame names, "title (layer) #tag 0.aseprite". Returns undefined if the
 * names have another form.
 */
export function sourcesByTitle(names: readonly string[]): Source[] | undefined {
  if (!names.every((name) => /\.ase(prite)?$/i.test(name))) return undefined;
  const titles = names.map((name) => name.replace(/([ _-]\d+)?\.\w+$/, '').split(/ [(#]/)[0]);
  const numbers = names.map((name) => Number(/[ _-](\d+)\.\w+$/.exec(name)?.[1]));
  // If the frame numbers keep rising across a change of title, the new title is a tag and not a new file.
  return split(titles, (index) => titles[index] !== titles[index - 1] && !(numbers[index] > numbers[index - 1]));
}

/**
 * Guesses the sources under a custom name format. A source may begin where the frame number restarts, or where the
 * first word changes.
 */
export function guessSources(names: readonly string[]): Source[][] {
  const numbers = names.map((name) => Number(name.match(/\d+/g)?.at(-1)));
  const words = names.map((name) => name.split(/[ _/#(:.-]/)[0]);
  return [
    split(words, (index) => !(numbers[index] > numbers[index - 1])),
    split(words, (index) => words[index] !== words[index - 1]),
  ];
}

function split(titles: readonly string[], startsAt: (index: number) => boolean): Source[] {
  const sources: Source[] = [];
  for (const [start, title] of titles.entries()) {
    if (start === 0 || startsAt(start)) sources.push({ title, start, length: 0 });
    sources[sources.length - 1].length++;
  }
  return sources;
}

/**
 * Renumbers the slices' keys to count frames of the whole sheet. If every source has a slice with the same name, the
 * first of those slices gets the keys of all. Any other slice could come from any source, so its keys repeat for each.
 */
export function renumberSlices(
  slices: readonly AtlasSliceData[],
  sources: readonly Source[],
): readonly AtlasSliceData[] {
  const longest = sources.reduce((most, { length }) => Math.max(most, length), 0);
  if (sources.length < 2 || slices.some(({ keys }) => keys.some(({ frame }) => frame >= longest))) return slices;
  const byName = new Map<string, AtlasSliceData[]>();
  for (const slice of slices) if (!byName.get(slice.name)?.push(slice)) byName.set(slice.name, [slice]);
  return slices.map((slice) => {
    const sameName = byName.get(slice.name) ?? [];
    const isInEach = sameName.length === sources.length && sameName[0] === slice;
    if (!isInEach && slice.keys.every(({ frame }) => frame === 0)) return slice;
    const keys = sources.flatMap(({ start, length }, index) =>
      (isInEach ? sameName[index] : slice).keys
        .filter(({ frame }) => frame < length)
        .map((key) => ({ ...key, frame: start + key.frame })),
    );
    return { ...slice, keys };
  });
}
