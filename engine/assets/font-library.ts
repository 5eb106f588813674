// Loads the fontkit library in Node. It is found by name at run time, so that no bundler sees an import.

import type { ParsedFont } from '../text/font-file.js';
import type { NodeProcess } from './nodejs.js';

interface Fontkit {
  create(bytes: Uint8Array): ParsedFont | { readonly fonts: readonly ParsedFont[] };
}

const LIBRARY = 'fontkit';

/** Reads a font file, or the first font of a collection, as a browser does. `address` is the file's URL. */
export async function parseFontFile(node: NodeProcess, bytes: Uint8Array, address: string): Promise<ParsedFont> {
  const font = (await loadLibrary(node, findLibrary(node, address))).create(bytes);
  return 'fonts' in font ? font.fonts[0] : font;
}

/**
 * A bundled engine cannot know where its package is. So the search starts from the program, the working folder and the
 * font, and goes through the engine's package, because a strict package manager puts the library only there.
 */
function findLibrary(node: NodeProcess, address: string): string {
  const { createRequire } = node.getBuiltinModule('node:module');
  const starts = [node.argv[1], `${node.cwd()}/`, address];
  for (const packages of [['hazel-web/package.json', LIBRARY], [LIBRARY]]) {
    for (const start of starts) {
      try {
        return packages.reduce((from, name) => createRequire(from).resolve(name), start);
      } catch {
        // The next start may find it.
      }
    }
  }
  throw new Error(`the package ${LIBRARY} was not found from ${node.cwd()}`);
}

async function loadLibrary(node: NodeProcess, path: string): Promise<Fontkit> {
  try {
    return node.getBuiltinModule('node:module').createRequire(path)(path) as Fontkit;
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_REQUIRE_ESM') throw error;
    // Node 22 can require an ES module only from 22.12 on.
    const { runInThisContext, constants } = node.getBuiltinModule('node:vm');
    const url = JSON.stringify(node.getBuiltinModule('node:url').pathToFileURL(path).href);
    const options = { importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
    return runInThisContext(`import(${url})`, options) as Promise<Fontkit>;
  }
}
