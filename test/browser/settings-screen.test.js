import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, hostGallery, keepScreenshot, PHONE } from '../support/gallery.js';
import { mockPads, pressPad } from '../support/mock-pads.js';
import { axeComplaints } from '../support/page-checks.js';

const test = browserSuite();
const openExample = hostGallery(test);
const settle = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

const stateOf = (page) =>
  page.evaluate(() => {
    const { player, music, shake, controls } = app.layers.at(0);
    return [player.text, music.value, shake.checked, ...controls.controlsOf('Jump')];
  });

/** The browser's own accessibility tree, for the elements that follow the canvas. */
async function accessibleNodes(page) {
  await settle(page);
  const { nodes } = await page.cdp.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const flatten = (node) => [
    node,
    ...(node.childIds ?? []).flatMap((id) => (byId.has(id) ? flatten(byId.get(id)) : [])),
  ];
  const all = flatten(nodes.find(({ role, name }) => role?.value === 'region' && name.value === 'Settings screen'));
  // The page's own heading and buttons come before the canvas.
  return all
    .slice(all.findIndex(({ role }) => role?.value === 'Canvas'))
    .filter(
      ({ ignored, role }) =>
        !ignored && /^(heading|textbox|slider|switch|button|group|progressbar|dialog|status)$/.test(role.value),
    )
    .map(({ role, name, value, properties }) => {
      const flags = properties.filter(
        (each) => /^(checked|focused|modal)$/.test(each.name) && String(each.value.value) === 'true',
      );
      return [
        role.value,
        name.value,
        typeof value?.value === 'number' ? +value.value.toFixed(2) : value?.value,
        ...flags.map((flag) => flag.name),
      ]
        .filter(Boolean)
        .join(' ');
    });
}

test('by touch alone', async (open) => {
  const page = await openExample(open, 'settings', PHONE);
  const canvas = await page.locator('canvas').boundingBox();
  const middle = canvas.y + canvas.height / 2;
  /** Drags the list until the widget shows, then taps it. */
  const tap = async (role, name, across = 0.5) => {
    for (;;) {
      await settle(page);
      const box = await page.locator('#stage').getByRole(role, { name }).boundingBox();
      const [x, y] = [box.x + box.width * across, box.y + box.height / 2];
      const list =
        (await page.getByRole('dialog').count()) > 0 || name === 'Reset'
          ? undefined
          : await page.getByRole('group', { name: 'Options' }).boundingBox();
      if (!list || (y > list.y && y < list.y + list.height)) return page.touchscreen.tap(x, y);
      await page.touch.begin([0, x, middle]);
      await page.touch.move([0, x, middle + Math.sign(middle - y) * Math.min(200, Math.abs(middle - y))]);
      const { time } = await page.evaluate(() => ({ time: app.time }));
      await page.waitForFunction((since) => app.time > since + 0.12, time);
      await page.touch.end(0);
    }
  };
  await tap('slider', 'Music', 0.99);
  await tap('switch', 'Screen shake');
  assert.equal(await stateOf(page), ['', 100, true, 'Space']);
  await tap('textbox', 'Player name');
  await page.keyboard.insertText('Ada');
  await keepScreenshot(page, 'settings-touch');
  await tap('button', 'Reset');
  await tap('button', 'Reset');
  await settle(page);
  assert.equal(await stateOf(page), ['Ada', 60, false, 'Space']);
});

test('by keyboard alone, with the right accessibility tree and nothing for axe to report', async (open) => {
  const page = await openExample(open, 'settings');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press(
    'ArrowRight',
    'Shift+Tab',
    'A',
    'd',
    'a',
    'Tab',
    'Tab',
    'ArrowDown',
    'ArrowDown',
    'Space',
    'Tab',
    'Enter',
  );
  assert.equal(await accessibleNodes(page), ['dialog Jump modal', 'heading Jump', 'button Cancel focused']);
  assert.equal(await axeComplaints(page), []);
  await keepScreenshot(page, 'settings-dialog');
  await press('ArrowUp');
  assert.equal(await stateOf(page), ['Ada', 65, true, 'ArrowUp']);
  assert.equal(await accessibleNodes(page), [
    'heading Settings',
    'group Options',
    'textbox Player name Ada',
    'slider Music 65',
    'slider Effects 80',
    'progressbar Overall loudness 0.73',
    'switch Subtitles checked',
    'switch Screen shake checked',
    'button Jump: Up focused',
    'button Fire: F',
    'button Dash: Left Shift',
    'status',
    'button Reset',
  ]);
  assert.equal(await axeComplaints(page), []);
  await keepScreenshot(page, 'settings-keyboard');
  await page.getByRole('switch', { name: 'Screen shake' }).evaluate((element) => element.click());
  assert.is((await stateOf(page))[2], false);
});

test('by pad alone', async (open) => {
  const page = await openExample(open, 'settings', { ...DESKTOP, before: mockPads });
  await page.evaluate(() => plugIn(0));
  await pressPad(page, 'left', 'down', 'down', 'down', 'south', 'down', 'south', 'west');
  assert.equal(await stateOf(page), ['', 55, true, 'PadWest']);
  await pressPad(page, 'down', 'down', 'down', 'south', 'east', 'south', 'right', 'south');
  assert.equal(await stateOf(page), ['', 60, false, 'Space']);
});

test('axe reports nothing on the gallery', async (open) => {
  for (const [id, options] of [
    ['hello', DESKTOP],
    ['layer-stack', PHONE],
    ['dialogs', DESKTOP],
  ]) {
    const page = await openExample(open, id, options);
    await page.locator('#listing', { hasText: 'hazel-web' }).waitFor();
    assert.equal(await axeComplaints(page), []);
    await page.close();
  }
});

test.run();
