import { cpSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { highlight } from 'sugar-high';
import { compileEngine, compileLiveEngine } from './compile.mjs';
import { filesIn, root } from './install.mjs';
import { serveBuild } from './serve-build.mjs';

const EXAMPLE_ASSET = /sandbox[\\/]examples[\\/][^\\/]+[\\/]assets[\\/]/;
const EDITOR_PROJECT = 'sandbox/examples/slingshot/';

const siteOptions = (outdir, isLive) => ({
  absWorkingDir: root,
  entryPoints: [
    'sandbox/index.html',
    'sandbox/gallery.css',
    'sandbox/gallery.ts',
    'sandbox/editor.html',
    'sandbox/editor.css',
    'sandbox/editor.ts',
    ...(isLive ? ['sandbox:assets'] : []),
  ],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  minify: !isLive,
  keepNames: true,
  sourcemap: isLive,
  loader: { '.html': 'copy', '.glsl': 'text' },
  assetNames: 'sandbox/[dir]/[name]',
  outbase: 'sandbox',
  define: { LIVE_RELOAD: String(isLive) },
  plugins: [listings, editorFiles, ...(isLive ? [servedAssets, fetchedShaders, compileLiveEngine] : [compileEngine])],
  logLevel: 'warning',
});

export async function buildSite(outdir = join(root, 'dist/site')) {
  rmSync(outdir, { recursive: true, force: true });
  await esbuild.build(siteOptions(outdir, false));
  for (const file of exampleAssets()) cpSync(join(root, file), resolve(root, outdir, file));
}

export async function serveSite({ host, port }) {
  const server = await serveBuild(siteOptions(join(root, 'out/site'), true), { host, port });
  for (const address of server.hosts) console.log(`The sandbox is at http://${address}:${server.port}/`);
}

/** The site keeps these at their paths in the repository, so one relative address serves a page and a Node test. */
function exampleAssets() {
  return filesIn('sandbox/examples').filter((file) => EXAMPLE_ASSET.test(file) && !isFolder(file));
}

/** Watched, so that a file that is added anywhere among the examples starts a build. */
function exampleFolders() {
  return ['sandbox/examples', ...filesIn('sandbox/examples').filter(isFolder)].map((folder) => join(root, folder));
}

const isFolder = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory();

/** `sandbox:assets` imports each asset that there is now. As entry points, they would be listed only once. */
const servedAssets = {
  name: 'served-assets',
  setup(build) {
    build.onResolve({ filter: /^sandbox:assets$/ }, ({ path }) => ({ path, namespace: 'assets' }));
    build.onLoad({ filter: /./, namespace: 'assets' }, () => ({
      contents: exampleAssets()
        .map((file) => `import ${JSON.stringify(`asset:${file}`)};`)
        .join('\n'),
      watchDirs: exampleFolders(),
    }));
    build.onResolve({ filter: /^asset:/ }, ({ path }) => ({ path: join(root, path.slice('asset:'.length)) }));
    build.onLoad({ filter: EXAMPLE_ASSET }, ({ path }) => ({ contents: readFileSync(path), loader: 'copy' }));
  },
};

/** `sandbox:listings` maps each example file's path to a loader of its text, highlighted unless it is GLSL. */
const listings = {
  name: 'listings',
  setup(build) {
    build.onResolve({ filter: /^(sandbox:listings|listing:)/ }, ({ path }) => ({ path, namespace: 'listing' }));
    build.onLoad({ filter: /^sandbox:/, namespace: 'listing' }, () => {
      const files = filesIn('sandbox/examples').filter((file) => /\.(ts|glsl)$/.test(file));
      const entry = (file) =>
        `'${file.slice('sandbox/examples/'.length)}': () => import('${file.endsWith('.ts') ? 'listing:' : './'}${file}')`;
      return {
        contents: `export default { ${files.map(entry).join(', ')} };`,
        resolveDir: root,
        watchDirs: exampleFolders(),
      };
    });
    build.onLoad({ filter: /^listing:/, namespace: 'listing' }, ({ path }) => {
      const file = join(root, path.slice('listing:'.length));
      return { contents: highlight(readFileSync(file, 'utf8')), loader: 'text', watchFiles: [file] };
    });
  },
};

/** `sandbox:editor-files` lists the assets of the editor's sample project, because a static host lists no folder. */
const editorFiles = {
  name: 'editor-files',
  setup(build) {
    build.onResolve({ filter: /^sandbox:editor-files$/ }, ({ path }) => ({ path, namespace: 'editor-files' }));
    build.onLoad({ filter: /./, namespace: 'editor-files' }, () => {
      const files = exampleAssets().filter((file) => file.startsWith(EDITOR_PROJECT));
      const contents = JSON.stringify(files.map((file) => file.slice(EDITOR_PROJECT.length)));
      return { contents, loader: 'json', watchDirs: exampleFolders() };
    });
  },
};

/**
 * Keeps GLSL out of the scripts, so that editing a shader changes no script and the page need not reload. All of it is in
 * one file, because modules that each awaited their own would load one after another.
 */
const fetchedShaders = {
  name: 'fetched-shaders',
  setup(build) {
    const pathOf = (file) => relative(root, resolve(root, file)).replaceAll('\\', '/');
    build.onResolve({ filter: /^sandbox:shaders/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'shaders' }));
    build.onLoad({ filter: /\.json$/, namespace: 'shaders' }, () => {
      const files = ['shaders', 'sandbox']
        .flatMap((folder) => filesIn(folder))
        .filter((file) => file.endsWith('.glsl'));
      const texts = files.map((file) => [pathOf(file), readFileSync(join(root, file), 'utf8')]);
      const watchFiles = files.map((file) => join(root, file));
      const watchDirs = [join(root, 'shaders'), ...exampleFolders()];
      return { contents: JSON.stringify(Object.fromEntries(texts)), loader: 'file', watchFiles, watchDirs };
    });
    build.onLoad({ filter: /./, namespace: 'shaders' }, () => ({
      contents: `import url from 'sandbox:shaders.json';
        import { fetchShaders } from './sandbox/live-reload.ts';
        export default await fetchShaders(url);`,
      resolveDir: root,
    }));
    build.onLoad({ filter: /\.glsl$/ }, ({ path }) => ({
      contents: `import shaders from 'sandbox:shaders'; export default shaders[${JSON.stringify(pathOf(path))}];`,
    }));
  },
};
