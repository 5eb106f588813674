import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { bundleForPage } from '../support/bundle.mjs';
import { cacheScripts, filesUnder, serve } from '../support/server.mjs';
import { provideSite } from '../support/site.mjs';
import { checkContent } from './checks/content.js';
import { checkFilters } from './checks/filters.js';
import { CANVAS } from './checks/helpers.js';
import { checkKeys } from './checks/keys.js';
import { checkPhysics } from './checks/physics.js';
import { checkPixels } from './checks/pixels.js';
import { checkPointers } from './checks/pointers.js';
import { checkSandbox } from './checks/sandbox.js';
import { checkShaders } from './checks/shaders.js';
import { checkWindow } from './checks/window.js';
import { noteComplaints, pageOver } from './drivers/page.js';

const HEAD = `<meta charset="utf-8"><script>(${noteComplaints})()</script>`;
const KIT = `import './test/support/page-kit.js';
  import * as tiled from './test/support/tiled.js';
  import { snapshot } from 'hazel-web/testing';
  import { Form } from './test/support/form.js';
  import { Market } from './test/support/market.js';
  Object.assign(window, tiled, { kit: { snapshot, Form, Market } });`;

/**
 * Runs every check in one engine. A check gets `open({ html, path, url })`, which loads the page kit or else that
 * address, and it fails if its page logs a warning or an error. `engine` has a `name`, a `launch()` and any `extraChecks`.
 */
export function checkEngine(engine) {
  const test = suite(engine.name);
  let page;
  let server;
  let body;

  test.before(async () => {
    const kit = await bundleForPage(KIT, { ignoreAnnotations: true });
    const site = filesUnder(await provideSite(), '/sandbox/');
    const files = filesUnder('test', '/test/');
    server = await serve((path) => {
      if (path === '/kit.js') return kit;
      if (/^\/sandbox\/(.*\.html)?$/.test(path)) return String(site(path)).replace(/<head>|<meta/, `${HEAD}$&`);
      if (path !== '/') return site(path) ?? files(path);
      const script = '<link rel="icon" href="data:,"><script type="module" src="/kit.js"></script>';
      return `<!doctype html>${HEAD}${script}<body style="margin: 0">${body}`;
    }, cacheScripts);
    page = pageOver(await engine.launch());
    await page.resize(900, 700);
    process.send({ note: page.version });
  });
  test.after(async () => {
    await page?.close();
    server?.close();
  });

  async function open({ html = CANVAS, path = '/', url = server.url + path } = {}) {
    body = html;
    await page.goto(url);
    return page;
  }

  const check = (title, run) =>
    test(title, async () => {
      try {
        await run(open);
        assert.equal(await page.evaluate(() => complaints), []);
      } finally {
        await page.letGo();
      }
    });
  const checks = [
    checkKeys,
    checkPointers,
    checkWindow,
    checkPixels,
    checkFilters,
    checkShaders,
    checkContent,
    checkPhysics,
    checkSandbox,
  ];
  for (const add of [...checks, ...(engine.extraChecks ?? [])]) add(check, engine);
  test.run();
}
