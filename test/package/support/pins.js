import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../.scripts/install.mjs';
import { readJson } from './commands.js';

/**
 * Gives a project the checkout's locked versions, and over them those of `lock`. npm keeps the ones that the project
 * asks for and drops the rest, so a dependency that the package forgets to declare is still missed.
 */
export function pinVersions(project, lock = { packages: { '': {} } }) {
  const packages = { ...readJson(root, 'package-lock.json').packages, ...lock.packages };
  writeFileSync(join(project, 'package-lock.json'), JSON.stringify({ lockfileVersion: 3, packages }));
}
