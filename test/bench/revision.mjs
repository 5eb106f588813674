// Builds the package of another git revision, to measure against.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../.scripts/install.mjs';

const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();

/** The commit that a revision names, or undefined if git knows none. */
export function commitOf(revision) {
  try {
    return git('rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`);
  } catch {
    return undefined;
  }
}

/** Builds a commit with its own build script and locked packages, once, and returns the folder of its built files. */
export function buildCommit(commit) {
  const folder = join(root, 'out/bench/revisions', commit);
  const stamp = join(folder, 'dist/.complete');
  if (!existsSync(stamp)) {
    console.error(`Building ${commit.slice(0, 7)}...`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    git('archive', '--output', join(folder, 'source.tar'), commit);
    const options = { cwd: folder, stdio: ['ignore', 2, 2] };
    execFileSync('tar', ['-xf', 'source.tar'], options);
    execFileSync(process.execPath, ['esbuild.mjs', 'package'], options);
    writeFileSync(stamp, '');
  }
  return join(folder, 'dist');
}
