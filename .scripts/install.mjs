import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** The paths from the root of all that a folder holds, with forward slashes and in order. */
export const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .sort();

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Installs a folder's locked packages, unless they are all there. It imports only from Node, so it runs first. */
export function installPackages(folder = root) {
  const { dependencies, devDependencies } = readJson(join(folder, 'package.json'));
  const locked = readJson(join(folder, 'package-lock.json')).packages;
  const isInstalled = (name) => {
    const manifest = join(folder, 'node_modules', name, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version;
  };
  if (Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) return;

  console.error('Installing packages...');
  // Scripts stay off because `prepare` would call this again. The shell is for Windows, where npm is a batch file.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run';
  if (spawnSync(command, { cwd: folder, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    throw new Error(`The packages could not be installed. Run this in ${folder}:\n  ${command}`);
  }
}
