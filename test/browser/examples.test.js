import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, hostGallery, keepScreenshot, seeCanvas } from '../support/gallery.js';
import { near } from '../support/near.js';

const test = browserSuite();
const openExample = hostGallery(test);
const TOUCH = { ...DESKTOP, hasTouch: true };

const nodeOf = (page, name) =>
  page.evaluate((wanted) => {
    const { x, y, scaleX } = app.layers.at(0).root.findByName(wanted);
    return { x, y, scaleX };
  }, name);

async function tap(page, x, y) {
  await page.touch.begin([0, ...page.at(x, y)]);
  await page.touch.end(0);
}

test('dialogs: two fingers drag two dialogs, a touch raises one, and nothing clicks through', async (open) => {
  const page = await openExample(open, 'dialogs', TOUCH);
  const log = () => page.evaluate(() => app.touchLog.lines);
  const colorAt = async (x, y) =>
    (await seeCanvas(page)).hex(
      Math.round(x * (page.at(1, 0)[0] - page.at(0, 0)[0])),
      Math.round(y * (page.at(0, 0)[1] - page.at(0, 1)[1])),
    );
  assert.is(await colorAt(290, 376), '59c2ff');
  await tap(page, 290, 376);
  assert.equal(await log(), ['1. sky: finger 0 began, claimed', '2. sky: finger 0 ended']);
  await tap(page, 150, 450);
  assert.equal(await log(), ['1. amber: finger 0 began, claimed', '2. amber: finger 0 ended']);
  assert.is(await colorAt(290, 376), '495264', "a line of amber's text now covers sky's title");

  await page.touch.begin([0, ...page.at(290, 376)], [1, ...page.at(650, 120)]);
  await page.touch.move([0, ...page.at(240, 406)], [1, ...page.at(690, 100)]);
  await page.touch.end(0, 1);
  near(
    await Promise.all(['amber', 'sky', 'coral'].map((name) => nodeOf(page, name))),
    [
      { x: 210, y: 430 },
      { x: 400, y: 300 },
      { x: 580, y: 180 },
    ],
    0.1,
  );

  const controls = (name) => page.getByRole('group', { name });
  await controls('sky').getByLabel('priority').fill('-5');
  await controls('sky').getByLabel('claim').uncheck();
  await controls('amber').getByLabel('swallow').uncheck();
  await tap(page, 300, 370);
  assert.equal(await log(), [
    '1. sky: finger 0 began, not claimed',
    '2. amber: finger 0 began, claimed',
    '3. background: finger 0 began',
    '4. amber: finger 0 ended',
  ]);
  await keepScreenshot(page, 'dialogs-played');
});

test('paint: each finger has its own colour', async (open) => {
  const page = await openExample(open, 'paint', TOUCH);
  await page.touch.begin([0, ...page.at(100, 200)], [1, ...page.at(100, 450)]);
  for (let x = 150; x < 700; x += 50)
    await page.touch.move([0, ...page.at(x, 200 + 60 * Math.sin(x / 90))], [1, ...page.at(x, 450 - x / 8)]);
  await page.touch.end(0, 1);
  const { colors } = await seeCanvas(page);
  assert.ok(colors.has(0xffffc259) && colors.has(0xff7871f0));
  await keepScreenshot(page, 'paint-played');
});

test('tilt: the arrows roll the ball as far as the wall', async (open) => {
  const page = await openExample(open, 'tilt');
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction(() => app.layers.at(0).root.findByName('ball').x < 56.001);
  assert.ok((await nodeOf(page, 'ball')).x >= 56 - 1e-6);
});

test('crowd: a tap moves the goal, and a drag builds a wall or clears one', async (open) => {
  const page = await openExample(open, 'crowd', TOUCH);
  const costs = () => page.evaluate(() => [260, 290, 340].map((x) => `${app.layers.at(0).ground.costAt(x, 290)}`));
  const drag = async (from, to) => {
    await page.touch.begin([0, ...page.at(from, 290)]);
    await page.touch.move([0, ...page.at(to, 290)]);
    await page.touch.end(0);
  };
  await tap(page, 110, 260);
  await drag(260, 340);
  near(await nodeOf(page, 'goal'), { x: 112.5, y: 262.5 });
  assert.equal(await costs(), ['Infinity', 'Infinity', 'Infinity']);
  await keepScreenshot(page, 'crowd-played');
  await drag(260, 290);
  assert.equal(await costs(), ['1', '1', 'Infinity']);
});

test('rope-bridge: the mouse lifts a crate off the truck, and a key drives away', async (open) => {
  const page = await openExample(open, 'rope-bridge');
  await page.getByRole('button', { name: 'Play' }).waitFor({ state: 'attached' });
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => app.state === 'playing');
  const { x, y } = await page.evaluate(() => app.round.crates.at(-1).localToView({ x: 0, y: 0 }));
  await page.mouse.move(...page.at(x, y));
  await page.mouse.down();
  await page.mouse.move(...page.at(x, y + 150));
  await page.getByRole('status').filter({ hasText: 'Crates 4 / 5' }).waitFor({ state: 'attached' });
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => app.round.truck.chassis.x > 260);
  await keepScreenshot(page, 'rope-bridge-played');
});

test('split-screen: two fingers and the keys steer a boat each, and an island can be tapped in every view', async (open) => {
  const page = await openExample(open, 'split-screen', TOUCH);
  const sailsPast = (name, test) => page.waitForFunction(`(${test})(app.layers.at(0).root.findByName('${name}'))`);
  for (const [view, name] of ['Gull', 'Kelp', 'Seal'].entries()) {
    const island = await page.evaluateHandle((wanted) => app.layers.at(0).root.findByName(wanted), name);
    const { x, y } = await island.evaluate((node, index) => node.scene.views[index].worldToView(node), view);
    await tap(page, x, y);
    assert.ok(await island.evaluate(({ beam }) => beam.visible), name);
  }
  await page.touch.begin([0, ...page.at(200, 120)], [1, ...page.at(600, 120)]);
  await page.touch.end(0, 1);
  for (const name of ['Amber', 'Coral']) await sailsPast(name, ({ y }) => y < 440);
  await page.keyboard.down('KeyA');
  await page.keyboard.down('ArrowRight');
  await sailsPast('Amber', ({ x }) => x < 240);
  await sailsPast('Coral', ({ x }) => x > 1040);
  await keepScreenshot(page, 'split-screen-played');
});

test('long list: a switch keeps its state while its row shows other items', async (open) => {
  const page = await openExample(open, 'long-list', TOUCH);
  const quest = (index) => page.getByRole('switch', { name: `Quest ${index}`, exact: true });
  await tap(page, 300, 380);
  await quest(2)
    .and(page.getByRole('switch', { checked: true }))
    .waitFor();
  await tap(page, 660, 182);
  await quest(99_999).waitFor();
  assert.is(await page.getByRole('switch', { checked: true }).count(), 0);
  await keepScreenshot(page, 'long-list-end');
  await tap(page, 660, 366);
  assert.ok(await quest(2).isChecked());
  await page.keyboard.press('ArrowDown');
  await keepScreenshot(page, 'long-list-played');
});

test.run();
