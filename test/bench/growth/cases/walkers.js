// `moveAndSlide`, casts and queries among tiles and other solids.
import * as hz from 'hazel-web';
import { mapOf, tileLayer } from '../../../support/tiled.js';
import { listOf, MANY_PASSES, placeOf, repeated, times } from '../kit.js';

const BOX = hz.boxShape(10, 10);
const GRIP = { gripFloors: true };
const FRAMES = 5;

/** A corridor of 16-unit tiles, whose floor is at y = 16. */
function addCorridor(root, columns, rows = 3) {
  const cells = listOf(rows, (row) => Array(columns).fill(Number(row === 0 || row === rows - 1)));
  hz.addTileColliders(root.addChild(mapOf([tileLayer(cells)])).tileLayer('ground'));
}

/** N walkers in a corridor of `columnsFor(n)` tiles. They are spread along it evenly. */
const walking = (name, columnsFor, settings) =>
  repeated(
    `walkers: ${name}, for ${FRAMES} frames`,
    (n, { root, step }) => {
      const columns = columnsFor(n);
      addCorridor(root, columns + 2);
      const startOf = (index) => 8 + Math.floor((16 * columns * index) / n);
      const bodies = listOf(n, (index) =>
        hz.addCollider(root.addChild(new hz.SceneNode({ x: startOf(index), y: 21 })), { shape: BOX, ...settings }),
      );
      const run = () => times(FRAMES, () => (bodies.forEach((body) => hz.moveAndSlide(body, 2, -1, GRIP)), step()));
      return { run, check: () => bodies.every(({ x, y }, index) => x === startOf(index) + 2 * FRAMES && y === 21) };
    },
    { ...MANY_PASSES, size: 200 },
  );

export const cases = [
  walking('N on one tile map', () => 200, { group: 2, mask: 1 }),
  walking('N solid ones that never touch', (n) => 2 * n, { solid: true }),
  walking('N that listen to the tiles', (n) => 2 * n, { onBegan() {} }),
  repeated(
    'walkers: one move along a corridor of N tiles',
    (n, { root, scene }) => {
      addCorridor(root, n + 2);
      const body = hz.collisionsOf(scene).add(new hz.Collider({ shape: BOX, x: 8, y: 21 }));
      return { run: () => hz.moveAndSlide(body, 16 * n, -1, GRIP), check: () => body.x === 8 + 16 * n };
    },
    { size: 200 },
  ),
  repeated(
    'walkers: one diagonal move of N tiles through a solid map',
    (n, { root, scene }) => {
      const cells = listOf(n + 2, (row) => listOf(n + 2, (column) => Number(Math.abs(column + row - n - 1) > 1)));
      hz.addTileColliders(root.addChild(mapOf([tileLayer(cells)])).tileLayer('ground'));
      const body = hz.collisionsOf(scene).add(new hz.Collider({ shape: BOX, x: 8, y: 8 }));
      return { run: () => hz.moveAndSlide(body, 16 * n, 16 * n), check: () => body.x === 8 + 16 * n };
    },
    { size: 30 },
  ),
  repeated(
    'walkers: N with tracked bindings of their own each move',
    (n) => {
      const world = new hz.CollisionWorld();
      const bodies = listOf(n, (index) => {
        const transform = new hz.Affine().set(1, 0, 0, 1, placeOf(index).x, placeOf(index).y);
        const binding = { isTracked: true, getTransform: () => transform, moveBy: (x) => (transform.tx += x) };
        return world.add(new hz.Collider({ shape: BOX, solid: true, binding }));
      });
      const run = () => bodies.forEach((body) => hz.moveAndSlide(body, 2, 0));
      return { run, check: () => bodies.every(({ x }, index) => x === placeOf(index).x + 2) };
    },
    { size: 300 },
  ),
  repeated(
    'walkers: 300 diagonal rays across a square of N colliders',
    (n) => {
      const world = new hz.CollisionWorld();
      const side = Math.round(Math.sqrt(n));
      const at = (index) => ({ x: 40 * (index % side), y: 40 * Math.floor(index / side) });
      times(side * side, (index) => world.add(new hz.Collider({ shape: BOX, ...at(index) })));
      const cast = () => world.castRay({ x: 0, y: 0 }, { x: 40 * side, y: 40 * side });
      times(20, cast);
      return { run: () => times(300, cast), check: () => cast().length === side };
    },
    {
      limit: 6,
      reason: 'A ray crosses the square root of N colliders, so ten times as many cost about three times as much.',
    },
  ),
];
