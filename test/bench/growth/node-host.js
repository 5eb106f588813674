// Runs a file of cases in this Node process, and prints the results as JSON.
import * as hz from 'hazel-web';
import { compareSizes } from './compare.js';
import { listOf, worldOf } from './kit.js';

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Bytes. A heap this large holds the garbage of earlier runs, whose collection would be timed with this one. */
const FULL_HEAP = 300e6;

/** The time at N is the mean of ten apps that are all set up first, so that both sizes use as much memory. */
async function time(testCase, size) {
  if (process.memoryUsage().heapUsed > FULL_HEAP) gc();
  const apps = listOf((10 * testCase.size) / size, () => new hz.Application(new hz.HeadlessWindow(), { seed: 1 }));
  const copies = await Promise.all(apps.map((app) => testCase.prepare(size, worldOf(app))));
  gc({ type: 'minor' });
  const [cpuBefore, wallBefore] = [cpuMs(), performance.now()];
  for (const { run } of copies) {
    const result = run();
    if (result instanceof Promise) await result;
  }
  // Wall time and the process's CPU time are both upper bounds on the work's. The tighter is kept.
  const spent = Math.min(performance.now() - wallBefore, cpuMs() - cpuBefore);
  if (copies.at(-1).check() !== true) throw new Error(`The work was not done at size ${size}.`);
  return spent / copies.length;
}

export async function host(cases) {
  console.log(JSON.stringify(await compareSizes(cases, process.argv[2], time)));
}
