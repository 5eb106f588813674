import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../install.mjs';
import { exampleFolders, readExampleIds } from './example-files.mjs';

/** Finds relative imports, those of types included, which a bundler's graph leaves out. */
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*['"](\.\.?\/[^'"]+)['"]/g;
const COMMENT_LINE = /^\s*(\/\/|\/?\*).*/gm;

// Every path here starts from `sandbox/`.
const fileAt = (path) => join(root, 'sandbox', path);
const existing = (...paths) => paths.filter((path) => existsSync(fileAt(path)));
const entryOf = (id) => existing(`examples/${id}.ts`, `examples/${id}/main.ts`)[0];

/** The text of each file that is reached from `starts`, by its path, in the order that they are found. */
function readImported(starts) {
  const texts = new Map(starts.map((path) => [path, '']));
  for (const path of texts.keys()) {
    const text = readFileSync(fileAt(path), 'utf8');
    texts.set(path, text);
    for (const [, specifier] of text.replace(COMMENT_LINE, '').matchAll(RELATIVE_IMPORT)) {
      const [target] = existing(posix.join(posix.dirname(path), specifier).replace(/\.js$/, '.ts'));
      if (target && !texts.has(target)) texts.set(target, '');
    }
  }
  return texts;
}

function indexModule() {
  const names = readExampleIds();
  const rows = names.filter(entryOf).map((id) => {
    const [config] = existing(`examples/${id}/hazel-web.config.ts`);
    const facts = JSON.stringify({ config: config && `sandbox/${config}` });
    return `${JSON.stringify(id)}: { ...${facts}, load: () => import(${JSON.stringify(`listing:${id}`)}) }`;
  });
  return { contents: `export default { ${rows.join(', ')} };`, watchDirs: exampleFolders() };
}

/** GLSL is imported, not copied in, so that under `npm start` an edited shader changes no script. */
function listingModule(id) {
  const texts = [...readImported([entryOf(id), ...existing(`examples/${id}/schemas.ts`)])];
  const isShader = (path) => path.endsWith('.glsl');
  const imports = texts.map(([path], at) =>
    isShader(path) ? `import text${at} from ${JSON.stringify(`./${path}`)};` : '',
  );
  const rows = texts.map(
    ([path, text], at) => `${JSON.stringify(path)}: ${isShader(path) ? `text${at}` : JSON.stringify(text)}`,
  );
  return {
    contents: `${imports.join('')} export default { ${rows.join(', ')} };`,
    resolveDir: fileAt('.'),
    watchFiles: texts.map(([path]) => fileAt(path)),
  };
}

/** `sandbox:listings` has a loader for each example, which gives the text of the example and of all that it imports. */
export const listings = {
  name: 'listings',
  setup(build) {
    build.onResolve({ filter: /^(sandbox:listings|listing:)/ }, ({ path }) => ({ path, namespace: 'listing' }));
    build.onLoad({ filter: /^sandbox:/, namespace: 'listing' }, indexModule);
    build.onLoad({ filter: /^listing:/, namespace: 'listing' }, ({ path }) => listingModule(path.split(':')[1]));
  },
};
