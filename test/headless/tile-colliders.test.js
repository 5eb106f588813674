import {
  addCollider,
  addTileColliders,
  boxShape,
  circleShape,
  collisionsOf,
  moveAndSlide,
  Random,
  tileOf,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { DIAGONAL, FLIP_X, FLIP_Y, GRIDS, mapOf, tileLayer } from '../support/tiled.js';

const shaped = (id, object) => ({ id, objectgroup: { objects: [object] } });
const polygon = (...xy) => xy.flatMap((x, at) => (at % 2 ? [] : { x, y: xy[at + 1] }));
/** By gid: 2 is a ramp up to the right, 3 a small box at the top left, 4 an L, 5 a circle and 6 a level line. */
const TILES = [
  shaped(1, { polygon: polygon(0, 16, 16, 16, 16, 0) }),
  shaped(2, { width: 8, height: 4 }),
  shaped(3, { polygon: polygon(0, 0, 4, 0, 4, 12, 16, 12, 16, 16, 0, 16) }),
  shaped(4, { ellipse: true, width: 16, height: 16 }),
  shaped(5, { y: 8, polyline: polygon(0, 0, 16, 0) }),
];

function rig(rows, settings, options) {
  const { scene, root, add, steps } = sceneRig();
  const map = root.addChild(mapOf([tileLayer(rows)], { tileset: { tiles: TILES }, ...options }));
  const ground = map.tileLayer('ground');
  const colliders = addTileColliders(ground, settings);
  const body = (x, y, more) => addCollider(add({ x, y }), { shape: boxShape(10, 10), ...more });
  return { map, ground, colliders, body, steps, world: collisionsOf(scene) };
}

test('nothing snags on the joints of a floor, a ceiling or a wall', () => {
  const random = new Random(1);
  const { body } = rig(['1'.repeat(12), ...Array(10).fill(`1${'.'.repeat(10)}1`), '1'.repeat(12)]);
  for (const shape of [boxShape(10, 10), circleShape(5)]) {
    for (let round = 0; round < 80; round++) {
      const [along, into] = round % 2 ? ['x', 'y'] : ['y', 'x'];
      const [side, way] = [round & 2 ? 1 : -1, round & 4 ? 1 : -1];
      const from = { [along]: 96 - 70 * way, [into]: 96 + 75 * side };
      const walker = body(from.x, from.y, { shape });
      // Whole steps land exactly on the joints.
      const step = { [along]: way * (round & 8 ? 1 : 0.5 + 3 * random.next()), [into]: side * 4 * random.next() };
      for (let count = 0; count < 38; count++)
        near(moveAndSlide(walker, step.x, step.y).moved, { [along]: step[along], [into]: 0 }, 1e-6, `round ${round}`);
      walker.remove();
    }
  }
});

test('a walker goes over a hill of ramp tiles without meeting a wall', () => {
  const down = FLIP_X + 2;
  const { body } = rig([[0, 0, 0, 2, 1, down, 0, 0, 0], [0, 0, 2, 1, 1, 1, down, 0, 0], Array(9).fill(1)]);
  for (const speed of [0.7, 1, 1.87, 2, 3.3, -1, -1.87, -4]) {
    const walker = body(speed > 0 ? 8 : 136, 21);
    let highest = 0;
    for (let count = 0; count < 400 && Math.abs(walker.x - 72) <= 64; count++) {
      assert.not(moveAndSlide(walker, speed, -2, { gripFloors: true }).onWall, `at ${walker.x}, going ${speed}`);
      highest = Math.max(highest, walker.y);
    }
    assert.ok((walker.x - 72) * Math.sign(speed) > 64 && highest > 52.9);
    walker.remove();
  }
});

test('shapes from the collision editor follow the flips of their cell', () => {
  const boundsFor = (flags) => rig([[flags + 3]]).world.queryRect({ x: 0, y: 0, width: 16, height: 16 })[0].bounds;
  near(boundsFor(0), { x: 0, y: 12, width: 8, height: 4 });
  near(boundsFor(FLIP_X + FLIP_Y), { x: 8, y: 0, width: 8, height: 4 });
  near(boundsFor(DIAGONAL), { x: 0, y: 8, width: 4, height: 8 });
  near(boundsFor(DIAGONAL + FLIP_X), { x: 12, y: 8, width: 4, height: 8 });
  const { world } = rig(['456']);
  const heightAt = (x) => world.castRay({ x, y: 30 }, { x, y: -5 })[0].point.y;
  near([2, 10, 24, 20, 40].map(heightAt), [16, 4, 16, 8 + Math.sqrt(48), 8], 0.011);
});

test('a part of a large image, drawn at the size of the grid, takes its shape with it', () => {
  const tile = { ...shaped(0, { width: 32, height: 16 }), image: 'big.png', x: 8, y: 4, width: 32, height: 16 };
  const boundsFor = (more) => {
    const { world } = rig(['1'], {}, { tileset: { image: undefined, tiles: [tile], ...more } });
    return world.queryRect({ x: 0, y: 0, width: 16, height: 16 })[0].bounds;
  };
  near(boundsFor({ tileoffset: { x: 1, y: 2 } }), { x: 1, y: -2, width: 32, height: 16 });
  near(boundsFor({ tilerendersize: 'grid' }), { x: 0, y: 0, width: 16, height: 16 });
  near(boundsFor({ tilerendersize: 'grid', fillmode: 'preserve-aspect-fit' }), { x: 0, y: 4, width: 16, height: 8 });
});

test('on every grid, and under any transform, a point is in the collider of the tile that lies there', () => {
  const random = new Random(2);
  for (const grid of GRIDS) {
    const { map, ground, world } = rig(['1.11', '11.1', '.111', '1.1.'], {}, grid);
    Object.assign(map, { x: 40, y: -9, rotation: 0.4, scaleX: -2, scaleY: 1.5 });
    for (let round = 0; round < 150; round++) {
      const local = { x: random.next() * 80 - 8, y: random.next() * 80 - 8 };
      const found = world.queryPoint(ground.localToWorld(local)).map(tileOf);
      const tile = ground.tileAt(local);
      assert.equal(found, tile ? [{ ...ground.cellAt(local), tile }] : [], JSON.stringify(grid));
    }
  }
});

test('a function chooses each kind of tile: one-way, solid or nothing', () => {
  const { body } = rig(['178'], ({ gid }) => (gid === 7 ? { solid: 'one-way' } : gid === 1));
  const travel = (x, y, way) => moveAndSlide(body(x, y), 0, way).moved.y;
  assert.equal([travel(8, -10, 50), travel(24, -10, 50), travel(24, 60, -99), travel(40, 30, -50)], [5, 50, -39, -50]);
});

test('a bullet hears of the first tile on its way, and of its end when that is dug out', () => {
  const { body, ground, steps, world } = rig(['.....1..1']);
  const log = [];
  const bullet = body(0, 8, {
    swept: true,
    onBegan: (other) => log.push(`began ${tileOf(other).column}`),
    onEnded: (other) => log.push(`ended ${tileOf(other).column}`),
  });
  steps(1);
  bullet.node.x = 130;
  steps(3);
  assert.equal(log.splice(0), ['began 5', 'began 8', 'ended 5']);
  assert.equal(
    bullet.touching.map(({ node }) => node),
    [ground],
  );
  assert.is(world.queryPoint({ x: 140, y: 8 }).length, 1);
  ground.setTile(8, 0, 0);
  assert.is(world.queryPoint({ x: 140, y: 8 }).length, 0);
  steps(1);
  assert.equal(log, ['ended 8']);
});

test('colliders leave and return with their map, and go for good on remove', () => {
  const { map, colliders, world } = rig(['1']);
  const count = () => world.queryPoint({ x: 8, y: 8 }).length;
  const { parent } = map;
  map.detach();
  assert.is(count(), 0);
  parent.addChild(map);
  assert.is(count(), 1);
  colliders.remove();
  colliders.remove();
  assert.is(count(), 0);
  assert.throws(() => addTileColliders(map), /expected a layer from map.tileLayer\(\)/);
});

test('a large solid map keeps no colliders in the world, and a ray across it finds each cell once', () => {
  const { world, steps } = rig(Array(300).fill('1'.repeat(300)));
  steps(1);
  assert.is(world.colliders.length, 0);
  const hits = world.castRay({ x: -1e6, y: 4 - 1e6 }, { x: 1e6, y: 4 + 1e6 });
  assert.is(hits.length, 599);
  near(hits[0].point, { x: 0, y: 4 }, 1e-6);
});

test.run();
