import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { samplesOf } from '../docs/manual.js';

const [setup, ...sections] = readFileSync('docs/recipes.md', 'utf8').split(/^## /m);

export const recipeHeadings = sections.map((text) => text.slice(0, text.indexOf('\n')));

/**
 * Returns the body of an async function of `hz`: the page's setup, with the recipe whose heading starts with `title`
 * pasted after it. The code sees only the names that it imports, and the function returns its top-level variables.
 */
export function recipeScript(title) {
  const section = sections.find((text) => text.startsWith(title));
  if (!section) throw new Error(`No heading of docs/recipes.md starts with "${title}".`);
  const source = [setup, section].map((text) => samplesOf({ text })[0].code).join('');
  const { code } = transformSync(source, { loader: 'ts', target: 'es2022' });
  const names = Array.from(code.matchAll(/^const \[?(\w+)/gm), ([, name]) => name);
  return `${code.replace(/^import (\{[^}]*\}) from "hazel-web";/gm, 'const $1 = hz;')}\nreturn { ${names.join(', ')} };`;
}
