import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from './usage-error.js';

/** Checks the folder and the config that the command line names. `root` is the folder's real path. */
export function findProject(named: { folder: string; config: string | undefined }): {
  root: string;
  config: string | undefined;
} {
  const [folder, config] = [resolve(named.folder), named.config && resolve(named.config)];
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new UsageError(`there is no folder ${folder}. Name the project's folder, or run the command in it.`);
  if (config && !(existsSync(config) && statSync(config).isFile()))
    throw new UsageError(`--config: there is no file ${config}.`);
  return { root: realpathSync.native(folder), config };
}
