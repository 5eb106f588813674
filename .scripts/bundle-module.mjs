import { buildSync } from 'esbuild';
import { root } from './install.mjs';
import { librariesIn } from './licenses.mjs';

/**
 * Bundles one minified module for the package, with more of esbuild's `options`. Returns its code and the folders of
 * the libraries in it, whose licences the caller appends.
 */
export function bundleModule(entryPoint, options) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [entryPoint],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    keepNames: true,
    legalComments: 'none',
    metafile: true,
    write: false,
    ...options,
  });
  return { code: outputFiles[0].text, libraries: librariesIn(metafile) };
}
