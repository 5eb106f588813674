import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, type BuildResult, build } from 'esbuild';
import { ownFolder, ownManifest } from '../own-package.js';

/** Both builds stay in memory, so their `outdir` is never written. */
export const BUILD_OPTIONS = {
  outdir: 'out',
  write: false,
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  keepNames: true,
  logLevel: 'silent',
} as const satisfies BuildOptions;

export const outputsOf = ({ outputFiles = [] }: BuildResult): Map<string, Uint8Array> =>
  new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));

/** The package's entry points: the name that code imports, the name of its script, and its file. */
export function entryPoints(): { name: string; out: string; in: string }[] {
  return Object.entries(ownManifest().exports).flatMap(([path, target]) => {
    const name = `hazel-web${path.slice(1)}`;
    return typeof target === 'string'
      ? []
      : { name, out: name.replace('/', '-'), in: join(ownFolder(), target.default) };
  });
}

/** Bundles the page and every entry point together, so that the editor and the project's code share one engine. */
export async function buildEngineScripts(): Promise<Map<string, Uint8Array>> {
  const page = { out: 'page', in: fileURLToPath(new URL('page/main.js', import.meta.url)) };
  const entries = [page, ...entryPoints()].map((entry) => ({ in: entry.in, out: entry.out }));
  return outputsOf(await build({ ...BUILD_OPTIONS, absWorkingDir: ownFolder(), entryPoints: entries }));
}
