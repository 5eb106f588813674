import { root } from '../../.scripts/install.mjs';
import { builtNameOf } from '../../.scripts/internal-members.mjs';
import { bundleForPage } from '../support/bundle.mjs';
import { launchChromium } from '../support/find-chromium.mjs';
import { countLeaks } from '../support/leak-counter.js';
import { mockPads } from '../support/mock-pads.js';
import { filesUnder, serve } from '../support/server.mjs';

const PAGE = '<!doctype html><link rel=icon href=data:,><script type=module src=/page.js></script><canvas></canvas>';
const LAPS = 20;
/** A lost context takes leaked GL objects with it, so the laps after this one keep theirs. */
const LAST_LOSS = 12;
/** How far the least of the last three laps may lie above the most of laps 3 to 5, by when caches have filled. */
const SLACK = { heapKiB: 512, glObjects: 3, listeners: 0, observers: 0, domNodes: 0 };
/** Milliseconds for a lap, and more for each of its frames, after which the page counts as hung. */
const [LAP_LIMIT, FRAME_LIMIT] = [60_000, 50];

/** Plays one game, prints what is alive after each lap, and returns the faults. */
export async function soak(game, { frames, ...setup }) {
  const script = await bundleForPage("import './test/soak/page.js';", {
    ignoreAnnotations: true,
    define: { SURFACE: JSON.stringify(builtNameOf('_surface')) },
  });
  const assets = filesUnder(`${root}/sandbox`, '/sandbox/');
  const server = await serve((path) => ({ '/': PAGE, '/page.js': script })[path] ?? assets(path));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 200, height: 150 } });
    const faults = new Set();
    page.on('pageerror', (error) => faults.add(error.stack));
    page.on('console', (message) => {
      if (/warning|error/.test(message.type()) && !/CONTEXT_LOST_WEBGL|GPU stall/.test(message.text()))
        faults.add(message.text());
    });
    for (const init of [countLeaks, mockPads]) await page.addInitScript(init);
    await page.goto(server.url);
    await page.evaluate((options) => soak.start(options), { game, ...setup });
    await page.mouse.click(150, 120); // Only a real gesture unlocks sound.

    const cdp = await page.context().newCDPSession(page);
    const samples = [];
    const start = Date.now();
    for (let lap = 1; lap <= LAPS && faults.size === 0; lap++) {
      const options = { frames: Math.ceil(frames / LAPS), losesContext: lap <= LAST_LOSS };
      const watchdog = setTimeout(() => browser.close(), LAP_LIMIT + FRAME_LIMIT * options.frames);
      const counts = await page.evaluate((each) => soak.lap(each), options).finally(() => clearTimeout(watchdog));
      samples.push({ seconds: Math.round((Date.now() - start) / 1000), ...counts, ...(await weigh(cdp)) });
      console.log(`${game} ${lap}/${LAPS}`, JSON.stringify(samples.at(-1)).replace(/["{}]/g, '').replace(/,/g, ' '));
    }
    return faults.size > 0 ? [...faults] : growthIn(samples);
  } finally {
    await browser.close();
    server.close();
  }
}

/** What is left after a collection. The heap includes the bytes of typed arrays, but not compiled code. */
async function weigh(cdp) {
  for (let pass = 0; pass < 2; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await cdp.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  const heapBytes = usedSize + backingStorageSize - (await codeBytes(cdp));
  return { heapKiB: Math.round(heapBytes / 1024), listeners: jsEventListeners, domNodes: nodes };
}

/** The size of V8's compiled code. It grows for as long as more functions become hot, which is no leak. */
async function codeBytes(cdp) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (types[type][nodes[at + type]] === 'code') bytes += nodes[at + size];
  return bytes;
}

function growthIn(samples) {
  return Object.entries(SLACK).flatMap(([name, slack]) => {
    const values = samples.map((sample) => sample[name]);
    const [early, late] = [Math.max(...values.slice(2, 5)), Math.min(...values.slice(-3))];
    return late <= early + slack ? [] : [`${name} grew from ${early} to ${late}.`];
  });
}
