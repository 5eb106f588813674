import { deflateSync, gzipSync } from 'node:zlib';
import {
  FORMAT_LIMITS,
  FormatError,
  parseAseprite,
  parseAtlas,
  parseBitmapFont,
  parseJson,
  parseLdtk,
  parseParticles,
  parseTiledMap,
  parseTiledWorld,
  Random,
  readImageInfo,
  Texture,
  TileMap,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { base64Of, bytesOf, FILES, NAMED_FILES, parse, plist, pngOf } from '../support/samples.js';

const edited = (name, from, to) => () => parse(name, FILES[name].replace(from, to));
const layer = (size, data) =>
  `<map width="1" height="1" tilewidth="8" tileheight="8"><layer name="a" width="${size}" height="${size}">${data}</layer></map>`;

test('the wrong file is named for what it is', () => {
  const page = '<!DOCTYPE html><html><body><br>Not found</body></html>';
  for (const name of Object.keys(FILES)) {
    assert.throws(() => parse(name, page), /Expected .*, but this is an HTML page/);
    assert.throws(() => parse(name, new Uint8Array()), /this is an empty file/);
    assert.throws(() => parse(name, pngOf(1, 1)), /this is a PNG image/);
  }
  assert.throws(() => parseJson(page, 'a.json'), /a.json, line 1: Expected JSON, but this is an HTML page/);
  assert.throws(() => readImageInfo(page), /this is an HTML page/);
  assert.throws(() => parse('sheet.json', FILES['map.tmj']), /Expected an atlas.*but this is a Tiled map/);
  assert.throws(() => parse('sheet.json', FILES['fire.plist']), /but this is a particle emitter/);
  assert.throws(
    () => parse('map.tmx', NAMED_FILES['art/loot.tsx']),
    /Expected a Tiled map, but this is a Tiled tileset/,
  );
  assert.throws(() => parseAtlas({ frames: {} }), /Expected a file's bytes or text, but got an instance of Object/);
});

test('every parser names the asset that reads a file of another kind', () => {
  const parsers = {
    asepriteAsset: parseAseprite,
    atlasAsset: parseAtlas,
    bitmapFontAsset: parseBitmapFont,
    ldtkAsset: parseLdtk,
    particlesAsset: parseParticles,
    tileMapAsset: parseTiledMap,
    tileWorldAsset: parseTiledWorld,
  };
  for (const [asset, content] of [
    ['atlasAsset', FILES['sheet.json']],
    ['atlasAsset', '<?xml version="1.0"?><!-- <map> --><TextureAtlas/>'],
    ['bitmapFontAsset', 'info face="a" size=8'],
    ['ldtkAsset', '{"jsonVersion": "1.5.3", "defs": {}}'],
    ['ldtkAsset', '{"uniqueIdentifer": "a", "neighbourLevels": []}'],
    ['particlesAsset', '{"maxParticles": 1}'],
    ['textureAsset', pngOf(1, 1)],
    ['tileMapAsset', FILES['map.tmj']],
    ['tileMapAsset', Buffer.from(`\ufeff${FILES['map.tmx']}`, 'utf16le')],
    ['tileWorldAsset', '{"type": "world", "maps": []}'],
  ])
    for (const [own, parser] of Object.entries(parsers))
      if (own !== asset)
        assert.throws(() => parser(content), new RegExp(`Load .* with ${asset}`), `${own}: ${content}`);
});

test('a mistake is reported with its file, its line and its value', () => {
  assert.throws(
    edited('sheet.json', '"w": 10', '"w": "ten"'),
    /sheet.json, line 7: "w" must be a number, but is "ten"/,
  );
  assert.throws(edited('sheet.json', '"h": 20', '"h": 20,'), /line 9: Invalid JSON.*stray comma/);
  assert.throws(edited('sheet.plist', '{10,20}', '{10;20}'), /line 7: "spriteSize" must be like {1, 2}/);
  assert.throws(edited('map.tmj', '"x": 4', '"x": null'), /"x" must be a number, but is null/);
  assert.throws(edited('map.tmj', /^/, '// Level 1\n'), /this is text that starts with "\/\/ Level 1"/);
  assert.throws(edited('sheet.plist', 'frames', 'främes'), /whose keys are: "främes", "metadata"/);
  assert.throws(edited('text.fnt', 'page=1', 'page=4'), /line 6: "page" must be the id of one of the pages/);
  assert.throws(
    edited('map.tmx', '1,0,', '1,'),
    /line 13: The data of layer "csv" has 3 cells, but its size of 2x2 needs 4/,
  );
  assert.throws(edited('map.tmx', '</group>', '</grup>'), /line 20: Invalid XML/);
  assert.throws(edited('text.fnt', /-1(\nkerning .*)\n/, '90$1'), /1 of its 90 "kerning" records.*cut off/);
  const broken = { ...NAMED_FILES, 'art/loot.tsx': '<tileset\ntilewidth="1">' };
  assert.throws(
    () => parse('map.tmx', undefined, broken),
    ({ address, line, reason }) => address === 'art/loot.tsx' && line === 2 && /cut off/.test(reason),
  );
});

test('what is not supported is refused by name, with what to do', () => {
  assert.throws(edited('map.tmx', '"zlib">', '"zstd">'), /is not zstd/);
  assert.throws(edited('map.tmx', 'orthogonal', 'oblique'), /Oblique maps are not supported/);
  assert.throws(edited('text.fnt', 'pages=2', 'packed=1'), /colour channels are not supported. Export/);
  assert.throws(() => parseAtlas(bytesOf('bplist00\x01')), /a binary plist. Export it as XML/);
  assert.throws(() => readImageInfo(bytesOf('PVR\x03')), /a PVR texture. Export it as PNG/);
});

test('packed cells with a wrong checksum are not taken for a level', () => {
  for (const [name, pack] of Object.entries({ zlib: deflateSync, gzip: gzipSync })) {
    const spoil = (bytes) => pack(bytes, { level: 0 }).map((byte) => (byte === 77 ? 78 : byte));
    assert.throws(
      () => parseTiledMap(layer(1, `<data encoding="base64" compression="${name}">${base64Of([77], spoil)}</data>`)),
      /checksum is wrong/,
    );
  }
});

test('past a limit a file is refused, before its memory is taken', () => {
  const before = process.memoryUsage().arrayBuffers;
  assert.throws(() => parseTiledMap(layer(60_000, '<data encoding="csv">1</data>')), /more cells than the limit/);
  assert.throws(() => parseJson('['.repeat(100_000)), /nested deeper than the limit of 200/);
  assert.throws(() => parseAtlas('<a>'.repeat(100_000)), /nested deeper than the limit of 200/);
  assert.ok(process.memoryUsage().arrayBuffers - before < 1e6);
  assert.throws(() => parseAtlas(`<a>${'<b/>'.repeat(FORMAT_LIMITS.items)}</a>`), /more elements than the limit/);
  assert.throws(() => parseAtlas(`[${'{},'.repeat(FORMAT_LIMITS.items)}]`), /limit of \d+ objects and arrays/);
  assert.throws(() => parseAtlas(new Uint8Array(FORMAT_LIMITS.fileBytes + 1)), /bytes, over the limit/);

  const packed = deflateSync(Buffer.alloc(FORMAT_LIMITS.inflatedBytes + 1), { level: 1 }).toString('base64');
  assert.throws(
    () => parseTiledMap(layer(2, `<data encoding="base64" compression="zlib">${packed}</data>`)),
    /more than the limit of 16 bytes/,
  );
  assert.throws(
    () => parse('fire.plist', plist({ maxParticles: 1, textureImageData: packed })),
    /unpacks to more than the limit/,
  );
  assert.throws(() => parseAtlas('<!DOCTYPE plist [<!ENTITY a "aaaa">]><plist>&a;</plist>'), /entity isn't defined/);
});

test('names such as __proto__ are only data', () => {
  for (const key of ['__proto__', 'constructor']) {
    assert.is(parse('sheet.json', FILES['sheet.json'].replace('héros/1.png', key)).frames[0].name, key);
    for (const name of ['map.tmx', 'map.tmj']) {
      const { properties } = parse(name, FILES[name].replace('door', key));
      assert.equal([properties[key].open, properties.open, properties.toString], [true, undefined, undefined]);
    }
  }
  assert.is({}.open, undefined);
});

/** Undefined when it is refused. Anything but a clear refusal fails the test. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormatError) || error.message.length > 500) throw error;
    return undefined;
  }
}

const asBytes = (content) => (typeof content === 'string' ? bytesOf(content) : content);

test('a file cut anywhere is refused, unless the format has no end to miss', () => {
  for (const [name, content] of Object.entries(FILES)) {
    const bytes = asBytes(content);
    for (let size = 0; size < bytes.length - 1; size++) {
      const result = attempt(() => parse(name, bytes.subarray(0, size)));
      if (name !== 'text.fnt' && name !== 'binary.fnt') assert.is(result, undefined, `${name} cut to ${size} bytes`);
    }
  }
});

const ODDITIES = [
  '',
  '-1',
  '0',
  '1e999',
  '4294967296',
  '0.5',
  'null',
  'true',
  '[]',
  '{}',
  '[[]]',
  '"__proto__"',
  '""',
  'constructor',
  '"x"',
];

test('a corrupted file gives a result or a clear error', () => {
  const random = new Random(7);
  const below = (count) => Math.floor(random.next() * count);
  const corrupt = (content) => {
    if (typeof content !== 'string' || below(4) === 0)
      return Uint8Array.from(asBytes(content)).with(below(content.length), below(256));
    // Most changes keep the syntax, so that they get as far as the readers.
    const tokens = content.split(below(2) ? /([\w.#/+é-]+)/ : /("[^"]*"|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*\/>)/);
    const pick = () => 1 + 2 * below(tokens.length >> 1);
    return tokens.with(pick(), below(3) ? ODDITIES[below(ODDITIES.length)] : tokens[pick()]).join('');
  };
  const texture = new Texture({ width: 32, height: 32 });
  for (const [name, content] of Object.entries({ ...FILES, ...NAMED_FILES })) {
    let results = 0;
    for (let round = 0; round < 600; round++) {
      const bad = corrupt(content);
      const data = attempt(() =>
        name in FILES ? parse(name, bad) : parse('map.tmx', undefined, { ...NAMED_FILES, [name]: bad }),
      );
      if (data) results++;
      JSON.stringify(data, (key, value) => assert.not(Number.isNaN(value), `${name} gave NaN for ${key}`) ?? value);
      if (data?.tilesets)
        assert.ok(
          new TileMap({ data, textures: new Map(data.images.map((image) => [image, texture])) }).bounds.width >= 0,
        );
    }
    assert.ok(results > 5 && results < 595, `${results} of the corrupted ${name} were read`);
  }
});

test.run();
