import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, hostSite, keepScreenshot, PHONE, SIDEWAYS } from '../support/gallery.js';
import { axeComplaints, phoneComplaints } from '../support/page-checks.js';
import { exampleIds } from '../support/site.mjs';

const test = browserSuite();
const openPage = hostSite(test);
const boxOf = (page) => page.locator('#game').boundingBox();

async function openExample(open, id, options) {
  const page = await openPage(open, `examples.html?example=${id}`, options);
  await page.waitForFunction(() => window.app?.frameCount > 0);
  await page.evaluate(() => void (app.onDemand = true));
  return page;
}

test('the index has the games first, and a card with a picture for every example', async (open) => {
  const page = await openPage(open, 'examples.html', PHONE);
  assert.is(await page.locator('h2').first().textContent(), 'Games');
  const widths = await page.$$eval('.cards img', (images) =>
    Promise.all(
      images.map((image) =>
        Object.assign(image, { loading: 'eager' })
          .decode()
          .then(() => image.naturalWidth),
      ),
    ),
  );
  assert.equal(widths, Array(exampleIds().length).fill(480));
  assert.equal([...(await axeComplaints(page)), ...(await phoneComplaints(page))], []);
});

test('an unknown id is named, as text, over the index', async (open) => {
  const page = await openPage(open, 'examples.html?example=<b>x');
  await page.getByText('There is no example called "<b>x".').waitFor();
});

test('the list of examples opens over an example, and leads to another', async (open) => {
  const page = await openExample(open, 'hello');
  await page.getByText('All examples').click();
  await keepScreenshot(page, 'example-chooser');
  assert.equal(await axeComplaints(page), []);
  await page.getByRole('link', { name: 'Tilt' }).click();
  await page.getByRole('heading', { name: 'Tilt' }).waitFor();
});

test('Full screen gives the canvas the whole screen and the keys, until the browser leaves it', async (open) => {
  const page = await openExample(open, 'hello');
  const before = await boxOf(page);
  await page.getByRole('button', { name: 'Full screen', exact: true }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  assert.equal(await boxOf(page), { x: 0, y: 0, ...DESKTOP.viewport });
  await page.keyboard.down('Space');
  assert.ok(await page.evaluate(() => app.layers.at(0).input.isDown('Space')));
  await page.evaluate(() => document.exitFullscreen());
  await page.locator('#summary').waitFor();
  assert.equal(await boxOf(page), before);
});

for (const [shape, options] of Object.entries({ upright: PHONE, sideways: SIDEWAYS }))
  test(`a game fills a phone that is ${shape}, and one button leads to its page`, async (open) => {
    const page = await openExample(open, 'shooter', options);
    assert.equal(await boxOf(page), { x: 0, y: 0, ...options.viewport });
    assert.equal(await axeComplaints(page), []);
    await page.getByRole('button', { name: 'Leave full screen' }).tap();
    await page.locator('#listing', { hasText: 'hazel-web' }).waitFor();
    await keepScreenshot(page, `example-page-${shape}`);
    assert.ok((await boxOf(page)).height > 300);
    assert.equal(await axeComplaints(page), []);
  });

/** The buttons, of the page or of the game, that are not wholly on the screen. */
async function hiddenButtons(page, names) {
  const hidden = [];
  for (const name of names) {
    const { y, height } = await page.locator('.demo').getByRole('button', { name, exact: true }).boundingBox();
    if (y < 0 || y + height > page.viewportSize().height) hidden.push(name);
  }
  return hidden;
}

for (const [device, options] of Object.entries({ desktop: DESKTOP, sideways: SIDEWAYS }))
  test(`the whole canvas and its controls show without scrolling: ${device}`, async (open) => {
    const page = await openExample(open, 'cube', options);
    const { y, height } = await boxOf(page);
    assert.ok(y + height <= options.viewport.height);
    assert.equal(await hiddenButtons(page, ['Lose the context for a second']), []);
  });

test('an example that asks for a tall canvas still fits the full screen of a sideways phone', async (open) => {
  const page = await openExample(open, 'settings', SIDEWAYS);
  await page.tap('#fill');
  await page.waitForFunction((height) => app.window.height === height, SIDEWAYS.viewport.height);
  await page.evaluate(() => app.step(0));
  assert.equal(await hiddenButtons(page, ['Reset']), []);
});

test('a drag or an arrow key on the divider changes the width of the source, within limits', async (open) => {
  const page = await openExample(open, 'hello', { viewport: { width: 1200, height: 500 } });
  const widthOfSource = async () => (await page.locator('#source').boundingBox()).width;
  await page.hover('#divider');
  await page.mouse.down();
  await page.mouse.move(10, 300);
  await page.mouse.up();
  assert.is(await widthOfSource(), 780);
  await page.press('#divider', 'ArrowRight');
  assert.is(await widthOfSource(), 720);
});

test("an example's page has large targets on a phone", async (open) => {
  const page = await openExample(open, 'layer-stack', PHONE);
  await page.getByText('All examples').tap();
  assert.equal(await phoneComplaints(page), []);
});

test.run();
