import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { filesIn, root } from '../install.mjs';
import { exampleFolders } from './example-files.mjs';

/**
 * Keeps GLSL out of the scripts, so that editing a shader changes no script and the page need not reload. All of it is in
 * one file, because modules that each awaited their own would load one after another.
 */
export const fetchedShaders = {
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
