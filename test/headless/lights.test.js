import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { mapOf, tileLayer } from '../support/tiled.js';

const create = (name, options) => new (Reflect.get(hz, name))(options);
const layerOf = () => mapOf([tileLayer(['11', '1.'])]).tileLayer('ground');

/** For each kind, a good value of each property, and a bad one where there is any. */
const SHARED = { color: [0xff8000, 1.5], intensity: [2, -1], enabled: [false] };
const POINT = {
  ...SHARED,
  radius: [9, Infinity],
  falloff: [1, -1],
  height: [0, Number.NaN],
  castsShadows: [false, 'no'],
  sourceRadius: [3, '3'],
};
const OCCLUDER = { litDepth: [12, -1], enabled: [false] };
const KINDS = {
  AmbientLight: SHARED,
  PointLight: POINT,
  SpotLight: { ...POINT, direction: [-7, Infinity], coneAngle: [1, 45], coneSoftness: [1, 2] },
  DirectionalLight: {
    ...SHARED,
    direction: [1, Number.NaN],
    elevation: [1, 2],
    castsShadows: [false, 'no'],
    sourceAngle: [0.1, 2],
    shadowLength: [50, Infinity],
  },
  Occluder: { ...OCCLUDER, shape: [hz.circleShape(3), { radius: 3 }] },
  ColliderOccluder: { ...OCCLUDER, mask: [6, 0.5] },
};

for (const [name, properties] of Object.entries(KINDS)) {
  const entries = Object.entries(properties);

  test(`${name} takes each property as an option, and refuses an unknown one`, () => {
    for (const [key, [good]] of entries) assert.is(create(name, { [key]: good })[key], good);
    assert.throws(() => create(name, { colour: 1 }), new RegExp(`${name}: an option must be one of .*"colour"`));
  });

  test(`${name} refuses a bad value by the property’s name, and keeps its own`, () => {
    for (const [key, [good, bad]] of entries.filter(([, values]) => values.length > 1)) {
      const component = create(name, { [key]: good });
      assert.throws(() => (component[key] = bad), new RegExp(`(light|occluder)\\.${key}\\b.* but got`));
      assert.is(component[key], good);
    }
  });

  test(`${name} asks for a frame when it comes, changes and goes, and for none at rest`, () => {
    const { app, add, steps } = sceneRig();
    const node = add();
    node.addComponent(new hz.AmbientLight());
    const component = create(name);
    let requests = 0;
    app.requestFrame = () => requests++;
    const asks = (change) => (steps(1), (requests = 0), change(), requests > 0);
    assert.ok(asks(() => node.addComponent(component)));
    for (const [key, [good]] of entries)
      assert.ok(
        asks(() => (component[key] = good)),
        key,
      );
    assert.not(asks(() => steps(2)));
    assert.ok(asks(() => component.remove()));
  });
}

test('a tween blends a light’s colour by channel', () => {
  const { root, app } = sceneRig();
  const light = root.addComponent(new hz.PointLight({ color: 0xfe0000, radius: 100 }));
  root.runAction(hz.tween(0.2, light, { color: 0x0000fe, radius: 200 }));
  app.step(0.1);
  assert.equal([light.color, light.radius], [0x7f007f, 150]);
});

test('an occluder copies a list of shapes', () => {
  const shapes = [hz.boxShape(1, 1)];
  const occluder = new hz.Occluder({ shape: shapes });
  shapes.push(hz.circleShape(1));
  assert.is(occluder.shape.length, 1);
});

test('addTileOccluder adds a component that stays on a layer which leaves and comes back', () => {
  const { root, scene } = sceneRig();
  const layer = layerOf();
  const map = root.addChild(layer.parent);
  const occluder = hz.addTileOccluder(layer, { litDepth: 8 });
  map.removeFromParent();
  root.addChild(map);
  assert.equal([scene.componentsOf(occluder.constructor), occluder.litDepth], [[occluder], 8]);
});

test('addTileOccluder refuses what is no tile layer and bad options, and adds nothing', () => {
  const layer = layerOf();
  assert.throws(() => hz.addTileOccluder(layer.parent), /addTileOccluder: expected a layer .* TileMap/);
  assert.throws(() => hz.addTileOccluder(layer, { filter: true }), /addTileOccluder: filter must be a function/);
  assert.throws(() => hz.addTileOccluder(layer, { litDepth: -1 }), /litDepth must be/);
  assert.throws(() => hz.addTileOccluder(layer, { solid: true }), /addTileOccluder: an option/);
  assert.equal(layer.components, []);
});

test('collidersOf lists a node’s own colliders until they are removed', () => {
  const { add } = sceneRig();
  const node = add();
  const [first, second] = [hz.addCollider(node), hz.addCollider(node)];
  hz.addCollider(add({}, node));
  assert.ok(hz.collidersOf(node).every((each, at) => each === [first, second][at]));
  first.remove();
  assert.is(hz.collidersOf(node).length, 1);
  assert.throws(() => hz.collidersOf(first), /collidersOf: expected a SceneNode/);
});

test('a recording made without lights replays with them', async () => {
  const creator = (isLit) => (window) => {
    const app = new hz.Application(window);
    const { root } = app.pushLayer(new hz.SceneLayer());
    const hero = root.addChild(new hz.SceneNode({ width: 8, height: 8 }));
    const layer = root.addChild(layerOf().parent).tileLayer('ground');
    hz.addCollider(hero);
    hero.runAction(hz.moveTo(1, { x: 50, y: 20 }));
    if (!isLit) return app;
    for (const name of Object.keys(KINDS)) hero.addComponent(create(name));
    hz.addTileOccluder(layer);
    return app;
  };
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = creator(false)(window);
  for (let frame = 0; frame < 10; frame++) app.step(1 / 60);
  assert.is((await hz.replay(recorder.stop(), creator(true))).frameCount, 10);
});

test.run();
