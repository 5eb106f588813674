import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withClassExpressions } from './class-expressions.mjs';
import { compileCommandFile, compileEngineFile, compileShaderFile } from './compile.mjs';
import { bundleEditor, pruneEditorDeclarations } from './editor-file.mjs';
import { inlineNumbers } from './inline-numbers.mjs';
import { filesIn, root } from './install.mjs';
import { withModuleOrder } from './module-order.mjs';
import { buildSingleFile } from './single-file.mjs';
import { commandSources, engineSources, TEMPLATE } from './sources.mjs';

/** One JS file for each source file, so that a user's bundler can drop what the app does not import. The editor is one file. */
export function buildScripts(outdir) {
  const write = (file, text) => {
    mkdirSync(dirname(join(outdir, file)), { recursive: true });
    writeFileSync(join(outdir, file), text);
  };
  for (const folder of ['engine', 'shaders']) rmSync(join(outdir, folder), { recursive: true, force: true });

  const scripts = new Map(engineSources().map((file) => [file.replace(/\.ts$/, '.js'), compileEngineFile(file)]));
  for (const file of scripts.keys()) {
    const code = withClassExpressions(inlineNumbers(file, scripts)).replace(/(?<=from "[^"]+\.glsl)"/g, '.js"');
    write(file, file === 'engine/index.js' ? withModuleOrder(code, scripts) : code);
  }
  for (const file of commandSources()) write(file.replace(/\.ts$/, '.js'), compileCommandFile(file));
  write('engine/editor/index.js', bundleEditor());
  for (const file of filesIn('shaders'))
    write(`${file}.js`, `export default ${JSON.stringify(compileShaderFile(file))};\n`);
}

/** The scripts, their declarations, the starter and the single-file build. */
export function buildPackage(outdir = join(root, 'dist')) {
  buildScripts(outdir);
  cpSync(join(root, TEMPLATE), join(outdir, TEMPLATE), { recursive: true });
  chmodSync(join(outdir, 'engine/cli/main.js'), 0o755);
  buildSingleFile(outdir);
  const compiler = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [compiler, '-p', join(root, '.scripts/tsconfig.package.json'), '--outDir', outdir], {
    stdio: ['ignore', 2, 2],
  });
  pruneEditorDeclarations(outdir);
}
