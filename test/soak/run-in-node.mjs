import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { installPackages, root } from '../../.scripts/install.mjs';

/** Bundles a script of this folder, and runs it with this process's arguments. */
export async function runInNode(script) {
  installPackages();
  const { bundleForNode } = await import('../support/bundle.mjs');
  const bundle = await bundleForNode(join(root, 'test/soak', script));
  try {
    execFileSync(process.execPath, ['--enable-source-maps', bundle, ...process.argv.slice(2)], {
      cwd: root,
      stdio: 'inherit',
    });
  } catch {
    process.exitCode = 1;
  }
}
