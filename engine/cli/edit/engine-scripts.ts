import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildResult, build } from 'esbuild';
import { BUILD_OPTIONS, entryPoints } from '../bundling.js';
import { ownFolder } from '../own-package.js';

export const outputsOf = ({ outputFiles = [] }: BuildResult): Map<string, Uint8Array> =>
  new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));

/** Bundles the page and every entry point together, so that the editor and the project's code share one engine. */
export async function buildEngineScripts(): Promise<Map<string, Uint8Array>> {
  const page = { out: 'page', in: fileURLToPath(new URL('page/main.js', import.meta.url)) };
  const entries = [page, ...entryPoints()].map((entry) => ({ in: entry.in, out: entry.out }));
  return outputsOf(await build({ ...BUILD_OPTIONS, absWorkingDir: ownFolder(), entryPoints: entries }));
}
