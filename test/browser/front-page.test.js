import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, hostSite, keepScreenshot, PHONE, SIDEWAYS, seeCanvas } from '../support/gallery.js';
import { axeComplaints, phoneComplaints } from '../support/page-checks.js';

const test = browserSuite();
const openPage = hostSite(test);
/** The demos then run only while they are used, which spares the software rasteriser. */
const CALM = { reducedMotion: 'reduce' };
const SMALL = { viewport: { width: 800, height: 600 }, ...CALM };

/** Scrolls to a demo, and waits until its window has taken the canvas. */
async function showDemo(page, id) {
  await page.locator(id).scrollIntoViewIfNeeded();
  await page.locator(`${id}[tabindex]`).waitFor();
}

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE, sideways: SIDEWAYS }))
  test(`the first screen has the pitch, a game and the install command: ${device}`, async (open) => {
    const page = await openPage(open, '', { ...options, ...CALM });
    for (const selector of ['h1', '#game-canvas', '#install']) {
      const { y, height } = await page.locator(selector).boundingBox();
      assert.ok(y + height <= options.viewport.height, `${selector} ends at ${y + height}`);
    }
    await page.locator('.hero').getByRole('button', { name: 'New game' }).waitFor({ state: 'attached' });
    assert.ok((await seeCanvas(page)).colors.size > 100);
    await keepScreenshot(page, `front-page-${device}`);
    assert.equal(await axeComplaints(page), []);
    if (!options.isMobile) return;
    assert.equal(await phoneComplaints(page), []);
    const { x, y } = await page.locator('#game-canvas').boundingBox();
    const target = await page.evaluate(([x, y]) => document.elementFromPoint(x + 50, y + 50).href, [x, y]);
    assert.match(target, 'example=adventure', 'a tap on the small game opens it large');
  });

test("Copy gives the README's install commands", async (open) => {
  const page = await openPage(open, '', { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /hazel-web create/);
  assert.ok(readFileSync('README.md', 'utf8').includes(`\`\`\`sh\n${copied}\n\`\`\``), copied);
});

test('the input demo cancels a held key at its dialog, which only a fresh press closes', async (open) => {
  const page = await openPage(open, '#input-title', SMALL);
  await showDemo(page, '#input-canvas');
  await page.focus('#input-canvas');
  await page.keyboard.down('Space');
  await page.getByText('KeyCancelledEvent').waitFor();
  await page.keyboard.up('Space');
  await page.keyboard.press('Space');
  await page.getByText('Dialog KeyReleasedEvent').waitFor();
  const expected = ['Game KeyPressed', 'Game KeyCancelled', 'Dialog KeyPressed', 'Dialog KeyReleased'];
  assert.equal(
    await page.locator('#input-log li').allTextContents(),
    expected.map((line) => `${line}Event`),
  );
});

test('a swipe over the input demo scrolls the page, and cancels the touch', async (open) => {
  const page = await openPage(open, '#input-title', { ...PHONE, ...CALM });
  await showDemo(page, '#input-canvas');
  const [box, before] = [await page.locator('#input-canvas').boundingBox(), await page.evaluate(() => scrollY)];
  const session = await page.context().newCDPSession(page);
  for (const [step, type] of ['touchStart', 'touchMove', 'touchMove'].entries()) {
    const touchPoints = [{ x: box.x + 100, y: box.y + 150 - 60 * step }];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await page.waitForFunction((y) => scrollY > y, before);
  await page.getByText('Game TouchCancelledEvent').waitFor();
});

test('the replay demo matches its recording, and finds a changed rule', async (open) => {
  const page = await openPage(open, '#replay-title', SMALL);
  await showDemo(page, '#record-canvas');
  await page.click('#record-canvas');
  const outcomeOf = async (button) => {
    await page.click(button);
    return page.locator('#replay-status', { hasText: /match|differs/ }).textContent();
  };
  // The rule makes no difference until a marble has hit a peg.
  while (!/^The replay first differs at frame \d+/.test(await outcomeOf('#replay-changed')));
  assert.match(await outcomeOf('#replay'), /^All \d+ frames match/);
});

test('the speed demo waits while demos are paused, and then measures its frames', async (open) => {
  const page = await openPage(open, '#speed-title', SMALL);
  await showDemo(page, '#speed-canvas');
  assert.is(await page.getAttribute('#pause-demos', 'aria-pressed'), 'true');
  const picture = () => page.locator('#speed-canvas').screenshot();
  assert.ok((await picture()).equals(await picture()));
  await page.getByRole('button', { name: '5,000', exact: true }).click();
  await page.locator('#frame-time', { hasText: /^\d+\.\d ms$/ }).waitFor();
  assert.not.ok((await picture()).equals(await picture()));
});

test("a link to the first release's sandbox opens its example", async (open) => {
  const page = await openPage(open, '?example=hello', SMALL);
  await page.getByRole('heading', { name: 'Hello' }).waitFor();
});

test.run();
