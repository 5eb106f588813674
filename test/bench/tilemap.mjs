// What a frame costs with a 1,000 x 1,000 map, against a 100 x 100 one.
import { bundleForPage } from '../support/bundle.mjs';
import { serve } from '../support/server.mjs';
import { ISOLATED } from './lab.mjs';
import { median } from './report.mjs';

const PAGE = '<!doctype html><link rel=icon href=data:,><script type=module src=/page.js></script><body>';

/** Median milliseconds in `app.step` for each map, whose frames take turns; and the quads that a frame draws. */
export async function measureTileMaps(browser) {
  const script = await bundleForPage("import './test/bench/lib/tilemap-page.js';", { ignoreAnnotations: true });
  const server = await serve((path) => (path === '/page.js' ? script : PAGE), ISOLATED);
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  try {
    await page.goto(server.url);
    const runs = await page.evaluate(() => timeTileMaps([100, 1000]));
    const [small, large] = runs.map(({ times }) => median(times));
    const quads = runs.map((run) => median(run.quads));
    if (!(Math.min(...quads) > 0.95 * Math.max(...quads)))
      throw new Error(`The maps drew ${quads.join(' and ')} quads.`);
    return { small, large, ratio: large / small, quads };
  } finally {
    await page.close();
    server.close();
  }
}
