// Files and pages as they come from real tools and real sites, rather than at their simplest.
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { blockFont } from '../support/block-font.js';
import { browserSuite } from '../support/browser.js';
import { serveFiles } from '../support/file-server.js';
import { near } from '../support/near.js';
import { atlasOf, frameOf, pngOf, withChunk } from '../support/sample-files.js';

const test = browserSuite();
const servers = [];
test.after(() => servers.forEach(({ close }) => close()));

/** A page with a scene, and a `load` that takes files from a server of these. */
async function openWith(open, files = {}, options = {}) {
  const page = await open(options);
  servers.push(await serveFiles(files));
  await page.evaluate((base) => {
    window.scene = start().pushLayer(new hz.SceneLayer());
    window.load = (manifest, folder = '') => hz.loaderOf(app).load(manifest, { base: base + folder });
    /** The frame's bytes with only that node in the scene. */
    window.pictureOf = (node) => {
      scene.root.addChild(node);
      app.step(0);
      const bytes = pixels();
      node.removeFromParent();
      return bytes;
    };
    /** 0 for the same picture, and 1 for two that share no ink. */
    window.difference = (first, second) => {
      let [apart, total] = [0, 0];
      for (let at = 0; at < first.length; at += 4) {
        apart += Math.abs(first[at] - second[at]);
        total += first[at] + second[at];
      }
      return apart / total;
    };
  }, servers.at(-1).base);
  return page;
}

test('thousands of small images, or many large ones, load at once', async (open) => {
  const [small, large] = [pngOf(2, 2), PNG.sync.write(new PNG({ width: 2048, height: 2048 }), { filterType: 0 })];
  const page = await openWith(open, { 'small.png': small, 'large.png': large });
  const errors = await page.evaluate(async () => {
    const many = (count, file) =>
      Array.from({ length: count }, (_, at) => [file + at, hz.textureAsset(`${file}?${at}`)]);
    const loading = load(Object.fromEntries([...many(24, 'large.png'), ...many(2000, 'small.png')]));
    await loading.catch(() => {});
    return [...new Set(loading.errors.map(({ reason }) => reason))];
  });
  assert.equal(errors, []);
});

test("a map keeps its pixels and its colour key, whatever its image's colour profile", async (open) => {
  const gamma = Buffer.from([0, 1, 0x86, 0xa0]); // 1.0
  const page = await openWith(open, {
    'set.png': withChunk(
      pngOf(16, 8, (x) => (x < 8 ? 0x804020 : 0x40c080)),
      'gAMA',
      gamma,
    ),
    'map.tmx': `<map width="2" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="set.png" trans="40c080"/></tileset>
      <layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`,
  });
  const colors = await page.evaluate(async () => {
    const { map, sheet } = await load({ map: hz.tileMapAsset('map.tmx'), sheet: hz.textureAsset('set.png') });
    scene.root.addChild(new hz.TileMap(map));
    scene.root.addChild(new hz.Sprite(sheet, { x: 108, y: 4 }));
    app.clearColor = 0x0000ff;
    app.step(0);
    return [hex(4, 4), hex(12, 4), hex(104, 4)];
  });
  assert.equal(colors, ['804020', '0000ff', '804020']);
});

test('an SVG has the size that it has in Node, however it states it', async (open) => {
  const svg = (size) =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect width="20" height="99" fill="red"/></svg>`;
  const page = await openWith(open, {
    'box.svg': svg('viewBox="0 0 40 30"'),
    'share.svg': svg('width="100%" height="100%" viewBox="0 0 40 30"'),
    'plain.svg': svg('width="40" height="30"'),
  });
  const found = await page.evaluate(async () => {
    const textures = await load(
      Object.fromEntries(['box', 'share', 'plain'].map((name) => [name, hz.textureAsset(`${name}.svg`)])),
    );
    return Object.values(textures).map((texture) => {
      drawOnce((renderer) => renderer.drawTexture(texture, 20, 15));
      return [texture.width, texture.height, hex(18, 2), hex(22, 2)];
    });
  });
  for (const each of found) assert.equal(each, [40, 30, 'ff0000', '000000']);
});

test('two web fonts of one name in two folders stay apart, and unloading one sets its labels again', async (open) => {
  const wide = blockFont();
  const narrow = Buffer.from(wide);
  narrow.writeUInt16BE(1000, narrow.indexOf(Buffer.from([1, 0xf4, 0, 0, 7, 0xd0])) + 4);
  const page = await openWith(open, { 'one/title.ttf': wide, 'two/title.ttf': narrow });
  const [before, after] = await page.evaluate(async () => {
    const loadings = ['one/', 'two/'].map((folder) => load({ font: hz.webFontAsset('title.ttf') }, folder));
    const labels = (await Promise.all(loadings)).map(({ font }) => new hz.Label('A', { font, fontSize: 10 }));
    const widths = () => labels.map(({ width }) => Math.round(width));
    const first = widths();
    loadings[0].unload();
    return [first, widths()];
  });
  assert.equal(before, [20, 10]);
  assert.ok(after[0] < 10 && after[1] === 10, `${after}`);
});

test('an atlas that a bundler has inlined loads with the image that it is given', async (open) => {
  const page = await openWith(open, { 'sheet-3f9a.png': pngOf(8, 8) });
  const width = await page.evaluate(
    async (text) => {
      const inlined = hz.atlasAsset(`data:application/json;base64,${btoa(text)}`, { image: 'sheet-3f9a.png' });
      return (await load({ inlined })).inlined.get('hero').width;
    },
    atlasOf('sheet.png', { hero: frameOf(0, 0, 5, 8) }),
  );
  assert.is(width, 5);
});

test("a bitmap font's grey page, which BMFont writes at 8 bits, gives letters and not boxes", async (open) => {
  const page = await openWith(open, {
    'page.png': PNG.sync.write(PNG.sync.read(pngOf(8, 8, (x) => (x < 4 ? 0xffffff : 0))), { colorType: 0 }),
    'font.fnt': `info size=8\ncommon lineHeight=8 base=8\npage id=0 file="page.png"
      char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0\n`,
  });
  const colors = await page.evaluate(async () => {
    const { font } = await load({ font: hz.bitmapFontAsset('font.fnt') });
    app.clearColor = 0x0000ff;
    scene.root.addChild(new hz.Label('A', { font, color: 0xff0000, anchorX: 0, anchorY: 0 }));
    app.step(0);
    return [hex(1, 4), hex(6, 4)];
  });
  assert.equal(colors, ['ff0000', '0000ff']);
});

test('text is the same on a right-to-left page', async (open) => {
  const pictures = [];
  for (const dir of ['ltr', 'rtl']) {
    const page = await openWith(open);
    const draw = (direction) => {
      document.documentElement.dir = direction;
      const bytes = pictureOf(new hz.Label('Will (مرحبا) 12', { x: 200, y: 150, fontSize: 30 }));
      return bytes.reduce((hash, byte) => (hash * 31 + byte) | 0, 0);
    };
    pictures.push(await page.evaluate(draw, dir));
  }
  assert.is(pictures[0], pictures[1]);
});

test('text looks the same whether a unit is a pixel, a metre or a hair', async (open) => {
  const page = await openWith(open);
  const found = await page.evaluate(() => {
    const draw = (scale) => {
      const sized = { fontSize: 48 / scale, outline: { width: 2 / scale, color: 0x800000 } };
      const shadow = { x: 3 / scale, y: -3 / scale, blur: 4 / scale, color: 0x400000 };
      const label = new hz.Label('AVery 12\nlines', { x: 200, y: 150, scaleX: scale, scaleY: scale, shadow, ...sized });
      return { width: label.width * scale, picture: pictureOf(label) };
    };
    const usual = draw(1);
    return [128, 1024, 1 / 512]
      .map(draw)
      .map(({ width, picture }) => [width / usual.width, difference(picture, usual.picture)]);
  });
  for (const [ratio, apart] of found) {
    near(ratio, 1, 0.005);
    assert.ok(apart < 0.08, `${apart}`);
  }
});

test.run();
