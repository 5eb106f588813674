import { readdirSync, readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { blockFont } from '../support/block-font.js';
import { browserSuite } from '../support/browser.js';
import { heldFile, serveFiles } from '../support/file-server.js';
import { keepScreenshot } from '../support/gallery.js';
import { countLeaks } from '../support/leak-counter.js';
import { near } from '../support/near.js';
import { atlasOf, frameOf, plistOf, pngOf } from '../support/sample-files.js';

const test = browserSuite();
const servers = [];
test.after(() => servers.forEach(({ close }) => close()));

/** A page with an app, and a `load` that takes files from a server of these. */
async function openWith(open, files, options) {
  const page = await open(options);
  servers.push(await serveFiles(files));
  await page.evaluate((base) => {
    start();
    Object.assign(window, { base, load: (manifest) => hz.loaderOf(app).load(manifest, { base }) });
  }, servers.at(-1).base);
  return page;
}

/** A 12x10 picture whose ink is a 7x4 L of distinct colours at (2, 1), with y down. */
const INK = { x: 2, y: 1, w: 7, h: 4 };
const inkAt = (u, v) =>
  u >= 0 && u < 7 && v >= 0 && v < 4 && (u < 3 || v > 1)
    ? ((0x200040 * (u + 1)) % 0xf00000) + 0x3000 * (v + 1)
    : undefined;
const within = (x, y, left, top, width, height) => x >= left && x < left + width && y >= top && y < top + height;
/** It lies upright at (1, 2) and turned clockwise at (11, 3), among magenta neighbours. */
const SHEET = pngOf(16, 12, (x, y) => {
  if (within(x, y, 1, 2, 7, 4)) return inkAt(x - 1, y - 2);
  return within(x, y, 11, 3, 4, 7) ? inkAt(y - 3, 3 - (x - 11)) : 0xff00ff;
});

const trimmed = { spriteSourceSize: INK, sourceSize: { w: 12, h: 10 } };
const PACKED = {
  'sheet.png': SHEET,
  'original.png': pngOf(12, 10, (x, y) => inkAt(x - INK.x, y - INK.y)),
  'sheet.json': atlasOf('sheet.png', {
    upright: frameOf(1, 2, 7, 4, trimmed),
    turned: frameOf(11, 3, 7, 4, { ...trimmed, rotated: true }),
  }),
};

test('rotated and trimmed frames draw and hit-test where the original picture would', async (open) => {
  const plistFrame = (place, rotated) => ({
    frame: `{${place},{7,4}}`,
    rotated,
    offset: '{-0.5,2}',
    sourceSize: '{12,10}',
  });
  const page = await openWith(open, {
    ...PACKED,
    'sheet.plist': plistOf({
      frames: { upright: plistFrame('{1,2}', false), turned: plistFrame('{11,3}', true) },
      metadata: { format: 2 },
    }),
  });
  const [original, ...packed] = await page.evaluate(async () => {
    const options = { filter: 'nearest' };
    const { whole, json, plist } = await load({
      whole: hz.textureAsset('original.png', options),
      json: hz.atlasAsset('sheet.json', options),
      plist: hz.atlasAsset('sheet.plist', options),
    });
    const poses = [{}, { flipX: true, anchorX: 0, anchorY: 0.2 }, { rotation: Math.PI / 2, flipY: true }];
    return [whole, ...[json, plist].flatMap((atlas) => atlas.names.map((name) => atlas.get(name)))].map((picture) =>
      poses.map((pose) => {
        const scene = app.pushLayer(new hz.SceneLayer());
        const place = { x: 30, y: 30, scaleX: 2, scaleY: 2, ...pose };
        const sprite = scene.root.addChild(new hz.Sprite(picture, place));
        app.step(0);
        const points = Array.from({ length: 3600 }, (_, at) => ({ x: (at % 60) + 0.5, y: Math.floor(at / 60) + 0.5 }));
        const colors = [...new Uint32Array(pixels(0, 0, 60, 60).buffer)].map((color) => color & 0xffffff);
        const masked = scene.root
          .addChild(new hz.ClipNode({ mask: new hz.Sprite(picture, place) }))
          .addChild(new hz.SceneNode({ width: 400, height: 400 }));
        const [hits, inkHits] = [sprite, masked].map((node) => points.map((point) => node.hitTest(point)));
        app.popLayer(scene);
        return { colors, hits, inkHits };
      }),
    );
  });
  for (const { colors, hits, inkHits } of original) {
    assert.equal([colors.filter(Boolean).length, hits.filter(Boolean).length], [20 * 4, 120 * 4]);
    assert.equal(inkHits, colors.map(Boolean));
  }
  // The ink's top left pixel: 2 from the left and 1 from the top of a picture that spans (18, 20) to (42, 40).
  assert.is(original[0].colors[37 * 60 + 22], 0x403020);
  assert.is(packed.length, 4);
  for (const [index, results] of packed.entries())
    assert.ok(JSON.stringify(results) === JSON.stringify(original), `frame ${index}`);
});

test('a rotated, trimmed region stands in for the image of a map as the original picture would', async (open) => {
  const page = await openWith(open, {
    ...PACKED,
    'map.tmx': `<map width="1" height="1" tilewidth="12" tileheight="10"><tileset firstgid="1" tilewidth="12" tileheight="10">
      <image source="gone.png"/></tileset><layer width="1" height="1"><data encoding="csv">1</data></layer></map>`,
  });
  const [original, ...copies] = await page.evaluate(async () => {
    const { atlas } = await load({ atlas: hz.atlasAsset('sheet.json') });
    const pictures = [];
    for (const image of ['original.png', atlas.get('upright'), atlas.get('turned')]) {
      const { map } = await load({ map: hz.tileMapAsset('map.tmx', { image }) });
      const scene = app.pushLayer(new hz.SceneLayer());
      scene.root.addChild(new hz.TileMap(map));
      app.step(0);
      pictures.push([...new Uint32Array(pixels(0, 0, 14, 12).buffer)].map((color) => color & 0xffffff));
      app.popLayer(scene);
    }
    return pictures;
  });
  assert.is(original.filter(Boolean).length, 20);
  assert.equal(copies, [original, original]);
});

test('a polygon-packed frame shows none of the neighbour that shares its rectangle, even after a context loss', async (open) => {
  const frameWith = (corners, triangles) =>
    frameOf(4, 4, 40, 40, { vertices: corners, verticesUV: corners, triangles });
  const page = await openWith(open, {
    'sheet.png': pngOf(48, 48, (x, y) => (x + y < 44 ? 0x00ff00 : x + y > 50 ? 0xff0000 : undefined)),
    'sheet.json': atlasOf('sheet.png', {
      green: frameWith(
        [
          [4, 4],
          [43, 4],
          [4, 43],
          [23.5, 23.5],
        ],
        [
          [0, 1, 3],
          [0, 2, 3],
        ],
      ),
      red: frameWith(
        [
          [44, 44],
          [44, 5],
          [5, 44],
        ],
        [[0, 1, 2]],
      ),
    }),
  });
  const { counts, again, pages } = await page.evaluate(async () => {
    const { atlas } = await load({ atlas: hz.atlasAsset('sheet.json') });
    const count = () =>
      atlas.names.map((name) => {
        drawOnce((renderer) => renderer.drawTexture(atlas.get(name), 30, 30));
        const colors = [...new Uint32Array(pixels(0, 0, 60, 60).buffer)]
          .map((color) => color & 0xffffff)
          .filter(Boolean);
        return [colors.length, [...new Set(colors)], hex(12, 47), hex(47, 12)];
      });
    const first = count();
    await loseAndRestore(app.window);
    return { counts: first, again: count(), pages: atlas.textures.length };
  });
  assert.equal(counts, [
    [(36 * 37) / 2, [0x00ff00], '00ff00', '000000'],
    [(36 * 37) / 2, [0x0000ff], '000000', 'ff0000'],
  ]);
  assert.equal([again, pages], [counts, 1]);
});

test('images come out upright at any resolution, and unloading frees them', async (open) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0H8V4H0" fill="#00f"/></svg>';
  const png = pngOf(8, 8, (_, y) => (y < 4 ? 0x0000ff : undefined));
  const page = await openWith(open, { 'a.png': png, 'a.svg': svg }, { before: countLeaks });
  const { seen, freed } = await page.evaluate(async () => {
    const loading = load({
      a: hz.textureAsset('a.png'),
      half: hz.textureAsset('a.png', { resolution: 2 }),
      svg: hz.textureAsset('a.svg'),
    });
    const seen = Object.values(await loading).map((texture) => {
      drawOnce((renderer) => renderer.drawTexture(texture, 20, 20, 16, 16));
      return `${texture.width} ${hex(20, 25)} ${hex(20, 15)}`;
    });
    const before = countLive().glObjects;
    loading.unload();
    return { seen, freed: before - countLive().glObjects };
  });
  assert.equal([seen, freed], [['8 0000ff 000000', '4 0000ff 000000', '8 0000ff 000000'], 3]);
});

test('a web font lays out and draws labels until it is unloaded, and a damaged one is refused', async (open) => {
  const damaged = Buffer.from(blockFont()).fill(0, 12 + 16 * 10);
  const page = await openWith(open, { 'block face.ttf': blockFont(), 'damaged.ttf': damaged });
  const { widths, ink, counts, failure } = await page.evaluate(async () => {
    const early = new hz.Label('AA', { font: 'My Block 2', fontSize: 20 });
    const loading = load({
      font: hz.webFontAsset('block face.ttf'),
      named: hz.webFontAsset('block face.ttf', { family: 'My Block 2' }),
    });
    const { font } = await loading;
    const label = app
      .pushLayer(new hz.SceneLayer())
      .root.addChild(new hz.Label('AA', { font, fontSize: 20, x: 100, y: 100 }));
    app.step(0);
    const result = {
      widths: [label.width, early.width],
      ink: [hex(64, 100), hex(136, 100), hex(145, 100)],
      counts: [document.fonts.size],
    };
    loading.unload();
    result.counts.push(document.fonts.size);
    return { ...result, failure: await load({ font: hz.webFontAsset('damaged.ttf') }).catch(String) };
  });
  near(widths, [80, 80], 0.01);
  assert.equal(
    [ink, counts],
    [
      ['ffffff', 'ffffff', '000000'],
      [2, 0],
    ],
  );
  assert.match(failure, /damaged\.ttf: this browser refused the font/);
  for (const complaint of page.complaints.splice(0))
    assert.match(complaint, /OTS parsing error|decode downloaded font/);
});

test('sounds decode to their samples with no gesture, and one that will not decode gives way to the next', async (open) => {
  const files = Object.fromEntries(
    readdirSync('test/support/sounds').map((file) => [file, readFileSync(`test/support/sounds/${file}`)]),
  );
  const unknown = Buffer.from(files['tone.wav']);
  unknown.writeUInt16LE(0x7777, 20);
  const page = await openWith(open, { ...files, 'unknown.wav': unknown });
  // Not every build of Chromium has AAC.
  const names = Object.keys(files).filter((file) => !/aac|m4a/.test(file));
  const { durations, failure, peak } = await page.evaluate(async (all) => {
    const sounds = await load(Object.fromEntries(all.map((file) => [file, hz.soundAsset('unknown.wav', file)])));
    const audio = hz.audioOf(app);
    audio.play(sounds['tone.flac'], { loop: true, pan: -1 });
    const analyser = audio.output.connect(new AnalyserNode(audio.output.context));
    const samples = new Float32Array(2048);
    while (audio.output.context.currentTime < 0.2) await frames(1);
    analyser.getFloatTimeDomainData(samples);
    return {
      durations: Object.values(sounds).map(({ duration }) => duration),
      failure: await load({ sound: hz.soundAsset('unknown.wav') }).catch(String),
      peak: Math.max(...samples),
    };
  }, names);
  near(
    durations,
    names.map(() => 0.5),
    0.03,
  );
  near(peak, 0.125 / 2, 0.01);
  assert.match(failure, /unknown\.wav: this browser could not decode it as WAV/);
});

test('the loading layer shows its progress, then a failure, and a click gets past a cached bad copy', async (open) => {
  const slow = heldFile();
  const page = await openWith(open, { 'a.json': '1', 'b.json': slow });
  await page.evaluate(() => {
    const manifest = { a: hz.jsonAsset('a.json'), b: hz.jsonAsset('b.json') };
    const onFailed = (errors) => (window.errors = errors);
    window.layer = app.pushLayer(
      new hz.LoadingLayer(manifest, (assets) => (window.assets = assets), { base, onFailed }),
    );
    app.run();
  });
  const look = () =>
    page.evaluate(
      () => (
        app.step(0), [hex(190, 150), hex(210, 150), pixels(0, 100, 400, 30).some((byte, at) => at % 4 < 3 && byte > 0)]
      ),
    );
  await page.waitForFunction(() => layer.loading.progress > 0);
  assert.equal(await look(), ['ffffff', '404040', false]);
  (await slow.asked).writeHead(200, { 'Cache-Control': 'max-age=600' }).end('<!doctype html><html></html>');
  await page.waitForFunction(() => window.errors);
  assert.equal(await look(), ['f07178', '3c1c1e', true]);
  await keepScreenshot(page, 'loading-failed');
  servers.at(-1).files['b.json'] = '2';
  await page.mouse.click(20, 20);
  assert.equal(await (await page.waitForFunction(() => window.assets)).jsonValue(), { a: 1, b: 2 });
});

test('settings outlast the page, and a full or blocked localStorage is reported and costs nothing', async (open) => {
  const page = await open();
  const opened =
    'start().engineLog.level = "off"; window.settings = new hz.SettingsStore(app, "game", { best: 0, name: "" });';
  await page.evaluate(`${opened} settings.set('best', 12)`);
  await page.reload();
  assert.is(await page.evaluate(`${opened} settings.get('best')`), 12);
  const overflow = "[settings.set('name', 'x'.repeat(6e6)), settings.problem.kind, settings.get('name').length]";
  assert.equal(await page.evaluate(overflow), [false, 'full', 6e6]);
  await page.reload();
  assert.equal(await page.evaluate(`${opened} [settings.get('best'), settings.get('name')]`), [12, '']);

  await page.reload();
  await page.evaluate(
    () => Object.defineProperty(window, 'localStorage', { get: () => document.querySelector('!') }) && null,
  );
  assert.equal(
    await page.evaluate(`${opened} [settings.set('best', 1), settings.problem.kind, settings.get('best')]`),
    [false, 'blocked', 1],
  );
});

test.run();
