import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { filesIn } from '../../.scripts/install.mjs';

/** A map from the path of each .ts and .tsx file of the engine to its text. */
export const readEngineSources = () =>
  new Map(
    filesIn('engine')
      .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
      .map((file) => [file, readFileSync(file, 'utf8')]),
  );

/** The source file that a relative import names. `path` comes without its `.js`. */
export function resolveImport(sources, file, path) {
  const target = posix.join(posix.dirname(file), `${path}.ts`);
  return sources.has(`${target}x`) ? `${target}x` : target;
}
