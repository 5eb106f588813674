import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

const filter = new hz.ShaderFilter({ fragment: '' });

test('each node and view starts with an empty list of its own', () => {
  const { scene, add } = sceneRig();
  add().filters.push(filter);
  scene.views[0].filters.push(filter);
  assert.equal([add().filters, scene.addView().filters, scene.views[0].filters], [[], [], [filter]]);
});

const MISTAKES = {
  'one filter without a list': [filter, /but got an instance of ShaderFilter/],
  'a class': [[hz.ShaderFilter], /class ShaderFilter at index 0/],
  'a list with a gap': [[filter, undefined], /undefined at index 1/],
};

for (const [what, [value, pattern]] of Object.entries(MISTAKES))
  test(`${what} is refused, and the filters stay`, () => {
    const { scene, add } = sceneRig();
    for (const holder of [add({ filters: [filter] }), scene.addView({ filters: [filter] })]) {
      assert.throws(() => (holder.filters = value), pattern);
      assert.equal(holder.filters, [filter]);
    }
    assert.throws(() => hz.setBackdropFilters(scene, value), pattern);
  });

test('a subclass that has its own use for the name filters keeps its values', () => {
  const { root, steps } = sceneRig();
  class Shop extends hz.SceneNode {
    constructor(filters) {
      super();
      this.filters = filters;
    }
  }
  const values = [[], ['weapons'], { cheap: true }, new Set(), 'all', 0, null, () => {}];
  const shops = values.map((value) => root.addChild(new Shop(value)));
  shops[0].filters.push('armour');
  steps(1);
  assert.ok(shops.every((shop, index) => shop.filters === values[index]));
});

test('a light map needs a scene and a render function', () => {
  const { scene } = sceneRig();
  assert.throws(() => hz.setLightMap(scene.root, undefined), /expected a SceneLayer/);
  assert.throws(() => hz.setLightMap(scene, {}), /source.render must be a function/);
  assert.throws(() => hz.setLightMap(scene, { render() {}, range: 0 }), /source.range must be/);
});

test('lights and a light map of one’s own never replace each other silently', () => {
  const fog = { render() {} };
  const { scene, root } = sceneRig();
  const light = root.addComponent(new hz.AmbientLight());
  hz.removeLightMap(scene, fog);
  assert.throws(() => hz.setLightMap(scene, fog), /has a light map already/);
  light.remove();
  hz.setLightMap(scene, fog);
  assert.throws(() => root.addComponent(light), /has a light map already/);
});

test('a normal map that is meant for one frame of a sheet is refused', () => {
  const [[first], [, second]] = [0, 1].map(() => hz.sliceTexture(new hz.Texture({ width: 8, height: 4 }), 4, 4));
  assert.throws(() => hz.setNormalMap(first, second), /only a region.*same layout/);
  assert.throws(() => hz.setNormalMap(first, new hz.Texture({ width: 4, height: 4 })), /only a region/);
  hz.setNormalMap(first, second.texture);
});

test('the colour of an Emissive tweens channel by channel', () => {
  const { add, steps } = sceneRig();
  const node = add();
  const emissive = node.addComponent(new hz.Emissive({ color: 0xfe0000 }));
  node.runAction(hz.tween(1, emissive, { color: 0x0000fe }));
  steps(1, 0.5);
  assert.is(emissive.color, 0x7f007f);
});

test.run();
