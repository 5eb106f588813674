import { readFileSync } from 'node:fs';
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { signpostWith } from '../fixtures/web-font-recording/signpost.js';
import { blockFont } from '../support/block-font.js';
import { fieldFont } from '../support/field-font.js';
import { serveFiles } from '../support/file-server.js';
import { near } from '../support/near.js';
import { appWith } from '../support/spy.js';

const { distanceFieldFontAsset, bitmapFontAsset, webFontAsset, measureText, parseBitmapFont } = hz;

const CHAR = { id: 65, x: 0, y: 0, width: 8.5, height: 8, xoffset: -1, yoffset: 2, xadvance: 7.25, page: 0 };
const COMMON = { lineHeight: 12, base: 9 };
const FIELD = { fieldType: 'psdf', distanceRange: 3 };
const BMFONT = { pages: ['box.png'], chars: [CHAR], info: { face: 'Box', size: 10 }, common: COMMON };
const fieldsOf = (record) =>
  Object.entries(record)
    .map(([key, value]) => `${key}="${value}"`)
    .join(' ');
const recordsWith = (more) => ({
  info: BMFONT.info,
  common: COMMON,
  page: { id: 0, file: 'box.png' },
  char: CHAR,
  ...more,
});
const linesOf = (more, write) =>
  Object.entries(recordsWith(more)).map(([name, record]) => write(name, fieldsOf(record)));
const textFont = (more) => linesOf(more, (name, fields) => `${name} ${fields}\n`).join('');
const xmlFont = (more) => `<font>${linesOf(more, (name, fields) => `<${name} ${fields}/>`).join('')}</font>`;

const { json, png } = fieldFont();
const server = await serveFiles({
  'box.json': JSON.stringify(json),
  'box.png': png,
  'plain.json': JSON.stringify(BMFONT),
  'ranged.fnt': textFont({ common: { ...COMMON, distanceRange: 3 } }),
  'block.ttf': blockFont({ kerning: -250 }),
  'narrow.ttf': blockFont({ advance: 300 }),
  'variable.ttf': blockFont({ boldGain: 1000 }),
  'damaged.ttf': Buffer.from(blockFont().toString('latin1').replace('hmtx', 'xxxx'), 'latin1'),
});
const apps = [];
const start = (...layers) => apps[apps.push(appWith(...layers)) - 1];
const loading = (asset, app = start()) => hz.loaderOf(app).load({ font: asset }, { base: server.base });
const load = async (asset, app) => (await loading(asset, app)).font;
const failureOf = (asset) => load(asset).then(assert.unreachable, ({ message }) => message);
const widthOf = (text, font, style) => measureText(text, { font, fontSize: 10, ...style }).width;

async function warningsOf(work) {
  const [{ warn }, warnings] = [console, []];
  console.warn = (...parts) => warnings.push(parts.join(' '));
  await work().finally(() => (console.warn = warn));
  return warnings.join('\n');
}

test.after.each(() => apps.splice(0).forEach((app) => app.close()));
test.after(() => server.close());

test('a BMFont reads the same as JSON, XML and text, with its distance field', () => {
  const kerning = { first: 65, second: 65, amount: -0.5 };
  const files = [
    JSON.stringify({ ...BMFONT, distanceField: FIELD, kernings: [kerning] }),
    xmlFont({ distanceField: FIELD, kerning }),
    textFont({ distanceField: FIELD, kerning }),
  ];
  const [first, ...others] = files.map((file) => ({ ...parseBitmapFont(file), format: '', jsonFormat: '' }));
  assert.equal(first.distanceField, { type: 'psdf', range: 3 });
  assert.equal([first.glyphs.get(65).xAdvance, first.kernings.get(65).get(65)], [7.25, -0.5]);
  assert.equal(others, [first, first]);
});

test('a range may stand on the common line, or nowhere', () => {
  assert.equal(parseBitmapFont(server.files['ranged.fnt']).distanceField, { range: 3 });
  assert.not('distanceField' in parseBitmapFont(server.files['plain.json']));
});

test('the JSON of msdf-atlas-gen becomes pixels from the top left, whichever way its y points', () => {
  for (const yOrigin of ['bottom', 'top']) {
    const font = parseBitmapFont(JSON.stringify(fieldFont({ yOrigin }).json), 'fonts/box.v2.json');
    const area = { x: 0.5, y: 0.5, width: 20, height: 28 };
    assert.equal(font.glyphs.get(65), { id: 65, ...area, xOffset: -2, yOffset: 2, xAdvance: 18, page: 0 });
    assert.equal([font.size, font.lineHeight, font.base, font.kernings.get(73).get(65)], [32, 32, 28, -4]);
    assert.equal([font.glyphs.get(95).width, font.glyphs.get(95).xAdvance], [0, 16]);
    assert.equal(font.pages, [{ file: '', address: 'fonts/box.v2.png' }]);
  }
});

test('a font that cannot be used is refused with the cause', () => {
  const { atlas } = json;
  for (const [font, cause] of [
    [{ ...json, atlas: { ...atlas, yOrigin: 'top' } }, /inside out.*"yOrigin"/],
    [{ ...json, atlas: { ...atlas, distanceRange: 0 } }, /"distanceRange" must be more than 0/],
    [{ ...json, atlas: { ...atlas, type: 'xsdf' } }, /"type" must be one of msdf/],
    [{ ...json, glyphs: [{ index: 3, advance: 1 }] }, /-charset/],
    [{ atlas, variants: [] }, /several fonts/],
    [{ ...BMFONT, pages: [3] }, /"pages" must be a list of file names/],
  ])
    assert.throws(() => parseBitmapFont(JSON.stringify(font)), cause);
  assert.throws(() => hz.parseAtlas(JSON.stringify(json)), /distanceFieldFontAsset/);
});

test('a damaged JSON font gives a FormatError or a font, and never another error', () => {
  const random = new hz.Random(1);
  for (const file of [JSON.stringify(json), JSON.stringify({ ...BMFONT, distanceField: FIELD })]) {
    for (let round = 0; round < 200; round++) {
      const at = Math.floor(random.range(0, file.length));
      const damaged = file.slice(0, at) + (round % 4 ? '-0x"[{,'[round % 7] + file.slice(at + 1) : '');
      try {
        parseBitmapFont(damaged);
        assert.ok(round % 4, 'a truncated file was read');
      } catch (error) {
        assert.instance(error, hz.FormatError, damaged);
      }
    }
  }
});

test('a distance-field font loads and measures headless, with kerning and a quarter em for a missing space', async () => {
  const font = await load(distanceFieldFontAsset('box.json'));
  assert.equal([font.size, font.range, font.type], [32, 4, 'msdf']);
  const { width, height } = measureText('IA A', { font, fontSize: 64 });
  assert.equal([width, height], [104, 64]);
});

test('options give what a file lacks', async () => {
  assert.match(await failureOf(distanceFieldFontAsset('plain.json')), /no distance range.*"range".*bitmapFontAsset/);
  const font = await load(distanceFieldFontAsset('plain.json', { range: 8, type: 'sdf' }));
  assert.equal([font.range, font.type], [8, 'sdf']);
  const inlined = `data:application/json,${encodeURIComponent(JSON.stringify(json))}`;
  assert.match(await failureOf(distanceFieldFontAsset(inlined)), /names no image/);
  assert.is((await load(distanceFieldFontAsset(inlined, { image: 'box.png' }))).pages[0].width, 72);
  assert.throws(() => distanceFieldFontAsset('box.json', { range: 0 }), /range.*above 0/);
  assert.throws(() => distanceFieldFontAsset('box.json', { filter: 'nearest' }), /filter/);
});

test('bitmapFontAsset takes a plain JSON font, and names the right asset for a distance field', async () => {
  assert.is(widthOf('AA', await load(bitmapFontAsset('plain.json'))), 14.5);
  assert.match(await failureOf(bitmapFontAsset('box.json')), /Load it with distanceFieldFontAsset/);
  assert.match(await warningsOf(() => load(bitmapFontAsset('ranged.fnt'))), /distanceFieldFontAsset/);
});

test('a web font measures from its file, with kerning and letter spacing, by any name for it', async () => {
  const font = await load(webFontAsset('block.ttf', { family: 'Block 2' }));
  for (const each of [font, 'block 2', 'Missing, "Block 2", serif', new hz.Font('Block 2', { weight: 700 })])
    assert.is(widthOf('AA', each, { letterSpacing: 1 }), 38.5);
  assert.is(widthOf('AA', 'serif, Block 2'), 10);
});

test('a character that the font lacks comes from the next family, or is estimated', async () => {
  assert.is(widthOf('AB中', await load(webFontAsset('block.ttf'))), 35);
});

test('a variable font measures at the weight that it was loaded as, and a family picks its nearest weight', async () => {
  for (const weight of [400, 650]) await load(webFontAsset('variable.ttf', { family: 'Flex', weight }), apps[0]);
  for (const [weight, width] of Object.entries({ 100: 20, 500: 20, 550: 25, 900: 25 }))
    near(widthOf('A', new hz.Font('Flex', { weight: Number(weight) })), width);
});

test('labels are laid out again when a font arrives, and when it is unloaded', async () => {
  const scene = new hz.SceneLayer();
  const label = scene.root.addChild(new hz.Label('A A', { font: 'Block', fontSize: 10, wrapWidth: 30 }));
  const held = loading(webFontAsset('block.ttf', { family: 'Block' }), start(scene));
  assert.equal(label.lines, ['A A']);
  await held;
  assert.equal(label.lines, ['A', 'A']);
  held.unload();
  assert.equal([label.lines, label.width], [['A A'], 15]);
});

test('two apps that load different files as one family each keep their own', async () => {
  const [wide, narrow] = await Promise.all(
    ['block.ttf', 'narrow.ttf'].map(async (file) => {
      const scene = new hz.SceneLayer();
      const app = start(scene);
      const font = await load(webFontAsset(file, { family: 'Same' }), app);
      return { app, font, label: scene.root.addChild(new hz.Label('A', { font: 'Same', fontSize: 10 })) };
    }),
  );
  assert.equal(
    [wide.label.width, narrow.label.width, widthOf('A', wide.font), widthOf('A', narrow.font)],
    [20, 3, 20, 3],
  );
  narrow.label.wrapWidth = 12;
  narrow.label.text = 'AAA';
  wide.label.text = 'AA';
  assert.equal([wide.label.width, narrow.label.width, narrow.label.lines], [37.5, 9, ['AAA']]);
  narrow.app.close();
  assert.is(wide.label.width, 37.5);
});

test('a font that the library cannot read still loads, with a warning and estimates', async () => {
  const measure = async () => assert.is(widthOf('AA', await load(webFontAsset('damaged.ttf'))), 10);
  assert.match(await warningsOf(measure), /is estimated/);
});

const signpost = (window) => apps[apps.push(signpostWith(hz, window, server.base)) - 1];

test("a recording that the first release made in Node keeps that release's estimates", async () => {
  const recording = readFileSync('test/fixtures/web-font-recording/recording.json', 'utf8');
  assert.is((await hz.replay(recording, signpost)).early.x, 111);
});

test('a recording in Node replays with the measurements from the file', async () => {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = signpost(window);
  app.step(0.1);
  await app.ready;
  for (let frame = 0; frame < 4; frame++) app.step(0.1);
  const [recording, { x }] = [recorder.stop(), app.early];
  app.close();
  assert.is(x, 351);
  assert.is((await hz.replay(recording, signpost)).early.x, x);
});

test('a font that is given to the wrong loader names the right one', async () => {
  for (const asset of [bitmapFontAsset, distanceFieldFontAsset])
    assert.match(await failureOf(asset('block.ttf')), 'Load it with webFontAsset');
  for (const file of ['box.json', 'ranged.fnt'])
    assert.match(await failureOf(webFontAsset(file)), 'bitmapFontAsset or distanceFieldFontAsset');
});

test.run();
