// Writes the number of each numeric constant where it is used. esbuild will not do that in a file that has imports.
import { posix } from 'node:path';
import { transformSync } from 'esbuild';

const CONSTANT = /^(export )?const ([A-Z][A-Z\d_]*) = (-?[\d.]+(?:e-?\d+)?);\n/gm;
/** An object that stands for an enum, such as `EventCategory`. Its name and its members' names start with a capital. */
const FLAGS = /^export const ([A-Z][a-z]\w*) = \{\n((?: {2}[A-Z]\w*: \d+,?\n)+)\};$/gm;
const IMPORT = /^import \{([^}]*)\} from "(\.[^"]*)";\n/gm;

const numbersIn = (code = '') => new Map(Array.from(code.matchAll(CONSTANT), ([, , name, value]) => [name, value]));

/** The members of such objects, as pairs like `['EventCategory.Input', '2']`. */
const flagsIn = (code = '') =>
  [...code.matchAll(FLAGS)].flatMap(([, owner, members]) =>
    Array.from(members.matchAll(/(\w+): (\d+)/g), ([, name, value]) => [`${owner}.${name}`, value]),
  );

const importOf = (expression) => expression.split('.')[0];

/** Whether the code uses the imported object only to read its members by name. */
const readsOnlyMembers = (code, owner) => !new RegExp(`\\b${owner}\\b(?!\\.)`).test(code.replace(IMPORT, ''));

/**
 * Returns one of `scripts`, a map from paths to compiled code, with its own and its imported constants inlined. Their
 * declarations go, and esbuild then replaces each name that nothing declares, so a local of the same name is safe.
 */
export function inlineNumbers(file, scripts) {
  const numbers = numbersIn(scripts.get(file));
  const code = scripts
    .get(file)
    .replace(CONSTANT, (_, isExported, name) =>
      isExported ? `const $${name} = ${name};\nexport { $${name} as ${name} };\n` : '',
    )
    .replace(IMPORT, (_, list, path) => {
      const imported = scripts.get(posix.join(posix.dirname(file), path));
      const names = list.split(',').map((name) => name.trim());
      const inlined = [
        ...numbersIn(imported),
        ...flagsIn(imported).filter(([flag]) => readsOnlyMembers(scripts.get(file), importOf(flag))),
      ].filter(([expression]) => names.includes(importOf(expression)));
      for (const [expression, value] of inlined) numbers.set(expression, value);
      const kept = names.filter((name) => !inlined.some(([expression]) => importOf(expression) === name));
      return kept.length > 0 ? `import { ${kept.join(', ')} } from "${path}";\n` : '';
    });
  return numbers.size > 0 ? transformSync(code, { define: Object.fromEntries(numbers) }).code : scripts.get(file);
}
