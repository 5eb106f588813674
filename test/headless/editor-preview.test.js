import { readFileSync } from 'node:fs';
import * as hz from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { serveFiles } from '../support/file-server.js';
import { near } from '../support/near.js';
import { loadScene } from '../support/scene-files.js';
import { square, viewportRig } from '../support/viewport-rig.js';

const picture = (address) => ({ $asset: 'texture', address });
const component = (id, type, properties = {}) => ({ id, type, properties });

/** What a tree shows, in draw order. */
const outlineOf = (node) => ({
  kind: node.constructor.name,
  ...Object.fromEntries(['x', 'y', 'width', 'height', 'zOrder', 'visible', 'text'].map((key) => [key, node[key]])),
  name: node.name,
  mask: node.mask?.name,
  children: node.children.map(outlineOf),
});

test('after any edits, undos and redos, the preview is the tree that loading gives', async () => {
  const TYPES = ['ColorNode', 'ColorNode', 'Node', 'Column', 'Button', 'ScrollView', 'Tabs', 'ClipNode'];
  for (let seed = 1; seed <= 4; seed++) {
    const random = new hz.Random(seed);
    const { editor, preview, nodes, set, close } = await viewportRig([]);
    const anyId = () => random.pick(nodes()).id;
    const edits = [
      () => editor.execute('addNode', { type: random.pick(TYPES), parent: anyId() }),
      () => editor.execute('addNode', { type: random.pick(TYPES), parent: anyId() }),
      (step) => set(anyId(), { name: `n${step}` }),
      () => set(anyId(), { [random.pick(['x', 'width', 'zOrder'])]: random.pick([1, 30, undefined]) }),
      () => editor.execute('moveNodes', { ids: [anyId()], parent: anyId() }),
      () => editor.execute(random.pick(['undo', 'redo', 'duplicate', 'delete'])),
    ];
    for (let step = 1; step <= 45; step++) {
      random.pick(edits)(step);
      if (step % 15 > 0) continue;
      const scene = new hz.Application(new hz.HeadlessWindow()).pushLayer(new hz.SceneLayer());
      const loaded = scene.root.addChild((await loadScene(editor.sceneText)).instantiate().root);
      for (const app of [editor, scene.app]) app.step(0);
      assert.equal(outlineOf(preview.root.children[0].children[0]), outlineOf(loaded), `seed ${seed}, step ${step}`);
    }
    await close();
  }
});

test('after any edits, a click picks the front node that the scene itself finds there', async () => {
  const random = new hz.Random(7);
  const { editor, preview, nodes, set, click, viewOf, close } = await viewportRig([square('first')]);
  const anyId = () => random.pick(nodes()).id;
  const number = (limit) => (2 * random.next() - 1) * limit;
  for (let step = 0; step < 40; step++) {
    editor.execute('addNode', { type: 'ColorNode', parent: anyId(), properties: square(`n${step}`).properties });
    set(anyId(), { x: number(60), y: number(60), rotation: number(3), scaleX: random.pick([-1, 0.7, 1.5]) });
    set(anyId(), { zOrder: random.pick([-1, 0, 1]), ySort: random.pick([true, false]) });
    editor.execute('moveNodes', { ids: [anyId()], parent: anyId() });
    const point = Object.values(random.pick(preview.root.findAll(({ name }) => name)).localToWorld({ x: 15, y: 15 }));
    const [x, y] = viewOf(point);
    const front = preview.nodesAt({ x, y }).find(({ name }) => name);
    editor.execute('select', []);
    const [id] = click(point);
    assert.is(nodes().find((node) => node.id === id).properties.name, front.name, `step ${step}`);
  }
  await close();
});

test('no constructor, hook, create, get or set of a project’s classes runs, and a preview function does', async () => {
  const calls = [];
  const hooks = ['onEnter', 'onExit', 'onUpdate', 'onAddedToScene', 'onDestroy', 'invalidate'];
  function spied(type, Base, options) {
    class Spied extends Base {
      constructor() {
        super();
        calls.push(`new ${type}`);
      }
    }
    for (const hook of hooks) Spied.prototype[hook] = () => calls.push(`${type}.${hook}`);
    const note = (name) => () => calls.push(`${type} ${name}`);
    const speed = hz.property.converted(hz.property.number(1), { fromStored: note('from'), toStored: note('to') });
    const accessors = { get: { speed: note('get') }, set: { speed: note('set') }, create: note('create') };
    return hz.defineSchema(type, Spied, { properties: { speed }, ...accessors, ...options });
  }
  const schemas = [
    spied('Enemy', hz.ColorNode, { extends: hz.colorNodeSchema, defaults: { color: 0xff0000 } }),
    spied('Spin', hz.Component),
    spied('Glow', hz.BlurFilter),
    hz.defineSchema('Spawner', class extends hz.SceneNode {}, {
      properties: { size: hz.property.number(10) },
      preview: ({ size }) => new hz.ColorNode(0x00ff00, { width: size, height: size }),
    }),
  ];
  const enemy = square('enemy', { speed: 2, filters: [{ $type: 'Glow' }] }, { type: 'Enemy' });
  const spawner = { id: 'spawner', type: 'Spawner', properties: { name: 'spawner', x: 300 } };
  const { editor, preview, live, drag, set, close } = await viewportRig(
    [{ ...enemy, components: [component('spin', 'Spin', { speed: 3 })] }, spawner],
    { project: { schemas } },
  );
  drag([0, 0], [50, 50]);
  for (const id of ['enemy', 'spin']) set(id, { speed: 5 });
  set('spawner', { size: 24 });
  assert.equal([live('enemy').constructor, live('enemy').color, live('enemy').x], [hz.ColorNode, 0xff0000, 50]);
  assert.equal([live('spawner').width, live('spawner').x, preview.problems.size], [24, 300, 0]);
  for (const command of ['duplicate', 'delete', 'undo']) editor.execute(command);
  editor.step(1);
  await close();
  assert.equal(calls, []);
});

test('a node that cannot be built has a problem and a marker, and its children still show', async () => {
  const fragile = hz.defineSchema('Fragile', class extends hz.SceneNode {}, {
    preview() {
      throw new Error('It broke.');
    },
  });
  const { preview, live, click, set, close } = await viewportRig(
    [
      { id: 'odd', type: 'Dragon', properties: { x: 100, y: 100 } },
      square('child', { x: 100 }, { parent: 'odd' }),
      square('wrong', { x: 400, opacity: 'half' }, { components: [component('fire', 'Fire')] }),
      { id: 'fragile', type: 'Fragile', properties: { y: 300 } },
    ],
    { project: { schemas: [fragile] } },
  );
  const { problems } = preview;
  assert.match(problems.get('odd'), /no schema for the type "Dragon"/);
  assert.match(problems.get('wrong'), /"opacity" must be a number/);
  assert.match(problems.get('fire'), /"Fire"/);
  assert.is(problems.get('fragile'), 'It broke.');
  assert.equal(
    [
      [103, 100],
      [200, 100],
      [400, 0],
      [0, 300],
    ].flatMap((point) => click(point)),
    ['odd', 'child', 'wrong', 'fragile'],
  );

  const notices = [];
  problems.changes.add((ids) => notices.push(...ids));
  set('wrong', { opacity: 0.5 });
  assert.equal([notices, problems.ofNode('wrong').length, live('wrong').opacity], [['wrong'], 1, 0.5]);
  await close();
});

test('a reference to a node that is deleted is a problem until the undo', async () => {
  const { editor, preview, live, close } = await viewportRig([
    { id: 'clip', type: 'ClipNode', properties: { name: 'clip', mask: { $ref: 'mask' } } },
    square('mask', {}, { parent: 'clip' }),
  ]);
  editor.execute('select', ['mask']);
  editor.execute('delete');
  assert.is(live('clip').mask, undefined);
  editor.execute('undo');
  assert.equal([live('clip').mask, preview.problems.size], [live('mask'), 0]);
  await close();
});

test('a sprite shows when its picture arrives, and one whose picture fails has a problem', async () => {
  const server = await serveFiles({ 'plain.png': readFileSync('test/fixtures/images/plain.png') });
  const sprite = (id) => ({ id, type: 'Sprite', properties: { name: id, texture: picture(`${id}.png`) } });
  const { preview, live, close } = await viewportRig(
    [sprite('plain'), square('child', {}, { parent: 'plain' }), sprite('lost')],
    { url: server.base },
  );
  assert.ok(live('plain') instanceof hz.Sprite && live('plain').width > 0);
  assert.is(live('child').parent, live('plain'));
  assert.match(preview.problems.get('lost'), /"lost.png" did not load/);
  await close();
  server.close();
});

test('widgets take no input or focus, particles show, and the still scene asks for no frame', async () => {
  const { editor, live, click, press, close } = await viewportRig([
    { id: 'toggle', type: 'Toggle', properties: { name: 'toggle', autoFocus: true } },
    { id: 'field', type: 'TextField', properties: { y: 300, autoFocus: true } },
    {
      id: 'smoke',
      type: 'ParticleEmitter',
      properties: { name: 'smoke', x: 400, autoRemove: true, burst: 9, autoStart: false },
    },
  ]);
  const before = snapshot(editor);
  assert.equal(click([0, 0]), ['toggle']);
  for (const key of ['Tab', 'Enter', 'Space']) press(key);
  let requests = 0;
  editor.requestFrame = () => requests++;
  editor.step(10);
  assert.equal([snapshot(editor), hz.focusedNode(editor), requests], [before, undefined, 0]);
  assert.is(live('smoke').particleCount, 9);
  await close();
});

test('lights are in the preview until they are switched off', async () => {
  const { editor, preview, set, close } = await viewportRig([
    square('lamp', {}, { components: [component('light', 'PointLight')] }),
  ]);
  const radii = () => preview.componentsOf(hz.Light).map(({ radius }) => radius);
  set('light', { radius: 70 });
  assert.equal(radii(), [70]);
  editor.execute('toggleLights');
  assert.equal(radii(), []);
  editor.execute('toggleLights');
  assert.equal(radii(), [70]);
  await close();
});

test('a pinned node shows in the design frame of the first view, wherever the editor looks', async () => {
  const pin = component('pin', 'Pin', { right: 10, top: 20 });
  const settings = { views: [{ x: 0, y: 0 }] };
  const { editor, live, drag, stored, close } = await viewportRig([square('score', {}, { components: [pin] })], {
    settings,
  });
  editor.execute('zoomOut');
  drag([370, 260], [0, 0]);
  near(live('score'), { x: 370, y: 260 });
  assert.is(stored('score').x, undefined);
  await close();
});

test('hovering, selecting and dragging among 10,000 nodes touches only a few of them', async () => {
  const many = Array.from({ length: 10_000 }, (_, index) =>
    square(`n${index}`, { x: 50 * (index % 100), y: 100 + 50 * Math.floor(index / 100) }, { parent: 'group' }),
  );
  const { editor, live, move, click, drag, close } = await viewportRig([square('group'), ...many]);
  // Every use of a node, by the editor or the engine, reads one of its own fields.
  const touched = new Set();
  const [group, nodes] = [live('group'), live('group').children];
  const field = Object.keys(group).find((key) => group[key]?.node === group);
  for (const node of nodes) {
    const data = node[field];
    Object.defineProperty(node, field, { get: () => (touched.add(node), data) });
  }

  move([100, 200]);
  assert.equal(click([100, 200]), ['n202']);
  drag([115, 215], [215, 15]);
  drag([-30, 70], [80, 130]);
  assert.equal(editor.selection, ['n0', 'n1']);
  drag([0, 0], [-50, -50]);
  assert.equal([group.x, click([50, 50]), click([150, -50])], [-50, ['n2'], ['n202']]);
  assert.ok(touched.size > 0 && touched.size < 100, `${touched.size} nodes were touched`);
  await close();
});

test("a preview's create gets the components that have a preview, and again when they change", async () => {
  class Meter extends hz.SceneNode {}
  const create = (_values, { componentsOf }) =>
    Object.assign(new Meter(), { radii: componentsOf(hz.PointLight).map(({ radius }) => radius) });
  const { editor, live, set, close } = await viewportRig(
    [
      { id: 'meter', type: 'Meter', properties: { name: 'meter' } },
      square('lamp', {}, { components: [component('light', 'PointLight', { radius: 10 })] }),
    ],
    { project: { schemas: [hz.defineSchema('Meter', Meter, { create, preview: true })] } },
  );
  assert.equal(live('meter').radii, [10]);
  set('light', { radius: 20 });
  assert.equal(live('meter').radii, [20]);
  editor.execute('removeComponents', ['light']);
  assert.equal(live('meter').radii, []);
  editor.execute('undo');
  assert.equal(live('meter').radii, [20]);
  await close();
});

test.run();
