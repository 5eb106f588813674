import { FormatError, parseTiledMap, parseTiledMapAsync } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CHECKED, LONG, PLAIN, terrain } from '../support/zstd-frames.js';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const block = (type, size, isLast = true) =>
  [0, 8, 16].map((shift) => (((size << 3) | (type << 1) | isLast) >> shift) & 255);

function jsonMap(width, layer, infinite = false) {
  const layers = [
    { type: 'tilelayer', name: 'ground', width, height: 1, encoding: 'base64', compression: 'zstd', ...layer },
  ];
  return JSON.stringify({ width, height: 1, tilewidth: 8, tileheight: 8, infinite, layers });
}
const gidsIn = (map) => map.layers[0].chunks.map(({ gids }) => [...gids]);
const read = (bytes, count) => gidsIn(parseTiledMap(jsonMap(count, { data: base64(bytes) })))[0];
const xmlMap = (infinite, data) =>
  `<map width="30" height="30" tilewidth="8" tileheight="8" infinite="${infinite}"><layer name="ground" width="30" height="30">
  <data encoding="base64" compression="zstd">\n  ${data}\n  </data></layer></map>`;

test('a zstd layer is read from XML and JSON', async () => {
  assert.equal(read(PLAIN, 900), terrain(900));
  assert.equal(gidsIn(await parseTiledMapAsync(xmlMap(0, base64(PLAIN)), 'a.tmx', () => {})), [terrain(900)]);
});

test('each chunk of an infinite map is a frame of its own', () => {
  const chunks = [
    { x: -30, y: 0, width: 30, height: 30, data: base64(PLAIN) },
    { x: 0, y: 0, width: 5, height: 3, data: base64(CHECKED) },
  ];
  const xml = chunks.map(
    ({ x, y, width, height, data }) => `<chunk x="${x}" y="${y}" width="${width}" height="${height}">${data}</chunk>`,
  );
  for (const text of [jsonMap(1, { chunks }, true), xmlMap(1, xml.join(''))])
    assert.equal(gidsIn(parseTiledMap(text)), [terrain(900), terrain(15)]);
});

test('blocks may refer to earlier blocks', () => {
  assert.is(read(LONG, 90_000).join(), terrain(90_000).join());
});

test('raw and repeated blocks, several frames and skippable frames are read', () => {
  const skippable = [0x53, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 9, 9];
  const frame = [...MAGIC, 0, 0, ...block(0, 4, false), 7, 0, 0, 0x80, ...block(1, 8), 0];
  assert.equal(read([...skippable, ...frame, ...CHECKED], 18), [0x80000007, 0, 0, ...terrain(15)]);
});

test('a layer unpacks to its declared size and no other', () => {
  assert.throws(() => read(PLAIN, 899), /"ground" unpacks to more than the limit of 3596 bytes/);
  assert.throws(() => read(LONG, 100), /unpacks to more than the limit of 400 bytes/);
  assert.throws(() => read([...CHECKED, ...CHECKED], 15), /unpacks to more than/);
  assert.throws(() => read(PLAIN, 901), /has 900 cells, but its size of 901x1 needs 901/);
});

test('a huge size or window, and a dictionary, are refused by the header', () => {
  const content = [...block(1, 4), 0];
  assert.throws(() => read([...MAGIC, 0xe0, 4, 0, 0, 0, 1, 0, 0, 0, ...content], 1), /unpacks to more than/);
  for (const window of [0xa0, 0xff])
    assert.throws(() => read([...MAGIC, 0, window, ...content], 1), /asks for a window/);
  assert.throws(() => read([...MAGIC, 1, 0, 5, ...content], 1), /needs a zstd dictionary/);
  assert.equal(read([...MAGIC, 0, 0x88, ...content], 1), [0]);
});

test('sequences that overrun their block, or start before the data, are refused', () => {
  const frameOf = (content) => [...MAGIC, 0, 0x38, ...block(2, content.length), ...content];
  // One literal, then one match of 3 bytes, whose offset is the last byte's two low bits plus 1.
  const oneMatch = (last) => frameOf([8, 5, 1, 0x54, 1, 2, 0, last]);
  assert.equal(read(oneMatch(4), 1), [0x05050505]);
  assert.throws(() => read(oneMatch(5), 1), /is damaged/);
  // 98,047 matches of 65,539 bytes each, which fzstd alone would copy one byte at a time.
  assert.throws(() => read(frameOf([0, 255, 255, 255, 0x54, 0, 0, 52, 1]), 1), /is damaged/);
});

test('data that is cut off anywhere is an error', () => {
  for (const [bytes, count] of [
    [PLAIN, 900],
    [CHECKED, 15],
  ])
    for (let end = 0; end < bytes.length; end += count === 15 ? 1 : 7)
      assert.throws(() => read(bytes.subarray(0, end), count), /"ground" is damaged or cut off/);
});

test('a changed byte is a FormatError, or with a checksum the same cells, or without one as many cells', () => {
  for (const [bytes, count] of [
    [CHECKED, 15],
    [PLAIN, 900],
  ]) {
    for (let at = 0; at < bytes.length; at += count === 15 ? 1 : 2) {
      let gids;
      try {
        gids = read(bytes.with(at, bytes[at] ^ (1 << (at % 8))), count);
      } catch (error) {
        assert.instance(error, FormatError);
        continue;
      }
      if (bytes === CHECKED) assert.equal(gids, terrain(count));
      else assert.is(gids.length, count);
    }
  }
  assert.throws(() => read(CHECKED.with(-1, ~CHECKED.at(-1)), 15), /its checksum is wrong/);
});

test.run();
