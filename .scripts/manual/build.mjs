import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readEngineDeclarations } from './declarations/engine.mjs';

/** Writes `docs/` and `api/` into the folder of the static site. */
export async function writeManual(outdir) {
  const [declarations, pages, { manualFiles }] = await Promise.all([
    readEngineDeclarations(),
    // These are imported late, so that `npm start` and the package's build do not wait for their libraries.
    import('./markdown/pages.mjs').then(({ readPages }) => readPages()),
    import('./files.mjs'),
  ]);
  for (const [path, make] of manualFiles(pages, declarations)) {
    mkdirSync(dirname(join(outdir, path)), { recursive: true });
    writeFileSync(join(outdir, path), make());
  }
}
