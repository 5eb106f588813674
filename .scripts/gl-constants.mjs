// Replaces `gl.TEXTURE_2D` and its like with their numbers, which the WebGL standard fixes. A minifier cannot.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './install.mjs';

const CONSTANT = /(?<![\w.#])((?:this\.)?gl)\.([A-Z][A-Z0-9_]+)\b/g;

let values;

/** The constants of a WebGL2 context, as the compiler's own typings give them. */
function readValues() {
  const folder = join(root, 'node_modules/@typescript');
  const file = readdirSync(folder, { recursive: true }).find((name) => name.endsWith('lib.dom.d.ts'));
  const typings = readFileSync(join(folder, file), 'utf8');
  const [context] = /^declare var WebGL2RenderingContext: \{[^}]*\}/m.exec(typings);
  return new Map(Array.from(context.matchAll(/readonly (\w+): (-?\w+);/g), ([, name, value]) => [name, value]));
}

const isInString = (lineStart) => /['"`]/.test(lineStart.replace(/(['"`]).*?\1/g, ''));

/**
 * Turns the constants of a TypeScript source into members of an enum, which esbuild writes as a number with its name in
 * a comment. No line or column moves, so source maps stay right.
 */
export function inlineGlConstants(source) {
  const members = new Set();
  const code = source.replace(CONSTANT, (text, owner, name, at) => {
    values ??= readValues();
    if (!values.has(name) || isInString(source.slice(source.lastIndexOf('\n', at) + 1, at))) return text;
    members.add(`${name} = ${values.get(name)}`);
    return `${'$G'.padStart(owner.length)}.${name}`;
  });
  return members.size > 0 ? `${code}\nenum $G { ${[...members].join(', ')} }\n` : source;
}
