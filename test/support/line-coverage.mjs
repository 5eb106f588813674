// Turns V8's counts for a bundle into lines of the engine's source. A line is covered only on evidence that it ran, so
// what a bundler shook out, or a test never loaded, stays uncovered.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { eachMapping, TraceMap } from '@jridgewell/trace-mapping';
import { root } from '../../.scripts/install.mjs';

/** Where the counts go, while coverage is being measured. Node writes its own there. */
export const coverageFolder = process.env.NODE_V8_COVERAGE;

/** For each "engine/file.ts:line" that has code in the bundle, the offset of the line's first token. */
export function locateLines({ text, map, folder }) {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const traced = new TraceMap(map);
  const files = new Map(
    traced.sources.map((name) => [name, relative(root, resolve(folder, name)).replaceAll('\\', '/')]),
  );
  const firsts = new Map();
  eachMapping(traced, ({ source, originalLine, originalColumn, generatedLine, generatedColumn }) => {
    if (!files.get(source)?.startsWith('engine/')) return;
    const line = `${files.get(source)}:${originalLine}`;
    const offset = starts[generatedLine - 1] + generatedColumn;
    const first = firsts.get(line);
    if (text[offset] !== ' ' && !(first?.column <= originalColumn))
      firsts.set(line, { column: originalColumn, offset });
  });
  return new Map(Array.from(firsts, ([line, { offset }]) => [line, offset]));
}

/** The lines whose first token ran. `shift` is where the bundle starts in the script that V8 counted. */
export function linesRun(located, functions, shift = 0) {
  const ranges = functions.flatMap((each) => each.ranges);
  const ran = new Uint8Array(ranges.reduce((end, { endOffset }) => Math.max(end, endOffset), 0));
  // Ranges nest, and the innermost has the last word.
  ranges.sort((first, second) => first.startOffset - second.startOffset || second.endOffset - first.endOffset);
  for (const { startOffset, endOffset, count } of ranges) ran.fill(count > 0 ? 1 : 0, startOffset, endOffset);
  return [...located].filter(([, offset]) => ran[offset + shift]).map(([line]) => line);
}

const pageBundles = [];

export function notePageBundle(bundle) {
  pageBundles.push({ text: bundle.text, located: locateLines(bundle) });
}

/** Saves what a page ran of the bundles that this process has made. `scripts` is Playwright's JS coverage. */
export function savePageCoverage(scripts) {
  const lines = scripts.flatMap(({ source = '', functions }) =>
    pageBundles.flatMap(({ text, located }) =>
      source.includes(text) ? linesRun(located, functions, source.indexOf(text)) : [],
    ),
  );
  mkdirSync(coverageFolder, { recursive: true });
  writeFileSync(join(coverageFolder, `page-${randomUUID()}.json`), JSON.stringify({ lines }));
}
