// How many times faster than real time Brave is played in Node.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../.scripts/install.mjs';
import { bundleForNode } from '../support/bundle.mjs';
import { median } from './report.mjs';

/** The median and the slowest of the battles, which a process of their own plays and checks. */
export async function measureBrave() {
  const bundle = await bundleForNode(join(root, 'test/bench/lib/brave-play.js'));
  const battles = JSON.parse(execFileSync(process.execPath, [bundle], { cwd: root, encoding: 'utf8' }));
  const speeds = battles.map(({ speed }) => speed);
  return {
    timesRealTime: median(speeds),
    slowest: Math.min(...speeds),
    battles: battles.length,
    gameSeconds: battles.reduce((sum, { seconds }) => sum + seconds, 0),
  };
}
