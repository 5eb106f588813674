// node test/soak/monkey-reach.mjs [--game shooter,KeyAndDoor] [--events 10000] [--seeds 10]
// Counts the seeds with which the monkey gets to game over, or to the second room.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { installPackages, root } from '../../.scripts/install.mjs';

installPackages();
const { bundleForNode } = await import('../support/bundle.mjs');
const bundle = await bundleForNode(join(root, 'test/soak/monkey-reach-play.js'));
try {
  execFileSync(process.execPath, ['--enable-source-maps', bundle, ...process.argv.slice(2)], {
    cwd: root,
    stdio: 'inherit',
  });
} catch {
  process.exitCode = 1;
}
