// node test/soak/monkey.mjs [--game shooter,brave] [--events 1000000] [--seed 1]
// The monkey, for longer than CI has time for. A fault leaves its recording in out/.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { installPackages, root } from '../../.scripts/install.mjs';

installPackages();
const { bundleForNode } = await import('../support/bundle.mjs');
const bundle = await bundleForNode(join(root, 'test/soak/monkey-play.js'));
try {
  execFileSync(process.execPath, ['--enable-source-maps', bundle, ...process.argv.slice(2)], {
    cwd: root,
    stdio: 'inherit',
  });
} catch {
  process.exitCode = 1;
}
