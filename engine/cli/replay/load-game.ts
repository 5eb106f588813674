import { existsSync } from 'node:fs';
import { inspect } from 'node:util';
import type { EditorProject } from '../../editor/index.js';
import { configCandidates } from '../bundling.js';
import { UsageError } from '../usage-error.js';
import { bundleConfig } from './bundle-config.js';

const EXAMPLE = 'export default { create: (window) => new Game(window) };';

/** A config that can make its game. */
export type Game = EditorProject & Required<Pick<EditorProject, 'create'>>;

export function findConfig(root: string, named: string | undefined): string {
  const config = configCandidates(root, named).find((file) => existsSync(file));
  if (config) return config;
  throw new UsageError(
    `${root} has no hazel-web.config.ts, which replay needs to make the game. Name the project's folder with ` +
      `--project or the file with --config, or add that file:\n  ${EXAMPLE}`,
  );
}

/** Bundles and runs the config, and resolves to its default export. */
export async function loadGame(root: string, config: string): Promise<Game> {
  const url = await bundleConfig(root, config);
  process.setSourceMapsEnabled(true);
  const module = (await import(url).catch((error: unknown) => {
    const rule = 'It and all that it imports run in Node, so import no file that needs a page or starts the game.';
    throw new UsageError(`${config} threw while it was imported. ${rule}\n${inspect(error)}`);
  })) as { default?: EditorProject };
  if (typeof module.default?.create === 'function') return module.default as Game;
  throw new UsageError(`${config} has no "create", which replay needs to make the game. Add it, as in:\n  ${EXAMPLE}`);
}
