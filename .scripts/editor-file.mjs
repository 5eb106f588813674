// Builds `hazel-web/editor`: one module that holds the panels' libraries and CSS, so that games install none of them.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { bundleModule } from './bundle-module.mjs';
import { root } from './install.mjs';
import { withLicenses } from './licenses.mjs';

const ENGINE_IMPORT = /((?:from|import)\s*\(?"\.\.\/[^"]+)\.ts"/g;
const TYPE_IMPORT = /(?:from |import\()['"](.+?)['"]/g;

/** The module's code. It imports the rest of the engine from the package's files, which a project's code shares. */
export function bundleEditor() {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const engineParts = readdirSync(join(root, 'engine'), { withFileTypes: true })
    .filter(({ name }) => name !== 'editor')
    .map((entry) => `./engine/${entry.name}${entry.isDirectory() ? '/*' : ''}`);
  const { code, libraries } = bundleModule('engine/editor/index.ts', {
    outdir: 'engine/editor',
    external: [...engineParts, ...Object.keys(dependencies)],
    loader: { '.css': 'text', '.glsl': 'text' },
  });
  return withLicenses(code.replace(ENGINE_IMPORT, '$1.js"'), ['.', ...libraries]);
}

/** Removes the editor's declarations that its entry point does not reach. Throws if the rest name another package. */
export function pruneEditorDeclarations(outdir) {
  const folder = resolve(outdir, 'engine/editor');
  const reached = new Set([join(folder, 'index.d.ts')]);
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(TYPE_IMPORT)) {
      if (!path.startsWith('.')) throw new Error(`${file} names the types of ${path}, which games do not install.`);
      const target = join(dirname(file), path.replace(/\.js$/, '.d.ts'));
      if (target.startsWith(folder)) reached.add(target);
    }
  }
  for (const file of readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    if (file.endsWith('.d.ts') && !reached.has(file)) rmSync(file);
}
