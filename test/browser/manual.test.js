import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, PHONE } from '../support/gallery.js';
import { axeComplaints } from '../support/page-checks.js';
import { filesUnder, serve } from '../support/server.mjs';
import { provideSite } from '../support/site.mjs';

const test = browserSuite();
let server;
let hasIndex = true;
let indexRequests = 0;
test.before(async () => {
  const find = filesUnder(await provideSite(), '/some/where/');
  server = await serve((path) =>
    path.endsWith('/search.json') && (indexRequests++, !hasIndex) ? undefined : find(path),
  );
});
test.after(() => server?.close());

const at = (path) => `${server.url}/some/where/${path}`;

test('the index loads on first use, and the keys choose a result and open it', async (open) => {
  indexRequests = 0;
  const page = await open({ url: at('docs/site.html'), ...DESKTOP });
  assert.is(indexRequests, 0);
  await page.keyboard.press('/');
  await page.keyboard.type('addCollider');
  const options = page.getByRole('option');
  await options
    .first()
    .locator('.name', { hasText: /^addCollider$/ })
    .waitFor();
  assert.match(await options.first().locator('.snippet').textContent(), 'collider');
  assert.equal(await axeComplaints(page), []);

  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  const second = await options.nth(1).evaluate(({ href }) => href);
  await Promise.all([page.waitForURL(second), page.keyboard.press('Enter')]);
  assert.is(indexRequests, 1);
});

test('a page loads little script, and none of the engine', async (open) => {
  const page = await open({ url: at('api/clamp.html'), ...DESKTOP });
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map((each) => each.toJSON()));
  const bytes = loaded.filter(({ name }) => name.endsWith('.js')).reduce((sum, each) => sum + each.decodedBodySize, 0);
  assert.ok(bytes > 0 && bytes < 20_000, `${bytes} bytes`);
});

test('a search whose index fails to load says so, tries again, and shows the query as text', async (open) => {
  const page = await open({ url: at('api/clamp.html'), ...DESKTOP });
  hasIndex = false;
  await page.keyboard.press('Control+k');
  await page.getByText('could not be loaded: the server answered 404').waitFor();
  hasIndex = true;
  await page.keyboard.type('<qzxjw>');
  await page.getByText('Nothing matches “<qzxjw>”.').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  assert.match(page.complaints.splice(0).join(), '404');
});

test("a sample's button copies its code", async (open) => {
  const page = await open({
    url: at('api/Sprite.html'),
    ...DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByRole('button', { name: 'Copy' }).first().click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  assert.is(await page.evaluate(() => navigator.clipboard.readText()), "import { Sprite } from 'hazel-web';");
});

test('the outline leads to a member below the header, and marks it', async (open) => {
  const page = await open({ url: at('api/Sprite.html'), ...DESKTOP });
  await page.locator('.outline').getByRole('link', { name: 'texture' }).click();
  await page.locator('.outline [aria-current]', { hasText: 'texture' }).waitFor();
  const [header, heading] = [await page.locator('header').boundingBox(), await page.locator('#texture').boundingBox()];
  assert.ok(heading.y >= header.height && heading.y < 2 * header.height, `${heading.y}`);
  assert.equal(await axeComplaints(page), []);
});

test('on a phone with no scripts, the drawer opens, closes beside itself, and leads to a page', async (open) => {
  const page = await open({ url: at('docs/'), ...PHONE, javaScriptEnabled: false, reducedMotion: 'reduce' });
  const link = page.getByRole('navigation', { name: 'Manual' }).getByRole('link', { name: 'Tutorial' });
  const menu = page.getByRole('button', { name: 'Menu', exact: true });
  assert.not(await link.isVisible());
  await menu.tap();
  await link.waitFor();
  await page.touchscreen.tap(370, 400);
  await link.waitFor({ state: 'hidden' });
  await menu.tap();
  await Promise.all([page.waitForURL(at('docs/tutorial.html')), link.tap()]);
});

for (const path of ['docs/', 'api/ShaderFilter.html'])
  test(`${path} fits a phone, with targets of 44 px, and axe finds no fault`, async (open) => {
    const page = await open({ url: at(path), ...PHONE, reducedMotion: 'reduce' });
    assert.is(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    assert.equal(await axeComplaints(page), []);
    await page.locator('.folded-outline summary').tap();
    await page.locator('.menu').tap();
    const small = await page
      .locator('button, summary, nav a, .folded-outline a, .chips a, .mentions a')
      .evaluateAll((all) =>
        all
          .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
          .map((each) => each.outerHTML),
      );
    assert.equal(small, []);
  });

test.run();
