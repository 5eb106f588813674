import * as hz from 'hazel-web';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { serveFiles } from '../support/file-server.js';
import { sceneRig } from '../support/scene.js';
import { tileLayer } from '../support/tiled.js';
import { raise, rejectionOf } from '../support/tools.js';

const parse = (world, fileNames) =>
  hz.parseTiledWorld(JSON.stringify({ type: 'world', ...world }), 'maps/a.world', fileNames);
const placesOf = ({ maps }) => maps.map(({ name, x, y, width, height }) => `${name} ${x},${y} ${width}x${height}`);
const match = (regexp, ...names) =>
  placesOf(parse({ patterns: [{ regexp }] }, names)).map((place) => place.split(' ')[1]);
const namesOf = (maps) => maps.map(({ name }) => name).join(' ');

test('a world gives its maps with their names, addresses and places', () => {
  const maps = [
    { fileName: 'town.tmx', x: -64, y: 32, width: 64, height: 48 },
    { fileName: '..\\caves\\cafe\u0301.tmj', x: 5 },
    { fileName: 'a/1.tmx' },
    { fileName: 'b/1.tmx' },
  ];
  const world = parse({ maps, onlyShowAdjacentMaps: true, properties: [{ name: 'music', value: 'calm' }] });
  assert.equal(placesOf(world), ['town -64,32 64x48', 'café 5,0 0x0', 'a/1.tmx 0,0 0x0', 'b/1.tmx 0,0 0x0']);
  assert.equal(
    [world.maps[1].address, world.onlyShowAdjacentMaps, world.properties.music],
    ['caves/cafe\u0301.tmj', true, 'calm'],
  );
});

test('patterns place the files that they match, and a listed map keeps its place', () => {
  const patterns = [
    { regexp: 'ow-p0*(\\d+)-n0*(\\d+)\\.tmx', multiplierX: 640, multiplierY: -480, offsetX: -640, offsetY: 5 },
    { regexp: '(-?\\d+)_(-?\\d+)', multiplierX: 10, multiplierY: 10, mapWidth: 30, mapHeight: 20 },
  ];
  const names = ['public/ow-p02-n010.tmx', 'notes.txt', '-1_2.tmx', '3_3.tmx', '-1_2.tmx'];
  assert.equal(placesOf(parse({ patterns, maps: [{ fileName: './3_3.tmx', x: 1, y: 2 }] }, names)), [
    '3_3 1,2 0x0',
    '-1_2 -10,20 30x20',
    'ow-p02-n010 640,-4795 640x480',
  ]);
});

test('a regexp matches as the platform’s does', () => {
  const names = ['m12-345.tmx', 'x7-8-9.tmx', 'mm1-2.tmj', '2024-10.tmx'];
  for (const source of [
    '.*(\\d+)-(\\d+)',
    '.*?(\\d+)-(\\d+?)',
    '^(?:m|x){1,2}(\\d{1,})[-_](\\d{1,2})',
    '(?<x>\\d{2})\\b.(\\d+)\\.tm[^j]$',
  ])
    for (const name of names.filter((each) => new RegExp(source).test(each)))
      assert.equal(match(source, name), [new RegExp(source).exec(name).slice(1).join()], `${source} on ${name}`);
  assert.equal(match('(?i)\\Am(?P<x>\\d)-(\\d)', 'M1-2.tmx', 'xm3-4.tmx'), ['1,2']);
});

test('a regexp that backtracks without end on the platform finishes', () => {
  assert.equal(match('^(?:a*)*(?:a|aa)+(\\d)-(\\d)', `${'a'.repeat(200)}!`, 'a1-2'), ['1,2']);
});

test('a bad world is an error that names the cause', () => {
  const pattern = (regexp, more) => ({ patterns: [{ regexp, ...more }] });
  assert.throws(() => parse(pattern('(\\d)(\\d)')), /a\.world, line 1: .*cannot list a folder.*"fileNames"/);
  for (const [world, message] of [
    [pattern('x(\\d)(\\d)'), /No pattern.*matches any of "fileNames", such as "a12"/],
    [pattern('(\\d)'), /must capture two numbers/],
    [pattern('(\\w)(\\d)'), /finds "a" in "a12", and not a number/],
    [pattern('(\\d)(?=a)(\\d)'), /has "\(\?=", which is not supported/],
    [pattern('(\\d)(\\d)\\1'), /not supported/],
    [pattern('(\\d)(\\d'), /"\(" with no "\)"/],
    [pattern('(\\d)(\\d)++'), /is not valid at "\+"/],
    [pattern('(?:(?:a{999}){999}){999}(\\d)(\\d)'), /longer than the limit/],
    [pattern('(\\d)(\\d)', { multiplierY: 0 }), /"multiplierY" must be a whole number other than 0/],
    [{ maps: [{ x: 1 }] }, /"fileName" is missing/],
    [{ maps: [{ fileName: 'a.tmx', x: 'left' }] }, /"x" must be a number/],
    [{ type: 'map', layers: [], tilewidth: 8 }, /this is a Tiled map.*tileMapAsset/],
  ])
    assert.throws(() => parse(world, ['a12']), message);
  assert.throws(() => hz.parseTiledWorld('<map/>'), /this is a Tiled map.*tileMapAsset/);
  assert.throws(() => hz.parseTiledMap('{ "type": "world" }'), /this is a Tiled world.*tileWorldAsset/);
  assert.throws(() => hz.tileWorldAsset('a.world', { fileNames: 'a.tmx' }), /tileWorldAsset: fileNames must be a list/);
});

/** A strip of 20 maps, `m0` to `m19`, each 800 x 64 with a floor, and one more below the second. */
const room = { width: 50, height: 4, tilewidth: 16, tileheight: 16, tilesets: [{ firstgid: 1, source: 'set.json' }] };
const layers = [tileLayer(['.', '.', '.', '1'].map((mark) => mark.repeat(50)))];
const strip = Array.from({ length: 20 }, (_, at) => ({
  fileName: `m${at}.tmj`,
  x: 800 * at,
  y: -64,
  width: 800,
  height: 64,
}));
const sheet = PNG.sync.write(new PNG({ width: 16, height: 16 }));
const chunks = [{ x: -2, y: -1, width: 2, height: 1, data: [1, 1] }];
const FILES = {
  'strip.world': JSON.stringify({ maps: [...strip, { fileName: 'm0.tmj', x: 800, y: 0, width: 800, height: 32 }] }),
  'sizeless.world': JSON.stringify({ maps: [{ fileName: 'm0.tmj', x: 10, y: 20 }, { fileName: 'endless.tmj' }] }),
  'disk.world': JSON.stringify({ maps: [{ fileName: 'file:///m0.tmj', width: 1, height: 1 }] }),
  'endless.tmj': JSON.stringify({ ...room, infinite: true, layers: [{ type: 'tilelayer', chunks }] }),
  'set.json': JSON.stringify({ name: 'set', image: 'set.png', tilewidth: 16, tileheight: 16 }),
  'set.png': sheet,
  'art/set.png': sheet,
  ...Object.fromEntries(strip.map(({ fileName }) => [fileName, JSON.stringify({ ...room, layers })])),
};
let server;
test.before(async () => void (server = await serveFiles({})));
test.after(() => server.close());

async function worldRig(file = 'strip.world', options = {}) {
  Object.assign(server.files, FILES);
  server.requests.length = 0;
  const rig = sceneRig();
  const loader = hz.loaderOf(rig.app);
  const { world } = await loader.load({ world: hz.tileWorldAsset(file, options) }, { base: server.base });
  const lookAt = async (x) => {
    rig.scene.camera.x = x;
    rig.steps(1);
    await loader.idle();
    rig.steps(1);
  };
  const stream = (more) => rig.root.addChild(new hz.WorldStreamer(world, { margin: 100, ...more }));
  return { ...rig, loader, world, lookAt, stream };
}

test('a world loads none of its maps, and finds them by name, point, area and neighbour', async () => {
  const { world } = await worldRig();
  assert.equal(server.requests, ['strip.world']);
  assert.equal(
    [world.map('m2').bounds, world.bounds],
    [new hz.Rect(1600, 0, 800, 64), new hz.Rect(0, -32, 16_000, 96)],
  );
  assert.equal([world.mapAt({ x: 800, y: 0 }).name, world.mapAt({ x: 5, y: 64 })], ['m1', undefined]);
  assert.is(namesOf(world.mapsIn(new hz.Rect(1700, 10, 900, 5))), 'm2 m3');
  assert.is(namesOf(world.map('m2').neighbors), 'm1 m3 m0');
  assert.throws(() => world.map('cave'), /world\.map: none is named "cave". The names are: "m0"/);
  assert.throws(() => world.mapAt(), /world\.mapAt: x must be a finite number/);
});

test('a map lies by its top left corner, even if the world has its size wrong, and its images are found', async () => {
  const { world, loader } = await worldRig('strip.world', { imageFolder: 'art/' });
  const place = world.maps.at(-1);
  const map = place.createMap((await loader.load({ map: place.asset })).map);
  assert.equal([map.name, map.x, map.y, server.requests.at(-1)], ['m0', 800, -64, 'art/set.png']);
});

test('an asset in image is relative to the base of the world, and its maps share it', async () => {
  const asset = hz.textureAsset('art/set.png');
  for (const image of [asset, [asset], { 'set.png': asset }]) {
    const { world, loader } = await worldRig('strip.world', { image });
    const { first, second } = await loader.load({ first: world.maps[0].asset, second: world.maps[1].asset });
    assert.is([...first.textures.values()][0], [...second.textures.values()][0]);
    assert.ok(server.requests.includes('art/set.png'));
  }
});

test('a texture in image is used as it is, even if it has a read method', async () => {
  const rig = await worldRig();
  const { texture } = await rig.loader.load({ texture: hz.textureAsset('art/set.png') }, { base: server.base });
  texture.read = () => assert.unreachable('read was called');
  const { world, loader } = await worldRig('strip.world', { image: texture });
  const { map } = await loader.load({ map: world.maps[0].asset });
  assert.is([...map.textures.values()][0], texture);
});

test('createMap asks for what the asset loads', async () => {
  const { world } = await worldRig();
  assert.throws(() => world.map('m1').createMap(), /createMap: expected what the asset of "m1" loads/);
});

test('maps without a size are measured', async () => {
  const { world } = await worldRig('sizeless.world');
  assert.equal(
    world.maps.map(({ bounds }) => bounds),
    [new hz.Rect(10, -84, 800, 64), new hz.Rect(-32, 0, 32, 16)],
  );
});

test('a world from a server cannot name a file on the disk', async () => {
  assert.match(String(await rejectionOf(worldRig('disk.world'))), /which is on a disk/);
});

test('a streamer holds only the maps near a view, which share one texture even after a jump', async () => {
  const { lookAt, stream, log, heard, scene, world } = await worldRig();
  const streamer = stream({
    onMapAdded: (_, { name }) => log.push(`+${name}`),
    onMapRemoved: (map) => log.push(`-${map.name}`),
  });
  assert.is(streamer.isLoaded, false);
  await lookAt(4400);
  assert.equal([heard(), streamer.isLoaded], ['+m4 +m5 +m6', true]);
  const { texture } = streamer.mapOf(world.map('m5')).tile('set', 0).texture;
  await lookAt(4550);
  assert.is(heard(), '', 'a map stays within twice the margin');
  await lookAt(12_400);
  assert.is(heard(), '-m4 -m5 -m6 +m14 +m15 +m16');
  assert.is(streamer.mapOf(world.map('m15')).tile('set', 0).texture.texture, texture);
  assert.equal(
    server.requests.filter((file) => file.startsWith('set')),
    ['set.json', 'set.png'],
  );
  Object.assign(scene.addView().camera, { x: 8400, y: 30, zoom: 4 });
  await lookAt(12_400);
  assert.is(namesOf(streamer.children), 'm10 m14 m15 m16');
});

test('a view that does not show the streamer loads nothing, and maps stay while every view is hidden', async () => {
  const { lookAt, stream, scene } = await worldRig();
  const streamer = stream();
  scene.addView({ exclude: [streamer] }).camera.zoom = 0.01;
  scene.addView({ visible: false }).camera.zoom = 0.01;
  await lookAt(4400);
  assert.is(namesOf(streamer.children), 'm4 m5 m6');
  scene.views[0].visible = false;
  await lookAt(4400);
  assert.is(namesOf(streamer.children), 'm4 m5 m6');
});

test('a map that the game removes is made afresh', async () => {
  const { lookAt, stream, log, heard, world } = await worldRig();
  const streamer = stream({
    onMapAdded: (_, { name }) => log.push(`+${name}`),
    onMapRemoved: (_, { name }) => log.push(`-${name}`),
  });
  await lookAt(4400);
  streamer.mapOf(world.map('m5')).removeFromParent();
  assert.equal([streamer.mapOf(world.map('m5')), streamer.isLoaded], [undefined, false]);
  await lookAt(4400);
  assert.equal([heard(), namesOf(streamer.children), streamer.isLoaded], ['+m4 +m5 +m6 -m5 +m5', 'm4 m5 m6', true]);
});

test('a streamer unloads its maps when it or its scene is removed, even if a callback throws', async () => {
  const { lookAt, stream, app, scene } = await worldRig();
  app.onError = () => {};
  const streamer = stream({ onMapRemoved: () => raise('boom') });
  for (const [leave, comeBack] of [
    [() => streamer.detach(), () => scene.root.addChild(streamer)],
    [() => app.popLayer(scene), () => app.pushLayer(scene)],
  ]) {
    await lookAt(4400);
    assert.throws(leave, /boom/);
    assert.equal(streamer.children, []);
    comeBack();
  }
  await lookAt(4400);
  assert.is(server.requests.filter((file) => file === 'set.png').length, 3);
});

test('a callback may remove the streamer', async () => {
  const { lookAt, stream, log, heard } = await worldRig();
  const streamer = stream({ onMapAdded: (map) => (log.push(map.name), streamer.removeFromParent()) });
  await lookAt(4400);
  assert.equal([heard(), streamer.children], ['m4', []]);
});

test('a map that fails is reported once, and can be retried', async () => {
  const { lookAt, stream, log, heard } = await worldRig();
  const streamer = stream({ version: 3, onFailed: (error, { name }) => log.push(name, error.name) });
  delete server.files['m5.tmj'];
  await lookAt(4400);
  await lookAt(4400);
  assert.equal([heard(), streamer.isLoaded], ['m5 AssetError', false]);
  Object.assign(server.files, FILES);
  streamer.retry();
  await lookAt(4400);
  assert.equal([namesOf(streamer.children), server.urls.at(-1)], ['m4 m5 m6', 'm5.tmj?v=3']);
});

test('a walker crosses from one map’s floor to the next without a stop or a drop', async () => {
  const { lookAt, stream, add } = await worldRig();
  stream({ onMapAdded: (map) => hz.addTileColliders(map.tileLayer('ground')) });
  await lookAt(4400);
  const hero = add({ x: 4760, y: 22, width: 12, height: 12 });
  const body = hz.addCollider(hero);
  for (const step of [1.3, -1.3]) {
    for (let count = 0; count < 60; count++) {
      const { x } = hero;
      hz.moveAndSlide(body, step, -3);
      assert.ok(Math.abs(hero.x - x - step) < 1e-6 && Math.abs(hero.y - 22) < 0.1, `at ${hero.x}, ${hero.y}`);
    }
  }
});

test('streaming replays, whenever the maps arrive', async () => {
  const create = (window) => {
    const app = new hz.Application(window);
    const scene = app.pushLayer(new hz.SceneLayer());
    const show = ({ world }) => scene.root.addChild(new hz.WorldStreamer(world));
    app.pushLayer(new hz.LoadingLayer({ world: hz.tileWorldAsset('strip.world') }, show, { base: server.base }));
    scene.schedule(() => (scene.camera.x += 300));
    return app;
  };
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = create(window);
  for (let frame = 0; frame < 14; frame++) {
    if (frame % 3 === 0) await hz.loaderOf(app).idle();
    app.step(1 / 60);
  }
  const shown = (each) => namesOf(each.layers.at(0).root.children[0].children);
  const replayed = await hz.replay(JSON.stringify(recorder.recording), create);
  assert.equal([shown(replayed), shown(app).includes('m5')], [shown(app), true]);
  for (const each of [app, replayed]) each.close();
});

test('a streamer refuses what is no world, and bad options', () => {
  assert.throws(() => new hz.WorldStreamer({}), /WorldStreamer: expected a world/);
  for (const [key, value] of Object.entries({ margin: -1, onMapAdded: 1, timeout: 0, version: '', marign: 1 }))
    assert.throws(() => new hz.WorldStreamer({ maps: [] }, { [key]: value }), new RegExp(key));
});

test.run();
