import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPublicApi } from '../../.scripts/api-declarations.mjs';
import { pages, samplesOf } from './manual.js';

const FOLDER = 'out/samples';
const THREE_CLASSES =
  'BoxGeometry DirectionalLight Material Mesh MeshBasicMaterial MeshLambertMaterial Object3D OrthographicCamera PerspectiveCamera PlaneGeometry Scene WebGLRenderer WebGLRenderTarget';
/**
 * The types of the samples' other packages are not installed here. The package tests build with the real React, and a
 * browser test runs the real three.js.
 */
const AMBIENT = `declare module 'node:*';
declare module 'react' {
  export function useEffect(effect: () => void | (() => void), dependencies: unknown[]): void;
  export function useRef<Value>(initial: Value | null): { current: Value | null };
}
declare module 'three' {
  class Untyped { constructor(...values: unknown[]); [member: string]: any }
  export const CustomBlending: number, HalfFloatType: number, OneFactor: number;
  export { ${THREE_CLASSES.split(' ')
    .map((name) => `Untyped as ${name}`)
    .join(', ')} };
}
declare namespace JSX { interface IntrinsicElements { [name: string]: unknown } }`;

const { entries } = readPublicApi();

/** A sample that imports from `hazel-web` stands alone. Any other gets every export, an `app` and a `scene`. */
function moduleOf({ code, given, path }) {
  const isWhole = path !== undefined || /from 'hazel-web'/.test(code);
  const isFree = (name) =>
    !new RegExp(`^(?:export )?(?:async )?(?:class|const|let|function|interface|type) ${name}\\b`, 'm').test(code);
  const imports = ['hazel-web', 'hazel-web/physics'].map((entry) => {
    const names = entries[entry].map(({ name }) => name).filter((name) => isFree(name));
    return `import { ${names.join(', ')} } from '${entry}';`;
  });
  const assumed = ['app: Application', 'scene: SceneLayer'].filter((each) => isFree(each.split(':')[0]));
  const declarations = [...(isWhole ? [] : assumed), ...given.split('; ').filter(Boolean)].map(
    (each) => `declare const ${each};`,
  );
  // After the code, so that an error's line is the sample's.
  return [code, ...(isWhole ? ['export {};'] : imports), ...declarations].join('\n');
}

/** Returns the compiler's complaints, each with its page and line. */
function compile(manual) {
  rmSync(FOLDER, { recursive: true, force: true });
  const origins = new Map();
  const write = (file, text) => {
    mkdirSync(dirname(join(FOLDER, file)), { recursive: true });
    writeFileSync(join(FOLDER, file), text);
  };
  for (const page of manual) {
    for (const sample of samplesOf(page)) {
      const file = `${basename(page.file, '.md')}/${sample.path ?? `line-${sample.line}.${sample.language.replace('j', 't')}`}`;
      origins.set(file, (line) => `${page.file}:${sample.line + line - 1}`);
      write(file, moduleOf(sample));
    }
  }
  write('ambient.d.ts', AMBIENT);
  const compilerOptions = {
    noUnusedLocals: false,
    verbatimModuleSyntax: false,
    allowImportingTsExtensions: true,
    jsx: 'preserve',
  };
  write(
    'tsconfig.json',
    JSON.stringify({ extends: '../../tsconfig.json', compilerOptions, include: ['.', '../../engine/modules.d.ts'] }),
  );
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['../../node_modules/typescript/bin/tsc', '--pretty', 'false'],
    { cwd: FOLDER, encoding: 'utf8' },
  );
  const complaints = `${stdout}${stderr}`.replace(
    /^(.+?)\((\d+),\d+\)/gm,
    (whole, file, line) => origins.get(file)?.(Number(line)) ?? whole,
  );
  return { complaints: status === 0 ? '' : complaints || 'The compiler did not run.', count: origins.size };
}

test('every code sample in the manual compiles', () => {
  const { complaints, count } = compile(pages);
  if (complaints) throw new Error(complaints);
  assert.ok(count > 40, `only ${count} samples were found`);
});

test('a wrong sample is reported with its page and line', () => {
  const text = "# Wrong\n\n```ts\napp.step(0);\napp.pushLayer('game');\n```\n";
  assert.match(compile([{ file: 'docs/wrong.md', text }]).complaints, /^docs\/wrong.md:5: error/);
});

test('the program of the first release still compiles', () => {
  const file = 'test/fixtures/release-1/program.ts';
  const { complaints, count } = compile([{ file, text: `\`\`\`ts\n${readFileSync(file, 'utf8')}\`\`\`\n` }]);
  assert.equal([complaints, count], ['', 1]);
});

test.run();
