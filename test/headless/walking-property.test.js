import { addTileColliders, Collider, collisionsOf, Random, tileOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { walkRandomTerrain } from '../support/random-terrain.js';
import { sceneRig } from '../support/scene.js';
import { BODIES, block, RAMP_TILES, times, Walker } from '../support/terrain.js';
import { mapOf, tileLayer } from '../support/tiled.js';

/** WALKS=5000 makes a long search. */
const WALKS = Number(process.env.WALKS ?? 8);

test('a walker on random terrain is never inside a solid, and never goes through a floor', () => {
  let onFloors = 0;
  for (let seed = 1; seed <= WALKS; seed++) onFloors += walkRandomTerrain(seed, 200);
  assert.ok(onFloors > 60 * WALKS, `only ${onFloors} moves ended on a floor`);
});

/** Walks a tile map that is dug into and moved. Returns each move's outcome, and how often the sources were searched. */
function walkTiles(seed, floorsUnder) {
  const random = new Random(seed);
  const { scene, root } = sceneRig();
  const world = collisionsOf(scene);
  const tileAt = (row) => (row === 7 || random.chance(row === 6 ? 0.15 : 0.04) ? random.pick([1, 1, 1, 1, 2, 3]) : 0);
  const rows = times(9, (row) => times(30, (column) => (row === 8 || column % 29 === 0 ? 1 : tileAt(row))));
  const map = root.addChild(mapOf([tileLayer(rows)], { tileset: { tiles: RAMP_TILES } }));
  Object.assign(map, random.pick([{}, { x: -7.3, y: 2.1 }, { scaleX: 1.5, scaleY: 2 }]));
  const layer = map.tileLayer('ground');
  addTileColliders(layer, ({ gid }) => ({ solid: gid === 3 ? 'one-way' : true }));
  if (random.chance(0.5)) world.add(new Collider({ solid: true, ...block(300, 0, 310, 70) }));
  let searches = 0;
  world.addSource({ collidersNear: () => (searches++, []), floorsUnder });
  const shape = random.pick([BODIES.box, BODIES.box, BODIES.circle]);
  const walker = new Walker(
    world,
    shape,
    240,
    100,
    random.pick([{ ridePlatforms: true }, { stepHeight: 5 }, { gripFloors: false }]),
  );
  let [speed, onFloor] = [1, false];
  const moves = times(200, (frame) => {
    if (random.chance(0.05)) speed = random.range(-4, 4);
    if (random.chance(0.03) && onFloor) walker.speedY = 4;
    if (random.chance(0.03)) layer.setTile(Math.floor(random.range(1, 29)), 7, 0);
    if (frame > 150 && frame % 20 > 14) map[random.pick(['x', 'y'])] += 0.5;
    const slide = walker.step(speed);
    onFloor = slide.onFloor;
    const columns = [slide.floor, ...slide.hits].map((hit) => (hit && tileOf(hit.collider)?.column) ?? -1);
    return [walker.body.x, walker.body.y, Number(slide.onWall), Number(slide.onCeiling), ...columns];
  });
  return { moves, searches };
}

test('the floorsUnder shortcut saves searches, and changes no move', () => {
  let [withIt, without] = [0, 0];
  for (let seed = 1; seed <= WALKS; seed++) {
    const [quick, general] = [walkTiles(seed, () => []), walkTiles(seed, undefined)];
    near(quick.moves, general.moves);
    withIt += quick.searches;
    without += general.searches;
  }
  assert.ok(withIt < 0.9 * without, `${withIt} searches against ${without}`);
});

test.run();
