// The editor's frame and its hierarchy, with real input. Each test covers one subject, because a page is dear to open.
import * as assert from 'uvu/assert';
import { editorSuite } from '../support/editor-page.js';
import { sceneText } from '../support/scene-files.js';

const test = editorSuite({
  project: `
    import { Application, ColorNode, colorNodeSchema, defineSchema, Layer } from 'hazel-web';
    class Hero extends ColorNode {}
    class Keys extends Layer {
      onEvent(event) {
        if (event.type === 'KeyPressed') window.gameKeys.push(event.code);
      }
    }
    export default {
      schemas: [defineSchema('Hero', Hero, { extends: colorNodeSchema })],
      play(gameWindow) {
        window.gameKeys = [];
        const app = new Application(gameWindow);
        app.pushLayer(new Keys());
        return app;
      },
    };`,
});

const HOSTILE = '<img src=x onerror="window.hacked=1">';
const node = (id, parent = 'root', type = 'Node') => ({ id, parent, type, properties: { name: id } });
const ROOT = { id: 'root', type: 'Node', properties: { name: 'root' } };
const LEVEL = {
  scene: 'level.scene.json',
  files: {
    'level.scene.json': sceneText([
      ROOT,
      node('a'),
      node('b'),
      node('b1', 'b'),
      node('b2', 'b', 'ColorNode'),
      node('c'),
    ]),
    'crate.scene.json': sceneText([{ id: 'box', type: 'Node' }, node('lid', 'box')]),
    'odd.scene.json': sceneText([
      ROOT,
      { id: 'evil', type: 'Node', properties: { name: HOSTILE } },
      node('ghost', 'root', 'Ghost'),
      { id: 'crate', prefab: 'crate.scene.json' },
    ]),
  },
};

const row = (page, name) => page.getByRole('treeitem', { name, exact: true });
const selection = (page) => page.evaluate(() => editor.selection.join(' '));
const focusedName = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
/** The rows, each with a dot for each level under the root. */
const outline = (page) =>
  page.$$eval('[role=treeitem]', (rows) =>
    rows
      .slice(1)
      .map((each) => '.'.repeat(each.ariaLevel - 2) + each.ariaLabel)
      .join(' '),
  );

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Presses a row, and holds it over a point `fraction` of the way down another. */
async function dragRow(page, from, to, fraction, x = 150) {
  const [start, end] = [await row(page, from).boundingBox(), await row(page, to).boundingBox()];
  await page.mouse.move(start.x + 120, start.y + 12);
  await page.mouse.down();
  await page.mouse.move(start.x + 130, start.y + 12);
  await page.mouse.move(end.x + x, end.y + end.height * fraction, { steps: 2 });
}

async function assertAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
  assert.equal(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

test('a scene is made, built, rearranged and saved with the keyboard alone', async (openEditor) => {
  const page = await openEditor();
  await press(page, 'Alt+2 Enter');
  await page.getByRole('dialog', { name: 'New scene' }).waitFor();
  await page.keyboard.type('cave\n');
  await row(page, 'Root').waitFor();

  await press(page, 'Alt+1 a');
  assert.is(
    await page.getByRole('listbox', { name: 'Kinds of node' }).getByRole('option').first().textContent(),
    'Hero',
  );
  await press(page, 'Enter a Enter a');
  await page.keyboard.type('node\n');
  assert.is(await outline(page), 'Hero Hero2 Node');
  const [, hero] = JSON.parse(await page.evaluate(() => editor.sceneText)).nodes;
  const center = await page.evaluate(() => parts.viewport.center);
  assert.equal(hero.properties, {
    name: 'Hero',
    x: +center.x.toFixed(2),
    y: +center.y.toFixed(2),
    width: 100,
    height: 100,
  });

  await press(page, 'F2');
  await page.keyboard.type('hall\n');
  await press(page, 'Alt+ArrowUp Alt+ArrowUp Alt+ArrowUp ArrowDown Shift+ArrowDown Alt+ArrowRight');
  assert.is(await outline(page), 'hall .Hero .Hero2');
  await press(page, 'End Alt+ArrowLeft ArrowUp ArrowLeft ArrowLeft');
  assert.is(await outline(page), 'hall Hero2');
  await press(page, 'Alt+ArrowDown ArrowRight Shift+F10 d d Enter');
  assert.is(await outline(page), 'Hero2');
  assert.is(await focusedName(page), 'Nodes');
  await press(page, 'Control+z');
  assert.is(await page.title(), '• cave.scene.json – hazel-web editor');

  await press(page, 'Enter x Control+s');
  await page.settle();
  assert.match([...page.files.values()][0], '"name": "x"', 'saving commits the field');
  assert.is(await page.title(), 'cave.scene.json – hazel-web editor');

  await press(page, 'Shift+F6 ArrowRight ArrowDown ArrowLeft ArrowRight');
  assert.match(await page.getByRole('menu').textContent(), /^Undo: Rename/);
  await press(page, 'Enter Control+k');
  await page.keyboard.type('collapse\n');
  assert.is(await outline(page), 'Hero2 hall');
  await press(page, 'F6 F6');
  assert.is(await focusedName(page), 'Scene');
});

test('the mouse selects, renames, hides and drags rows, and the search finds them', async (openEditor) => {
  const page = await openEditor(LEVEL);
  await row(page, 'a').click();
  await row(page, 'b1').click({ modifiers: ['Shift'] });
  await row(page, 'b').click({ modifiers: ['Control'] });
  assert.is(await selection(page), 'a b1');
  await dragRow(page, 'a', 'c', 0.5);
  await page.mouse.up();
  assert.is(await outline(page), 'b .b2 c .a .b1');
  await dragRow(page, 'b2', 'b', 0.1);
  assert.ok(await page.locator('.hz-drop-line').isVisible());
  await page.mouse.up();
  await dragRow(page, 'b', 'b1', 0.9);
  await page.mouse.up();
  assert.is(await outline(page), 'b2 c .a .b1 .b');
  await dragRow(page, 'a', 'b', 0.9, 20);
  await page.mouse.up();
  await dragRow(page, 'c', 'b1', 0.5);
  await page.mouse.up();
  assert.is(
    await outline(page),
    'b2 c .b1 .b a',
    'a drop at the left leaves the parent, and a node refuses its own child',
  );

  await row(page, 'c').getByRole('button', { name: 'Collapse' }).click();
  await page.evaluate(() => editor.execute('select', ['b']));
  assert.is(await row(page, 'b').getAttribute('aria-selected'), 'true');
  await row(page, 'c').getByRole('button', { name: 'Hide in editor' }).click();
  await press(page, 'Shift+L');
  assert.equal(await page.evaluate(() => [parts.document.value.hidden.ids, parts.document.value.locked.ids]), [
    ['c'],
    ['b'],
  ]);

  await row(page, 'a').dblclick();
  await press(page, 'q Escape');
  await row(page, 'b1').dblclick();
  await press(page, 'z');
  await page.getByRole('searchbox', { name: 'Search nodes' }).fill('color');
  assert.is(await outline(page), 'b2');
  await page.keyboard.press('Escape');
  assert.is(await outline(page), 'b2 c .z .b a');

  await page.locator('[data-panel=assets] [draggable=true]', { hasText: 'crate' }).dragTo(row(page, 'a'), { steps: 2 });
  await page.settle();
  assert.is(await outline(page), 'b2 c .z .b a .crate');

  await dragRow(page, 'b2', 'a', 0.5);
  await press(page, 'Escape');
  await page.mouse.up();
  await row(page, 'z').click({ button: 'right' });
  await page.getByRole('menuitem', { name: /^Delete/ }).click();
  assert.is(await outline(page), 'b2 c .b a .crate');
});

test('a shortcut runs once, follows the layout, and leaves fields and the game their keys', async (openEditor) => {
  const page = await openEditor({ ...LEVEL, permissions: ['clipboard-read', 'clipboard-write'] });
  const type = (key, code) => page.cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, modifiers: 2 });
  const keys = await page.evaluate(() => [...parts.commands.commands.values()].flatMap((each) => each.keys ?? []));
  assert.equal(keys, [...new Set(keys)], 'no two commands share a key');
  await row(page, 'c').click();
  await press(page, 'Alt+2 Control+d Control+d');
  assert.is(await outline(page), 'a b .b1 .b2 c c c');
  await type('z', 'KeyW');
  assert.is(await outline(page), 'a b .b1 .b2 c c', 'a French Z');
  await type('w', 'KeyZ');
  await type('я', 'KeyZ');
  assert.is(await outline(page), 'a b .b1 .b2 c', 'a Russian Z');

  await press(page, 'Control+x');
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), '"name": "c"');
  await page.evaluate((text) => navigator.clipboard.writeText(text), sceneText([ROOT, node('far')]));
  await press(page, 'Control+v');
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await page.getByRole('menuitem', { name: /^Paste/ }).click();
  await page.settle();
  assert.is(await outline(page), 'a b .b1 .b2 far far');

  await press(page, 'Control+f a Backspace Delete h Control+z Control+z Control+z');
  assert.is(await outline(page), 'a b .b1 .b2 far', 'the field undoes its own typing, and then the scene');

  await row(page, 'a').click();
  await page.getByRole('textbox', { name: 'Rotation' }).fill('90');
  await press(page, 'Control+s');
  await page.settle();
  assert.match(page.files.get('level.scene.json'), '"rotation"');
  await press(page, 'Control+z');
  assert.not.match(await page.evaluate(() => editor.sceneText), '"rotation"');

  await press(page, 'Alt+2');
  assert.is(await focusedName(page), 'Scene');
  await press(page, 'Control+f Control+Enter');
  await page.waitForFunction(() => document.activeElement.matches('.hz-play-host canvas'));
  await press(page, 'a Delete Alt+1 F8');
  assert.equal(await page.evaluate(() => gameKeys), ['KeyA', 'Delete', 'AltLeft', 'Digit1']);
  assert.is(await page.evaluate(() => parts.mode.value), 'editing');
  assert.is(await focusedName(page), 'Scene');
});

test('names, problems and messages are shown as text, and axe finds no fault', async (openEditor) => {
  const page = await openEditor({ ...LEVEL, scene: 'odd.scene.json' });
  assert.is(await row(page, HOSTILE).textContent(), HOSTILE);
  assert.match(await row(page, 'ghost').locator('.hz-row-problem').getAttribute('title'), 'Ghost');
  await row(page, 'crate').click();
  await press(page, 'ArrowRight ArrowRight Delete');
  assert.match(await page.getByRole('status', { name: 'Warnings' }).textContent(), '"lid" is part of a prefab');

  await page.evaluate((text) => {
    editor.execute('clearConsole');
    for (let count = 0; count < 2; count++) editor.onError(new Error(text));
    notify({ type: 'connection', isConnected: false });
  }, HOSTILE);
  assert.is(
    await page.getByRole('tab', { name: 'Console', selected: true }).locator('.hz-badge').getAttribute('data-count'),
    '2',
  );
  assert.is(await page.locator('.hz-console summary').textContent(), HOSTILE);
  assert.match(await page.getByRole('banner').textContent(), 'Server stopped');
  await press(page, 'Control+k');
  await assertAccessible(page);
  await press(page, 'Escape F1');
  await assertAccessible(page);
  await press(page, 'Delete Escape Control+o');
  await page.getByRole('dialog').getByRole('option', { name: 'level.scene.json' }).dblclick();
  await row(page, 'b1').waitFor();
  assert.is(await page.evaluate(() => window.hacked), undefined);
});

test('the layout and the view are kept, the layout is reset and mended, and closing leaves nothing on the page', async (openEditor) => {
  const page = await openEditor(LEVEL);
  const tab = (name) => page.getByRole('tab', { name });
  const isViewportLow = async () => (await tab('Viewport').boundingBox()).y > 100;
  await tab('Viewport').dragTo(page.locator('[data-panel=properties]'), {
    targetPosition: { x: 150, y: 680 },
    steps: 3,
  });
  await page.waitForFunction(() => editor.window.width < 500);
  assert.ok(await isViewportLow());
  await page.evaluate(() => [editor.execute('setGridSize', 24), editor.execute('resetZoom')]);
  const panelBoxes = () => page.$$eval('.hz-panel', (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await panelBoxes();
  await page.restart();
  assert.equal(await panelBoxes(), before);
  await page.getByRole('button', { name: 'Zoom: 100%' }).waitFor();
  assert.is(await page.getByRole('textbox', { name: 'Grid' }).inputValue(), '24');
  await page.evaluate(() => editor.execute('resetLayout'));
  assert.not(await isViewportLow());
  await tab('Assets').click({ button: 'middle' });
  await tab('Assets').press('Delete');
  await press(page, 'Alt+1 Alt+m');
  assert.is((await page.locator('[data-panel=hierarchy]').boundingBox()).width, 1278);
  await press(page, 'Alt+4');
  assert.ok((await page.locator('[data-panel=assets]').boundingBox()).width > 500);

  await page.evaluate(() =>
    localStorage.setItem(
      'hazel-web-editor-layout',
      localStorage['hazel-web-editor-layout'].replace('"hierarchy"', '"x"'),
    ),
  );
  await page.restart();
  assert.is(await page.locator('.dv-tab').count(), 5);
  await page.evaluate(() => editor.close());
  assert.equal(
    await page.evaluate(() => [document.body.innerHTML, document.adoptedStyleSheets.length, document.title]),
    ['', 0, 'Game'],
  );
});

test('selecting and dragging among 10,000 nodes reads only the rows in sight', async (openEditor) => {
  const nodes = Array.from({ length: 10_000 }, (_, index) => node(`n${index}`));
  const page = await openEditor({ scene: 'big.scene.json', files: { 'big.scene.json': sceneText([ROOT, ...nodes]) } });
  // The first edit stores a draft of the whole scene.
  await page.evaluate(() => editor.execute('setProperties', { changes: [['n0', { x: 1 }]] }));
  await page.settle();
  await page.evaluate(() => {
    const { tree, records } = parts.document.value;
    window.read = new Set();
    for (const [owner, name] of [
      [tree, 'node'],
      [tree, 'childrenOf'],
      [records, 'record'],
      [records, 'childrenOf'],
    ]) {
      const original = owner[name].bind(owner);
      owner[name] = (id) => (read.add(id), original(id));
    }
  });
  /** How many different nodes anything has read since the last call. */
  const takeCount = () => page.evaluate(() => [read.size, read.clear()][0]);

  await row(page, 'n3').click();
  await press(page, 'ArrowDown Shift+ArrowDown');
  await page.evaluate(async () => {
    editor.execute('select', ['n9000']);
    editor.execute('beginGroup', 'Move');
    for (let x = 1; x <= 3; x++) {
      editor.execute('setProperties', { changes: [['n9000', { x }]] });
      await new Promise(requestAnimationFrame);
    }
    editor.execute('endGroup');
  });
  await dragRow(page, 'n9000', 'n8990', 0.1);
  const count = await takeCount();
  assert.ok(count > 20 && count < 200, `${count} nodes were read`);
  assert.ok((await page.getByRole('treeitem').count()) < 40);

  await page.mouse.move(150, (await page.getByRole('tree', { name: 'Nodes' }).boundingBox()).y + 2, { steps: 2 });
  await page.waitForFunction(() => document.querySelector('[role=tree]').scrollTop < 8950 * 24);
  await page.mouse.up();
  assert.ok((await takeCount()) > 10_000, 'a change of structure lists the rows again, and the count sees that');
  assert.ok(await page.evaluate(() => JSON.parse(editor.sceneText).nodes.findIndex(({ id }) => id === 'n9000') < 8960));
});

test.run();
