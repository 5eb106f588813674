import { pathToFileURL } from 'node:url';
import {
  AssetError,
  ColorNode,
  defineSchema,
  FormatError,
  property,
  Random,
  SceneLayer,
  SceneNode,
  Sprite,
  saveScene,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { schemas } from '../support/scene-classes.js';
import { loadScene, sceneText } from '../support/scene-files.js';

const ROOT = { id: 'root', type: 'Node' };
const withNodes = (...nodes) => sceneText([ROOT, ...nodes]);
const withProperties = (type, properties) => withNodes({ id: 'a', type, properties });
const withSpin = (properties) =>
  withNodes({ id: 'a', type: 'Node', components: [{ id: 'b', type: 'Spin', properties }] });
const instanceOf = (prefab, extra) => withNodes({ id: 'a', prefab, ...extra });
const image = (link) => withProperties('Sprite', { texture: { $asset: 'texture', address: 'plain.png', ...link } });
const PART = withNodes({ id: 'lid', type: 'ColorNode', properties: { width: 4 } });
const base = pathToFileURL('test/fixtures/images/').href;

const failureOf = (files, options) =>
  loadScene(files, { schemas, base, ...options }).then(
    () => assert.unreachable('it loaded'),
    (error) => error,
  );

/** Each case has its files, the reason, a piece of the line that the error must name, and the file if it is not the first. */
const FAULTS = {
  'a cut-off file': [withNodes().slice(0, -12), /cut off/, '"Node"'],
  'merge markers': [withNodes().replace('  "nodes"', '<<<<<<< HEAD\n  "nodes"'), /Invalid JSON/, '<<<<'],
  'another kind of JSON': ['{\n"frames": {}}', /not a scene file/, '{'],
  'a newer version': [
    withNodes().replace('"version": 1', '"version": 2, "layers": []'),
    /version 2, but this release reads up to 1/,
    'version',
  ],
  'no root': [sceneText([]), /needs a root/, 'nodes'],
  'two roots': [withNodes({ id: 'b', type: 'Node', parent: undefined }), /"b" has no "parent"/, '{'],
  'an id that is used twice': [withNodes({ id: 'root', type: 'Sprite' }), /"root" is used twice/, '"id": "root"'],
  'a parent that is not there': [withNodes({ id: 'a', type: 'Node', parent: 'b' }), /"b" is no node/, '"parent": "b"'],
  'a cycle of parents': [withNodes({ id: 'a', type: 'Node', parent: 'a' }), /form a cycle/, '"parent": "a"'],
  'a misspelt key': [withNodes({ id: 'a', type: 'Node', propertys: {} }), /"propertys" does not belong/, 'propertys'],
  'an unknown type': [withProperties('Dragon', {}), /no schema for the type "Dragon"/, 'Dragon'],
  'a component as a node': [withProperties('Spin', {}), /"Spin" is no node/, 'Spin'],
  'an unknown property': [
    withProperties('Node', { x: 1, constructor: 2 }),
    /"constructor" is no known property/,
    'constructor',
  ],
  'a value of the wrong type': [
    withProperties('Node', { name: 'hero', x: '3' }),
    /the Node "hero": "x" must be a number, but is "3"/,
    '"x"',
  ],
  'a value out of range': [withSpin({ speed: 11 }), /"speed" must be a number from -10 to 10, but is 11/, 'speed'],
  'a number too large to be finite': [
    withProperties('Node', { x: 7 }).replace('7', '1e999'),
    /"x" must be a number/,
    '"x"',
  ],
  'a reference to nothing': [
    withSpin({ waypoints: [{ $ref: 'a' }, { $ref: 'zz' }] }),
    /"waypoints.1" refers to "zz"/,
    '{',
  ],
  'a reference to the wrong class': [
    withSpin({ target: { $ref: 'b' } }),
    /reference to a SceneNode, but "b" is a Spin/,
    'target',
  ],
  'a sprite with no texture': [withProperties('Sprite', {}), /"texture" is missing/, 'properties'],
  'a missing image': [
    image({ address: 'gone.png' }),
    /"texture" names "gone.png", which could not be loaded/,
    '"texture": {',
  ],
  'a bad option of an asset': [image({ filter: 'soft' }), /"texture.filter" must be "linear" or "nearest"/, 'soft'],
  'a missing prefab': [instanceOf('gone.scene.json'), /prefab "gone.scene.json" could not be loaded/, 'gone'],
  'a prefab that is its own part': [instanceOf('level.scene.json'), /contains itself/, '"prefab"'],
  'a prefab that contains itself through another': [
    { 'a.scene.json': instanceOf('b.scene.json'), 'b.scene.json': instanceOf('./a.scene.json') },
    /contains itself: a.scene.json > b.scene.json > a.scene.json/,
    './a.scene',
    'b.scene.json',
  ],
  'a bad override': [
    { 'a.scene.json': instanceOf('b.scene.json', { overrides: { lid: { width: -1 } } }), 'b.scene.json': PART },
    /"width" must be/,
    '-1',
  ],
  'a bad value in a prefab': [
    { 'a.scene.json': instanceOf('b.scene.json'), 'b.scene.json': PART.replace('4', 'true') },
    /"width" must be/,
    'true',
    'b.scene.json',
  ],
};

for (const [what, [files, reason, piece, path]] of Object.entries(FAULTS)) {
  test(`${what} is an error with its file and line`, async () => {
    const texts = typeof files === 'string' ? { 'level.scene.json': files } : files;
    const [error, file] = [await failureOf(texts), path ?? Object.keys(texts)[0]];
    assert.instance(error, AssetError);
    assert.match(error.reason, reason);
    assert.is(error.address, new URL(file, base).href);
    assert.match(texts[file].split('\n')[error.line - 1], piece);
  });
}

test('a named node that is missing, doubled or of another class fails the load', async () => {
  const named = (id) => ({ id, type: 'ColorNode', properties: { name: 'hero' } });
  assert.match((await failureOf(withNodes(), { nodes: { hero: ColorNode } })).reason, /No node has the name "hero"/);
  assert.match(
    (await failureOf(withNodes(named('a'), named('b')), { nodes: { hero: ColorNode } })).reason,
    /Another node has this name/,
  );
  assert.match(
    (await failureOf(withNodes(named('a')), { nodes: { hero: Sprite } })).reason,
    /needs this node to be a Sprite/,
  );
});

test('prefabs that multiply past the limit are refused before they are expanded', async () => {
  const tenOf = (prefab) => withNodes(...Array.from({ length: 10 }, (_, index) => ({ id: `i${index}`, prefab })));
  const files = Object.fromEntries(
    Array.from({ length: 12 }, (_, at) => [`${at}.scene.json`, at < 11 ? tenOf(`${at + 1}.scene.json`) : withNodes()]),
  );
  assert.match((await failureOf(files)).reason, /more than the limit of 1000000 nodes/);
});

test('prefabs may be nested to the limit and no deeper', async () => {
  const chain = (depth) =>
    Object.fromEntries(
      Array.from({ length: depth + 1 }, (_, at) => [
        `${at}.scene.json`,
        at < depth ? instanceOf(`${at + 1}.scene.json`) : withNodes(),
      ]),
    );
  assert.is((await loadScene(chain(32))).instantiate().root.findAll(() => true).length, 32);
  for (const depth of [33, 60])
    assert.match((await failureOf(chain(depth))).reason, /nested deeper than the limit of 32/);
});

test('a constructor that throws is blamed with its line, and leaves the scene as it was', async () => {
  class Broken extends SceneNode {
    constructor() {
      super();
      throw new Error('Out of cheese.');
    }
  }
  const text = withNodes({ id: 'a', type: 'Node' }, { id: 'b', type: 'Broken' });
  const [file, scene] = [await loadScene(text, { schemas: [defineSchema('Broken', Broken)] }), new SceneLayer()];
  assert.throws(
    () => file.loadInto(scene),
    (error) =>
      error instanceof FormatError &&
      /Out of cheese/.test(error.reason) &&
      /Broken/.test(text.split('\n')[error.line - 1]),
  );
  assert.equal(scene.root.children, []);
});

test('constructors that need each other are an error', async () => {
  class Twin extends SceneNode {}
  const twinSchema = defineSchema('Twin', Twin, {
    properties: { other: property.reference(Twin, { readOnly: true }) },
  });
  const twin = (id, other) => ({ id, type: 'Twin', properties: { other: { $ref: other } } });
  const file = await loadScene(withNodes(twin('a', 'b'), twin('b', 'a')), { schemas: [twinSchema] });
  assert.throws(
    () => file.instantiate(),
    /line \d+: In the Twin "b": "other" is needed to create an instance that it needs itself/,
  );
});

test('a file loads the same with a byte order mark, CRLF, no spaces or its nodes in another order', async () => {
  const text = withNodes(
    { id: 'a', type: 'Node' },
    { id: 'b', parent: 'a', type: 'ColorNode', properties: { color: '#FF0000' } },
  );
  const data = JSON.parse(text);
  const variants = [
    text,
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
    JSON.stringify({ nodes: data.nodes.toReversed(), version: 1, format: data.format }),
  ];
  const saved = await Promise.all(
    variants.map(async (each) => saveScene((await loadScene(each)).instantiate().root, { schemas })),
  );
  assert.equal(saved, [saved[0], saved[0], saved[0]]);
});

test('any one value replaced by another loads, or is an error with a line', async () => {
  const STRAYS = [
    null,
    true,
    -1,
    0.5,
    '',
    'a',
    'a/lid',
    [],
    [null],
    {},
    { $ref: 'a' },
    { $ref: 3 },
    { $asset: 'texture' },
    { $type: 'Node' },
  ];
  const whole = sceneText(
    [
      ROOT,
      {
        id: 'a',
        prefab: 'b.scene.json',
        overrides: { lid: { filters: [] } },
        components: [{ id: 'c', type: 'Spin', properties: { waypoints: [{ $ref: 'a/lid' }] } }],
      },
    ],
    { scene: { views: [{ zoom: 2, exclude: [{ $ref: 'a' }] }] } },
  );
  const placesIn = (json) =>
    Object.keys(json).flatMap((key) => [[json, key], ...(typeof json[key] === 'object' ? placesIn(json[key]) : [])]);
  const random = new Random(1);
  let refused = 0;
  for (let round = 0; round < 150; round++) {
    const data = JSON.parse(whole);
    const [owner, key] = random.pick(placesIn(data));
    owner[key] = random.pick(STRAYS);
    const error = await loadScene({ 'a.scene.json': JSON.stringify(data), 'b.scene.json': PART }, { schemas }).then(
      (file) => void file.loadInto(new SceneLayer()),
      (cause) => cause,
    );
    if (error) refused++;
    assert.ok(
      !error || (error.line >= 1 && !/Cannot read|is not a function|undefined/.test(error.reason)),
      `${JSON.stringify(data)}: ${error?.message}`,
    );
  }
  assert.ok(refused > 100);
});

test.run();
