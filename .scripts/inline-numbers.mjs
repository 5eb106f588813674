// Writes the number of each numeric constant where it is used. esbuild will not do that in a file that has imports.
import { posix } from 'node:path';
import { transformSync } from 'esbuild';

const CONSTANT = /^(export )?const ([A-Z][A-Z\d_]*) = (-?[\d.]+(?:e-?\d+)?);\n/gm;
const IMPORT = /^import \{([^}]*)\} from "(\.[^"]*)";\n/gm;

const numbersIn = (code = '') => new Map(Array.from(code.matchAll(CONSTANT), ([, , name, value]) => [name, value]));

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
      const offered = numbersIn(scripts.get(posix.join(posix.dirname(file), path)));
      const names = list.split(',').map((name) => name.trim());
      for (const name of names) if (offered.has(name)) numbers.set(name, offered.get(name));
      const kept = names.filter((name) => !offered.has(name));
      return kept.length > 0 ? `import { ${kept.join(', ')} } from "${path}";\n` : '';
    });
  return numbers.size > 0 ? transformSync(code, { define: Object.fromEntries(numbers) }).code : scripts.get(file);
}
