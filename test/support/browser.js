import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { launchLightChromium } from './find-chromium.mjs';
import { coverageFolder, savePageCoverage } from './line-coverage.mjs';
import { providePageKit } from './page-kit-script.mjs';
import { cacheScripts, serve } from './server.mjs';
import { SparePages } from './spare-pages.js';

const CANVAS = '<canvas style="display: block; width: 400px; height: 300px"></canvas>';
/** Notices that reading pixels and losing a context on purpose bring with them. */
const EXPECTED_NOISE = /GPU stall due to ReadPixels|CONTEXT_LOST_WEBGL/;

/**
 * A suite whose tests get `open`. `open({ html, url, before, routes, ...contextOptions })` gives a page: with the page kit
 * unless `url` names another. A test fails if its pages log a warning or an error. `launchOptions` go to
 * `launchLightChromium`.
 *
 * `routes` maps URL patterns to Playwright's route handlers. They are set before the page loads, because a route that
 * is added to a loaded page misses about one in ten of the requests that follow at once.
 */
export function browserSuite(launchOptions) {
  const test = suite();
  let browser;
  let server;
  let body;

  test.before(async () => {
    const kit = await providePageKit();
    const head = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/kit.js"></script>';
    server = await serve((path) => (path === '/kit.js' ? kit : `${head}<body style="margin: 0">${body}`), cacheScripts);
    browser = await launchLightChromium(launchOptions);
  });
  test.after(async () => {
    await browser?.close();
    server?.close();
  });

  const spares = new SparePages();
  let complaints = [];

  async function createPage(options, before) {
    const context = await browser.newContext({ viewport: { width: 900, height: 700 }, ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => complaints.push(error.stack));
    page.on('console', (message) => {
      if (/warning|error/.test(message.type()) && !EXPECTED_NOISE.test(message.text())) complaints.push(message.text());
    });
    if (before) await page.addInitScript(before);
    if (coverageFolder) await page.coverage.startJSCoverage({ resetOnNavigation: false, reportAnonymousScripts: true });
    return Object.assign(page, { cdp: await context.newCDPSession(page) });
  }

  const browserTest = (title, run) =>
    test(title, async () => {
      const opened = [];
      complaints = [];
      const open = async ({ html = CANVAS, url, before, routes, ...options } = {}) => {
        body = html;
        const isPlain = !(url || before || routes || coverageFolder);
        const page = (isPlain && spares.take(options)) || (await createPage(options, before));
        const members = { cdp: page.cdp, complaints, touch: toucher(page, page.cdp) };
        const { lent, keep } = isPlain ? spares.lend(page, options, members) : { lent: Object.assign(page, members) };
        opened.push({ page, keep });
        for (const [pattern, handler] of Object.entries(routes ?? {})) await page.route(pattern, handler);
        await page.goto(url ?? server.url);
        return lent;
      };
      let hasPassed = false;
      try {
        await run(open);
        assert.equal(complaints, []);
        hasPassed = true;
        for (const { page } of coverageFolder ? opened : [])
          if (!page.isClosed()) savePageCoverage(await page.coverage.stopJSCoverage());
      } finally {
        for (const { page, keep } of opened) if (!(hasPassed && (await keep?.()))) await page.context().close();
      }
    });
  return Object.assign(browserTest, { run: test.run, before: test.before, after: test.after });
}

/** Real touches. Each finger is `[id, x, y]` in page pixels; `end` takes the ids to lift. */
function toucher(page, cdp) {
  const down = new Map();
  const send = async (type, touchPoints) => {
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves reach the page with its next frame, and the app with the one after.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  };
  const place =
    (type) =>
    (...fingers) => {
      for (const [id, x, y] of fingers) down.set(id, { id, x, y });
      return send(type, [...down.values()]);
    };
  return {
    begin: place('touchStart'),
    move: place('touchMove'),
    end(...ids) {
      const lifted = ids.map((id) => down.get(id));
      for (const id of ids) down.delete(id);
      return send('touchEnd', lifted);
    },
    cancel() {
      down.clear();
      return send('touchCancel', []);
    },
  };
}
