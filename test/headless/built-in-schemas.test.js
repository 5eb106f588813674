// The built-in schemas are complete, have their classes' defaults, and serve as bases.
import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import * as physics from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { makeInstances } from '../docs/instances.js';
import { publicMembersOf } from '../support/public-state.js';
import { loadRandomSceneAssets, schemas } from '../support/random-scene.js';
import { generatedFiles } from '../support/random-scene-files.js';
import { loadScene, sceneText } from '../support/scene-files.js';

const BASE = pathToFileURL('sandbox/examples/').href;
const app = new hz.Application(new hz.HeadlessWindow());
let assets;

test.before(async () => {
  assets = (await loadRandomSceneAssets(app, BASE, generatedFiles())).named;
});

const textOf = (node, list = schemas) => hz.saveScene(node, { schemas: list, address: `${BASE}level.scene.json` });
const load = async (text, list = schemas) => (await loadScene(text, { base: BASE, schemas: list })).instantiate().root;
const reload = (node, list) => load(textOf(node, list), list);
const storedOf = (node) => JSON.parse(textOf(node)).nodes[0].properties ?? {};

const exported = { ...hz, ...physics };
const isKind = (type) =>
  [hz.SceneNode, hz.Component, hz.Filter].some((base) => type === base || type?.prototype instanceof base);
const kinds = Object.entries(exported).filter(([, type]) => isKind(type));
const schemaOf = (type) => [hz.nodeSchema, ...schemas].find((schema) => schema.class === type);

const WITHOUT_SCHEMA = {
  Component: 'It is a base class, which does nothing by itself.',
  Filter: 'It is abstract.',
  Light: 'It is abstract.',
  TileMapComponent: 'It is abstract. Its tileMapComponentSchema is only a base.',
  DrawableNode: 'It is abstract. Its drawableNodeSchema is only a base.',
};

test('every exported class of node, component and filter has a schema', () => {
  const missing = kinds.filter(([, type]) => !schemaOf(type)).map(([name]) => name);
  assert.equal(missing.sort(), Object.keys(WITHOUT_SCHEMA).sort());
});

const SHADOW = 'Its setter only serves subclasses that have a member of that name.';
const THROWS = 'Its setter throws.';
const READ_ONLY = 'Its type is read-only.';
const WORKED_OUT = 'The node works it out.';
const SCROLLED = 'How far the user has scrolled is not saved.';
const CALLBACK = 'It is a callback.';

/** The settable members that no file holds, by the class that declares them or a base of it. */
const UNSAVED = {
  SceneNode: { components: SHADOW },
  Component: { persistent: 'A class or its maker sets it.', transient: 'It decides what is saved.' },
  Label: { width: THROWS, height: THROWS, isTruncated: SHADOW },
  Caption: { isTruncated: SHADOW },
  Trail: { triangles: WORKED_OUT },
  RenderTextureNode: { texture: WORKED_OUT },
  TileMap: { anchorX: THROWS, anchorY: THROWS, data: READ_ONLY, properties: READ_ONLY, objects: READ_ONLY },
  ScrollView: { content: 'It is saved as a child.', scrollX: SCROLLED, scrollY: SCROLLED },
  TextArea: { scrollY: SCROLLED },
  Draggable: { preview: CALLBACK },
  DropTarget: { accepts: CALLBACK },
  DragJoint: { other: READ_ONLY, collide: READ_ONLY },
  TileMapCollider: { settings: READ_ONLY },
  TileMapBody: { settings: READ_ONLY },
};

test('a schema has every public settable member of its class that holds data', () => {
  const described = kinds.filter(([, type]) => schemaOf(type));
  const lacking = [...makeInstances(exported, described)].flatMap(([name, instance]) => {
    assert.instance(instance, exported[name], `${name}: ${instance}`);
    const isExcused = (key) =>
      Object.entries(UNSAVED).some(([owner, keys]) => instance instanceof exported[owner] && key in keys);
    return [...publicMembersOf(instance)]
      .filter(([key, { set, writable }]) => (set || writable) && !/^on[A-Z]/.test(key))
      .filter(([key]) => !(key in schemaOf(exported[name]).properties || isExcused(key)))
      .map(([key]) => `${name}.${key}`);
  });
  assert.equal(lacking, []);
});

/** The arguments that a constructor cannot do without, and the properties that hold them. */
const requiredArguments = () => ({
  Sprite: [[assets.tree], 'texture'],
  ColorNode: [[0xffffff]],
  TileMap: [[assets.grove], 'source'],
  WorldStreamer: [[assets.island], 'world'],
  ColorLookupFilter: [[{ table: assets.lookupTable }], 'table'],
  DisplacementFilter: [[{ map: assets.tree }], 'map'],
  ShaderFilter: [[{ fragment: '' }], 'fragment'],
  Mesh: [[{ positions: [] }], 'triangles'],
  Trail: [[new hz.SceneNode()], 'target'],
  RenderTextureNode: [[new hz.SceneNode({ width: 4, height: 4 })], 'source'],
});

test('a new node or filter has the defaults of its schema, so only its arguments are saved', () => {
  const required = requiredArguments();
  const isCovered = ([, type]) => schemaOf(type) && !(type.prototype instanceof hz.Component);
  for (const [name, type] of kinds.filter(isCovered)) {
    if (type.prototype instanceof hz.Widget) continue;
    const [values, ...keys] = required[name] ?? [[]];
    const made = new type(...values);
    const node = made instanceof hz.Filter ? new hz.SceneNode({ filters: [made] }) : made;
    if (values[0] instanceof hz.SceneNode) node.addChild(values[0]);
    const { $type: _type, ...stored } = node === made ? storedOf(node) : storedOf(node).filters[0];
    assert.equal(Object.keys(stored), keys, name);
  }
});

test('a subclass inherits the create of each schema of a node or a filter', async () => {
  const required = requiredArguments();
  for (const [name, type] of kinds) {
    if (!schemaOf(type) || type.prototype instanceof hz.Component || type.prototype instanceof hz.Widget) continue;
    const Own = class extends type {};
    const list = [...schemas, hz.defineSchema('Own', Own, { extends: schemaOf(type) })];
    const [values] = required[name] ?? [[]];
    const made = new Own(...values);
    const root = new hz.SceneNode(made instanceof hz.Filter ? { filters: [made] } : {});
    for (const node of [made, values[0]]) if (node instanceof hz.SceneNode) root.addChild(node);
    const loaded = await reload(root, list);
    assert.instance(loaded.children[0] ?? loaded.filters[0], Own, name);
    assert.is(textOf(loaded, list), textOf(root, list), name);
  }
});

test('every kind of node that needs no file loads with no properties, as the editor adds it', async () => {
  const needsNothing = ({ role, properties }) =>
    role === 'node' && Object.values(properties).every((each) => each.default !== undefined);
  const nodes = schemas.filter(needsNothing).map(({ type }) => ({ id: type, type }));
  const root = await load(sceneText([{ id: 'top', type: 'Node' }, ...nodes]));
  assert.equal(
    JSON.parse(textOf(root)).nodes.filter(({ properties }) => properties),
    [],
  );
});

test('a sprite keeps a size that was set, even if it is that of its texture', async () => {
  const [fixed, free] = [{ width: assets.tree.width }, {}].map((options) => new hz.Sprite(assets.tree, options));
  const copies = [await reload(fixed), await reload(free)];
  for (const copy of copies) copy.texture = assets.cottage;
  assert.equal(
    copies.map(({ width }) => width),
    [assets.tree.width, assets.cottage.width],
  );
});

test('a label with no size of its own follows a new font', async () => {
  const label = await reload(new hz.Label('a'));
  label.font = assets.pixelFont;
  assert.is(label.fontSize, assets.pixelFont.size);
});

test('a bitmap font that no file gave is an error, and a clone shares it', () => {
  const label = new hz.Label('a', { font: new hz.BitmapFont(assets.pixelFont.data, assets.pixelFont.pages) });
  assert.throws(() => textOf(label), /Label".*font.*no asset has loaded/);
  assert.is(hz.cloneNode(label, { schemas }).font, label.font);
});

test('a mask that is no child of its ClipNode is an error', async () => {
  const clip = { id: 'clip', type: 'ClipNode', properties: { mask: { $ref: 'other' } } };
  const file = await loadScene(sceneText([{ id: 'top', type: 'Node' }, clip, { id: 'other', type: 'Node' }]));
  assert.throws(() => file.instantiate(), /mask.*must be a child of the ClipNode/);
});

test('an emitter from a plist saves the file, and only the settings that differ from it', () => {
  const { file, ...others } = storedOf(new hz.ParticleEmitter(assets.spark, { speed: 5 }));
  assert.equal([file.$asset, others], ['particles', { speed: 5 }]);
});

test('an emitter keeps it that a setting of its plist was taken away', async () => {
  const emitter = new hz.ParticleEmitter(assets.spark, { texture: assets.tree, endColor: undefined });
  const { settings, blendMode } = await reload(emitter);
  assert.equal([settings.endColor, settings.maxParticles, blendMode], [undefined, 20, 'add']);
});

test('a map saves just what differs from its file', () => {
  const map = new hz.TileMap(assets.grove);
  const grass = map.tileLayer('grass');
  const tile = grass.getTile(3, 4);
  for (const [column, next] of [
    [3, undefined],
    [5, undefined],
    [3, tile],
  ])
    grass.setTile(column, 4, next);
  map.layer('water').visible = false;
  hz.addTileColliders(grass);
  assert.equal(storedOf(map).layers, [
    { layer: 'grass', tiles: [{ column: 5, row: 4, gid: 0 }] },
    { layer: 'water', visible: false },
  ]);
});

test('layers in groups, and layers with one name, keep their own changes and children', async () => {
  const address = pathToFileURL('test/fixtures/tiled/groups.tmx');
  const map = new hz.TileMap((await hz.loaderOf(app).load({ map: hz.tileMapAsset(address) })).map);
  assert.is(storedOf(map).layers, undefined);
  const inner = map.layer('outer').children[0];
  Object.assign(inner, { name: 'renamed', zOrder: 5 }).addChild(new hz.SceneNode({ name: 'hero' }));
  hz.setTheme(inner, { accent: 0x123456 });
  map.layer('hidden').removeFromParent();
  const loaded = await reload(map);
  const names = loaded.findAll(() => true).map(({ name }) => name);
  assert.equal(names, ['ground', 'outer', 'sign', 'renamed', 'hero']);
  assert.is(hz.themeOf(loaded.findByName('hero')).accent, 0x123456);
});

test('the filter of a save or a clone can leave out a node under a layer', async () => {
  const map = new hz.TileMap(assets.grove);
  for (const name of ['kept', 'enemy']) map.layer('props').addChild(new hz.SceneNode({ name }));
  const options = { schemas, filter: ({ name }) => name !== 'enemy' };
  const loaded = await load(hz.saveScene(map, { ...options, address: `${BASE}level.scene.json` }));
  for (const copy of [loaded, hz.cloneNode(map, options)])
    assert.equal(
      copy.layer('props').children.map(({ name }) => name),
      ['kept'],
    );
});

test('what a subclass of a map puts on its layers is not doubled', async () => {
  class Level extends hz.TileMap {
    hero = this.layer('props').addChild(new hz.SceneNode());
    fill = this.layer('props').addComponent(new hz.ColorFill());
  }
  const list = [...schemas, hz.defineSchema('Level', Level, { extends: hz.tileMapSchema })];
  const level = await reload(await reload(new Level(assets.grove), list), list);
  const { children, components } = level.layer('props');
  assert.ok(children.length === 1 && children[0] === level.hero && components.length === 1 && level.fill.isAdded);
});

test('a layer in a place that a file cannot hold is an error', () => {
  const [moved, raised] = [new hz.TileMap(assets.grove), new hz.TileMap(assets.grove)];
  moved.layer('path').detach();
  moved.addChild(new hz.SceneNode()).addChild(moved.layer('path'));
  assert.throws(() => textOf(moved), /the layer "path" has another parent/);
  raised.layer('grass').bringToFront();
  assert.throws(() => textOf(raised), /the layer "grass" is in front of a sibling with the same zOrder/);
});

test('a change to a layer or an object that the map no longer has is an error', async () => {
  const { source } = storedOf(new hz.TileMap(assets.grove));
  const fileWith = (change) =>
    loadScene(sceneText([{ id: 'map', type: 'TileMap', properties: { source, layers: [change] } }]), { base: BASE });
  for (const [change, reason] of [
    [{ layer: 'gone' }, /names the layer "gone"/],
    [{ layer: 'props', objects: [{ id: 999, x: 1 }] }, /has no object with the id 999/],
  ]) {
    const file = await fileWith(change);
    assert.throws(() => file.instantiate(), reason);
  }
});

test('the sprites of sorted objects and the maps of a streamer are not saved', () => {
  const scene = app.pushLayer(new hz.SceneLayer());
  const map = scene.root.addChild(new hz.TileMap(assets.grove));
  hz.ySortObjectsIn(map.objectLayer('props'), scene.root);
  const streamer = scene.root.addChild(new hz.WorldStreamer(assets.vault, { margin: 1e5 }));
  app.step(0);
  assert.ok(streamer.children.length > 0 && scene.root.children.length > 2);
  assert.equal(
    JSON.parse(textOf(scene)).nodes.map(({ type }) => type),
    ['Node', 'TileMap', 'WorldStreamer'],
  );
  app.popLayer(scene);
});

test('an LDtk level that was loaded after its project is saved and cloned', async () => {
  const loader = hz.loaderOf(app);
  const { project } = await loader.load({ project: hz.ldtkAsset(`${BASE}ldtk/assets/vault.ldtk`, { preload: [] }) });
  const level = project.map('Treasury');
  const map = level.createMap((await loader.load({ level: level.asset })).level);
  for (const copy of [await reload(map), hz.cloneNode(map, { schemas })]) assert.is(textOf(copy), textOf(map));
});

test('an asset with a replaced image is an error that names the option', async () => {
  const asset = hz.atlasAsset('sprite-files/assets/coins.xml', { image: 'sprite-files/assets/coins.png' });
  const { coins } = await hz.loaderOf(app).load({ coins: asset }, { base: BASE });
  assert.throws(() => textOf(new hz.Sprite(coins.get(coins.names[0]))), /the option "image"/);
});

test.run();
