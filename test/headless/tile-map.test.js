import { Random, TileMap } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { FLIP_X, GRIDS, mapOf, tileLayer } from '../support/tiled.js';

const LAVA = { id: 1, type: 'lava', properties: [{ name: 'heat', type: 'int', value: 9 }] };
const objectLayer = (objects, more) => ({ type: 'objectgroup', name: 'things', objects, ...more });

test('tiles are read by cell or by point, with y up from the bottom left', () => {
  const map = mapOf(
    [
      tileLayer([
        [1, 0, 0],
        [0, 0, FLIP_X + 2],
      ]),
    ],
    { tileset: { tiles: [LAVA] } },
  );
  const ground = map.tileLayer('ground');
  near(map.boundingBox, { x: 0, y: 0, width: 48, height: 32 });
  assert.is(ground.tileAt({ x: 1, y: 31 }).gid, 1);
  const lava = ground.tileAt({ x: 32, y: 0 });
  assert.equal([lava.id, lava.type, lava.tileset, lava.properties.heat], [1, 'lava', 'set', 9]);
  assert.is(lava, map.tile('set', 'lava'));
  assert.equal(ground.getFlips(2, 1), { flipX: true, flipY: false, diagonal: false, turn120: false });
  assert.equal(ground.cellCenter(2, 1), { x: 40, y: 8 });
  assert.equal(
    [ground.getTile(1, 0), ground.getTile(-1, 0), ground.tileAt({ x: 1e12, y: 0 })],
    [undefined, undefined, undefined],
  );
});

test('a change stays in its own map', () => {
  const map = mapOf([tileLayer(['1.', '..'])]);
  const ground = map.tileLayer('ground');
  ground.setTile(0, 0, undefined);
  ground.setTile(1, 1, map.tile('set', 3), { flipY: true });
  assert.equal(
    ground.findTiles().map(({ column, row, tile }) => [column, row, tile.gid]),
    [[1, 1, 4]],
  );
  assert.ok(ground.getFlips(1, 1).flipY);
  const again = new TileMap({ data: map.data, textures: new Map([['set.png', map.tile('set', 0).texture.texture]]) });
  assert.equal(
    again
      .tileLayer('ground')
      .findTiles()
      .map(({ tile }) => tile.gid),
    [1],
  );
});

test('an infinite map grows in every direction, and its bounds follow', () => {
  const chunks = [{ x: -2, y: -1, width: 2, height: 1, data: [1, 0] }];
  const map = mapOf([{ type: 'tilelayer', name: 'ground', chunks }], { infinite: true });
  const ground = map.tileLayer('ground');
  near(map.bounds, { x: -32, y: 64, width: 16, height: 16 });
  ground.setTile(-100_000, 70_000, 2);
  assert.equal(
    ground.findTiles().map(({ column, row }) => [column, row]),
    [
      [-2, -1],
      [-100_000, 70_000],
    ],
  );
  assert.is(map.bounds.x, -1_600_000);
});

test('on every grid, the cell at a point is the one whose middle is nearest or whose outline holds it', () => {
  const random = new Random(5);
  for (const grid of GRIDS) {
    const ground = mapOf([tileLayer(['111', '111'], { offsetx: 3, offsety: 5 })], grid).tileLayer('ground');
    for (let round = 0; round < 200; round++) {
      const [column, row] = [Math.floor(random.next() * 40) - 20, Math.floor(random.next() * 40) - 20];
      const { x, y } = ground.cellCenter(column, row);
      // Every kind of cell holds the diamond between the middles of its box's sides.
      const across = random.next() * 1.98 - 0.99;
      const up = (0.99 - Math.abs(across)) * (random.next() < 0.5 ? -1 : 1);
      const point = { x: x + across * 8, y: y + (up * (grid.tileheight ?? 16)) / 2 };
      assert.equal(ground.cellAt(point), { column, row }, JSON.stringify(grid));
    }
  }
});

test('objects are in the space of the map, with the offsets of their groups', () => {
  const objects = [
    { id: 1, name: 'door', x: 10, y: 20, width: 8, height: 4 },
    {
      id: 2,
      name: 'ramp',
      x: 0,
      y: 64,
      rotation: 90,
      polygon: [
        { x: 0, y: 0 },
        { x: 10, y: 0 },
        { x: 0, y: -4 },
      ],
    },
    { id: 3, gid: FLIP_X + 2, x: 16, y: 32, properties: [{ name: 'opens', type: 'object', value: 1 }] },
  ];
  const group = { type: 'group', name: 'group', offsetx: 100, layers: [objectLayer(objects, { offsety: 4 })] };
  const map = mapOf([group], { tileset: { tiles: [LAVA] } });
  near(map.object('door').bounds, { x: 110, y: 36, width: 8, height: 4 });
  near(map.object('ramp').rotation, -Math.PI / 2);
  near(map.object('ramp').points, [
    { x: 100, y: -4 },
    { x: 100, y: -14 },
    { x: 104, y: -4 },
  ]);
  const pool = map.object(3);
  near(pool.bounds, { x: 116, y: 28, width: 16, height: 16 });
  assert.equal([pool.type, pool.flipX, pool.properties.heat], ['lava', true, 9]);
  assert.is(map.object(pool.properties.opens).name, 'door');
  assert.is(map.objectLayer('things').parent, map.layer('group'));
});

test('an isometric object lies along the grid, and a tile object stands on its bottom middle', () => {
  const objects = [
    { id: 1, x: 8, y: 0, width: 8, height: 8 },
    { id: 2, gid: 1, x: 16, y: 8 },
  ];
  const map = mapOf([tileLayer(['11', '11']), objectLayer(objects)], GRIDS[1]);
  const middle = map.tileLayer('ground').cellCenter(1, 0);
  near(map.object(1).bounds, { x: middle.x - 8, y: middle.y - 4, width: 16, height: 8 });
  near(map.object(2).bounds, { x: middle.x - 8, y: middle.y - 4, width: 16, height: 16 });
});

test('animation runs on the time of the scene, and stops while the map is paused', () => {
  const { root, steps } = sceneRig();
  const animation = [0, 1].map((tileid) => ({ tileid, duration: 100 }));
  const map = root.addChild(mapOf([tileLayer(['1'])], { tileset: { tiles: [{ id: 0, animation }] } }));
  steps(30);
  map.paused = true;
  steps(30);
  near(map.animationTime, 0.5);
});

test('misuse names the call, the value and the remedy, and changes nothing', () => {
  const map = mapOf([tileLayer(['1'])]);
  const ground = map.tileLayer('ground');
  assert.throws(() => map.tileLayer('Ground'), /map.tileLayer: none is named "Ground". The names are: "ground"/);
  assert.throws(() => map.tile('set', 8), /map.tile: id must be that of a tile in "set", but got 8/);
  assert.throws(() => ground.setTile(1, 0, 1), /cell \(1, 0\) is outside the 1x1 map/);
  assert.throws(() => ground.setTile(0, 0, 99), /99 is not a tile of this map/);
  assert.throws(() => ground.setTile(0, 0, 2, { flipx: true }), /"flipx"/);
  assert.throws(() => ground.getTile(0.5, 0), /getTile: column must be a whole number.*cellAt.*0.5/);
  assert.throws(() => (map.anchorX = 0.5), /to centre a map/);
  assert.throws(() => new TileMap(map.data), /expected { data, textures }/);
  assert.throws(() => new TileMap({ data: map.data, textures: new Map() }), /no texture for "set.png"/);
  assert.is(ground.getTile(0, 0).gid, 1);
});

test('of objects with one name the first is found, also after a program has changed the list', () => {
  const map = mapOf([objectLayer([1, 2, 3].map((id) => ({ id, name: 'coin', x: 0, y: 0 })))]);
  assert.equal([map.object('coin').id, map.object(3).id], [1, 3]);
  map.objects.shift();
  assert.equal([map.object('coin').id, map.object(3).id], [2, 3]);
  assert.throws(() => map.object(1), /map.object: the id/);
});

test.run();
