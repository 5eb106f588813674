// Runs each repeated operation of the public API at N and at 10 N, to find costs that grow faster than the work.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../../.scripts/install.mjs';
import { serve } from '../../support/server.mjs';
import { bundle } from '../bundle.mjs';
import { ISOLATED } from '../lab.mjs';
import { compareSizes } from './compare.js';
import { printTable } from './table.mjs';

const folder = join(root, 'test/bench/growth');
const PAGE = '<!doctype html><link rel=icon href=data:,><script type=module src=/page.js></script><body>';
/** With a young generation this big, few samples meet a garbage collection. */
const NODE_FLAGS = ['--expose-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'];
const TIMEOUT_MS = 120_000;

/** One script of a host, which is `node-host.js` or `page-host.js`, and a file of cases. */
async function scriptOf(built, host, file, platform) {
  const contents = `import { host } from './${host}'; import { cases } from './cases/${file}'; await host(cases);`;
  const alias = {
    'hazel-web': join(built, 'engine/index.js'),
    'hazel-web/testing': join(built, 'engine/testing/index.js'),
    'hazel-web/physics': join(built, 'engine/physics/index.js'),
  };
  const [{ text }] = await bundle(built, { stdin: { contents, resolveDir: folder }, alias, platform });
  return text;
}

async function measureInNode(built, file, pattern) {
  const script = join(root, 'out/bench/growth', file.replace(/\.js$/, '.mjs'));
  mkdirSync(join(script, '..'), { recursive: true });
  writeFileSync(script, await scriptOf(built, 'node-host.js', file, 'node'));
  const options = { cwd: root, timeout: TIMEOUT_MS };
  const { stdout } = await promisify(execFile)(process.execPath, [...NODE_FLAGS, script, pattern], options);
  return JSON.parse(stdout);
}

async function measureInBrowser(browser, built, file, pattern) {
  const script = await scriptOf(built, 'page-host.js', file, 'browser');
  const server = await serve((path) => (path === '/page.js' ? script : PAGE), ISOLATED);
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  try {
    await page.goto(server.url);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const threadMs = async () =>
      1000 * (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
    // Wall time and the thread's CPU time are both upper bounds on the work's. The tighter is kept.
    const time = async ({ name }, size) => {
      await page.evaluate((args) => growth.prepare(...args), [name, size]);
      const before = await threadMs();
      const wall = await page.evaluate(() => growth.run());
      const cpu = (await threadMs()) - before;
      await page.evaluate(() => growth.check());
      return Math.min(wall, cpu);
    };
    return await compareSizes(await page.evaluate(() => growth.cases), pattern, time);
  } finally {
    await page.close();
    server.close();
  }
}

/**
 * Prints the table of the cases whose names match `pattern`, and throws if one fails. `built` is the package's folder.
 * Each file of cases gets a fresh process, and those named `drawn-*.js` get a page.
 */
export async function measureGrowth(browser, built, pattern) {
  const results = [];
  for (const file of readdirSync(join(folder, 'cases'))) {
    const start = performance.now();
    const measure = file.startsWith('drawn-') ? measureInBrowser.bind(null, browser) : measureInNode;
    results.push(...(await measure(built, file, pattern)));
    console.error(`growth ${file}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
  if (results.length === 0) throw new Error(`No case's name matches "${pattern}".`);
  printTable(results);
  const failed = results.filter(({ ok }) => !ok).map(({ name }) => name);
  if (failed.length > 0) throw new Error(`${failed.length} of ${results.length} cases failed: ${failed.join('; ')}`);
  return {
    cases: results.length,
    namedExceptions: results.filter(({ reason, nextRatio }) => reason || nextRatio).length,
  };
}
