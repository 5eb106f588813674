// Renames the engine's `_members` to short names with a reserved prefix, so that a user's subclass cannot meet one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './install.mjs';
import { shareLetters } from './shared-letters.mjs';
import { engineSources } from './sources.mjs';

/** esbuild writes it as an escape, so scripts stay ASCII. The engine's node-options.ts and snapshot-json.ts know it too. */
export const RESERVED_PREFIX = '\u0275';

const INTERNAL_NAME = /\b_[a-zA-Z][\w$]*/g;
const BASE_FOLDERS = /^engine[\\/](events|core|browser|gl|renderer)[\\/]/;
const DIGITS = 'etnirsoahlcdufpmgyvbwxkjqzETNIRSOAHLCDUFPMGYVBWXKJQZ0123456789';
// The letters that name no property in the engine. They are in three sets, so that names of different kinds never meet.
const SHARED_LETTERS = 'ternisohuflmp'.split('');
const UNSHARED_LETTERS = 'jqETNIRSOAHLCDUFPMGVBWKJQZ';
export const PARAMETER_LETTERS = 'gvwk'.split('');

const sources = engineSources().map((file) => readFileSync(join(root, file), 'utf8'));

/** The built name of each `_member`. It only grows, so a watching build keeps the names that it has given. */
const builtNames = new Map();

const namesIn = (source) => source.match(INTERNAL_NAME) ?? [];
const encode = (index) =>
  (index < DIGITS.length ? '' : encode(Math.floor(index / DIGITS.length) - 1)) + DIGITS[index % DIGITS.length];

/**
 * Members of classes that users never see, which are shortened only to keep small apps small. They need no prefix,
 * because no subclass can meet them. The first names get one letter, so the list starts with those that the smallest app
 * uses most. test/docs/internal-members.test.js checks that each is safe to rename.
 */
export const SHORT_MEMBERS = shortNamesOf(
  JSON.parse(readFileSync(new URL('short-members.json', import.meta.url), 'utf8')),
);

function shortNamesOf(members) {
  const shared = shareLetters(sources, members, SHARED_LETTERS);
  const unshared = members
    .filter((name) => !shared.has(name))
    .map((name, index) => [name, UNSHARED_LETTERS[index] ?? `$${encode(index - UNSHARED_LETTERS.length)}`]);
  return new Map([...shared, ...unshared]);
}

function assignName(name) {
  if (!builtNames.has(name)) builtNames.set(name, RESERVED_PREFIX + encode(builtNames.size));
  return builtNames.get(name);
}

/**
 * Names every member up front, the most used first, so that all builds of one source agree. The base folders are counted
 * by themselves and first, so that a new member of a feature changes no name in the smallest app.
 */
function assignAllNames() {
  if (builtNames.size > 0) return;
  const files = engineSources();
  for (const group of [sources.filter((_, index) => BASE_FOLDERS.test(files[index])), sources]) {
    const counts = new Map();
    for (const name of group.flatMap(namesIn)) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const [name] of [...counts].sort((first, second) => second[1] - first[1])) assignName(name);
  }
}

/** The name that an internal member has once it is built. */
export function builtNameOf(name) {
  assignAllNames();
  if (!builtNames.has(name)) throw new Error(`The engine has no internal member "${name}".`);
  return builtNames.get(name);
}

/** The options that make esbuild rename the members in one engine file. */
export function renamingFor(source, shortMembers) {
  assignAllNames();
  const internal = namesIn(source).map((name) => [name, assignName(name)]);
  const shortened = [...shortMembers].filter(([name]) => source.includes(name));
  const mangleProps = new RegExp(`^(${['_[a-zA-Z].*', ...shortened.map(([name]) => name)].join('|')})$`);
  return { mangleProps, mangleCache: Object.fromEntries([...internal, ...shortened]) };
}
