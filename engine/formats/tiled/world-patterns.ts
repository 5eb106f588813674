import type { Fields } from '../common/fields.js';
import { quote } from '../common/format-error.js';
import { compileRegexp } from './regexp-compiler.js';
import { RegexpMatcher } from './regexp-matcher.js';

const MAX_PATTERNS = 256;

/** A map's path as the world gives it, and its rectangle with y down. A size of 0 is unknown. */
export interface WorldEntry {
  readonly path: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Returns an entry for each file that one of a world's patterns matches, ordered by name. The first pattern wins. */
export function matchPatterns(world: Fields, fileNames: readonly string[] | undefined): WorldEntry[] {
  const records = world.records('patterns');
  if (records.length === 0) return [];
  if (records.length > MAX_PATTERNS) world.fail(`It has more than the limit of ${MAX_PATTERNS} patterns.`, 'patterns');
  const matcher = new RegexpMatcher(() =>
    world.fail('Its patterns take too long to match the file names. Simplify them, or list the maps.', 'patterns'),
  );
  const patterns = records.map((record) => readPattern(record, matcher));
  const example = quote(records[0].string('regexp'));
  if (!fileNames)
    world.fail(
      `It finds its maps by patterns such as ${example}, but a browser cannot list a folder. Pass the names of the map files as "fileNames".`,
      'patterns',
    );

  // Tiled looks only in the world's own folder. Sorting makes the result the same however the folder was listed.
  const names = [...new Set(fileNames.map((name) => name.split(/[\\/]/).pop() as string))].sort();
  const entries = names.flatMap((name) => {
    for (const place of patterns) {
      const entry = place(name);
      if (entry) return entry;
    }
    return [];
  });
  if (names.length > 0 && entries.length === 0)
    world.fail(`No pattern, such as ${example}, matches any of "fileNames", such as ${quote(names[0])}.`, 'patterns');
  return entries;
}

/** Returns a function that gives a file's entry, if the pattern matches its name. */
function readPattern(pattern: Fields, matcher: RegexpMatcher): (name: string) => WorldEntry | undefined {
  const source = pattern.name('regexp');
  const fail = (problem: string): never => pattern.fail(`The pattern ${quote(source)} ${problem}.`, 'regexp');
  const { program, groupCount } = compileRegexp(source, fail);
  if (groupCount !== 2) fail(`must capture two numbers, x and y, but has ${groupCount} capturing groups`);
  const across = readAxis(pattern, 'X', 'mapWidth');
  const down = readAxis(pattern, 'Y', 'mapHeight');
  const [width, height] = [down.size && across.size, across.size && down.size];

  return (name) => {
    const [column, row] = (matcher.match(program, name.normalize()) ?? []).map((text) =>
      /^[-+]?\d{1,9}$/.test(text) ? Number(text) : fail(`finds ${quote(text)} in ${quote(name)}, and not a number`),
    );
    if (column === undefined) return undefined;
    return { path: name, x: column * across.step + across.offset, y: row * down.step + down.offset, width, height };
  };
}

function readAxis(pattern: Fields, axis: 'X' | 'Y', sizeKey: string): { step: number; offset: number; size: number } {
  const step =
    pattern.integer(`multiplier${axis}`, 1, -0x7fffffff) ||
    pattern.throwInvalid(`multiplier${axis}`, 'a whole number other than 0');
  // The size defaults to the step. With a step of 1 the names hold pixels, and say nothing about the size.
  const size = pattern.integer(sizeKey, Math.abs(step) === 1 ? 0 : Math.abs(step));
  return { step, offset: pattern.integer(`offset${axis}`, 0, -0x7fffffff), size };
}
