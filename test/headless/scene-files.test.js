import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import { snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { Enemy, Spawner, Spin, schemas } from '../support/scene-classes.js';
import { FOLDER, loadScene, sceneText } from '../support/scene-files.js';

const { ColorNode, cloneNode, defineSchema, property, SceneLayer, SceneNode, Sprite, saveScene } = hz;
const load = (files, options) => loadScene(files, { schemas, ...options });
const save = (top, options) => saveScene(top, { schemas, ...options });
const nodesOf = (text) => JSON.parse(text).nodes;
const reload = async (node, options) => (await load(save(node, options), options)).instantiate().root;
const spinOf = (values) => Object.assign(new Spin(), values);
const IMAGES = pathToFileURL('test/fixtures/images/').href;

const CRATE = sceneText([
  {
    id: 'box',
    type: 'ColorNode',
    properties: { name: 'crate', width: 20 },
    components: [{ id: 'spin', type: 'Spin', properties: { speed: 5, target: { $ref: 'lid' } } }],
  },
  { id: 'lid', type: 'ColorNode', properties: { name: 'lid', y: 10 } },
  { id: 'nail', type: 'Node', properties: { name: 'nail' } },
]);
const STACK = sceneText([
  { id: 'stack', type: 'Node' },
  { id: 'low', prefab: 'crate.scene.json', properties: { name: 'low' } },
  {
    id: 'high',
    prefab: 'crate.scene.json',
    properties: { name: 'high', y: 20 },
    overrides: { lid: { color: '#00ff00' } },
  },
]);
const PREFABS = { 'props/crate.scene.json': CRATE, 'props/stack.scene.json': STACK };
const level = (...nodes) => ({ 'level.scene.json': sceneText([{ id: 'root', type: 'Node' }, ...nodes]), ...PREFABS });

test('a file has one property on a line, in a fixed order, and no defaults', () => {
  const node = new SceneNode({ y: 2, name: 'top', x: -0, tint: 0xff8800 });
  node.addComponent(spinOf({ target: node }));
  const lines = save(node)
    .split('\n')
    .map((line) => line.trim());
  assert.is(
    lines.join('|'),
    '{|"format": "hazel-web-scene",|"version": 1,|"nodes": [|{|"id": "n1",|"type": "Node",|"properties": {|"name": "top",|"tint": "#ff8800",|"y": 2|},|' +
      '"components": [|{|"id": "n2",|"type": "Spin",|"properties": {|"target": { "$ref": "n1" }|}|}|]|}|]|}|',
  );
});

test('ids stay with their nodes when others are added, removed and reordered', async () => {
  const { root } = (await load(CRATE)).instantiate();
  hz.insertChild(root, new SceneNode({ name: 'new' }), 0);
  root.findByName('lid').removeFromParent();
  root.getComponent(Spin).target = undefined;
  const ids = () => Object.fromEntries(nodesOf(save(root)).map(({ id, properties }) => [properties.name, id]));
  assert.equal(ids(), { crate: 'box', new: 'n1', nail: 'nail' });
  hz.insertChild(root, new SceneNode({ name: 'newer' }), 0);
  assert.equal(ids(), { crate: 'box', newer: 'n2', new: 'n1', nail: 'nail' });
});

test('references may point forward, back and in a circle', async () => {
  const root = new SceneNode();
  const [first, second] = [root.addChild(new SceneNode()), root.addChild(new SceneNode())];
  first.addComponent(spinOf({ target: second, waypoints: [root, first] }));
  second.addComponent(spinOf({ target: first }));
  for (const copy of [await reload(root), cloneNode(root, { schemas })]) {
    const all = [copy, ...copy.children];
    const spins = copy.children.map((node) => node.getComponent(Spin));
    assert.equal(
      [spins[0].target, spins[1].target, ...spins[0].waypoints].map((node) => all.indexOf(node)),
      [2, 1, 0, 1],
    );
  }
});

test('a clone keeps a reference to a node outside it, which a file refuses', () => {
  const [node, outside] = [new SceneNode({ name: 'guard' }), new SceneNode()];
  node.addComponent(spinOf({ target: outside }));
  assert.ok(cloneNode(node, { schemas }).getComponent(Spin).target === outside);
  assert.throws(
    () => save(node),
    /saveScene: in the Spin of "guard": "target" refers to an instance of SceneNode that is not saved/,
  );
});

test('a clone shares a texture that no file gave, which a file refuses', () => {
  const sprite = new Sprite(new hz.Texture({ width: 1, height: 1, pixels: new Uint8Array(4) }));
  assert.ok(cloneNode(sprite, { schemas }).texture === sprite.texture);
  assert.throws(() => save(sprite), /"texture" is an instance of Texture that no asset has loaded/);
});

test('an asset from a manifest is saved by its address and options, and is shared when the file loads', async () => {
  const { app } = sceneRig();
  const { hero } = await hz.loaderOf(app).load({ hero: hz.textureAsset(`${IMAGES}plain.png`, { filter: 'nearest' }) });
  const text = save(new Sprite(hero), { address: `${IMAGES}../levels/one.scene.json` });
  assert.equal(nodesOf(text)[0].properties.texture, {
    $asset: 'texture',
    address: '../images/plain.png',
    filter: 'nearest',
  });
  const asset = hz.sceneAsset(`${IMAGES}../levels/one.scene.json`, { schemas, readText: () => text });
  assert.ok((await hz.loaderOf(app).load({ asset })).asset.instantiate().root.texture === hero);
});

test('a class with no schema is refused, even if its base has one', () => {
  const root = new SceneNode({ name: 'level' });
  root.addChild(new (class Boss extends Enemy {})());
  assert.throws(() => save(root), /saveScene: in "level > Boss": There is no schema for the class Boss/);
});

test('filter and transient leave things out', () => {
  const root = new SceneNode();
  root.addChild(new (class Spark extends SceneNode {})({ tag: 'effect' }));
  root.addComponent(Object.assign(new hz.Component(), { transient: true }));
  assert.equal(nodesOf(save(root, { filter: ({ tag }) => tag !== 'effect' })), [{ id: 'n1', type: 'Node' }]);
});

test('the parts that a constructor makes are not doubled', async () => {
  const enemy = Object.assign(new Enemy(), { health: 7 });
  enemy.addChild(new ColorNode(0, { name: 'hat', zOrder: -1 }));
  enemy.addComponent(spinOf({ speed: 9 }));
  const once = await reload(enemy);
  for (const copy of [once, await reload(once), cloneNode(enemy, { schemas }), cloneNode(once, { schemas })])
    assert.equal(
      [copy.health, copy.anchorY, copy.children.map(({ name }) => name), copy.components.map(({ speed }) => speed)],
      [7, 0, ['hat', 'bar'], [2, 9]],
    );
});

test('every kind of property comes back as it was', async () => {
  class Loot extends hz.Component {}
  const item = property.record({ name: property.text('coin'), count: property.optional(property.number(1)) });
  const lootSchema = defineSchema('Loot', Loot, {
    properties: {
      range: property.number(1, { max: Infinity }),
      note: property.text(''),
      rarity: property.choice(['common', 2, false]),
      offset: property.vector(),
      items: property.list(item),
      key: property.oneOf({ name: property.text(''), code: property.number(0) }),
      data: property.json(null),
      tags: property.converted(property.list(property.text('')), {
        fromStored: (list) => new Set(list),
        toStored: (set) => [...set],
      }),
    },
  });
  const values = {
    range: Infinity,
    note: 'é "<b>"\n\u2028😀',
    rarity: false,
    offset: { x: 0.1 + 0.2, y: -1e-300 },
    items: [
      { name: 'gem', count: 3 },
      { name: '', count: undefined },
    ],
    key: 12,
    data: JSON.parse('{"__proto__": {"a": [1, null]}, "constructor": "x"}'),
    tags: new Set(['a']),
  };
  const node = new SceneNode();
  node.addComponent(Object.assign(new Loot(), values));
  const copy = (await reload(node, { schemas: [lootSchema] })).getComponent(Loot);
  for (const [key, value] of Object.entries(values)) assert.is(JSON.stringify(copy[key]), JSON.stringify(value), key);
  assert.equal([copy.range, copy.tags], [Infinity, values.tags]);
});

test('two instances share no list or record', async () => {
  const file = await load(CRATE);
  const [first, second] = [file.instantiate(), file.instantiate()].map(({ root }) => root.getComponent(Spin));
  first.waypoints.push(first.node);
  assert.equal(second.waypoints, []);
});

test('a schema that is wrong throws where it is defined', () => {
  assert.throws(
    () => property.number(5, { max: 1 }),
    /property.number: the default must be a number, 1 or less, but is 5/,
  );
  assert.throws(() => defineSchema(Spin, 'Spin'), /the first argument is the name that files hold/);
  assert.throws(() => defineSchema('Spin', Spin, { properties: { speed: 2 } }), /"speed": expected a property/);
  assert.throws(
    () => defineSchema('Spin', Spin, { extends: hz.spriteSchema }),
    /extends must be the schema of a base class of Spin/,
  );
  assert.throws(() => defineSchema('Spin', Spin, { defaults: { sped: 1 } }), /defaults names "sped"/);
  assert.throws(
    () => hz.sceneAsset('a', { schemas: [defineSchema('Sprite', Spin), hz.spriteSchema] }),
    /two schemas have the type "Sprite"/,
  );
});

test('named nodes are those of each instance', async () => {
  const file = await load(
    level({ id: 'a', prefab: 'props/crate.scene.json' }, { id: 'b', type: 'Enemy', properties: { name: 'nail' } }),
    { nodes: { lid: ColorNode, nail: Enemy } },
  );
  const { root, nodes } = file.instantiate();
  assert.ok(nodes.lid === root.findByName('lid') && nodes.nail === root.children[1]);
  assert.ok(file.instantiate().nodes.lid !== nodes.lid);
});

test('a scene keeps its settings, cameras and views', async () => {
  const { app, scene, add } = sceneRig();
  const [map, hud] = [add({ name: 'map' }), add({ name: 'hud' })];
  Object.assign(scene, { name: 'Cave', timeScale: 0.5 });
  Object.assign(scene.camera, { x: 5, zoom: 2, bounds: { x: 0, y: 0, width: 2000, height: 900 } });
  scene.addView({ viewport: { x: 1, y: 2, width: 30, height: 40 }, root: map, exclude: [hud], background: 0x102030 });
  const [text, copy] = [save(scene), sceneRig()];
  (await load(text)).loadInto(copy.scene);
  assert.equal([snapshot(copy.app), save(copy.scene), copy.scene.views[1].root.name], [snapshot(app), text, 'map']);
});

test('loadInto leaves alone the settings that the file does not have', async () => {
  const scene = Object.assign(new SceneLayer({ name: 'Mine' }), { timeScale: 3 });
  scene.camera.zoom = 4;
  (await load(level())).loadInto(scene);
  assert.equal([scene.name, scene.timeScale, scene.camera.zoom, scene.root.name], ['Mine', 3, 4, 'root']);
});

test('in a running scene, a node has its components and references when it enters', async () => {
  const { scene } = sceneRig();
  const seen = [];
  class Probe extends SceneNode {
    onEnter() {
      seen.push(this.getComponent(Spin).target.name);
    }
  }
  const components = [{ id: 's', type: 'Spin', properties: { target: { $ref: 'b' } } }];
  const files = level({ id: 'a', type: 'Probe', components }, { id: 'b', type: 'Node', properties: { name: 'later' } });
  (await load(files, { schemas: [...schemas, defineSchema('Probe', Probe)] })).loadInto(scene);
  assert.equal(seen, ['later']);
});

test('nested prefabs apply their overrides from the inside out', async () => {
  const overrides = { 'high/lid': { y: 0 }, 'low/spin': { speed: -1 }, gone: { x: 1 } };
  const { root } = (await load(level({ id: 's', prefab: 'props/stack.scene.json', overrides }))).instantiate();
  const [low, high] = ['low', 'high'].map((name) => root.findByName(name));
  assert.equal([high.y, high.children[0].y, high.children[0].color, low.children[0].y], [20, 0, 0x00ff00, 10]);
  assert.equal(
    [low, high].map((crate) => crate.getComponent(Spin).speed),
    [-1, 5],
  );
  assert.ok([low, high].every((crate) => crate.getComponent(Spin).target === crate.children[0]));
});

test('a node that was added to a part which the prefab has lost stays in the instance', async () => {
  const files = level(
    { id: 'c', prefab: 'props/crate.scene.json' },
    { id: 'x', parent: 'c/handle', type: 'Node', properties: { name: 'tag' } },
  );
  assert.is((await load(files)).instantiate().root.findByName('tag').parent.name, 'crate');
});

test('an instance is saved as its prefab and what differs', async () => {
  const root = new SceneNode();
  const stack = root.addChild((await load({ 'props/stack.scene.json': STACK, ...PREFABS })).instantiate().root);
  const lid = stack.findByName('high').children[0];
  Object.assign(lid, { color: 0xffffff }).addChild(new SceneNode());
  root.addComponent(spinOf({ target: lid }));
  const text = save(root, { address: `${FOLDER}level.scene.json` });
  const [top, instance, added] = nodesOf(text);
  assert.equal(instance, {
    id: 'stack',
    parent: top.id,
    prefab: 'props/stack.scene.json',
    overrides: { 'high/lid': { color: '#ffffff' } },
  });
  assert.equal([added.parent, top.components[0].properties.target], ['stack/high/lid', { $ref: 'stack/high/lid' }]);
  assert.is(save((await load({ 'level.scene.json': text, ...PREFABS })).instantiate().root), text);
});

const RESHAPINGS = {
  'has lost a node': (crate) => crate.findByName('nail').removeFromParent(),
  'has lost a component': (crate) => crate.getComponent(Spin).remove(),
  'has another order': (crate) => crate.findByName('lid').bringToFront(),
  'has a new node first': (crate) => hz.insertChild(crate, new SceneNode(), 0),
  'has a component on an inner node': (crate) => crate.findByName('nail').addComponent(new Spin()),
};

for (const [what, change] of Object.entries(RESHAPINGS)) {
  test(`an instance that ${what} is saved as plain nodes, and its neighbour stays an instance`, async () => {
    const [first, second] = [sceneRig(), sceneRig()];
    (await load(level({ id: 's', prefab: 'props/stack.scene.json' }))).loadInto(first.scene);
    change(first.root.findByName('low'));
    const text = save(first.scene);
    assert.equal(
      nodesOf(text).flatMap(({ prefab }) => prefab ?? []),
      ['props/crate.scene.json'],
    );
    (await load({ 'level.scene.json': text, ...PREFABS })).loadInto(second.scene);
    assert.is(snapshot(second.app, { components: true }), snapshot(first.app, { components: true }));
  });
}

test('a prefab is never saved inside itself', async () => {
  const root = new SceneNode();
  root.addChild((await load(PREFABS)).instantiate().root);
  assert.not.match(save(root, { address: `${FOLDER}props/crate.scene.json` }), '"prefab"');
});

test('a property may name a prefab, even the file that holds it', async () => {
  const prefab = { $asset: 'scene', address: 'slime.scene.json' };
  const slime = sceneText([
    { id: 'a', type: 'Enemy', components: [{ id: 'b', type: 'Spawner', properties: { prefab } }] },
  ]);
  const { root } = (await load({ 'slime.scene.json': slime })).instantiate();
  const grandchild = root
    .getComponent(Spawner)
    .prefab.instantiate()
    .root.getComponent(Spawner)
    .prefab.instantiate().root;
  assert.equal(
    [grandchild instanceof Enemy, nodesOf(save(grandchild))[0].components[0].properties],
    [true, { prefab }],
  );
});

test('a tree of any depth is saved, loaded and cloned', async () => {
  const root = new SceneNode();
  for (let node = root, depth = 0; depth < 3000; depth++) node = node.addChild(new SceneNode());
  assert.is(cloneNode(await reload(root)).findAll(() => true).length, 3000);
});

test.run();
