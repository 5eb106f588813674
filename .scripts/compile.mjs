// Compiles the engine's files one at a time. The package, the sandbox and the tests' bundles all go through here, so
// the tests run what users get, and the code of users, tests and libraries is left as it is.
import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { transform, transformSync } from 'esbuild';
import { inlineGlConstants } from './gl-constants.mjs';
import { filesIn, root } from './install.mjs';
import { renamingFor, SHORT_MEMBERS } from './internal-members.mjs';
import { minifyGlsl, sharedNamesOf } from './minify-glsl.mjs';
import { shrinkParameterProperties } from './parameter-properties.mjs';
import { isEngineSource } from './sources.mjs';

const read = (file) => readFileSync(join(root, file), 'utf8');

const PLAIN_OPTIONS = {
  loader: 'ts',
  target: 'es2022',
  treeShaking: true,
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
};

const optionsFor = (source, sourcefile, shortMembers) => ({
  ...PLAIN_OPTIONS,
  sourcefile,
  ...renamingFor(source, shortMembers),
});

/** The JavaScript of an engine file, which is given by its path from the root. */
export function compileEngineFile(file) {
  const source = read(file);
  const options = optionsFor(source, file, SHORT_MEMBERS);
  return shrinkParameterProperties(transformSync(inlineGlConstants(source), options).code, source, options.mangleCache);
}

/** The JavaScript of a file of the command, in which nothing is renamed. */
export const compileCommandFile = (file) => transformSync(read(file), { ...PLAIN_OPTIONS, sourcefile: file }).code;

const readSharedNames = () => sharedNamesOf(filesIn('shaders').map(read));

/** The minified GLSL of a file in `shaders/`, which is given by its path from the root. */
export function compileShaderFile(file, sharedNames = readSharedNames()) {
  return minifyGlsl(read(file), sharedNames);
}

/** Returns undefined where the bundler should read the source itself: there is nothing to change, or an error to report. */
async function compileWithMap(path, source, shortMembers) {
  const [code, options] = [inlineGlConstants(source), optionsFor(source, basename(path), shortMembers)];
  const isUnchanged = code === source && Object.keys(options.mangleCache).length === 0;
  if (isUnchanged && !source.includes('private readonly')) return undefined;
  const result = await transform(code, { ...options, sourcemap: 'inline', sourcesContent: false }).catch(() => {});
  return result && { contents: shrinkParameterProperties(result.code, source, options.mangleCache), loader: 'js' };
}

const fromRoot = (path) => relative(root, path).replaceAll('\\', '/');

function pluginFor(shortMembers) {
  /** The last result for each path, because a test process makes many bundles of the same files. */
  const compiled = new Map();
  const setup = (build) => {
    let sharedNames;
    build.onStart(() => {
      sharedNames = undefined;
    });
    build.onLoad({ filter: /[\\/]engine[\\/].*\.ts$/, namespace: 'file' }, ({ path }) => {
      if (!isEngineSource(fromRoot(path))) return undefined;
      const source = readFileSync(path, 'utf8');
      if (compiled.get(path)?.source !== source)
        compiled.set(path, { source, result: compileWithMap(path, source, shortMembers) });
      return compiled.get(path).result;
    });
    // The editor imports its style sheets as text. Those of the sandbox stay style sheets.
    build.onLoad({ filter: /[\\/](engine|dockview)[\\/].*\.css$/, namespace: 'file' }, ({ path }) =>
      fromRoot(path).startsWith('sandbox/') ? undefined : { contents: readFileSync(path), loader: 'text' },
    );
    build.onLoad({ filter: /\.glsl$/, namespace: 'file' }, ({ path }) =>
      fromRoot(path).startsWith('shaders/')
        ? { contents: compileShaderFile(fromRoot(path), (sharedNames ??= readSharedNames())), loader: 'text' }
        : undefined,
    );
  };
  return { name: 'compile-engine', setup };
}

/** The esbuild plugin that every bundle of the engine's source needs. */
export const compileEngine = pluginFor(SHORT_MEMBERS);

/** The same for a watching build. It leaves out the short names, which are safe only for the source as it was at the start. */
export const compileLiveEngine = pluginFor(new Map());
