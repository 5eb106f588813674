import { AnimationClip, Application, atlasAsset, HeadlessWindow, loaderOf, Texture } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { serveFiles } from '../support/file-server.js';
import { near } from '../support/near.js';
import { atlasOf, frameOf, plistOf, pngOf } from '../support/sample-files.js';

async function atlasFrom(files, options, address = Object.keys(files)[0]) {
  const { base, close } = await serveFiles({ 'sheet.png': pngOf(32, 32), ...files });
  const loading = loaderOf(new Application(new HeadlessWindow())).load(
    { atlas: atlasAsset(address, options) },
    { base },
  );
  return (await Promise.resolve(loading).finally(close)).atlas;
}

const dot = frameOf(0, 0, 2, 2);
const sizeOf = ({ width, height }) => [width, height];

test('frames have their upright, untrimmed size, a pivot, and names that survive another system', async () => {
  const frames = {
    'walk10.png': frameOf(0, 0, 4, 8, { rotated: true, sourceSize: { w: 10, h: 20 }, pivot: { x: 0.25, y: 1 } }),
    'walk2.png': frameOf(0, 0, 0, 0, { sourceSize: { w: 6, h: 4 } }),
    'cafe\u0301': dot,
    ['__proto__']: dot,
  };
  const atlas = await atlasFrom({ 'a.json': atlasOf('sheet.png', frames, { scale: '2' }) }, { resolution: 2 });
  assert.equal(atlas.sequence('walk').map(sizeOf), [
    [3, 2],
    [5, 10],
  ]);
  assert.equal(
    [atlas.anchorOf('walk10.png'), atlas.anchorOf('café')],
    [
      { anchorX: 0.25, anchorY: 0 },
      { anchorX: 0.5, anchorY: 0.5 },
    ],
  );
  assert.equal(
    [atlas.has('cafe\u0301'), atlas.has('__proto__'), atlas.has('toString'), atlas.scale],
    [true, true, false, 2],
  );
  assert.throws(() => atlas.get('Walk2'), /atlas.get: there is no frame "Walk2". The atlas has "walk2.png"\./);
  assert.throws(() => atlas.clip('run'), /no clip "run". The atlas has "walk"/);
});

test("a plist's aliases are further names, and its image is its own name by default", async () => {
  const frame = { textureRect: '{{0,0},{4,6}}', spriteSize: '{4,6}', spriteOffset: '{0,0}', spriteSourceSize: '{4,6}' };
  const atlas = await atlasFrom({
    'sheet.plist': plistOf({ frames: { a: { ...frame, aliases: ['b'] } }, metadata: { format: 3 } }),
  });
  assert.equal([atlas.names, atlas.get('b') === atlas.get('a')], [['a'], true]);
});

test('pages and linked packs make one atlas, whose animations may cross them', async () => {
  const pack = (image, frames, links, more) =>
    JSON.stringify({ frames, meta: { image, related_multi_packs: links }, ...more });
  const files = {
    'p/0.json': pack('../sheet.png', { a: dot }, ['1.json'], { animations: { all: ['c', 'a'] } }),
    'p/1.json': pack('1.png', { b: dot }, ['0.json', '2.json']),
    'p/2.json': JSON.stringify({
      textures: ['1.png', '2.png'].map((image, page) => ({ image, frames: [{ filename: 'cd'[page], ...dot }] })),
    }),
    'p/1.png': pngOf(4, 4),
    'p/2.png': pngOf(8, 8),
  };
  const atlas = await atlasFrom(files, {}, 'p/0.json?v=3');
  assert.equal(
    atlas.names.map((name) => `${name}${atlas.get(name).texture.width}`),
    ['a32', 'b4', 'c4', 'd8'],
  );
  assert.equal([atlas.textures.length, atlas.clipNames], [3, ['all']]);
  const clip = new AnimationClip(...atlas.clip('all'));
  assert.ok(clip.frames[0].texture === atlas.get('c') && clip.mode === 'loop' && clip.duration === 0.2);
});

test('the caller may supply the image, by a path from the base or as a texture', async () => {
  const files = { 'deep/a.json': atlasOf('renamed.png', { a: dot }) };
  const texture = new Texture({ width: 5, height: 5 });
  assert.is((await atlasFrom(files, { image: 'sheet.png' })).get('a').texture.width, 32);
  assert.is((await atlasFrom(files, { image: texture })).get('a').texture, texture);
  assert.match(await atlasFrom(files, { image: [texture, texture] }).catch(String), /a\.json: .*1.*"image" gives 2/);
});

test('Aseprite tags become clips, with their durations, directions and repeats, and slices point up', async () => {
  const frames = [9, 10, 2].map((number, index) => ({
    filename: String(number),
    ...frameOf(0, 0, 8, 8),
    duration: 100 * (index + 1),
  }));
  const cases = [
    ['forward', undefined, {}, 'loop 9 10 2', 0.6],
    ['reverse', '2', {}, 'once 2 10 9 2 10 9', 1.2],
    ['pingpong', undefined, {}, 'ping-pong 9 10 2', 0.8],
    ['pingpong', undefined, { mode: 'once' }, 'once 9 10 2 10 9', 0.9],
    ['pingpong_reverse', '3', {}, 'once 2 10 9 10 2 10 9', 1.4],
    ['forward', '1', { mode: 'loop', frameDuration: 1 }, 'loop 9 10 2', 3],
  ];
  const frameTags = cases.map(([direction, repeat]) => ({ name: 'same', from: 0, to: 2, direction, repeat }));
  const slices = [{ name: 'head', keys: [0, 2].map((frame) => ({ frame, bounds: { x: frame, y: 1, w: 3, h: 2 } })) }];
  const atlas = await atlasFrom({ 'a.json': atlasOf('sheet.png', frames, { frameTags, slices }) });
  for (const [index, [, , options, shown, duration]] of cases.entries()) {
    const clip = new AnimationClip(...atlas.clip(index || 'same', options));
    const names = clip.frames.map(({ texture }) => atlas.names.find((name) => atlas.get(name) === texture));
    assert.is([clip.mode, ...names].join(' '), shown);
    near(clip.duration, duration);
  }
  near(
    [atlas.slice('head', 1), atlas.slice('head', 2)],
    [
      { x: 0, y: 5, width: 3, height: 2 },
      { x: 2, y: 5 },
    ],
  );
});

test('a sequence holds just the frames with its prefix, wherever the file lists them', async () => {
  const names = ['walk1', 'b', 'wal', 'walk', 'zz', 'walk0', 'wall', 'a'];
  const frames = Object.fromEntries(names.map((name, index) => [name, frameOf(0, 0, index + 1, 2)]));
  const atlas = await atlasFrom({ 'a.json': atlasOf('sheet.png', frames) });
  const namesOf = (prefix) => atlas.sequence(prefix).map(({ width }) => names[width - 1]);
  assert.equal(['walk', 'a', 'z', ''].map(namesOf), [['walk', 'walk0', 'walk1'], ['a'], ['zz'], names.toSorted()]);
  for (const prefix of ['A', 'c', 'zzz']) assert.throws(() => atlas.sequence(prefix), /no frame that starts with/);
});

test.run();
