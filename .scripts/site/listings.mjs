import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { highlight } from 'sugar-high';
import { filesIn, root } from '../install.mjs';
import { exampleFolders } from './example-files.mjs';

/** `sandbox:listings` maps each example file's path to a loader of its text, highlighted unless it is GLSL. */
export const listings = {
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
