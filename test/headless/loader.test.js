import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { heldFile, serveFiles } from '../support/file-server.js';
import { atlasOf, frameOf, plistOf, pngOf } from '../support/sample-files.js';

const { atlasAsset, jsonAsset, LoadingLayer, loaderOf, textureAsset } = hz;
const PAGE = '<!DOCTYPE html>\n<html><body>Welcome</body></html>';
const byName = (a, b) => a.localeCompare(b);
const servers = [];
test.after.each(() => servers.splice(0).forEach(({ close }) => close()));

async function start(files) {
  const server = await serveFiles(files);
  const app = new hz.Application(new hz.HeadlessWindow());
  const load = (manifest, options) => loaderOf(app).load(manifest, { base: server.base, ...options });
  servers.push(server);
  return { ...server, app, load };
}

const FOLDER = {
  'art/é #1 100%.png': pngOf(48, 20),
  'art/sheet.json': atlasOf('é #1 100%.png', { hero: frameOf(0, 0, 8, 12) }),
  'fonts/tiny.fnt':
    'info size=8\r\ncommon lineHeight=9 base=7\r\npage id=0 file="..\\art\\é #1 100%.png"\r\nchar id=65 x=0 y=0 width=6 height=7 xoffset=0 yoffset=0 xadvance=7 page=0',
  'maps/one.tmx':
    '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sets/ground.tsx"/><layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>',
  'maps/sets/ground.tsx':
    '<tileset name="g" tilewidth="8" tileheight="8"><image source="../../art/é #1 100%.png" width="48" height="20"/></tileset>',
  'fire.plist': plistOf({ maxParticles: 9, particleLifespan: 1, textureFileName: 'art/é #1 100%.png' }),
  'smoke.plist': plistOf({ maxParticles: 9, particleLifespan: 1, textureImageData: pngOf(3, 5).toString('base64') }),
  'rules.json': '\ufeff{ "lives": 3 }',
  'story.txt': Buffer.from('\ufeffOnce é', 'utf16le'),
};

const EVERY_KIND = {
  picture: textureAsset('art/é %231 100%25.png'),
  sheet: atlasAsset('art/sheet.json'),
  font: hz.bitmapFontAsset('fonts/tiny.fnt'),
  map: hz.tileMapAsset('maps/one.tmx'),
  fire: hz.particlesAsset('fire.plist'),
  smoke: hz.particlesAsset('smoke.plist'),
  lives: jsonAsset('rules.json', ({ lives }) => lives),
  story: hz.textAsset('story.txt'),
  bytes: hz.bytesAsset('rules.json'),
  custom: hz.customAsset('art/sheet.json', (source) => source.load(jsonAsset('../rules.json'))),
};

function checkEveryKind({ picture, sheet, font, map, fire, smoke, lives, story, bytes, custom }) {
  assert.equal([picture.width, picture.height, sheet.get('hero').height, smoke.texture.height], [48, 20, 12, 5]);
  for (const texture of [sheet.get('hero').texture, ...map.textures.values(), fire.texture])
    assert.is(texture, picture);
  assert.equal([new hz.Label('AA', { font }).width, new hz.ParticleEmitter(fire).settings.maxParticles], [14, 9]);
  assert.equal([map.textures.size, lives, story, bytes.length, custom], [1, 3, 'Once é', 17, { lives: 3 }]);
}

test('every kind loads from a server, with paths from the file that names them and one fetch for each', async () => {
  const { load, requests } = await start(FOLDER);
  const steps = [];
  checkEveryKind(await load(EVERY_KIND, { onProgress: (progress) => steps.push(progress * 10) }));
  checkEveryKind(await load(EVERY_KIND));
  assert.equal(requests.toSorted(byName), Object.keys(FOLDER).toSorted(byName));
  assert.equal(steps, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('the same manifest loads from disk, whichever way the folder is named', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hazel'));
  try {
    for (const [file, contents] of Object.entries(FOLDER)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), contents);
    }
    const { load } = await start({});
    for (const base of [folder, `${relative('.', folder)}/`, pathToFileURL(join(folder, 'main.js'))])
      checkEveryKind(await load(EVERY_KIND, { base }));
    const loading = load({ gone: textureAsset('gone.png'), art: textureAsset('art') }, { base: folder });
    await loading.catch(() => {});
    assert.match(loading.errors[0].message, /"gone".*gone\.png: there is no such file/);
    assert.match(loading.errors[1].message, /a folder/);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('each failure names the file at fault, the cause and the line, and the rest stays usable', async () => {
  const png = pngOf(16, 16);
  const { load, base } = await start({
    'good.png': png,
    'page.png': PAGE,
    'page.txt': PAGE,
    'cut.png': png.subarray(0, 50),
    'broken.json': '{\n"frames": {\n"a": ?',
    'orphan.json': atlasOf('lost.png', { a: frameOf(0, 0, 4, 4) }),
    'stale.json': atlasOf('good.png', { a: frameOf(14, 0, 4, 4) }),
    'local.json': atlasOf(pathToFileURL('sandbox/examples/shooter/assets/space.png').href, { a: frameOf(0, 0, 4, 4) }),
    'dropped.png': (response) =>
      response.writeHead(200, { 'Content-Length': 999 }).write(png, () => response.destroy()),
    'refused.png': (response) => response.destroy(),
    'huge.png': (response) => response.writeHead(200, { 'Content-Length': 2 ** 30 }).write(png),
    'cut.woff2': Buffer.from('wOF2\0\x01\0\0\0\0\x40\0', 'latin1'),
  });
  const cases = [
    [textureAsset('missing.png'), 'missing.png', /404/],
    ...[
      textureAsset,
      atlasAsset,
      jsonAsset,
      hz.soundAsset,
      hz.webFontAsset,
      hz.bitmapFontAsset,
      hz.tileMapAsset,
      hz.particlesAsset,
    ].map((kind) => [kind('page.png'), 'page.png', /HTML page/]),
    [hz.textAsset('page.txt'), 'page.txt', /HTML page/],
    [textureAsset('cut.png'), 'cut.png', /cut off/],
    [hz.webFontAsset('cut.woff2'), 'cut.woff2', /cut off/],
    [textureAsset('dropped.png'), 'dropped.png', /cut off/],
    [textureAsset('refused.png'), 'refused.png', /request failed/],
    [textureAsset('huge.png'), 'huge.png', /256 MiB/],
    [atlasAsset('broken.json'), 'broken.json', /broken\.json, line 3: /],
    [atlasAsset('good.png'), 'good.png', /PNG image/],
    [hz.soundAsset('good.png'), 'good.png', /PNG image/],
    [atlasAsset('orphan.json'), 'lost.png', /404/],
    [atlasAsset('stale.json'), 'stale.json', /"a", 4x4 at \(14, 0\), lies outside its 16x16 image/],
    [atlasAsset('local.json'), 'local.json', /on a disk/],
    [jsonAsset('stale.json', (data) => BigInt(data.meta.image)), 'stale.json', /good\.png to a BigInt/],
  ];
  const loading = load({
    ...Object.fromEntries(cases.map(([asset], index) => [index, asset])),
    good: textureAsset('good.png'),
  });
  const error = await loading.catch((thrown) => thrown);
  assert.equal([loading.state, loading.errors.length, loading.assets.good.width], ['failed', cases.length, 16]);
  assert.ok(error instanceof hz.AssetError && error === loading.errors[0]);
  for (const { key, address, message } of loading.errors) {
    assert.is(address, base + cases[key][1]);
    assert.match(message, cases[key][2]);
    assert.match(message, address);
  }
});

test('a retry fetches only what failed', async () => {
  const { load, files, requests } = await start({ 'a.png': pngOf(2, 2), 'b.png': PAGE });
  const loading = load({ a: textureAsset('a.png'), b: textureAsset('b.png') });
  await loading.catch(() => {});
  const { a } = loading.assets;
  files['b.png'] = pngOf(3, 3);
  const assets = await loading.retry();
  assert.equal([assets.a === a, assets.b.width, loading.errors], [true, 3, []]);
  assert.equal(requests.toSorted(byName), ['a.png', 'b.png', 'b.png']);
});

test('requests run side by side, and cancelling drops those that no other load needs', async () => {
  const [own, shared] = [heldFile(), heldFile()];
  const { load, files } = await start({ 'own.json': own, 'shared.json': shared });
  const first = load({ own: jsonAsset('own.json'), shared: jsonAsset('shared.json') });
  const second = load({ shared: jsonAsset('shared.json') });
  await Promise.all([own.asked, shared.asked]);
  first.cancel();
  assert.equal([first.state, await first.catch(({ name }) => name)], ['cancelled', 'AbortError']);
  await own.dropped;
  await shared.send('7');
  assert.equal([await second, first.assets], [{ shared: 7 }, {}]);
  files['own.json'] = '8';
  assert.equal(await first.retry(), { own: 8, shared: 7 });
});

test('an asset is let go when the last load that holds it is unloaded, or the app closes', async () => {
  const slow = heldFile();
  const { app, load, requests } = await start({ 'a.txt': 'a', 'slow.txt': slow });
  const log = [];
  const asset = hz.customAsset('a.txt', (source) => (source.onUnload(() => log.push('freed')), source.bytes()));
  const loads = [load({ asset }), load({ asset })];
  await Promise.all(loads);
  loads[0].unload();
  loads[0].unload();
  assert.equal([log, loads[0].assets], [[], {}]);
  loads[1].unload();
  await load({ asset });
  assert.equal([log, requests], [['freed'], ['a.txt', 'a.txt']]);

  const last = load({ slow: hz.textAsset('slow.txt') });
  await slow.asked;
  app.close();
  await Promise.all([slow.dropped, loaderOf(app).idle()]);
  assert.equal([log, last.state], [['freed', 'freed'], 'cancelled']);
  assert.throws(() => load({}), /load: this Application is closed/);
});

test('the loading layer hands over inside a frame, and after a failure any press tries again', async () => {
  const { app, base, files } = await start({ 'a.json': '1' });
  const log = [];
  app.engineLog.output = ({ parts }) => log.push(parts[0]);
  const onLoaded = (assets) => log.push([assets, app.frameCount, app.pushLayer(new hz.Layer({ name: 'Game' })).name]);
  const layer = app.pushLayer(new LoadingLayer({ a: jsonAsset('a.json'), b: jsonAsset('b.json') }, onLoaded, { base }));
  await loaderOf(app).idle();
  app.step(0);
  app.step(0);
  assert.equal([log.length, layer.loading.progress], [1, 0.5]);
  assert.match(log.pop(), /"b".*404/);

  files['b.json'] = '2';
  app.window.send(new hz.TouchBeganEvent(0, 5, 5));
  await loaderOf(app).idle();
  assert.equal(log, []);
  app.step(0);
  app.step(0);
  assert.equal([log, [...app.layers].map(({ name }) => name)], [[[{ a: 1, b: 2 }, 3, 'Game']], ['Game']]);
});

test('a loading layer wakes an on-demand app, and cancels when it is popped', async () => {
  const slow = heldFile();
  const { base } = await start({
    'slow.json': slow,
    'late.json': (response) => setTimeout(() => response.end('1'), 80),
  });
  const app = new hz.Application(new hz.HeadlessWindow(), { onDemand: true });
  app.run();
  const popped = app.pushOverlay(new LoadingLayer({ slow: jsonAsset('slow.json') }, assert.unreachable, { base }));
  await slow.asked;
  app.popOverlay(popped);
  await slow.dropped;
  const assets = await new Promise((done) =>
    app.pushLayer(new LoadingLayer({ late: jsonAsset('late.json') }, done, { base })),
  );
  assert.equal(assets, { late: 1 });
  app.close();
});

test('misuse throws at the call', async () => {
  const { load, requests } = await start({});
  assert.throws(() => load({ a: jsonAsset('a'), hero: 'hero.png' }), /load: "hero" must be an asset.*"hero.png"/);
  assert.throws(() => load(textureAsset('a.png')), /expected assets by name/);
  assert.throws(() => load({ a: jsonAsset('a'), b: jsonAsset('http://') }), /not a valid address/);
  assert.throws(() => load({}, { root: '' }), /"root"/);
  assert.throws(() => textureAsset(undefined), /textureAsset: expected a path or a URL, but got undefined/);
  assert.throws(() => atlasAsset('a', { filter: 'pixel' }), /atlasAsset: filter.*"pixel"/);
  assert.equal([await load({}), requests], [{}, []]);
});

test('`assets` gains what arrives and is empty after an unload, while earlier readings stay as they were', async () => {
  const { load } = await start({ 'a.json': '1' });
  const loading = load({ a: jsonAsset('a.json') });
  const before = loading.assets;
  await loading;
  const loaded = loading.assets;
  loading.unload();
  assert.equal([before, loaded, loading.assets], [{}, { a: 1 }, {}]);
});

test.run();
