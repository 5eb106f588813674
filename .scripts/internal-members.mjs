// Renames the engine's `_members` to short names with a reserved prefix, so that a user's subclass cannot meet one.
// Each engine file is compiled alone, which leaves the `_members` of users, tests and libraries as they are.
import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { transform, transformSync } from 'esbuild';
import { filesIn, root } from './install.mjs';

/** esbuild writes it as an escape, so scripts stay ASCII. The engine's node-options.ts and snapshot-json.ts know it too. */
export const RESERVED_PREFIX = '\u0275';

/** The starter's files, which ship as source. */
export const TEMPLATE = 'engine/cli/template';

const INTERNAL_NAME = /\b_[a-zA-Z][\w$]*/g;
const DIGITS = 'etnirsoahlcdufpmgyvbwxkjqzETNIRSOAHLCDUFPMGYVBWXKJQZ0123456789';

/** The built name of each `_member`. It only grows, so a watching build keeps the names that it has given. */
const builtNames = new Map();

const isEngineSource = (file) => /^engine\/.*(?<!\.d)\.ts$/.test(file) && !file.startsWith(TEMPLATE);
export const engineSources = () => filesIn('engine').filter(isEngineSource);

const namesIn = (source) => source.match(INTERNAL_NAME) ?? [];
const encode = (index) =>
  (index < DIGITS.length ? '' : encode(Math.floor(index / DIGITS.length) - 1)) + DIGITS[index % DIGITS.length];

function assignName(name) {
  if (!builtNames.has(name)) builtNames.set(name, RESERVED_PREFIX + encode(builtNames.size));
  return builtNames.get(name);
}

/** Names every member up front, the most used first, so that all builds of one source agree. */
function assignAllNames() {
  if (builtNames.size > 0) return;
  const counts = new Map();
  for (const file of engineSources())
    for (const name of namesIn(readFileSync(join(root, file), 'utf8'))) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const [name] of [...counts].sort((first, second) => second[1] - first[1])) assignName(name);
}

/** The name that an internal member has once it is built. */
export function builtNameOf(name) {
  assignAllNames();
  if (!builtNames.has(name)) throw new Error(`The engine has no internal member "${name}".`);
  return builtNames.get(name);
}

function compilerOptions(source, sourcefile) {
  assignAllNames();
  return {
    loader: 'ts',
    target: 'es2022',
    sourcefile,
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
    mangleProps: /^_[a-zA-Z]/,
    mangleCache: Object.fromEntries(namesIn(source).map((name) => [name, assignName(name)])),
  };
}

/** The JavaScript of an engine file, which is given by its path from the root. */
export function compileEngineFile(file) {
  const source = readFileSync(join(root, file), 'utf8');
  return transformSync(source, compilerOptions(source, file)).code;
}

/** The last result for each path. A test process makes many bundles of the same files. */
const compiled = new Map();

/** The esbuild plugin that every bundle of the engine's source needs. */
export const renameInternalMembers = {
  name: 'rename-internal-members',
  setup(build) {
    build.onLoad({ filter: /[\\/]engine[\\/].*\.ts$/, namespace: 'file' }, async ({ path }) => {
      if (!isEngineSource(relative(root, path).replaceAll('\\', '/'))) return undefined;
      const source = readFileSync(path, 'utf8');
      if (namesIn(source).length === 0) return { contents: source, loader: 'ts' };
      if (compiled.get(path)?.source !== source) {
        const result = transform(source, { ...compilerOptions(source, basename(path)), sourcemap: 'inline' });
        compiled.set(path, { source, result });
      }
      // After a syntax error, esbuild compiles the source itself and reports the error in its usual form.
      return compiled.get(path).result.then(
        ({ code }) => ({ contents: code, loader: 'js' }),
        () => ({ contents: source, loader: 'ts' }),
      );
    });
  },
};
