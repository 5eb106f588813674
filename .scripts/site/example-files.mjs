import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from '../install.mjs';

const EXAMPLE_ASSET = /sandbox[\\/](examples[\\/][^\\/]+[\\/]assets|site[\\/]thumbnails)[\\/]/;
const EDITOR_PROJECT = 'sandbox/examples/slingshot/';

/** The site keeps these at their paths in the repository, so one relative address serves a page and a Node test. */
export function exampleAssets() {
  return filesIn('sandbox').filter((file) => EXAMPLE_ASSET.test(file) && !isFolder(file));
}

/** The names of the files and folders in `sandbox/examples`, without `.ts`. */
export const readExampleIds = () =>
  readdirSync(join(root, 'sandbox/examples')).map((name) => name.replace(/\.ts$/, ''));

/** Watched, so that a file that is added anywhere among the examples starts a build. */
export function exampleFolders() {
  return ['sandbox/examples', ...filesIn('sandbox/examples').filter(isFolder)].map((folder) => join(root, folder));
}

const isFolder = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory();

/** `sandbox:assets` imports each asset that there is now. As entry points, they would be listed only once. */
export const servedAssets = {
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

/** `sandbox:editor-files` lists the assets of the editor's sample project, because a static host lists no folder. */
export const editorFiles = {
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
