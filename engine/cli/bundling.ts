// How the edit and replay commands bundle a project's config and all that it imports.
import { join } from 'node:path';
import { type BuildOptions, formatMessages, type Message } from 'esbuild';
import { CONFIG_NAMES, projectImports } from '../testing/pixels/project-imports.js';
import { ownFolder, ownManifest } from './own-package.js';

const NODE_ONLY = ['hazel-web/vite'];

/** A build with these options stays in memory, so its `outdir` is never written. */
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

export const PROJECT_OPTIONS = {
  ...BUILD_OPTIONS,
  sourcemap: true,
  ...projectImports(),
} as const satisfies BuildOptions;

/** The files that may be the project's config, of which the first that exists counts. */
export function configCandidates(root: string, named: string | undefined): string[] {
  return named ? [named] : CONFIG_NAMES.map((name) => join(root, name));
}

/** The package's entry points for a page: the name that code imports, the name of its script, and its file. */
export function entryPoints(): { name: string; out: string; in: string }[] {
  return Object.entries(ownManifest().exports).flatMap(([path, target]) => {
    const name = `hazel-web${path.slice(1)}`;
    return typeof target === 'string' || NODE_ONLY.includes(name)
      ? []
      : { name, out: name.replace('/', '-'), in: join(ownFolder(), target.default) };
  });
}

/** The first line sums up the first error. */
export async function describeErrors(errors: Message[]): Promise<string> {
  const [{ location, text }] = errors;
  const place = location && !location.file.startsWith('hazel-web:') ? `${location.file}:${location.line}: ` : '';
  const messages = await formatMessages(errors, { kind: 'error', color: false });
  return `${place}${text}\n\n${messages.join('').trim()}`;
}
