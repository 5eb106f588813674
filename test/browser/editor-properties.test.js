import * as assert from 'uvu/assert';
import { editorSuite } from '../support/editor-page.js';
import { atlasOf, nodesOf, PROJECT, pngOf } from '../support/editor-properties.js';
import { axeComplaints } from '../support/page-checks.js';
import { sceneText } from '../support/scene-files.js';

const test = editorSuite({ project: PROJECT });
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const HOSTILE = '<img src=x onerror=alert(1)>';
const PANEL = '[data-panel=properties]';
const texture = { $asset: 'texture', address: 'art/red.png' };
const ART = {
  'art/red.png': pngOf(20, 10, RED),
  'art/items.png': pngOf(32, 16, GREEN, BLUE),
  'art/items.json': atlasOf('items.png', ['leaf', 'drop']),
};

/** Opens a scene with these nodes under its root. */
async function openWith(openEditor, nodes, files = {}) {
  const level = sceneText([{ id: 'root', type: 'Node' }, ...nodes]);
  const page = await openEditor({ files: { 'a.scene.json': level, ...ART, ...files }, scene: 'a.scene.json' });
  const field = (label) => page.locator(`${PANEL} [aria-label=${JSON.stringify(label)}]:not([role=group])`);
  const run = (command, value) => page.evaluate((each) => editor.execute(...each), [command, value]);
  return {
    page,
    field,
    run,
    stored: async (id) => (await nodesOf(page))[id].properties ?? {},
    steps: () => page.evaluate(() => parts.document.value.history.undo.length),
    /** Presses a button by the keyboard. */
    press: (label) => field(label).press('Enter'),
    async type(label, text, key = 'Enter') {
      await field(label).focus();
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
      if (key) await page.keyboard.press(key);
    },
    async pick(label, query) {
      await page.locator(`${PANEL} button[aria-label^="${label}"][aria-haspopup]`).press('Enter');
      await page.locator('.hz-menu input').fill(query);
      await page.keyboard.press('Enter');
    },
    /** Presses an element and moves to the right. The button stays down. */
    async drag(locator, distance) {
      const { x, y, width, height } = await locator.boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + distance, y + height / 2, { steps: 2 });
    },
  };
}

test('numbers are typed, stepped and dragged, for one node or several', async (openEditor) => {
  const { page, field, run, stored, steps, type, drag, press } = await openWith(openEditor, [
    { id: 'a', type: 'Sprite', properties: { x: 10, texture } },
    { id: 'b', type: 'ColorNode', properties: { x: 50, y: 7, width: 4 } },
  ]);
  await run('select', ['a']);
  await type('Y', '(640 - 32) / 2');
  await type('Rotation', '90');
  assert.equal(await stored('a'), { x: 10, y: 304, rotation: Math.PI / 2, texture });
  await type('Y', '1,000');
  assert.is(await page.locator(`${PANEL} [role=alert]`).textContent(), 'Write 1,000 as 1000 or as 1.');
  await type('Y', '0,125');
  assert.is((await stored('a')).y, 0.125);
  await type('Rotation', 'left');
  await press('Reset Rotation');
  assert.is(await field('Rotation').inputValue(), '0°', 'a new value replaces refused text');
  assert.is((await stored('a')).rotation, undefined);
  assert.is(await page.locator(':focus').getAttribute('aria-label'), 'Rotation');

  assert.is(await field('Width').getAttribute('placeholder'), '20');
  await type('Width', '-1');
  assert.is(await page.locator(`${PANEL} [role=alert]`).textContent(), 'Must be a number, 0 or more.');
  assert.is((await stored('a')).width, undefined);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+ArrowUp');
  assert.is((await stored('a')).width, 30, 'an unset number steps from its live value');
  await field('Width').fill('');
  await page.keyboard.press('Tab');
  assert.is((await stored('a')).width, undefined);

  let before = await steps();
  await drag(field('Opacity slider'), -20);
  await page.mouse.up();
  assert.ok((await stored('a')).opacity < 0.5);
  assert.is(await steps(), before + 1);

  await run('select', ['a', 'b']);
  assert.equal([await field('X').inputValue(), await field('X').getAttribute('placeholder')], ['', 'Mixed']);
  assert.is(await page.locator(`${PANEL} [aria-label^=Texture]`).count(), 0);
  const xs = async () => [(await stored('a')).x, (await stored('b')).x];
  const handle = page.locator(`${PANEL} .hz-part-label`).first();
  before = await steps();
  await drag(handle, 30);
  await page.mouse.up();
  assert.equal([await xs(), await steps()], [[40, 80], before + 1]);
  await drag(handle, 30);
  assert.equal(await xs(), [70, 110]);
  await page.keyboard.press('Escape');
  await page.mouse.move(1270, 300);
  await page.mouse.up();
  assert.equal([await xs(), await steps()], [[40, 80], before + 1], 'Escape takes a drag back');
  await type('Width', '12');
  assert.equal([(await stored('a')).width, (await stored('b')).width, await steps()], [12, 12, before + 2]);
});

test('typed text reaches the node that it was typed for, whatever interrupts it', async (openEditor) => {
  const { page, field, run, stored, type } = await openWith(openEditor, [
    { id: 'a', type: 'Node' },
    { id: 'b', type: 'Node' },
  ]);
  const edit = (id, changes) =>
    page.evaluate(([each]) => parts.commands.commands.get('setProperties').run({ changes: [each] }), [[id, changes]]);
  await run('select', ['a']);
  await type('Name', 'first', '');
  await edit('a', { x: 5 });
  assert.equal([await field('X').inputValue(), await page.locator(':focus').inputValue()], ['5', 'first']);
  await page.evaluate(() => parts.document.value.selection.set(['b']));
  assert.equal([await stored('a'), await stored('b')], [{ name: 'first', x: 5 }, {}]);

  await type('Name', 'saved', 'ControlOrMeta+S');
  await page.settle();
  assert.match(page.files.get('a.scene.json'), '"saved"');

  await type('X', '3', '');
  await page.locator('.hz-canvas').click();
  assert.equal([(await stored('b')).x, await page.evaluate(() => editor.selection)], [3, []]);
  await run('select', ['b']);

  await type('X', 'twelve', '');
  await run('select', ['a']);
  assert.match((await page.evaluate(() => editor.messages)).at(-1), 'X was not changed to twelve');

  await type('Y', '9', '');
  await run('play').then(page.settle);
  assert.is((await stored('a')).y, 9);
  assert.ok(await field('Y').isDisabled());
  await run('stop').then(page.settle);

  await run('select', []);
  await type('Time scale', '2');
  assert.equal(JSON.parse(await page.evaluate(() => editor.sceneText)).scene, { timeScale: 2 });
});

test('a component with every kind of property is added and edited by keyboard', async (openEditor) => {
  const { page, field, run, stored, type, press, pick } = await openWith(openEditor, [
    { id: 'a', type: 'Node' },
    { id: 'b', type: 'Node', components: [{ id: 'p', type: 'Patrol', properties: { home: { x: 1, y: 2 } } }] },
    { id: 'coin', type: 'Coin', properties: { name: HOSTILE, texture } },
  ]);
  const patrol = async (id = 'a') => (await nodesOf(page))[id].components?.[0].properties;
  await run('select', ['a']);
  await press('Add component');
  assert.is(await page.locator('.hz-menu [role=option]').first().textContent(), 'Patrol');
  await page.keyboard.press('Enter');

  await type('Reach', 'Infinity');
  await field('Loops').press('Space');
  await type('Notes', 'one\ntwo', 'Tab');
  await page.keyboard.press('ArrowDown');
  await field('Use Glow').press('Space');
  await type('Glow', '0af');
  for (const x of ['1', '2', '3']) {
    await press('Add to Route');
    await type(`Route ${x} X`, x);
  }
  await press('Move Route 3 up');
  await page.keyboard.press('Enter');
  await press('Remove Route 2');
  await field('Loot').press('ArrowDown');
  await pick('Loot picture', 'drop');
  await press('Loot picture options');
  await field('Filter').press('ArrowDown');
  await type('Label', 'b');
  await type('Data', '{"a": [1]}', 'Tab');
  await press('Target: None');
  assert.equal(await page.locator('.hz-menu [role=option]').allTextContents(), ['None', `${HOSTILE}Coin`]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await field('Weapon').press('ArrowDown');
  await type('Arrows', '5');
  await field('Patrol enabled').press('Space');
  assert.equal(await patrol(), {
    enabled: false,
    reach: 'Infinity',
    loops: false,
    notes: 'one\ntwo',
    gait: 'run',
    glow: '#00aaff',
    route: [
      { x: 3, y: 0 },
      { x: 2, y: 0 },
    ],
    loot: { $asset: 'atlas', address: 'art/items.json', frame: 'drop', filter: 'nearest' },
    label: 'b',
    data: { a: [1] },
    target: { $ref: 'coin' },
    weapon: { $type: 'LongBow', arrows: 5 },
  });
  await pick('Add to Filters', 'blur');
  assert.match((await stored('a')).filters[0].$type, 'Blur');
  assert.equal(await page.evaluate(() => parts.viewport.problems.ofNode('a')), []);
  assert.equal(await axeComplaints(page, PANEL), []);

  await run('select', ['a', 'b']);
  await type('Home X', '8');
  assert.equal(
    [(await patrol()).home, (await patrol('b')).home],
    [
      { x: 8, y: 0 },
      { x: 8, y: 2 },
    ],
  );
  await press('Remove Patrol');
  assert.equal([await patrol(), await patrol('b')], [undefined, undefined]);

  await run('addAsset', { path: 'art/items.json', frame: 'leaf' }).then(page.settle);
  const [added] = await page.evaluate(() => editor.selection);
  assert.is((await stored(added)).texture.filter, 'nearest', "the user's last choice outlasts its link");
});

test('the camera, shapes, references and lights each take one step, and Play starts from a field', async (openEditor) => {
  const { page, field, run, steps, type, press } = await openWith(openEditor, [
    { id: 'a', type: 'Sprite', properties: { name: 'hero', texture } },
    { id: 'b', type: 'Node', components: [{ id: 'p', type: 'Patrol' }] },
  ]);
  const settings = async () => JSON.parse(await page.evaluate(() => editor.sceneText)).scene;
  const componentOf = async (id) => (await nodesOf(page))[id].components[0];
  const choose = async (keys, query) => {
    await page.getByRole('tree').press(keys);
    await page.locator('.hz-menu input').fill(query);
    await page.keyboard.press('Enter');
  };
  await type('Zoom', '2');
  assert.is((await settings()).views[0].zoom, 2);
  await press('Reset Zoom');
  assert.is(await settings(), undefined, 'an untouched camera leaves nothing in the file');

  await run('select', ['a']);
  await choose('Shift+C', 'Collider');
  await page.getByText("Unset, it is the node's rectangle.").waitFor();
  await field('Shape').selectOption('Box');
  assert.equal((await componentOf('a')).properties.shape, { type: 'box', width: 20, height: 10, x: 0, y: 0 });
  await field('Shape').selectOption('Circle');
  assert.is((await componentOf('a')).properties.shape.radius, 5);

  await run('select', ['b']);
  await page.getByRole('treeitem', { name: 'hero' }).dragTo(field('Target: None'));
  assert.equal((await componentOf('b')).properties, { target: { $ref: 'a' } });

  const before = await steps();
  await choose('A', 'PointLight');
  const [lamp] = await page.evaluate(() => editor.selection);
  assert.equal([(await componentOf(lamp)).type, await steps()], ['PointLight', before + 1]);

  const mode = () => page.evaluate(() => parts.mode.value);
  await type('X', 'left', 'ControlOrMeta+Enter');
  assert.is(await mode(), 'editing', 'refused text does not start Play');
  await type('X', '7', 'ControlOrMeta+Enter');
  assert.equal([await mode(), (await nodesOf(page))[lamp].properties.x], ['playing', 7]);
});

test('unknown things survive until they are removed, and overrides are marked', async (openEditor) => {
  const odd = { opacity: 'lots', [HOSTILE]: [1], filters: [{ $type: 'Gone', size: 2 }], constructor: 3 };
  const { page, field, run, stored, type, press } = await openWith(
    openEditor,
    [
      { id: 'a', type: HOSTILE, properties: odd, components: [{ id: 'c', type: 'Lost', properties: { z: 1 } }] },
      { id: 'i', prefab: 'crate.scene.json' },
    ],
    {
      'crate.scene.json': sceneText([
        { id: 'r', type: 'Node' },
        { id: 'lid', type: 'Node', properties: { x: 4 } },
      ]),
    },
  );
  await run('select', ['a']);
  assert.is(await page.locator(`${PANEL} img`).count(), 0);
  assert.match(await page.locator(`${PANEL} .hz-problem`).first().textContent(), HOSTILE);
  assert.equal([await field('Opacity').inputValue(), await field('z').inputValue()], ['"lots"', '1']);
  await type('X', '1');
  assert.equal(await stored('a'), { ...odd, x: 1 });
  for (const label of ['Reset Opacity', `Remove ${HOSTILE}`, 'Remove constructor', 'Remove Filters 1'])
    await press(label);
  assert.equal(
    Object.keys(await stored('a')).filter((key) => key !== 'filters'),
    ['x'],
  );

  await run('select', ['i/lid']);
  await type('X', '0');
  assert.equal((await nodesOf(page)).i.overrides, { lid: { x: 0 } });
  await press("Reset Position to the prefab's value");
  assert.equal([await field('X').inputValue(), await page.locator(`${PANEL} [data-mark]`).count()], ['4', 0]);
  await page.locator(`${PANEL} button`, { hasText: 'Unpack' }).click();
  assert.is((await nodesOf(page)).i.prefab, undefined);
});

test('every built-in kind shows its defaults as valid values, and showing changes none', async (openEditor) => {
  const { page } = await openWith(openEditor, []);
  const faults = await page.evaluate(async () => {
    const found = [];
    for (const { type, role } of parts.schemas.byType.values()) {
      if (role === 'object') continue;
      editor.execute('addNode', {
        type: role === 'node' ? type : 'Node',
        properties: role === 'filter' ? { filters: [{ $type: type }] } : {},
      });
      if (role === 'component') editor.execute('addComponent', { type });
      const text = editor.sceneText;
      await Promise.resolve();
      for (const input of document.querySelectorAll('.hz-properties [aria-invalid=true]'))
        found.push(`${type}: ${input.ariaLabel}`);
      if (document.querySelectorAll('.hz-properties .hz-section').length < 3 || editor.sceneText !== text)
        found.push(type);
      editor.execute('delete');
    }
    return found;
  });
  assert.equal(faults, []);
});

test('selecting and dragging read only the selected node', async (openEditor) => {
  const many = Array.from({ length: 500 }, (_, x) => ({ id: `n${x}`, type: 'Coin', properties: { x, texture } }));
  const { page, run, drag, stored } = await openWith(openEditor, [
    { id: 'a', type: 'Node', components: [{ id: 'p', type: 'Patrol', properties: { target: { $ref: 'n3' } } }] },
    { id: 'group', type: 'Node' },
    ...many.map((node) => ({ ...node, parent: 'group' })),
  ]);
  await page.evaluate(() => {
    const { tree } = parts.document.value;
    const node = tree.node.bind(tree);
    window.read = new Set();
    tree.node = (id) => (read.add(id), node(id));
  });
  await run('select', ['a']);
  await drag(page.locator(`${PANEL} .hz-part-label`).first(), 20);
  await page.mouse.up();
  assert.ok((await page.evaluate(() => read.size)) < 60, 'the hierarchy reads its visible rows');
  assert.is((await stored('a')).x, 20);
});

/** The colour in the middle of a tile's thumbnail, once it has one. */
const colorOf = (tile) =>
  tile.locator('canvas').evaluate((canvas) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(canvas, -Math.floor(canvas.width / 2), -Math.floor(canvas.height / 2));
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  });

test('the assets panel shows, adds, drags and opens files', async (openEditor) => {
  const filler = Array.from({ length: 2000 }, (_, index) => [`z/${index}.png`, ART['art/red.png']]);
  const crate = sceneText([{ id: 'r', type: 'ColorNode', properties: { color: '#00ff00', width: 9, height: 9 } }]);
  const { page, run, stored } = await openWith(openEditor, [{ id: 'a', type: 'Sprite', properties: { texture } }], {
    ...Object.fromEntries(filler),
    [`art/${HOSTILE}.png`]: ART['art/red.png'],
    'crate.scene.json': crate,
    'dust.scene.json': sceneText([{ id: 'r', type: 'ParticleEmitter', properties: { tint: '#0000ff', speed: 0 } }]),
    'package.json': '{}',
  });
  const tiles = page.locator('.hz-tile');
  const tile = (name) => tiles.filter({ has: page.getByText(name, { exact: true }) });
  const selected = async () =>
    (await nodesOf(page))[(await page.settle().then(() => page.evaluate(() => editor.selection)))[0]];
  assert.equal((await tiles.allTextContents()).slice(0, 8), [
    'a',
    'crate',
    'dust',
    `${HOSTILE}.png`,
    'items.json',
    'items.png',
    'red.png',
    '0.png',
  ]);
  assert.ok((await tiles.count()) < 150);
  assert.equal([await colorOf(tile('red.png')), await colorOf(tile('crate'))], [RED, GREEN]);
  assert.equal(await colorOf(tile('dust')), BLUE);
  assert.equal(await axeComplaints(page, '[data-panel=assets]'), []);

  await page.getByLabel('Search assets').fill('items.j');
  for (const key of ['ArrowDown', 'Enter', 'End', 'Enter']) await page.keyboard.press(key);
  assert.equal([await colorOf(tile('leaf')), await colorOf(tile('drop'))], [GREEN, BLUE]);
  assert.is((await selected()).properties.texture.frame, 'drop');

  await tile('leaf').dragTo(page.locator('.hz-canvas'));
  assert.is((await selected()).properties.name, 'leaf');
  await tile('drop').dragTo(page.getByRole('treeitem', { name: 'Sprite' }));
  assert.is((await selected()).parent, 'a');

  await run('select', ['a']);
  await tile('leaf').dragTo(page.locator(`${PANEL} .hz-drop-zone`));
  assert.is((await stored('a')).texture.frame, 'leaf');

  page.files
    .set('art/items.png', pngOf(48, 16, BLUE, BLUE, RED))
    .set('art/items.json', atlasOf('items.png', ['leaf', 'drop', 'fire']));
  await page.evaluate(() => notify({ type: 'files', paths: ['art/items.png', 'art/items.json'] }));
  assert.equal(await colorOf(tile('fire')), RED);
  await page.settle();
  assert.equal(await colorOf(tile('leaf')), BLUE);

  await page.locator('.hz-tiles').press('Backspace');
  await tile('crate').dblclick();
  await page.settle();
  assert.is(await page.evaluate(() => parts.workspace.path.value), 'crate.scene.json');
});

test.run();
