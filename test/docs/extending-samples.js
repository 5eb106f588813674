import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { transformSync } from 'esbuild';
import { samplesOf } from './manual.js';

/**
 * The sample of each section of docs/extending.md, by heading. `script` is its JavaScript without imports, `run` calls
 * that with the names of an object in scope, and `promised` is what its comments say that it logs.
 */
export const extendingSamples = new Map(
  readFileSync('docs/extending.md', 'utf8')
    .split(/^## /m)
    .slice(1)
    .map((text) => {
      const [{ code }] = samplesOf({ text });
      const script = `{${transformSync(code.replace(/^import [^;]*;/gm, ''), { loader: 'ts', target: 'es2022' }).code}}`;
      const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, value]) => value);
      const run = (scope) => compileFunction(script, Object.keys(scope))(...Object.values(scope));
      return [text.slice(0, text.indexOf('\n')), { script, promised, run }];
    }),
);
