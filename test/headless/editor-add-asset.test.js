import { Component, defineAssetSchema, defineSchema, property, textAsset } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { editorRig } from '../support/editor-rig.js';
import { sceneText } from '../support/scene-files.js';

const ATLAS = JSON.stringify({
  frames: { 'coins/gold.png': { frame: { x: 0, y: 0, w: 1, h: 1 } }, gem: { frame: { x: 1, y: 0, w: 1, h: 1 } } },
  meta: { image: 'hero.png' },
});
const MAP = JSON.stringify({ tilewidth: 8, layers: [] });
const plist = (body) => `<?xml version="1.0"?><plist version="1.0"><dict>${body}</dict></plist>`;

async function rigWith(files, nodes = [], project = {}) {
  const level = sceneText([{ id: 'root', type: 'Node' }, ...nodes]);
  const rig = await editorRig({ 'levels/one.scene.json': level, ...files }, project);
  await rig.run('open', 'levels/one.scene.json');
  /** Resolves to the record of the node that is selected afterwards. */
  const add = async (placement) => {
    await rig.run('addAsset', { x: 0, y: 0, ...placement });
    return rig.nodes().find(({ id }) => id === rig.editor.selection[0]);
  };
  return { ...rig, add };
}

test('a picture becomes a selected sprite with its name and a relative address, in one undo step', async () => {
  const { add, run, editor } = await rigWith({ 'art/my #1 hero.png': '' });
  const before = editor.sceneText;
  const { type, properties } = await add({ path: 'art/my #1 hero.png', x: 30, y: 40 });
  const texture = { $asset: 'texture', address: '../art/my %231 hero.png' };
  assert.equal([type, properties], ['Sprite', { name: 'my #1 hero', x: 30, y: 40, texture }]);
  await run('undo');
  assert.is(editor.sceneText, before);
});

test("the point is converted to the parent's space, and the node goes before the given sibling", async () => {
  const { add, nodes } = await rigWith({ 'hero.png': '' }, [
    { id: 'arm', type: 'Node', properties: { x: 100, rotation: Math.PI / 2, scaleX: 2 } },
    { id: 'hand', parent: 'arm', type: 'Node' },
  ]);
  const { id, properties } = await add({ path: 'hero.png', x: 90, y: 40, parent: 'arm', before: 'hand' });
  assert.equal([properties.x, properties.y], [20, 10]);
  assert.equal(
    nodes().map((node) => node.id),
    ['root', 'arm', id, 'hand'],
  );
});

test('the content of a file decides the kind of node', async () => {
  const cases = {
    'a.json': [ATLAS, 'Sprite', 'atlas'],
    'b.json': [MAP, 'TileMap', 'tileMap'],
    'c.xml': [
      '<!-- art --><TextureAtlas imagePath="a.png"><SubTexture name="a" x="0" y="0" width="1" height="1"/></TextureAtlas>',
      'Sprite',
      'atlas',
    ],
    'd.plist': [plist('<key>maxParticles</key><real>9</real>'), 'ParticleEmitter', 'particles'],
    'e.fnt': ['info face="a"\ncommon lineHeight=8', 'Label', 'bitmapFont'],
    'f.json': ['{"atlas":{},"glyphs":[]}', 'Label', 'distanceFieldFont'],
    'g.TMX': ['', 'TileMap', 'tileMap'],
  };
  const { add } = await rigWith(Object.fromEntries(Object.entries(cases).map(([path, [text]]) => [path, text])));
  for (const [path, [, ...expected]] of Object.entries(cases)) {
    const { type, properties } = await add({ path });
    assert.equal([type, Object.values(properties).find((value) => value.$asset).$asset], expected, path);
  }
});

test('a file of no known kind is refused, and nothing changes', async () => {
  const files = {
    'package.json': '{"frames":[1,2]}',
    'bad.json': '{',
    'site.xml': '<map/>',
    'a.plist': plist(''),
    'a.ts': '',
  };
  const { add, editor } = await rigWith(files);
  const before = editor.sceneText;
  for (const path of [...Object.keys(files), 'missing.json']) {
    await add({ path });
    assert.match(editor.messages.at(-1), `"${path}"`);
  }
  assert.is(editor.sceneText, before);
});

test('a frame names its sprite, and a whole atlas stands for its first frame', async () => {
  const { add } = await rigWith({ 'items.json': ATLAS });
  const [chosen, first] = [await add({ path: 'items.json', frame: 'gem' }), await add({ path: 'items.json' })];
  assert.equal([chosen.properties.name, chosen.properties.texture.frame], ['gem', 'gem']);
  assert.equal([first.properties.name, first.properties.texture.frame], ['gold', 'coins/gold.png']);
});

test('a file gets the options that the scene has for it, and another file does not', async () => {
  const texture = { $asset: 'atlas', address: './../items.json', frame: 'gem', resolution: 2, filter: 'nearest' };
  const { add } = await rigWith({ 'items.json': ATLAS, 'other.json': ATLAS }, [
    { id: 'a', type: 'Sprite', properties: { texture } },
  ]);
  const frame = 'coins/gold.png';
  assert.equal((await add({ path: 'items.json', frame })).properties.texture, {
    ...texture,
    address: '../items.json',
    frame,
  });
  assert.equal((await add({ path: 'other.json', frame })).properties.texture, {
    $asset: 'atlas',
    address: '../other.json',
    frame,
  });
});

test('a scene file becomes a prefab instance', async () => {
  const { add } = await rigWith({ 'crate.scene.json': sceneText([{ id: 'crate', type: 'Node' }]) });
  const { prefab, properties } = await add({ path: 'crate.scene.json', x: 5, y: 6 });
  assert.equal([prefab, properties.x, properties.y], ['../crate.scene.json', 5, 6]);
});

test("a project's own kind of file becomes a node with the component that takes it", async () => {
  class Talker extends Component {}
  const script = defineAssetSchema('script', { extensions: ['.talk'], load: (address) => textAsset(address) });
  const schemas = [defineSchema('Talker', Talker, { properties: { script: property.asset(script) } })];
  const { add } = await rigWith({ 'hello.talk': '' }, [], { schemas });
  const { type, components } = await add({ path: 'hello.talk' });
  assert.equal([type, components[0].type, components[0].properties.script.$asset], ['Node', 'Talker', 'script']);
});

test('a file that has changed is looked at again', async () => {
  const { add, files, editor } = await rigWith({ 'a.json': ATLAS });
  assert.is((await add({ path: 'a.json' })).type, 'Sprite');
  files.change('a.json', MAP);
  await editor.idle();
  assert.is((await add({ path: 'a.json' })).type, 'TileMap');
});

test.run();
