// Finds where a built-in feature uses something of the engine that a user's code could not.
import { transform } from 'esbuild';
import { resolveImport } from './engine-sources.js';

const STATEMENT = /^(?:import|export)\s+(type\s+)?(?:([^;'"=()]*?)\s*from\s*)?'(\.[^']*)\.js'/gm;
const DYNAMIC_IMPORT = /\bimport\(\s*'(\.[^']*)\.js'/g;
const EVERYTHING = '*';

/** The values that a file imports or re-exports, as `{ name, target }`. Types are left out. */
function valueImportsOf(sources, file) {
  const text = sources.get(file);
  const resolve = (path) => resolveImport(sources, file, path);
  const statements = [...text.matchAll(STATEMENT)].filter(([, isType]) => !isType);
  return [
    ...statements.flatMap(([, , clause = '', path]) =>
      namesIn(clause).map((name) => ({ name, target: resolve(path) })),
    ),
    ...[...text.matchAll(DYNAMIC_IMPORT)].map(([, path]) => ({ name: EVERYTHING, target: resolve(path) })),
  ];
}

function namesIn(clause) {
  if (!clause.startsWith('{')) return [EVERYTHING];
  const specifiers = clause.replace(/[{}]/g, '').split(',');
  return specifiers.map((each) => each.trim().split(/\s+/)[0]).filter((name) => name && name !== 'type');
}

/** The values that an entry point exports, as `{ name, target }`, where the target is the file that they come from. */
export function valueExportsOf(sources, entry) {
  return valueImportsOf(sources, entry).flatMap((each) =>
    each.name === EVERYTHING ? valueExportsOf(sources, each.target) : each,
  );
}

/** The `_members` that a file declares, overrides, reads or writes. They are the names that esbuild would rename. */
async function internalMembersOf(file, text) {
  if (!/\b_\w/.test(text)) return [];
  const { mangleCache } = await transform(text, {
    loader: file.endsWith('x') ? 'tsx' : 'ts',
    mangleProps: /^_/,
    mangleQuoted: true,
    mangleCache: {},
  });
  return Object.keys(mangleCache);
}

/**
 * Returns a function that lists the breaches of one feature, given the paths that make up the feature.
 *
 * From outside itself, a feature may import the exports of `engine/index.ts`, types, and helpers. A helper is a file
 * that a user could copy: it uses no `_member`, and imports only those same three things. A feature may not use a
 * `_member` whose name occurs in the engine below it.
 *
 * @param sources A map from each file's path to its text.
 * @param isBelow Whether a file is part of the engine that the features are built on.
 */
export async function boundaryChecker(sources, isBelow) {
  const members = new Map(
    await Promise.all([...sources].map(async ([file, text]) => [file, await internalMembersOf(file, text)])),
  );
  const exported = new Set(valueExportsOf(sources, 'engine/index.ts').map(({ name, target }) => `${name} ${target}`));
  const privateImportsOf = (file) =>
    valueImportsOf(sources, file).filter(
      ({ name, target }) => target !== 'engine/index.ts' && !exported.has(`${name} ${target}`),
    );

  /** Why a file is not a helper, or undefined if it is one. */
  function whyNoHelper(file, seen = new Set()) {
    if (seen.has(file)) return undefined;
    seen.add(file);
    if (members.get(file).length > 0) return `${file} uses ${members.get(file)[0]}`;
    return privateImportsOf(file)
      .map(({ target }) => whyNoHelper(target, seen))
      .find(Boolean);
  }

  return (...paths) => {
    const isOwn = (file) => paths.some((path) => file.startsWith(path));
    const files = [...sources.keys()];
    const engineFiles = files.filter((file) => !isOwn(file) && isBelow(file));
    return files.filter(isOwn).flatMap((file) => [
      ...privateImportsOf(file).flatMap(({ name, target }) => {
        const reason = !isOwn(target) && whyNoHelper(target);
        return reason ? `${file} imports ${name}, which is neither exported nor a helper: ${reason}` : [];
      }),
      ...members.get(file).flatMap((name) => {
        const other = engineFiles.find((each) => members.get(each).includes(name));
        return other ? `${file} uses ${name}, as ${other} does. If the two are unrelated, rename one.` : [];
      }),
    ]);
  };
}
