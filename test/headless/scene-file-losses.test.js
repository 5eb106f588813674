// What saving, loading and cloning might lose or double without a word.
import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import { addTileBody, enablePhysics, Physics, physicsAsset, physicsSchemas } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { Enemy, Spin, schemas as usual } from '../support/scene-classes.js';
import { loadScene, sceneText } from '../support/scene-files.js';
import { rejectionOf, warningsOf } from '../support/tools.js';

const { ColorNode, defineSchema, property, SceneNode } = hz;
const schemas = [...usual, ...physicsSchemas];
const clone = (node, ...more) => hz.cloneNode(node, { schemas: [...schemas, ...more] });
const failureOf = async (nodes, options) => (await rejectionOf(loadScene(sceneText(nodes), options))).message;
const loadAssets = (manifest) =>
  hz.loaderOf(sceneRig().app).load(manifest, { base: pathToFileURL('test/fixtures/tiled/').href });

test('the children that a setter makes are not doubled, before or after loading', () => {
  class Hearts extends SceneNode {
    get count() {
      return this.children.length;
    }
    set count(count) {
      this.removeAllChildren();
      while (this.count < count) this.addChild(new ColorNode(0xff0000));
    }
  }
  const schema = defineSchema('Hearts', Hearts, { properties: { count: property.number(0) } });
  const copy = clone(Object.assign(new Hearts(), { count: 2 }), schema);
  assert.is(copy.count, 2);
  copy.count = 3;
  assert.is(clone(copy, schema).count, 3);
});

test('a prefab that a constructor instantiates is not doubled', async () => {
  const prefab = await loadScene(
    sceneText([
      { id: 'gun', type: 'Node' },
      { id: 'sight', type: 'Node' },
    ]),
  );
  class Tank extends SceneNode {
    gun = this.addChild(prefab.instantiate().root);
  }
  const schema = defineSchema('Tank', Tank);
  assert.is(clone(clone(new Tank(), schema), schema).children.length, 1);
});

test('what was added to a node that a constructor makes is an error, unless that node is transient', () => {
  for (const enemy of [new Enemy(), clone(new Enemy())]) {
    const hat = enemy.bar.addChild(new SceneNode({ name: 'hat' }));
    assert.throws(() => clone(enemy), /"Enemy > bar > hat" would be lost.*asTransient/);
    hat.removeFromParent();
    enemy.bar.addComponent(new Spin());
    assert.throws(() => clone(enemy), /The Spin of "Enemy > bar" would be lost/);
    hz.asTransient(enemy.bar);
    assert.is(clone(enemy).children.length, 1);
  }
});

class Shop extends SceneNode {
  goods = new hz.Column([new hz.Button('Sword')], { name: 'goods' });
  notes = new SceneNode({ name: 'notes' });
  tabs = this.addChild(
    new hz.Tabs('Shop', [
      { text: 'Goods', content: new hz.ScrollView(this.goods) },
      { text: 'Notes', content: this.notes },
    ]),
  );
}
const shopSchema = defineSchema('Shop', Shop);
const cloneShop = (shop) => hz.cloneNode(shop, { schemas: [shopSchema] });

test('what was added inside a ScrollView or a Tabs that a constructor makes is an error', () => {
  const additions = [
    [(shop) => shop.goods.addChild(new SceneNode({ name: 'shield' })), /goods > shield" would be lost/],
    [(shop) => shop.notes.addChild(new SceneNode({ name: 'note' })), /notes > note" would be lost/],
    [(shop) => shop.goods.addComponent(new Spin()), /The Spin of .*goods" would be lost/],
    [(shop) => shop.tabs.addPage({ text: 'Sell', content: new SceneNode({ name: 'sell' }) }), /sell" would be lost/],
    [(shop) => shop.tabs.tabAt(0).addComponent(new Spin()), /The Spin of .* would be lost/],
  ];
  for (const [add, message] of additions)
    for (const shop of [new Shop(), cloneShop(new Shop())]) {
      add(shop);
      assert.throws(() => cloneShop(shop), message);
    }
});

test("a constructor's ScrollView, Tabs and ListView clone while they run, and with transient additions", () => {
  class Scores extends Shop {
    list = this.addChild(new hz.ListView({ count: 9, rowSize: 20, createRow: () => new SceneNode(), bindRow() {} }));
  }
  const { app, scene } = sceneRig();
  const scores = scene.root.addChild(new Scores());
  scores.goods.addChild(hz.asTransient(new hz.Button('Shield')));
  app.step(1 / 60);
  assert.ok(scores.list.content.children.length > 0);
  assert.is(clone(scores, defineSchema('Scores', Scores)).goods.children.length, 1);
});

test("a constructor's node is saved once it has moved to another parent", () => {
  const root = new SceneNode();
  hz.reparent(root.addChild(clone(new Enemy())).bar, root);
  assert.is(clone(root).children[1].name, 'bar');
});

test('a persistent component stays so, and so does one whose class asks for it', async () => {
  const node = new SceneNode();
  node.addComponent(new Spin()).persistent = true;
  assert.is(clone(node).getComponent(Spin).persistent, true);
  class Lasting extends hz.Component {
    persistent = true;
  }
  const text = sceneText([{ id: 'a', type: 'Node', components: [{ id: 'b', type: 'Lasting' }] }]);
  const file = await loadScene(text, { schemas: [defineSchema('Lasting', Lasting)] });
  assert.is(file.instantiate().root.components[0].persistent, true);
});

test('a schema that forgets extends, or the create for a readOnly property, is an error', () => {
  class Score extends hz.Label {}
  assert.throws(() => clone(new Score('7'), defineSchema('Score', Score)), /schema of Label as "extends"/);
  const properties = { worth: property.number(1, { readOnly: true }) };
  const schema = defineSchema('Score', Score, { extends: hz.labelSchema, properties });
  assert.throws(() => clone(Object.assign(new Score('7'), { worth: 5 }), schema), /"worth" is readOnly/);
});

test('each call on a layer that a file cannot hold gives one warning, and a component of the map gives none', async () => {
  const { tiles, objects, physics } = await loadAssets({
    tiles: hz.tileMapAsset('orthogonal-right-down.tmx'),
    objects: hz.tileMapAsset('objects-orthogonal.tmx'),
    physics: physicsAsset(),
  });
  const { scene } = sceneRig();
  enablePhysics(scene, physics);
  const [first, second] = [tiles, objects].map((each) => scene.root.addChild(new hz.TileMap(each)));
  const warnings = () => warningsOf(() => hz.saveScene(scene, { schemas }));
  first.addComponent(new hz.TileMapCollider());
  assert.equal(warnings(), []);
  for (const add of [hz.addTileColliders, hz.addTileOccluder, addTileBody]) add(first.tileLayer('ground'));
  hz.addObjectColliders(second.objectLayer('things'));
  hz.ySortObjectsIn(second.objectLayer('things'), scene.root.addChild(new SceneNode()));
  assert.equal(
    warnings().map((warning) => /What (\w+) has added is left out/.exec(warning)[1]),
    ['addTileColliders', 'addTileOccluder', 'addTileBody', 'addObjectColliders', 'ySortObjectsIn'],
  );
  assert.equal(warnings(), []);
});

test("saving warns of a world's settings that no Physics holds", async () => {
  const { physics } = await loadAssets({ physics: physicsAsset() });
  const { scene } = sceneRig();
  scene.root.addComponent(new Physics({ gravity: { x: 0, y: -3 } }));
  enablePhysics(scene, physics, { stepRate: 30 });
  assert.match(warningsOf(() => hz.saveScene(scene, { schemas })).join(), /settings are left out \(stepRate\)/);
});

test('a key that a merge has left twice fails the load, with both lines', async () => {
  const text = sceneText([{ id: 'a', type: 'Node', properties: { x: 1, y: 2 } }]).replace('"y"', '"x"');
  assert.match((await rejectionOf(loadScene(text))).message, /line 10: "x" is on line 9 too/);
});

test("the errors of a newcomer's file say what to write", async () => {
  const sprite = { id: 'a', type: 'Sprite', properties: { texture: 'a.png' } };
  assert.match(await failureOf([sprite], { schemas: [] }), 'import spriteSchema');
  assert.match(await failureOf([{ id: 'a', type: 'sprite' }]), 'Write "Sprite"');
  assert.match(await failureOf([sprite]), 'Write { "$asset": "texture", "address": "a.png" }');
  assert.match(await failureOf([{ id: 'a', prefab: 'crate #2.scene.json' }]), '"%23"');
});

test('an override that names no part gives a warning, with the path that may be meant', async () => {
  const files = {
    'level.scene.json': sceneText([{ id: 'a', prefab: 'red.scene.json', overrides: { lid: { x: 1 } } }]),
    'red.scene.json': sceneText([{ id: 'red', prefab: 'crate.scene.json' }]),
    'crate.scene.json': sceneText([
      { id: 'box', type: 'Node' },
      { id: 'lid', type: 'Node' },
    ]),
  };
  const [{ warn }, warnings] = [console, []];
  console.warn = (...parts) => warnings.push(parts.join(' '));
  await loadScene(files).finally(() => (console.warn = warn));
  assert.match(warnings.join(), '"a/lid" is no part of its prefab, so it is ignored. There is a part "a/red/lid".');
});

test('the export that an error suggests exists for every built-in type', () => {
  for (const { type } of hz.builtInSchemas.filter(({ role }) => role !== 'asset'))
    assert.is(Reflect.get(hz, `${type[0].toLowerCase()}${type.slice(1)}Schema`)?.type, type);
});

test('a button that lies over the content of a scroll view takes focus', () => {
  const { app, scene } = sceneRig();
  const view = scene.root.addChild(new hz.ScrollView(new hz.Column()));
  const button = new hz.Button('Resume', { autoFocus: true });
  view.addChild(button);
  app.step(0.1);
  assert.is(hz.focusedNode(app), button);
});

test.run();
