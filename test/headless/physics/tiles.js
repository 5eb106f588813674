import { boxShape } from 'hazel-web';
import { addTileBody } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { physicsRig } from '../../support/physics.js';
import { FLIP_X, GRIDS, mapOf, tileLayer } from '../../support/tiled.js';

const shaped = (id, object) => ({
  id,
  objectgroup: { type: 'objectgroup', objects: [{ id: 1, x: 0, y: 0, ...object }] },
});
/** Gid 3 is a ramp that rises to the right, 4 the top half of a cell, and 5 a circle. */
const TILES = [
  shaped(2, {
    polygon: [
      { x: 0, y: 16 },
      { x: 16, y: 16 },
      { x: 16, y: 0 },
    ],
  }),
  shaped(3, { width: 16, height: 8 }),
  shaped(4, { width: 16, height: 16, ellipse: true }),
];

function tileRig(rows, settings, more) {
  const rig = physicsRig();
  const map = rig.root.addChild(mapOf([tileLayer(rows)], { tileset: { tiles: TILES }, ...more }));
  const layer = map.tileLayer('ground');
  const crate = (x, y, options) => rig.body(x, y, { shape: boxShape(14, 14), friction: 0, ...options });
  return { ...rig, map, layer, crate, tiles: addTileBody(layer, settings) };
}

const FLOORS = {
  'whole tiles': ['12'.repeat(15)],
  'whole and half tiles': ['14'.repeat(15)],
  'two materials': ['1122'.repeat(8), ({ gid }) => ({ friction: gid })],
};
for (const [name, [row, settings]] of Object.entries(FLOORS))
  test(`a box slides over ${name} without catching, in one contact`, () => {
    for (const speed of [20, -100, 200]) {
      const { crate, logged, steps, heard } = tileRig([row], settings);
      const made = crate(240, 23, { ...logged('box'), velocity: { x: speed, y: 0 } });
      steps(60);
      near([made.velocity.x / speed, made.node.y / 23], [1, 1], settings ? 0.1 : 0.001);
      assert.is(heard(), 'box+ground');
    }
  });

test('a box that is pressed to a wall of tiles slides down it', () => {
  const { crate, physics, steps } = tileRig(Array(20).fill('1'));
  physics.gravity = { x: -500, y: -200 };
  const made = crate(23, 300);
  steps(60);
  near(made.velocity.y, -200, 0.1);
});

test('a box slides down a ramp of flipped tiles without catching', () => {
  const ramp = (3 | FLIP_X) >>> 0;
  const rows = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 12 }, (_, column) => (column < row ? 1 : column === row ? ramp : 0)),
  );
  const { crate, steps } = tileRig(rows);
  const made = crate(20 + 7 * Math.SQRT1_2, 172 + 7 * Math.SQRT1_2, { rotation: Math.PI / 4 });
  steps(45);
  near(made.velocity, { x: 184, y: -184 }, 1);
});

test('the ground follows setTile, and wakes what slept on it', () => {
  const { layer, crate, logged, steps, heard } = tileRig(['11111', '11111']);
  const [over, beside] = [crate(40, 39), crate(8, 39, logged('beside'))];
  steps(60);
  layer.setTile(2, 0, 0);
  steps(40);
  near([over.node.y, beside.node.y], [23, 39], 0.3);
  assert.is(heard(), 'beside+ground');
});

test('taking away every tile leaves no fixture', () => {
  const { layer, tiles } = tileRig(['1345', '2211']);
  for (const { column, row } of layer.findTiles()) layer.setTile(column, row, 0);
  assert.equal(tiles.fixtures, []);
});

test('a solid block of any size has four fixtures', () => {
  assert.is(tileRig(Array(30).fill('12'.repeat(15))).tiles.fixtures.length, 4);
});

test('sensor tiles make one contact, and tiles that are left out none', () => {
  const { crate, logged, steps, heard } = tileRig(['1', '2', '2', '2'], ({ gid }) => gid === 2 && { sensor: true });
  crate(8, 80, logged('box'));
  steps(50);
  assert.is(heard(), 'box+ground box-ground');
});

test('the ground follows a moved and scaled map', () => {
  const { map, crate, steps } = tileRig(['111']);
  Object.assign(map, { x: 100, y: 50, scaleX: 2, scaleY: 2 });
  const made = crate(180, 120);
  steps(60);
  near(made.node.y, 89, 0.3);
});

test('moving or removing the map wakes what sleeps on it', () => {
  const { map, crate, steps } = tileRig(['111']);
  const made = crate(24, 23);
  steps(60);
  map.y = -20;
  steps(80);
  near(made.node.y, 3, 0.3);
  map.removeFromParent();
  steps(20);
  assert.ok(made.node.y < -10);
});

for (const grid of GRIDS)
  test(`queries find the inside of the ground on a map that is ${Object.values(grid).join(' ')}`, () => {
    const { layer, physics, tiles } = tileRig(['1111.', '1111.', '1111.', '1111.'], {}, grid);
    assert.equal(
      [physics.queryPoint(layer.cellCenter(1, 1)), physics.queryPoint(layer.cellCenter(4, 1))],
      [[tiles], []],
    );
    assert.equal(physics.queryShape(boxShape(2, 2), layer.cellCenter(2, 2)), [tiles]);
  });

test('a round tile is round', () => {
  const { physics } = tileRig(['5']);
  near(physics.castRay({ x: -8, y: -8 }, { x: 8, y: 8 }), [{ normal: { x: -Math.SQRT1_2, y: -Math.SQRT1_2 } }], 1e-3);
});

test('a ray that starts inside solid tiles hits them at once', () => {
  const { root, physics } = physicsRig();
  const ground = addTileBody(root.addChild(mapOf([tileLayer(['111', '111'])])).tileLayer('ground'));
  const hits = physics.castRay({ x: 20, y: 10 }, { x: 20, y: 100 });
  assert.ok(hits.length === 1 && hits[0].body === ground && hits[0].time === 0);
});
