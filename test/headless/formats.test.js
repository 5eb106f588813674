import { deepStrictEqual } from 'node:assert';
import { deflateSync } from 'node:zlib';
import { parseAtlas, parseParticles, parseTiledMap, parseTiledMapAsync, resolvePath } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { base64Of, FILES, json, NAMED_FILES, parse, plist, pngOf, tiffOf } from '../support/samples.js';

const geometry = ({ rect, rotated, size, sourceSize, trim }) => ({ rect, rotated, size, sourceSize, trim });

test('a rotated, trimmed frame is the same in every layout', () => {
  const hero = {
    rect: { x: 2, y: 4, width: 20, height: 10 },
    rotated: true,
    size: { width: 10, height: 20 },
    sourceSize: { width: 16, height: 24 },
    trim: { x: 3, y: 1 },
  };
  const frames = Object.values(JSON.parse(FILES['sheet.json']).frames).map((frame) => ({ filename: 'a', ...frame }));
  const old = {
    frame: '{{2,4},{10,20}}',
    rotated: true,
    offset: '{0,1}',
    sourceSize: '{16,24}',
    sourceColorRect: '{{9,9},{1,1}}',
  };
  const files = [
    FILES['sheet.json'],
    json({ frames }),
    json({ textures: [{ frames }] }),
    plist({ frames: { a: old }, metadata: { format: 2 } }),
    FILES['sheet.plist'],
  ];
  const atlases = files.map((file) => parseAtlas(file));
  assert.equal(
    atlases.map(({ format }) => format),
    ['json-hash', 'json-array', 'json-multi', 'plist-2', 'plist-3'],
  );
  for (const atlas of atlases) assert.equal(geometry(atlas.frames[0]), hero);
  assert.equal(
    [atlases[0].scale, atlases[0].clips[0].frames, atlases[4].frames[0].aliases],
    [0.5, ['héros/1.png'], ['hero']],
  );
});

test('the oldest plist has negative sizes, half-pixel trims and a sheet of its own name', () => {
  const a = { x: 1, y: 2, width: 3, height: 4, offsetX: 0, offsetY: 1, originalWidth: -6, originalHeight: -8 };
  const { pages, frames } = parseAtlas(plist({ frames: { a } }), 'https://example.test/art/old.plist?v=2');
  assert.equal(pages, [{ file: null, address: 'https://example.test/art/old.png' }]);
  assert.equal(
    [frames[0].sourceSize, frames[0].trim],
    [
      { width: 6, height: 8 },
      { x: 1.5, y: 1 },
    ],
  );
});

test('polygon packing gives the triangles of a frame', () => {
  const a = { textureRect: '{{1,1},{4,4}}', spriteSize: '{4,4}', triangles: '2 0 1', verticesUV: '1 1 5 1 1 5' };
  const [frame] = parseAtlas(plist({ frames: { a }, metadata: { format: 3 } })).frames;
  assert.equal(frame.triangles, [
    { x: 1, y: 5 },
    { x: 1, y: 1 },
    { x: 5, y: 1 },
  ]);
});

test('Aseprite frames keep the order of the file, even when their names are numbers', () => {
  const { frames, clips, slices } = parse('aseprite.json');
  assert.equal(
    frames.map(({ name, duration }) => [name, duration]),
    [
      ['10', 0.1],
      ['2', 0.25],
      ['1', 0.05],
    ],
  );
  assert.equal(clips, [
    { name: 'café', frames: ['10', '2'], range: { from: 0, to: 1 }, direction: 'pingpong_reverse', repeat: 3 },
  ]);
  assert.equal(slices[0].keys[0].center, { x: 2, y: 2, width: 4, height: 2 });
});

test('a font is the same as text, XML and binary', () => {
  const font = parse('text.fnt');
  assert.equal([font.face, font.size, font.lineHeight, font.base], ['Café Sans', -12, 14, 11]);
  assert.equal(
    font.pages.map(({ address }) => address),
    ['art/a.png', 'b.png'],
  );
  assert.equal(font.glyphs.get(34), {
    id: 34,
    x: 1,
    y: 2,
    width: 3,
    height: 4,
    xOffset: -1,
    yOffset: 2,
    xAdvance: 5,
    page: 1,
  });
  assert.equal([font.glyphs.get(0x1f600).xAdvance, font.kernings.get(34).get(0x1f600), font.kernings.size], [9, -2, 1]);
  for (const format of ['xml', 'binary']) deepStrictEqual(parse(`${format}.fnt`), { ...font, format });
});

test('an emitter comes in radians, with no NaN for what is missing', () => {
  const fire = parse('fire.plist');
  assert.equal(
    [fire.mode, fire.emissionRate, fire.duration, fire.endSize, fire.yCoordFlipped],
    ['radius', Infinity, Infinity, null, -1],
  );
  near([fire.angle.value, fire.startRotation.value, fire.speed.value], [Math.PI / 2, -Math.PI, 0]);
  const external = parseParticles(
    plist({ maxParticles: 8, particleLifespan: 2, textureFileName: 'a.png', textureImageData: '' }),
    'fx/a.plist',
  );
  assert.equal([external.emissionRate, external.textureAddress, external.embeddedTexture], [4, 'fx/a.png', null]);
});

test('an embedded texture is a PNG as it came, or a TIFF decoded to straight alpha', () => {
  const embed = (bytes) =>
    parseParticles(plist({ maxParticles: 1, textureImageData: Buffer.from(bytes).toString('base64') })).embeddedTexture;
  const { type, width, height, pixels } = embed(pngOf(3, 5));
  assert.equal([type, width, height, pixels], ['png', 3, 5, null]);
  assert.equal([...parse('fire.plist').embeddedTexture.pixels], [128, 0, 0, 128, 0, 255, 0, 255]);

  const plain = [7, 7, 7, 7, 7, 7, 1, 2];
  const codes = [256, 7, 258, 259, 1, 2, 257].map((code) => code.toString(2).padStart(9, '0')).join('');
  const lzw = codes.match(/.{1,8}/g).map((bits) => Number.parseInt(bits.padEnd(8, '0'), 2));
  const strips = [
    [1, plain],
    [5, lzw],
    [8, deflateSync(Buffer.from(plain))],
    [32773, [251, 7, 1, 1, 2]],
  ];
  for (const [compression, strip] of strips)
    assert.equal([...embed(tiffOf(strip, { 259: compression })).pixels], plain);
  assert.equal([...embed(tiffOf([7, 7, 7, 7, 0, 0, 250, 251], { 317: 2 })).pixels], plain);
  assert.throws(() => embed(tiffOf(plain, { 259: 7 })), /TIFF compression 7 is not supported. Save the image as PNG/);
});

test('a map is the same as XML and JSON, with typed properties, old tilesets and templates', () => {
  const map = parse('map.tmx');
  deepStrictEqual(parse('map.tmj'), { ...map, format: 'json' });
  assert.equal(JSON.parse(JSON.stringify(map.properties)), {
    note: 'two\nlines',
    élan: 1.5,
    glow: { color: 0xff8000, opacity: 0 },
    next: 'art/2.tmx',
    door: { open: true },
  });
  for (const layer of map.layers[0].layers) assert.equal([...layer.chunks[0].gids], [1, 0, 0x80000002, 3]);
  const [set, loot] = map.tilesets;
  assert.equal([set.tiles.get(1).animation, set.tiles.get(2).properties.solid], [[{ id: 2, duration: 0.25 }], true]);
  assert.equal(map.images, ['set.png', 'art/chest.png']);

  const [chest, ramp] = map.layers[1].objects;
  assert.equal(
    [chest.name, chest.width, chest.height, { ...chest.properties }],
    ['chest', 20, 12, { gold: 7, locked: true }],
  );
  assert.equal([chest.gid, loot.fromTemplate], [0x40000000 + loot.firstGid + 1, true]);
  assert.equal([ramp.type, ramp.shape, ramp.points[1]], ['ramp', 'polygon', { x: 4, y: -2.5 }]);
});

test('lists inside classes and lists are the same in JSON as in XML, wherever properties occur', () => {
  const xml = `<properties><property name="door" type="class"><properties>
    <property name="keys" type="list"><item type="int" value="5"/><item type="file" value="../key.png"/>
      <item type="list"><item type="color" value="#ff0000ff"/></item><item type="list"/>
      <item type="class"><properties><property name="deep" type="list"><item type="bool" value="true"/></property></properties></item>
    </property>
    <property name="lock" type="class"><properties><property name="type" value="int"/><property name="value" value="7"/></properties></property>
  </properties></property></properties>`;
  const keys = [
    { type: 'int', value: 5 },
    { type: 'file', value: '../key.png' },
    { type: 'list', value: [{ type: 'color', value: '#ff0000ff' }] },
    { type: 'list', value: [] },
    { type: 'class', propertytype: 'Key', value: { deep: [{ type: 'bool', value: true }] } },
  ];
  const properties = [{ name: 'door', type: 'class', value: { keys, lock: { type: 'int', value: '7' } } }];
  const size = { width: 1, height: 1, tilewidth: 8, tileheight: 8 };
  const layers = [{ type: 'objectgroup', properties, objects: [{ properties }, { template: 'door.tj' }] }];
  const tilesets = [{ ...size, firstgid: 1, properties, tiles: [{ id: 0, properties }] }];
  const json = JSON.stringify({ ...size, properties, layers, tilesets });
  const map = parseTiledMap(json, 'maps/a.tmj', () => JSON.stringify({ object: { properties } }));
  const fromXml = parseTiledMap(`<map width="1" height="1" tilewidth="8" tileheight="8">${xml}</map>`, 'maps/a.tmx');
  const [[layer], [set]] = [map.layers, map.tilesets];
  for (const owner of [fromXml, map, layer, ...layer.objects, set, set.tiles.get(0)])
    assert.equal(JSON.parse(JSON.stringify(owner.properties.door)), {
      keys: [5, 'key.png', [{ color: 0xff, opacity: 1 }], [], { deep: [true] }],
      lock: { type: 'int', value: '7' },
    });
});

test('a list property is an array of typed values, and an embedded image gets a data address', () => {
  const list = '<property name="loot" type="list"><item type="int" value="3"/><item value="key"/></property>';
  const picture = '<imagelayer><image format="png"><data encoding="base64"> QUJD </data></image></imagelayer>';
  const map = parseTiledMap(
    `<map width="1" height="1" tilewidth="8" tileheight="8"><properties>${list}</properties>${picture}</map>`,
  );
  assert.equal([map.properties.loot, map.images], [[3, 'key'], ['data:image/png;base64,QUJD']]);
});

test("a template's tile is renumbered into the map's own use of its tileset", () => {
  const map = parse(
    'map.tmx',
    FILES['map.tmx'].replace('<group', '<tileset firstgid="30" source="./art/loot.tsx"/><group'),
  );
  assert.equal([map.tilesets.length, map.layers[1].objects[0].gid], [2, 0x40000000 + 31]);
});

test('cells are read from elements, plain base64 and chunks, and a layer of an infinite map may be empty', () => {
  const chunksOf = (data) =>
    parseTiledMap(
      `<map infinite="1" width="9" height="9" tilewidth="8" tileheight="8"><layer width="2" height="1">${data}</layer></map>`,
    ).layers[0].chunks.map(({ x, gids }) => [x, ...gids]);
  assert.equal(chunksOf('<data><tile/><tile gid="4"/></data>'), [[0, 0, 4]]);
  assert.equal(chunksOf(`<data encoding="base64" compression="">${base64Of([5, 6])}</data>`), [[0, 5, 6]]);
  assert.equal(chunksOf('<data encoding="csv"><chunk x="-16" y="0" width="1" height="1">9</chunk></data>'), [[-16, 9]]);
  assert.equal(chunksOf('<data encoding="csv"/>'), []);
});

test('the async reader asks for each file once, and together where it can', async () => {
  const log = [];
  const map = await parseTiledMapAsync(FILES['map.tmx'], 'map.tmx', async (address) => {
    log.push(address);
    await Promise.resolve();
    log.push('got');
    return NAMED_FILES[address];
  });
  assert.equal(log, ['art/set.tsj', 'art/chest.tx', 'got', 'got', 'art/loot.tsx', 'got']);
  deepStrictEqual(map, parse('map.tmx'));
  assert.throws(() => parseTiledMap(FILES['map.tmx'], 'map.tmx'), /needs the file "art\/set.tsj"/);
});

test('a path is a file name, relative to the file that holds it', () => {
  assert.is(
    resolvePath('https://example.test/maps/1.tmx?v=3', '..\\art\\50% #2.png'),
    'https://example.test/art/50%25%20%232.png',
  );
  assert.is(resolvePath('maps/1.tmx', '../../a/./b.png'), '../a/b.png');
  assert.is(resolvePath('C:\\game\\1.tmx', 'a.png'), 'C:/game/a.png');
  assert.is(resolvePath('fonts/a.fnt', 'D:\\Desktop\\a_0.png'), 'fonts/a_0.png');
  assert.throws(() => resolvePath('blob:1', 'a.png'), /"a.png" cannot be found from this kind of address/);
});

test.run();
