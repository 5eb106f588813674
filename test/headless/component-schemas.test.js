import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import {
  addCollider,
  boxShape,
  builtInSchemas,
  circleShape,
  cloneNode,
  collidersOf,
  collisionsOf,
  defineSchema,
  polygonShape,
  SceneNode,
  saveScene,
} from 'hazel-web';
import { addTileBody, physicsOf, physicsSchemas } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';
import { loadScene, sceneText } from '../support/scene-files.js';
import { mapOf, tileLayer } from '../support/tiled.js';

const base = pathToFileURL('test/support/').href;
const WALL = { id: 1, name: 'wall', x: 0, y: 0, width: 16, height: 16 };

/** Its bottom row has a tile with the property "hard" on the left, and one without on the right. */
const smallMap = () =>
  mapOf(
    [
      tileLayer(['..', '12']),
      tileLayer(['.1', '..'], { name: 'roof' }),
      { type: 'objectgroup', name: 'walls', objects: [WALL] },
    ],
    {
      tileset: { tiles: [{ id: 0, properties: [{ name: 'hard', type: 'bool', value: true }] }] },
    },
  );
const mapSchema = defineSchema('SmallMap', hz.TileMap, {
  extends: hz.tileMapSchema,
  omit: ['source'],
  create: smallMap,
});
const schemas = [mapSchema, ...builtInSchemas, ...physicsSchemas];

const fileWith = (type, properties, on = 'Node') =>
  sceneText([
    { id: 'root', type: 'Node' },
    { id: 'node', type: on, components: [{ id: 'part', type, properties }] },
  ]);
const save = (top) => saveScene(top, { schemas, address: `${base}level.scene.json` });
const storedOf = (node) => JSON.parse(save(node)).nodes[0].components[0].properties;

async function play(text, options) {
  const rig = sceneRig();
  (await loadScene(text, { schemas, base, ...options })).loadInto(rig.scene);
  return { ...rig, node: rig.root.children[0] };
}

// This test comes first, because a process loads the library only once.
test('only a file with a body loads the physics library, and its body then falls', async () => {
  const { instantiate } = WebAssembly;
  let count = 0;
  WebAssembly.instantiate = (...given) => (count++, instantiate(...given));
  await play(fileWith('Physics'));
  assert.is(count, 0);
  const { node, steps } = await play(fileWith('RigidBody', { shape: { type: 'circle' } }));
  WebAssembly.instantiate = instantiate;
  steps(5);
  assert.ok(count > 0 && node.y < 0);
});

const classOf = (type) => Reflect.get(hz, type);
const LIGHT = { color: 0x123456, intensity: 2, enabled: false };
const POINT = { ...LIGHT, radius: 30, falloff: 1, height: 5, castsShadows: false, sourceRadius: 3 };
/** For each class, a value other than the default for every option. */
const OPTIONS = {
  AmbientLight: LIGHT,
  PointLight: POINT,
  SpotLight: { ...POINT, direction: 1, coneAngle: 2, coneSoftness: 0.5 },
  DirectionalLight: { ...LIGHT, direction: 1, elevation: 0.2, castsShadows: false, sourceAngle: 0.1, shadowLength: 9 },
  Occluder: { shape: [circleShape(3, 1, 2), boxShape(4, 5)], litDepth: 4, enabled: false },
  ColliderOccluder: { mask: 6, litDepth: 0 },
  ColorFill: { color: 0xff0000, amount: 0.25 },
  Parallax: { factorX: 0.5, factorY: -1, originX: 3, originY: 4 },
  Emissive: { color: 0x00ff00, intensity: 0.5 },
  Unlit: {},
  SoundListener: {},
};

for (const [type, options] of Object.entries(OPTIONS)) {
  test(`${type} loads with the values that it was saved with, and saves to the same bytes`, async () => {
    const { scene, root } = sceneRig();
    root.addChild(new hz.ColorNode(0)).addComponent(new (classOf(type))(options));
    const text = save(scene);
    const copy = await play(text);
    const loaded = copy.node.getComponent(classOf(type));
    assert.is(loaded.constructor, classOf(type));
    for (const [key, value] of Object.entries(options)) assert.equal(loaded[key], value, key);
    assert.is(save(copy.scene), text);
  });
}

test('the defaults are those of the classes', () => {
  const map = smallMap();
  addCollider(map);
  const types = [...Object.keys(OPTIONS), 'TileMapCollider', 'TileMapOccluder'];
  for (const type of types) if (type !== 'ColorFill') map.addComponent(new (classOf(type))());
  assert.not.match(save(map), 'properties');
  const sprite = new hz.ColorNode(0);
  sprite.addComponent(new hz.ColorFill());
  assert.is(storedOf(sprite), undefined);
});

test('only the components that are safe in the editor have a preview', () => {
  const previewed = schemas.filter(({ role, preview }) => role === 'component' && preview).map(({ type }) => type);
  assert.equal(
    previewed.filter((type) => /^Collider$|MapCollider|Body|Joint|Physics|Sound/.test(type)),
    [],
  );
  assert.equal(
    Object.keys(OPTIONS).filter((type) => !previewed.includes(type)),
    ['SoundListener'],
  );
});

test('a subclass of a light extends its schema, and may hold a shape', () => {
  class Lamp extends hz.PointLight {
    shade = boxShape(100, 100);
  }
  const lampSchema = defineSchema('Lamp', Lamp, {
    extends: hz.pointLightSchema,
    properties: { shade: hz.shapeProperty },
  });
  const node = new SceneNode();
  node.addComponent(new Lamp({ radius: 9 })).shade = circleShape(4);
  const { radius, shade } = cloneNode(node, { schemas: [lampSchema] }).getComponent(Lamp);
  assert.equal([radius, shade], [9, circleShape(4)]);
});

test('loaded colliders keep their settings and touch', async () => {
  const { scene, add } = sceneRig();
  addCollider(add({ width: 20, height: 20 }), { solid: 'one-way', group: 2 });
  addCollider(add({ x: 14 }), { shape: circleShape(5), swept: true, mask: 2 }).group = 0x80000000;
  const copy = await play(save(scene));
  const [floor, ball] = copy.root.children.flatMap(collidersOf);
  copy.steps(1);
  assert.ok(floor.touching[0] === ball);
  assert.equal([floor.solid, floor.group, ball.swept, ball.mask, ball.group], ['one-way', 2, true, 2, 0x80000000]);
});

test('a collider that follows its node’s rectangle still does once it has run and been cloned', () => {
  const { root, add, steps } = sceneRig();
  const node = add({ width: 20, height: 20 });
  addCollider(node);
  steps(1);
  const copy = root.addChild(cloneNode(node, { schemas }));
  copy.width = 50;
  assert.is(collidersOf(copy)[0].bounds.width, 50);
});

test('a box is saved with the numbers that made it', () => {
  const random = new hz.Random(7);
  const decimal = (scale) => Math.round(random.next() * scale * 100) / 100;
  for (let round = 0; round < 100; round++) {
    const shape = { type: 'box', width: decimal(90), height: decimal(2), x: decimal(500), y: decimal(1) };
    const node = new SceneNode();
    addCollider(node, { shape: boxShape(shape.width, shape.height, shape.x, shape.y) });
    assert.equal(storedOf(node), { shape });
  }
});

const CLOCKWISE = [
  { x: 0, y: 0 },
  { x: 0, y: 9 },
  { x: 9, y: 0 },
];
const CONCAVE = [
  { x: 0, y: 0 },
  { x: 9, y: 0 },
  { x: 2, y: 2 },
  { x: 0, y: 9 },
];

test('a loaded shape is saved as the file gave it', async () => {
  for (const [type, shape] of [
    ['Collider', { type: 'box', width: 1 / 3, height: 1e-9, x: 1000 / 7, y: 12345.678 }],
    ['Collider', { type: 'polygon', points: CLOCKWISE }],
    [
      'Occluder',
      [
        { type: 'polygon', points: CONCAVE },
        { type: 'circle', radius: 1, x: 0, y: 0 },
      ],
    ],
  ])
    assert.equal(storedOf((await play(fileWith(type, { shape }))).node), { shape });
});

test('a split polygon that has lost a part is saved as the parts that are left', async () => {
  const { node } = await play(fileWith('Occluder', { shape: { type: 'polygon', points: CONCAVE } }));
  const occluder = node.getComponent(hz.Occluder);
  const [first] = occluder.shape;
  occluder.shape = [first];
  assert.equal(polygonShape(storedOf(node).shape.points), first);
});

/** Which of the map's four cells something is in, by rows from the top. */
const cellsWith = (isThere) =>
  [24, 8].map((y) => [8, 24].map((x) => (isThere({ x, y }) ? '#' : '.')).join('')).join('/');
const collidingCells = (scene) => cellsWith((point) => collisionsOf(scene).queryPoint(point).length > 0);

for (const [properties, cells] of [
  [{}, '.#/##'],
  [{ layer: 'ground' }, '../##'],
  [{ layer: 'ground', withProperty: 'hard' }, '../#.'],
  [{ layer: 'walls' }, '#./..'],
]) {
  test(`a TileMapCollider with ${JSON.stringify(properties)} makes just those cells collide`, async () => {
    assert.is(collidingCells((await play(fileWith('TileMapCollider', properties, 'SmallMap'))).scene), cells);
  });
}

test('a map’s component acts only while it is enabled and added, and survives the map’s removal', async () => {
  const { scene, root, node } = await play(fileWith('TileMapCollider', { layer: 'ground', group: 4 }, 'SmallMap'));
  const component = node.getComponent(hz.TileMapCollider);
  const count = () => collisionsOf(scene).queryPoint({ x: 8, y: 8 }, 4).length;
  const changes = [
    () => (component.enabled = false),
    () => (component.enabled = true),
    () => node.removeFromParent(),
    () => root.addChild(node),
    () => component.remove(),
  ];
  assert.equal(
    changes.map((change) => (change(), count())),
    [0, 1, 0, 1, 0],
  );
});

test('a TileMapOccluder gives its layer an occluder', async () => {
  const { node } = await play(fileWith('TileMapOccluder', { layer: 'roof', litDepth: 3 }, 'SmallMap'));
  assert.equal(
    node.layers.map(({ components }) => components.map(({ litDepth }) => litDepth)),
    [[], [3], []],
  );
});

test('a TileMapBody gives its scene a world, with its tiles as ground', async () => {
  const { scene } = await play(fileWith('TileMapBody', { withProperty: 'hard', group: 2 }, 'SmallMap'));
  assert.is(
    cellsWith((point) => physicsOf(scene).queryPoint(point, 2).length > 0),
    '.#/#.',
  );
});

test('a map is saved without what the functions that take callbacks have put on its layers', () => {
  const map = smallMap();
  for (const add of [hz.addTileColliders, hz.addTileOccluder, addTileBody]) add(map.tileLayer('ground'));
  hz.addObjectColliders(map.objectLayer('walls'));
  assert.is(save(map), save(smallMap()));
});

test('the components of a running map are saved as they were loaded', async () => {
  for (const [type, own] of [
    ['TileMapCollider', { group: 2, mask: 5, solid: 'one-way' }],
    ['TileMapOccluder', { litDepth: 2 }],
    ['TileMapBody', { friction: 0, bounce: 1, sensor: true, group: 2, mask: 5 }],
  ]) {
    const properties = { layer: 'roof', withProperty: 'hard', ...own };
    const text = fileWith(type, properties, 'SmallMap');
    assert.equal(JSON.parse(save((await play(text)).scene)).nodes[1], JSON.parse(text).nodes[1]);
  }
});

for (const [$asset, assetOf] of [
  ['sound', hz.soundAsset],
  ['streamedSound', hz.streamedSoundAsset],
]) {
  test(`an emitter’s ${$asset} keeps its fallbacks, relative to its first file`, async () => {
    const { app, scene, add } = sceneRig();
    const manifest = { sound: assetOf('support/missing/tone.ogg', 'support/sounds/tone.wav') };
    const loading = hz.loaderOf(app).load(manifest, { base: new URL('..', base).href });
    await hz.loaderOf(app).idle();
    app.step(0);
    const options = { volume: 0.5, rate: 2, group: 'music', minDistance: 5, maxDistance: 5000 };
    const node = add();
    node.addComponent(new hz.SoundEmitter((await loading).sound, options));
    const sound = { $asset, address: 'missing/tone.ogg', fallbacks: ['../sounds/tone.wav'] };
    assert.equal(storedOf(node), { sound, ...options });

    const copy = await play(save(scene));
    copy.steps(1);
    assert.is(copy.node.getComponent(hz.SoundEmitter).voice.rate, 2);
    assert.is(save(copy.scene), save(scene));
  });
}

/** Each case has the arguments of `fileWith`, the reason, and a piece of the line that the error must name. */
const FAULTS = [
  [['PointLight', { radius: -1 }], /"radius" must be a number, 0 or more/, 'radius'],
  [['SpotLight', { coneAngle: 60 }], /"coneAngle" must be a number from 0 to 6.28/, 'coneAngle'],
  [['Collider', { solid: 'yes' }], /"solid" must be false or true or "one-way"/, 'solid'],
  [['Collider', { shape: { type: 'polygon', points: CONCAVE } }], /"shape".*not convex/, 'shape'],
  [['Collider', { shape: { type: 'capsule' } }], /"shape" must be/, 'shape'],
  [['ColorFill', {}], /ColorFill/, ''],
  [['SoundEmitter', {}], /"sound" is missing/, ''],
  [['TileMapCollider', {}], /must be a TileMap/, ''],
  [['TileMapOccluder', { layer: 'walls' }, 'SmallMap'], /another kind of layer/, ''],
  [['TileMapBody', { layer: 'floor' }, 'SmallMap'], /none is named "floor". The names are: "ground", "roof"/, ''],
];

for (const [[type, properties, on], reason, piece] of FAULTS) {
  test(`${JSON.stringify([type, properties])} is an error with its file and line`, async () => {
    const text = fileWith(type, properties, on);
    const error = await play(text).catch((cause) => cause);
    assert.match(error.reason, reason);
    assert.is(error.address, `${base}level.scene.json`);
    assert.match(text.split('\n')[error.line - 1], piece);
    assert.ok(error.line > text.slice(0, text.indexOf('"components"')).split('\n').length);
  });
}

test('ySortObjectsIn and addTileBody do not call a layer’s own addComponent', () => {
  const map = smallMap();
  for (const layer of map.layers) layer.addComponent = () => assert.unreachable();
  hz.ySortObjectsIn(map.objectLayer('walls'), new SceneNode());
  addTileBody(map.tileLayer('ground'));
  assert.equal(
    map.layers.map(({ components }) => components.length),
    [1, 0, 1],
  );
});

test.run();
