import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { serveFiles } from '../support/file-server.js';
import {
  entitiesOf,
  entityOf,
  fieldOf,
  layerOf,
  levelOf,
  projectOf,
  referenceTo,
  separateFiles,
  tileAt,
  wallsOf,
} from '../support/ldtk.js';
import { pngOf } from '../support/sample-files.js';
import { rejectionOf } from '../support/tools.js';

const server = await serveFiles({ 'art/sheet.png': pngOf(32, 16), 'other.png': pngOf(32, 16) });
test.after(() => server.close());

const boxOf = ({ x, y, width, height }) => [x, y, width, height];
const namesOf = (items) => items.map(({ name }) => name);
const rectOf = (tilesetUid, x = 8, w = 8) => ({ tilesetUid, x, y: 0, w, h: 8 });

/** Serves a project with separate levels, or with `embed` as one file, and loads it into a new app. */
async function load(data, { embed, ...options } = {}) {
  Object.assign(server.files, embed ? { 'world.ldtk': JSON.stringify(data) } : separateFiles(data));
  server.requests.length = 0;
  const app = new hz.Application(new hz.HeadlessWindow({ width: 16, height: 16 }));
  const scene = app.pushLayer(new hz.SceneLayer());
  const { project } = await hz
    .loaderOf(app)
    .load({ project: hz.ldtkAsset('world.ldtk', options) }, { base: server.base });
  return { app, scene, project };
}

async function show(layers, more) {
  const { scene, project } = await load(projectOf([levelOf('A', layers, more)]), { embed: true });
  return scene.root.addChild(project.map('A').createMap());
}

const row = (count, layersOf = () => []) =>
  Array.from({ length: count }, (_, index) => levelOf(`L${index}`, layersOf(index), { worldX: 32 * index }));

test('a level is a TileMap at its place in the world, with its layers back to front', async () => {
  const map = await show([entitiesOf(), layerOf('Floor', 'Tiles', { visible: false, __opacity: 0.5 })], {
    worldX: 64,
    worldY: 8,
  });
  assert.instance(map, hz.TileMap);
  assert.equal(
    [boxOf(map), boxOf(map.level.bounds), boxOf(map.bounds)],
    [
      [64, -32, 32, 24],
      [64, -32, 32, 24],
      [0, 0, 32, 24],
    ],
  );
  assert.equal(namesOf(map.children), ['', 'Floor', 'Things']);
  assert.equal(
    [map.layer('Floor').visible, map.layer('Floor').opacity, map.layer('Floor').type],
    [false, 0.5, 'Tiles'],
  );
});

test('each layer has its own grid, which hangs from the top of a level that it does not divide', async () => {
  const walls = wallsOf(['10', '03'], { __gridSize: 16, __pxTotalOffsetX: 1, __pxTotalOffsetY: 2 });
  const layer = (await show([walls], { pxWid: 30, pxHei: 21 })).tileLayer('Walls');
  assert.equal(layer.cellCenter(0, 0), { x: 9, y: 11 });
  assert.equal(layer.cellAt({ x: 18, y: 2 }), { column: 1, row: 1 });
  assert.equal({ ...layer.getTile(0, 0).properties }, { value: 1, group: 'solid', color: 0x808080 });
  assert.throws(() => layer.setTile(2, 0, 0), /outside the 2x2 map/);
});

test('IntGrid values collide and block paths under automatic tiles, and follow setTile', async () => {
  const walls = wallsOf(['0310', '0010', '0000'], { __tilesetDefUid: 1, autoLayerTiles: [tileAt(0, 0, 1)] });
  const map = await show([walls], { worldX: 100, worldY: 100 });
  const layer = map.tileLayer('Walls');
  hz.addTileColliders(layer, ({ type }) => type === 'stone');
  const hero = layer.addChild(new hz.SceneNode({ x: 4, y: 20, width: 4, height: 4 }));
  const body = hz.addCollider(hero);
  const walk = () => (hz.moveAndSlide(body, 24, 0), Math.round(hero.x));
  const grid = hz.pathGridOf(layer);
  assert.equal([walk(), grid.getCost(0, 0), grid.getCost(2, 0)], [14, 1, Infinity]);
  layer.setTile(2, 0, undefined);
  layer.setTile(3, 0, map.tile('Walls', 'stone'));
  assert.equal([walk(), grid.getCost(2, 0)], [22, 1]);
  assert.is(map.level.createMap().tileLayer('Walls').getTile(2, 0).type, 'stone');
});

test('a cell holds the front tile of its stack, with its flips, tags and data', async () => {
  const map = await show([layerOf('Floor', 'Tiles', { gridTiles: [tileAt(8, 0, 4), tileAt(8, 0, 1, { f: 1 })] })]);
  const tile = map.tileLayer('Floor').getTile(1, 0);
  assert.is(tile, map.tile('Sheet', 'Lava'));
  assert.equal([tile.id, { ...tile.properties }], [1, { data: 'hot', tags: ['Lava', 'Bright'] }]);
  assert.ok(map.tileLayer('Floor').getFlips(1, 0).flipX);
});

test('an IntGrid layer with the name of a tileset keeps its values apart', async () => {
  const map = await show([wallsOf(['1000', '0000', '0000'], { __identifier: 'Sheet', __tilesetDefUid: 1 })]);
  assert.equal([map.tile('Sheet', 1).type, map.tile('Sheet.values', 1).type], ['Lava', 'stone']);
});

test('an entity lies at its pivot, and collides with its box, whether or not it has a tile', async () => {
  const more = { width: 4, height: 6, __pivot: [0.25, 1], __tags: ['actor'] };
  const entities = [entityOf('Plain', 10, 20, more), entityOf('Shown', 10, 20, { ...more, __tile: rectOf(1, 8, 16) })];
  const map = await show([{ ...entitiesOf(...entities), __pxTotalOffsetY: 2 }]);
  const colliders = hz.addObjectColliders(map.objectLayer('Things'));
  for (const entity of map.objects) {
    assert.equal([entity.x, entity.y, entity.pivot, entity.tags], [10, 2, { x: 0.25, y: 0 }, ['actor']]);
    assert.equal(boxOf(entity.bounds), [9, 2, 4, 6]);
    assert.equal(boxOf(colliders.collidersOf(entity)[0].bounds), [9, -22, 4, 6]);
  }
  assert.equal([map.object('Plain').tile, map.object('Shown-iid').tile.texture.width], [undefined, 16]);
});

test('references resolve ahead, in a circle, and into another world', async () => {
  const link = (name, ...targets) =>
    entityOf(name, 0, 0, {
      fieldInstances: [
        fieldOf(
          'to',
          'Array<EntityRef>',
          targets.map((each) => each && referenceTo(...each)),
        ),
      ],
    });
  const first = levelOf('A', [
    entitiesOf(
      link('One', ['Two-iid', 'A-iid'], null, ['Gone', 'A-iid']),
      link('Two', ['One-iid', 'A-iid']),
      link('Exit', ['Far-iid', 'B-iid']),
    ),
  ]);
  const worlds = [first, levelOf('B', [entitiesOf(link('Far'))])].map((level, index) => ({
    identifier: `W${index}`,
    levels: [level],
  }));
  const { project } = await load(projectOf([], { worlds }), { embed: true });
  const map = project.map('A').createMap();
  const [one, two, exit] = map.objects;
  assert.equal(
    one.field('to', 'entity?[]').map((each) => each?.name),
    ['Two', undefined, undefined],
  );
  assert.is(two.field('to', 'entity[]')[0], one);
  const [{ iid, level }] = exit.field('to', 'reference[]');
  assert.is(level.world, project.world('W1'));
  assert.is(level.createMap().object(iid).name, 'Far');
  assert.throws(
    () => exit.field('to', 'entity[]'),
    /"to" of "Exit" refers to an entity in the level "B". Ask for "reference\[\]"/,
  );
});

test('field checks the name, the type and that the value is set', async () => {
  const fieldInstances = [
    fieldOf('hp', 'Int', 3),
    fieldOf('title', 'String', null),
    fieldOf('icon', 'Tile', rectOf(1)),
  ];
  const map = await show([], { fieldInstances });
  assert.equal([map.field('hp', 'number'), map.level.properties.hp, map.field('title', 'string?')], [3, 3, undefined]);
  assert.is(map.field('icon', 'tile'), map.tile('Sheet', 1));
  assert.throws(() => map.field('mp', 'number'), /does not exist. The fields are: "hp", "title", "icon"/);
  assert.throws(() => map.field('hp', 'number[]'), /is of the type Int. Ask for "number"/);
  assert.throws(() => map.field('title', 'string'), /has an unset value. Ask for "string\?"/);
});

test('a world finds levels by point, area and depth, and a level its neighbours by direction', async () => {
  const __neighbours = [
    ['L1', 'e'],
    ['Up', '>'],
    ['L1', 'se'],
    ['Gone', 'w'],
  ].map(([name, dir]) => ({ levelIid: `${name}-iid`, dir }));
  const [first, second] = row(2);
  const { project } = await load(projectOf([{ ...first, __neighbours }, second, levelOf('Up', [], { worldDepth: 1 })]));
  const [world] = project.worlds;
  assert.equal(
    namesOf([world.mapAt({ x: 32, y: -1 }), world.mapAt({ x: 0, y: -24 }), world.mapAt({ x: 0, y: -24 }, 0)]),
    ['L1', 'Up', 'L0'],
  );
  assert.is(world.mapAt({ x: 0, y: 0 }), undefined);
  assert.equal(namesOf(world.mapsIn(new hz.Rect(30, -9, 4, 4), 0)), ['L0', 'L1']);
  assert.equal(boxOf(world.bounds), [0, -24, 64, 24]);
  assert.equal(
    [namesOf(world.map('L0').neighbors), namesOf(world.map('L0').neighborsTo('above'))],
    [['L1', 'Up'], ['Up']],
  );
  assert.throws(() => world.map('L0').neighborsTo('up'), /north/);
});

test('the levels of a linear world follow each other', async () => {
  const levels = ['A', 'B'].map((name) => levelOf(name, [], { worldX: -1, worldY: -1 }));
  for (const [worldLayout, corner, direction] of [
    ['LinearHorizontal', [32, -24], 'east'],
    ['LinearVertical', [0, -48], 'south'],
  ]) {
    const { project } = await load(projectOf(levels, { worldLayout }), { embed: true });
    assert.equal(boxOf(project.map('B').bounds), corner.concat(32, 24));
    assert.equal(
      [namesOf(project.map('A').neighborsTo(direction)), namesOf(project.map('B').neighbors)],
      [['B'], ['A']],
    );
  }
});

test('only the levels in preload and the images that they use are fetched, and the rest can follow', async () => {
  const toc = [{ identifier: 'Chest', instancesData: [{ iids: referenceTo('chest', 'L2-iid') }] }];
  const levels = row(3, (index) => (index === 2 ? [layerOf('Floor', 'Tiles')] : []));
  const { app, project } = await load(projectOf(levels, { toc }), {
    preload: ['L0'],
    image: { 'spare.png': new hz.Texture({ width: 1, height: 1 }) },
  });
  assert.equal(server.requests, ['world.ldtk', 'world/L0.ldtkl']);
  const [{ level }] = project.tableOfContents;
  assert.throws(() => level.createMap(), /"L2" is not loaded. Add it to "preload", or load level.asset/);
  const { loaded } = await hz.loaderOf(app).load({ loaded: level.asset });
  assert.equal(server.requests.slice(2), ['world/L2.ldtkl', 'art/sheet.png']);
  assert.is(level.createMap(loaded).tile('Sheet', 1).type, 'Lava');
  assert.throws(() => project.map('L1').createMap(loaded), /but got the level "L2"/);
  assert.match(
    (await rejectionOf(load(projectOf(levels), { preload: ['L9'] }))).message,
    /preload: none is named "L9"/,
  );
  assert.throws(() => hz.ldtkAsset('a.ldtk', { preload: 'L0' }), /preload must be a list/);
});

test('a WorldStreamer shows the levels near the camera, with image paths from the base of the project', async () => {
  const levels = row(6, () => [layerOf('Floor', 'Tiles')]);
  const { app, scene, project } = await load(projectOf(levels), { preload: [], image: { 'sheet.png': 'other.png' } });
  const streamer = scene.root.addChild(new hz.WorldStreamer(project.worlds[0], { margin: 0 }));
  for (const [x, names] of [
    [32, ['L0', 'L1']],
    [144, ['L4']],
  ]) {
    Object.assign(scene.camera, { x, y: -12 });
    app.step(0);
    await hz.loaderOf(app).idle();
    app.step(0);
    assert.equal(namesOf(streamer.children), names);
  }
});

test('a WorldStreamer shows a preloaded level in the frame in which the camera gets there', async () => {
  const { app, scene, project } = await load(projectOf(row(6)), { preload: ['L0', 'L4'] });
  const streamer = scene.root.addChild(new hz.WorldStreamer(project.worlds[0], { margin: 0 }));
  for (const [x, name] of [
    [16, 'L0'],
    [144, 'L4'],
  ]) {
    Object.assign(scene.camera, { x, y: -12 });
    app.step(0);
    assert.equal([namesOf(streamer.children), streamer.isLoaded], [[name], true]);
  }
});

test('a look-up of the wrong kind says what to use', async () => {
  const map = await show([entitiesOf(), layerOf('Floor', 'Tiles')]);
  assert.throws(() => map.objectLayer('Floor'), /"Floor" is another kind of layer. Get it with map.tileLayer/);
  assert.throws(() => map.tileLayer(map.layers[2].name), /Get it with map.objectLayer/);
  const { project } = await load(projectOf(row(1)));
  assert.throws(() => project.world('World'), /The project has one world, worlds\[0\]/);
});

test("LDtk's icons give an entity no tile, unless image names their tileset", async () => {
  const data = projectOf([levelOf('A', [entitiesOf(entityOf('Icon', 0, 0, { __tile: rectOf(3) }))])]);
  const tileWith = async (options) => (await load(data, options)).project.map('A').createMap().object('Icon').tile;
  assert.is(await tileWith({}), undefined);
  assert.is((await tileWith({ image: { Internal_Icons: 'other.png' } })).tileset, 'Internal_Icons');
});

test('a list in image stands for all of the images, whichever levels use them', async () => {
  const { project } = await load(projectOf(row(1, () => [layerOf('Floor', 'Tiles')])), {
    image: ['other.png', 'other.png'],
  });
  assert.ok(project.map('L0').createMap().tile('Sheet', 0));
  assert.not(server.requests.includes('art/sheet.png'));
});

test('an Aseprite tileset names the option that loads it', async () => {
  const data = projectOf(row(1, () => [layerOf('Floor', 'Tiles')]));
  data.defs.tilesets[0].relPath = 'sheet.aseprite';
  assert.match((await rejectionOf(load(data))).message, /sheet.aseprite. Pass { aseprite: asepriteAsset }/);
});

test.run();
