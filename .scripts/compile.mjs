// Compiles the engine's files one at a time. The package, the sandbox and the tests' bundles all go through here, so
// the tests run what users get, and the code of users, tests and libraries is left as it is.
import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { transform, transformSync } from 'esbuild';
import { inlineGlConstants } from './gl-constants.mjs';
import { filesIn, root } from './install.mjs';
import { renamingFor } from './internal-members.mjs';
import { minifyGlsl, sharedNamesOf } from './minify-glsl.mjs';
import { isEngineSource } from './sources.mjs';

const optionsFor = (source, sourcefile) => ({
  loader: 'ts',
  target: 'es2022',
  sourcefile,
  treeShaking: true,
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
  ...renamingFor(source),
});

/**
 * esbuild declares a field for each parameter property, and does not rename that declaration. The constructor assigns the
 * property anyway, so the declaration goes where it is renamed or private. Lines stay, for the sake of source maps.
 */
function withoutParameterFields(code, source, { mangleCache }) {
  const isPrivateParameter = (name) =>
    source.includes(`private readonly ${name}`) && code.includes(`this.${name} = ${name};`);
  const isSpare = (name) => Object.hasOwn(mangleCache, name) || isPrivateParameter(name);
  return code.replace(/^ {2}(\w+);$/gm, (line, name) => (isSpare(name) ? '' : line));
}

/** The JavaScript of an engine file, which is given by its path from the root. */
export function compileEngineFile(file) {
  const source = readFileSync(join(root, file), 'utf8');
  const options = optionsFor(source, file);
  return withoutParameterFields(transformSync(inlineGlConstants(source), options).code, source, options);
}

/** The minified GLSL of a file in `shaders/`, which is given by its path from the root. */
export function compileShaderFile(file) {
  const read = (path) => readFileSync(join(root, path), 'utf8');
  return minifyGlsl(read(file), sharedNamesOf(filesIn('shaders').map(read)));
}

/** The last result for each path, because a test process makes many bundles of the same files. */
const compiled = new Map();

/** Returns undefined where the bundler should read the source itself: there is nothing to change, or an error to report. */
async function compileWithMap(path, source) {
  const [code, options] = [inlineGlConstants(source), optionsFor(source, basename(path))];
  if (code === source && Object.keys(options.mangleCache).length === 0) return undefined;
  const result = await transform(code, { ...options, sourcemap: 'inline', sourcesContent: false }).catch(() => {});
  return result && { contents: withoutParameterFields(result.code, source, options), loader: 'js' };
}

const fromRoot = (path) => relative(root, path).replaceAll('\\', '/');

/** The esbuild plugin that every bundle of the engine's source needs. */
export const compileEngine = {
  name: 'compile-engine',
  setup(build) {
    build.onLoad({ filter: /[\\/]engine[\\/].*\.ts$/, namespace: 'file' }, ({ path }) => {
      if (!isEngineSource(fromRoot(path))) return undefined;
      const source = readFileSync(path, 'utf8');
      if (compiled.get(path)?.source !== source) compiled.set(path, { source, result: compileWithMap(path, source) });
      return compiled.get(path).result;
    });
    build.onLoad({ filter: /\.glsl$/, namespace: 'file' }, ({ path }) =>
      fromRoot(path).startsWith('shaders/')
        ? { contents: compileShaderFile(fromRoot(path)), loader: 'text' }
        : undefined,
    );
  },
};
