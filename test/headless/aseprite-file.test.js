import {
  Application,
  asepriteAsset,
  atlasAsset,
  ClipNode,
  FormatError,
  HeadlessWindow,
  loaderOf,
  NineSlice,
  parseAseprite,
  Random,
  SceneNode,
  Sprite,
  textureAsset,
  tileMapAsset,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  asepriteFile,
  cel,
  chunk,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  layer,
  linkedCel,
  palette,
  slice,
  tags,
  tilemapCel,
  tileset,
  userData,
} from '../../.scripts/art/aseprite-writer.mjs';
import { serveFiles } from '../support/file-server.js';
import { pngOf } from '../support/sample-files.js';
import { sceneRig } from '../support/scene.js';

const COLORS = {
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  w: [255, 255, 255, 255],
  '.': [0, 0, 0, 0],
};
const bytesOf = (picture) => [...picture.replaceAll(' ', '')].flatMap((letter) => COLORS[letter]);
/** A cel from rows of letters with spaces between them. */
const drawn = (index, picture, options) =>
  cel(index, picture.split(' ')[0].length, picture.split(' ').length, bytesOf(picture), options);

/** Each frame's whole canvas, as rows of letters. */
function picturesOf(file, options) {
  const { width, height, frames } = parseAseprite(file, 'a.ase', options);
  return frames.map(({ rect, pixels }) => {
    const rows = Array.from({ length: height }, () => Array(width).fill('.'));
    for (let at = 0; at < pixels.length / 4; at++) {
      const color = pixels.subarray(4 * at, 4 * at + 4).join();
      const letter = Object.keys(COLORS).find((key) => COLORS[key].join() === color) ?? `(${color})`;
      rows[rect.y + Math.floor(at / rect.width)][rect.x + (at % rect.width)] = letter;
    }
    return rows.map((row) => row.join('')).join(' ');
  });
}
const pictureOf = (width, height, chunks, header, options) =>
  picturesOf(asepriteFile(width, height, [chunks], header), options)[0];

async function load(files, manifest) {
  const { base, close } = await serveFiles(files);
  return Promise.resolve(loaderOf(new Application(new HeadlessWindow())).load(manifest, { base })).finally(close);
}

test('raw and compressed cels are cut to the canvas, and unknown chunks are skipped', () => {
  const chunks = [layer('a'), chunk(0x7777, Buffer.from('new')), layer('b')];
  const cels = [drawn(0, 'rg bw', { x: -1, y: -1, isRaw: true }), drawn(1, 'rg bw', { x: 2, y: 1 })];
  assert.is(pictureOf(3, 2, [...chunks, ...cels]), 'w.. ..r');
  assert.is(pictureOf(1, 1, [layer('a'), drawn(0, 'r', { x: 5 })]), '.');
});

test('greyscale has a value and an alpha', () => {
  assert.is(pictureOf(2, 1, [layer('a'), cel(0, 2, 1, [90, 128, 77, 0])], { depth: 16 }), '(90,90,90,128).');
});

test('the transparent index is a colour on the background, and palettes have alpha and change by frame', () => {
  const colors = palette([COLORS.r, COLORS.g, [9, 9, 9, 100]]);
  const header = { depth: 8, transparent: 1 };
  assert.is(pictureOf(2, 1, [colors, layer('a', { flags: 9 }), cel(0, 2, 1, [0, 1])], header), 'rg');
  const frames = [
    [colors, layer('a'), cel(0, 3, 1, [0, 1, 2])],
    [palette([COLORS.b], 2), linkedCel(0, 0)],
    [linkedCel(0, 0)],
  ];
  assert.equal(picturesOf(asepriteFile(3, 1, frames, header)), ['r.(9,9,9,100)', 'r.b', 'r.b']);
});

test('the old palette chunks are read, unless a new one is there', () => {
  const old = (type, most) => chunk(type, Buffer.from([1, 0, 1, 1, 0, most, 0]));
  const withPalettes = (...palettes) => pictureOf(1, 1, [...palettes, layer('a'), cel(0, 1, 1, [1])], { depth: 8 });
  assert.equal([withPalettes(old(0x0004, 255)), withPalettes(old(0x0011, 63))], ['g', 'g']);
  assert.is(withPalettes(palette([COLORS.r, COLORS.b]), old(0x0004, 255)), 'b');
  assert.throws(() => withPalettes(), /indexed, but has no palette/);
});

test('hidden layers, hidden groups and reference layers are not drawn, and the options choose others', () => {
  const chunks = [
    layer('base'),
    layer('gear', { type: 1, flags: 0 }),
    layer('hat', { depth: 1 }),
    layer('cape', { depth: 1, flags: 0 }),
    layer('photo', { flags: 65 }),
    layer('hat'),
    ...[0, 2, 3, 4, 5].map((index, x) => drawn(index, 'rgbwr'[x], { x })),
  ];
  const chosen = (options) => pictureOf(5, 1, chunks, {}, options);
  assert.equal(
    [
      {},
      { layers: ['gear'] },
      { layers: ['cape'] },
      { layers: ['hat'] },
      { layers: ['gear/hat'] },
      { layers: ['hat'], ignoreLayers: ['gear'] },
    ].map(chosen),
    ['r...r', '.g...', '..b..', '.g..r', '.g...', '....r'],
  );
  assert.throws(() => chosen({ layers: ['hut'] }), /no layer "hut". The file has "base", "gear"/);
  assert.throws(() => chosen({ layers: ['photo'] }), /reference layer/);
  assert.throws(() => asepriteAsset('a.ase', { layers: 'hat' }), /asepriteAsset: layers must be a list of names/);
});

test("a cel's and a layer's opacity multiply, if the header says that layers have one", () => {
  const chunks = [layer('a', { opacity: 128 }), drawn(0, 'r', { opacity: 128 })];
  assert.equal(
    [1, 0].map((flags) => pictureOf(1, 1, chunks, { flags })),
    ['(255,0,0,64)', '(255,0,0,128)'],
  );
});

test('a group is flattened before its opacity and blend mode apply, if the header says so', () => {
  const group = (options) => [
    layer('paper'),
    layer('group', { type: 1, ...options }),
    layer('a', { depth: 1 }),
    layer('b', { depth: 1 }),
    drawn(0, 'ww'),
    drawn(2, 'rr'),
    drawn(3, 'b', { x: 1 }),
  ];
  assert.is(pictureOf(2, 1, group({ opacity: 51, blend: 10 })), 'rb');
  assert.is(pictureOf(2, 1, group({ opacity: 51 }), { flags: 3 }), '(255,204,204,255)(204,204,255,255)');
  assert.is(pictureOf(2, 1, group({ blend: 10 }), { flags: 3 }), '(0,255,255,255)(255,255,0,255)');
});

test('a z-index moves a cel past other layers, but not behind the background', () => {
  const top = (zs, flags = 1) =>
    pictureOf(1, 1, [
      layer('a', { flags }),
      layer('b'),
      layer('c'),
      ...zs.map((z, index) => drawn(index, 'rgb'[index], { z })),
    ]);
  assert.equal(
    [top([0, 0, 0]), top([0, 1, 0]), top([1, 0, 0]), top([2, 0, 0]), top([0, 0, -1])],
    ['b', 'g', 'b', 'r', 'g'],
  );
  assert.is(top([0, -5, -5], 9), 'b');
});

test('a linked cel has its own place, and equal frames share their pixels', () => {
  const frames = [[layer('a'), drawn(0, 'r')], [drawn(0, 'g')], [linkedCel(0, 0, { x: 1 })], [drawn(0, 'r.')], []];
  const file = asepriteFile(2, 1, frames);
  assert.equal(picturesOf(file), ['r.', 'g.', '.r', 'r.', '..']);
  assert.is(new Set(parseAseprite(file).frames.map(({ pixels }) => pixels)).size, 3);
});

test('a tilemap layer draws its tiles with each of their flips', () => {
  const tiles = [1, 1 | FLIP_X, 1 | FLIP_Y, 1 | FLIP_DIAGONAL, 1 | FLIP_DIAGONAL | FLIP_X, 0];
  const chunks = [layer('map', { type: 2, tileset: 7 }), tilemapCel(0, 6, 1, tiles, { x: 1 })];
  assert.is(pictureOf(13, 2, [tileset(7, 2, 2, 2, bytesOf('.... rgbw')), ...chunks]), '.rggrbwrbbr.. .bwwbrggwwg..');
  assert.throws(
    () => pictureOf(13, 2, [tileset(7, 2, 2, 2), ...chunks]),
    /tileset of the layer "map" is in another file/,
  );
});

test("blend modes have Aseprite's rounding, and count for less on a translucent backdrop", () => {
  const mixed = (blend, back, source) =>
    pictureOf(1, 1, [layer('a'), layer('b', { blend }), cel(0, 1, 1, back), cel(1, 1, 1, source)]);
  assert.equal(
    [1, 16, 17, 18].map((blend) => mixed(blend, [200, 100, 0, 255], [100, 201, 50, 255])),
    ['(78,79,0,255)', '(255,255,50,255)', '(100,0,0,255)', '(255,127,0,255)'],
  );
  // The division rounds towards the backdrop: 200 - 50.2 gives 150, and 0 + 25.6 gives 25.
  assert.is(mixed(0, [200, 0, 0, 255], [100, 51, 0, 128]), '(150,25,0,255)');
  // Half of the way from white to black is 127, and half of the rest of the way is 63.
  assert.is(mixed(1, [0, 0, 0, 128], COLORS.w), '(63,63,63,255)');
  assert.is(mixed(1, COLORS['.'], COLORS.g), 'g');
});

const HERO = asepriteFile(
  8,
  6,
  [
    [
      palette([COLORS.r]),
      userData('sprite'),
      layer('a'),
      userData('layer'),
      tags(
        { name: 'forward', from: 0, to: 1 },
        { name: 'reverse', from: 0, to: 2, direction: 1, repeat: 2 },
        { name: 'cafe\u0301', from: 0, to: 2, direction: 2 },
        { name: 'back', from: 0, to: 9, direction: 3, repeat: 2 },
      ),
      userData(''),
      userData('loud'),
      slice(
        'box',
        { bounds: [1, 1, 4, 3], center: [1, 0, 1, 1], pivot: [1, 2] },
        { frame: 2, bounds: [0, 0, 2, 2], center: [0, 0, 1, 1], pivot: [0, 0] },
      ),
      userData('solid'),
      drawn(0, 'rr.r rrrr rrrr', { x: 1, y: 1 }),
      userData('step'),
    ],
    [linkedCel(0, 0, { x: 4, y: 3 })],
    [],
  ],
  { durations: [50, 0, 250] },
);

test('user data belongs to what it follows', () => {
  const { userData: own, layers, clips, slices, frames } = parseAseprite(HERO);
  const owners = [layers[0], clips[0], clips[1], slices[0], frames[0].cels[0], frames[1].cels[0]];
  assert.equal(
    [own, ...owners.map((owner) => owner.userData)],
    ['sprite', 'layer', undefined, 'loud', 'solid', 'step', 'step'],
  );
});

test('asepriteAsset gives an atlas with the frames, tags and slices', async () => {
  const { atlas } = await load({ 'a.ase': HERO }, { atlas: asepriteAsset('a.ase', { resolution: 2 }) });
  const played = (name) => {
    const [frames, { mode }] = atlas.clip(name);
    return `${frames.map(({ texture }) => atlas.names.find((each) => atlas.get(each) === texture)).join('')} ${mode}`;
  };
  assert.equal(['forward', 'reverse', 'café', 'back', 'default'].map(played), [
    '01 loop',
    '210210 once',
    '012 ping-pong',
    '21012 once',
    '012 loop',
  ]);
  assert.equal(
    atlas.clip('default')[0].map(({ duration }) => duration),
    [0.05, 0.1, 0.25],
  );
  assert.equal(
    atlas.names.map((name) => `${atlas.get(name).width}x${atlas.get(name).height}`),
    ['4x3', '4x3', '4x3'],
  );
  assert.equal([atlas.slice('box', 1).y, atlas.slice('box', 2).y], [1, 2]);
  assert.equal(atlas.slice('box', atlas.get('2')), atlas.slice('box', 2));
  assert.equal(atlas.anchorOf('box', atlas.get('2')), atlas.anchorOf('box', 2));
  assert.throws(() => atlas.slice('box', atlas.textures[0]), /atlas.slice: .* is not one of this atlas's frames/);
  assert.equal(atlas.anchorOf('box'), { anchorX: 0.25, anchorY: 0.5 });
  assert.equal(
    ['reverse', 'box', 'back'].map((name) => atlas.userDataOf(name)),
    ['loud', 'solid', ''],
  );
  const [texture, insets] = atlas.nineSlice('box');
  assert.equal([texture.width, texture.height, insets], [2, 1.5, { left: 0.5, right: 1, top: 0, bottom: 1 }]);
  assert.instance(new NineSlice(texture, insets), NineSlice);
});

test('the frames have their pixels in Node, so a mask hit-tests by them', async () => {
  const { atlas } = await load({ 'a.ase': HERO }, { atlas: asepriteAsset('a.ase') });
  const { root } = sceneRig();
  const inkOf = (name) => {
    const mask = new Sprite(atlas.get(name), { anchorX: 0, anchorY: 0 });
    const node = root.addChild(new ClipNode({ mask })).addChild(new SceneNode({ width: 99, height: 99 }));
    const rowAt = (y) => Array.from({ length: 8 }, (_, x) => (node.hitTest({ x: x + 0.5, y: y + 0.5 }) ? 'r' : '.'));
    return [5, 4, 3, 2, 1, 0].map((y) => rowAt(y).join('')).join(' ');
  };
  assert.equal(atlas.names.map(inkOf), picturesOf(HERO));
});

test('a file with no tags has one clip, and many frames spread over pages that every device allows', async () => {
  const frames = Array.from({ length: 3 }, (_, index) => [
    drawn(0, 'r', { x: index }),
    drawn(1, 'g', { x: 699, y: 1099 }),
  ]);
  frames[0].unshift(layer('a'), layer('b'));
  const { atlas } = await load({ 'a.ase': asepriteFile(700, 1100, frames) }, { atlas: asepriteAsset('a.ase') });
  assert.equal(atlas.clipNames, ['default']);
  assert.equal(
    atlas.textures.map(({ width, height }) => Math.max(width, height) <= 2048),
    [true, true],
  );
});

test("an Aseprite file's first frame stands in for a map's image", async () => {
  const map = `<map width="1" height="1" tilewidth="8" tileheight="6"><tileset firstgid="1" tilewidth="8" tileheight="6"><image source="t.png"/></tileset></map>`;
  const tiles = asepriteAsset('art/a.ase');
  const manifest = {
    only: tileMapAsset('maps/1.tmx', { image: tiles }),
    named: tileMapAsset('maps/1.tmx', { image: { 't.png': tiles } }),
  };
  for (const { textures } of Object.values(await load({ 'maps/1.tmx': map, 'art/a.ase': HERO }, manifest)))
    assert.equal(
      [...textures.values()].map(({ width, height }) => [width, height]),
      [[8, 6]],
    );
});

test('the wrong loader names the right one', async () => {
  const failure = (asset, content) =>
    load({ a: content }, { a: asset('a') }).then(assert.unreachable, ({ reason }) => reason);
  assert.match(await failure(atlasAsset, HERO), /Aseprite document. Load it with asepriteAsset/);
  assert.match(await failure(textureAsset, HERO), /Aseprite document. Load it with asepriteAsset/);
  assert.match(await failure(asepriteAsset, '{"frames": []}'), /this is an atlas. Load it with atlasAsset/);
  assert.match(await failure(asepriteAsset, pngOf(1, 1)), /a PNG image. Load it with textureAsset/);
});

test('zip bombs and huge declared sizes are refused', () => {
  const parse =
    (side, ...frames) =>
    () =>
      parseAseprite(asepriteFile(side, side, frames));
  assert.throws(
    parse(2, [layer('a'), cel(0, 1, 1, Buffer.alloc(1 << 20))]),
    /a cel of frame 1 unpacks to more than the limit of 4 bytes/,
  );
  assert.throws(
    parse(2, [layer('a'), cel(0, 65535, 65535, [0])]),
    /Its cels and tilesets have more pixels than the limit/,
  );
  assert.throws(parse(2, [layer('a'), cel(0, 8000, 8000, [0])]), /it has 1 bytes, but its size needs 256000000/);
  const corners = (far) => [layer('a'), layer('b'), drawn(0, 'r'), drawn(1, 'r', { x: far, y: far })];
  assert.throws(parse(65535, corners(16000)), /Its frames have more pixels than the limit/);
  assert.throws(parse(65535, corners(30000)), /over the limit of 16384 pixels for a side/);
  const layers = [0, 1, 2, 3, 4].flatMap((index) => [layer('a', { type: 2 }), tilemapCel(index, 8, 8, [0])]);
  assert.throws(parse(8000, [tileset(0, 1, 1000, 1000, [0]), ...layers]), /Its layers draw more pixels than the limit/);
  const hue = [tileset(0, 1, 1000, 1000, [0]), layer('a', { type: 2, blend: 12 }), tilemapCel(0, 8, 8, [0])];
  assert.throws(parse(8000, hue), /Its layers draw more pixels than the limit/);
  const deep = Array.from({ length: 202 }, (_, depth) => layer('a', { type: 1, depth }));
  assert.throws(parse(1, deep), /nested deeper than the limit/);
});

test('a file that is cut off is refused, and one with changed bytes gives no other kind of error', () => {
  const tiled = asepriteFile(
    4,
    4,
    [
      [
        palette([COLORS.r, COLORS.g]),
        tileset(0, 2, 1, 1, [0, 1]),
        layer('g', { type: 1 }),
        layer('m', { type: 2, depth: 1 }),
        tilemapCel(1, 1, 1, [1]),
      ],
    ],
    { depth: 8, flags: 3 },
  );
  const random = new Random(5);
  for (const file of [HERO, tiled]) {
    for (let length = 6; length < file.length; length += 3)
      assert.throws(() => parseAseprite(file.subarray(0, length)), /cut off/);
    for (let run = 0; run < 500; run++) {
      const changed = Uint8Array.from(file);
      changed[Math.floor(random.range(0, file.length))] = random.pick([0, 1, 2, 3, 64, 255]);
      try {
        parseAseprite(changed);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
      }
    }
  }
});

test.run();
