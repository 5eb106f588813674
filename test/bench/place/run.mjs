// How soon a reload is back five minutes into Brave, and what the recorder adds to a frame of each game.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../.scripts/install.mjs';
import { withServer } from '../../package/support/commands.js';
import { bundleForNode, bundleForPage } from '../../support/bundle.mjs';
import { launchLightChromium } from '../../support/find-chromium.mjs';
import { filesUnder, serve } from '../../support/server.mjs';
import { ISOLATED } from '../lab.mjs';
import { median } from '../report.mjs';

const GAMES = ['brave', 'shooter', 'platformer', 'slingshot', 'rope-bridge'];
const RELOADS = 5;
const FRAME_MS = 1000 / 60;
const folder = join(root, 'out/bench/recordings');

/** `variant` is a pattern that picks among `reload` and `recorder`. */
export async function measurePlace(browser, variant) {
  mkdirSync(folder, { recursive: true });
  const recorder = await bundleForNode(join(root, 'test/bench/place/record.js'));
  execFileSync(process.execPath, [recorder, folder], { cwd: root });
  const lines = [];
  for (const [name, measure] of Object.entries({ reload: timeReloads, recorder: timeRecorder }))
    if (new RegExp(variant).test(name)) lines.push(...(await measure(browser)));
  return { text: lines.join('\n') };
}

/** The lab's browser also composites the page with the software rasteriser, which takes time from the replay. */
async function timeReloads(labBrowser) {
  const lines = [];
  const light = await launchLightChromium();
  await withServer('node esbuild.mjs serve --port 0', root, async ({ url }) => {
    lines.push(`Compositing on the CPU: ${await timeReloadsIn(light, url)}`);
    lines.push(`Compositing with SwiftShader: ${await timeReloadsIn(labBrowser, url)}`);
  }).finally(() => light.close());
  return lines;
}

function noteResume() {
  new MutationObserver(() => {
    const notice = document.querySelector('.hazel-place');
    if (notice?.dataset.state === 'seeking') window.stored ??= Object.values(sessionStorage).join('').length;
    if (notice?.dataset.state === 'live')
      window.live ??= { at: Date.now(), frame: window.app?.frameCount, text: notice.textContent };
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-state'] });
}

/** Under the sandbox's own dev server, from the request for a reload until input is live. */
async function timeReloadsIn(browser, url) {
  const file = join(folder, 'brave.json');
  const frames = JSON.parse(readFileSync(file, 'utf8')).checksums.length;
  const page = await browser.newPage({ viewport: { width: 900, height: 700 } });
  const cdp = await page.context().newCDPSession(page);
  const heapBytes = () => cdp.send('HeapProfiler.collectGarbage').then(() => cdp.send('Runtime.getHeapUsage'));
  await page.addInitScript(noteResume);
  await page.goto(`${url}examples.html?example=brave`);
  await page.waitForFunction(() => window.app?.state === 'title');
  const heapAtStart = await heapBytes();
  await loadRun(page, file, frames);
  const times = [];
  for (let count = 0; count < RELOADS; count++) {
    // A developer plays for a moment between edits, by when the shaders have compiled.
    await page.waitForTimeout(1000);
    const start = Date.now();
    await page.reload({ waitUntil: 'commit' });
    const live = await (await page.waitForFunction(() => window.live, undefined, { polling: 100 })).jsonValue();
    times.push((live.at - start) / 1000);
    if (live.frame < frames || live.text.includes('differently')) throw new Error(`Brave is not back: ${live.text}`);
  }
  const heap = ((await heapBytes()).usedSize - heapAtStart.usedSize) / 1e6;
  const stored = (await page.evaluate(() => window.stored)) / 1e6;
  await page.close();
  const range = `${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)}`;
  const sizes = `${stored.toFixed(1)} million characters stored, ${heap.toFixed(1)} MB more heap than at the title`;
  return `Brave is live again after ${frames} frames in ${median(times).toFixed(2)} s (${range}); ${sizes}.`;
}

/** Makes a recording the page's own run, as a user would with the inspector. */
async function loadRun(page, file, frames) {
  await page.keyboard.press('Backquote');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Load', exact: true }).click();
  await Promise.all([page.waitForEvent('load'), (await choosing).setFiles(file)]);
  await page.getByLabel('Go to frame').fill(String(frames));
  await page.keyboard.press('Enter');
  await page.locator('.hz-status', { hasText: `${frames} of ${frames} frames. No difference.` }).waitFor();
  await page.locator('.hazel-inspector').getByRole('button', { name: 'Take over' }).click();
  await page.keyboard.press('Backquote');
}

async function timeRecorder(browser) {
  const script = await bundleForPage(`import './test/bench/place/page.js';`, { keepNames: true });
  const own = { '/': '<!doctype html><link rel=icon href=data:,><body><script type=module src=page.js></script>' };
  const files = filesUnder(join(root, 'sandbox'), '/sandbox/');
  const server = await serve((path) => (path === '/page.js' ? script : (own[path] ?? files(path))), ISOLATED);
  const lines = ['', '| Game | A frame | The recorder adds | Of 1/60 s |', '| --- | --- | --- | --- |'];
  try {
    for (const name of GAMES) {
      const page = await browser.newPage();
      await page.goto(server.url);
      const recording = readFileSync(join(folder, `${name}.json`), 'utf8');
      const [plain, kept] = await page.evaluate((values) => timeFrames(...values), [name, recording]);
      const [added, percent] = [kept - plain, (part) => `${(100 * part).toFixed(1)}%`];
      lines.push(
        `| ${name} | ${plain.toFixed(3)} ms | ${added.toFixed(3)} ms (${percent(added / plain)}) | ${percent(added / FRAME_MS)} |`,
      );
      await page.close();
    }
  } finally {
    server.close();
  }
  return lines;
}
