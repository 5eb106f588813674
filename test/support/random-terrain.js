// A walker on random terrain, checked after every move by tests that share nothing with `moveAndSlide`'s own.
import * as hz from 'hazel-web';
import { sceneRig } from './scene.js';
import { BODIES, block, outline, RAMP_TILES, times, Walker } from './terrain.js';
import { FLIP_X, FLIP_Y, mapOf, tileLayer } from './tiled.js';

const [WIDTH, HEIGHT] = [320, 192];
const SHAPES = [
  ...Object.values(BODIES),
  hz.boxShape(16, 16),
  hz.circleShape(8, 0, 8),
  outline(0, -7, 6, 0, 0, 7, -6, 0).shape,
];
const ROOM = [
  block(-1, -1, WIDTH + 1, 0),
  block(-1, HEIGHT, WIDTH + 1, HEIGHT + 1),
  block(-1, 0, 0, HEIGHT),
  block(WIDTH, 0, WIDTH + 1, HEIGHT),
];

/** Slopes of any steepness, and steps. */
function hills(random) {
  let height = 20;
  return times(WIDTH / 20, (index) => {
    const left = hz.clamp(height + random.pick([0, 0, 0, -4, 4, random.range(-15, 15)]), 1, 80);
    height = hz.clamp(left + random.pick([0, 20, -20, 10, random.range(-40, 40)]), 1, 80);
    return outline(20 * index, 0, 20 * index + 20, 0, 20 * index + 20, height, 20 * index, left);
  });
}

function addTiles(random, root) {
  const kinds = [1, 1, 2, FLIP_X + 2, 2, FLIP_X + 2, FLIP_Y + 2, 3, 3];
  const rows = times(HEIGHT / 16, (row) =>
    times(WIDTH / 16, () => (row > 3 && random.chance(row > 9 ? 0.6 : 0.12) ? random.pick(kinds) : 0)),
  );
  const map = root.addChild(mapOf([tileLayer(rows)], { tileset: { tiles: RAMP_TILES } }));
  hz.addTileColliders(map.tileLayer('ground'), ({ gid }) => ({ solid: gid === 3 ? 'one-way' : true }));
}

/** Ceilings, boulders and planks. Some go to and fro, or turn. Returns a function that moves those on. */
function addFurniture(random, world, add) {
  const drives = times(9, (index) => {
    const solid = random.pick([true, 'one-way']);
    const shape = index === 0 ? hz.circleShape(12) : hz.boxShape(random.range(20, 70), random.pick([0.5, 4, 12]));
    const home = { x: random.range(0, WIDTH), y: random.range(10, 130) };
    const part = random.chance(0.5)
      ? world.add(new hz.Collider({ shape, solid, ...home }))
      : hz.addCollider(add(home), { shape, solid }).node;
    part.rotation = random.pick([0, 0, 0, random.range(-1, 1)]);
    const [across, up, turn] = [40, 40, 0.02].map((most) => (random.chance(0.25) ? random.range(-most, most) : 0));
    return (frame) => {
      part.x = home.x + across * hz.sin(frame / 15);
      part.y = home.y + up * hz.sin(frame / 20);
      part.rotation += turn;
    };
  });
  return (frame) => drives.forEach((drive) => drive(frame));
}

/** The same shape, a little smaller. It overlaps only what the whole shape is properly inside. */
function shrunk({ points, radius }) {
  if (radius > 0) return hz.circleShape(radius - 1e-3, points[0].x, points[0].y);
  return hz.polygonShape(points.map(({ x, y }) => ({ x: x * 0.9998, y: y * 0.9998 })));
}

/** Walks one level. Throws at the first broken rule, and otherwise returns how many moves ended on a floor. */
export function walkRandomTerrain(seed, frames) {
  const random = new hz.Random(seed);
  const { scene, root, add } = sceneRig();
  const world = hz.collisionsOf(scene);
  const hasTiles = random.chance(0.5);
  for (const solid of hasTiles ? ROOM : [...ROOM, ...hills(random)])
    world.add(new hz.Collider({ solid: true, ...solid }));
  if (hasTiles) addTiles(random, root);
  const moveFurniture = addFurniture(random, world, add);
  const shape = random.pick(SHAPES);
  const core = shrunk(shape);
  const options = { stepHeight: random.pick([0, 5]), ridePlatforms: random.chance(0.5) };
  const walker = new Walker(world, shape, random.range(20, WIDTH - 20), 172, options);
  const { body } = walker;
  const solidsAt = (at) => world.queryShape(core, at).filter((other) => other.solid);
  const placeOf = ({ bounds }) => `${bounds.x} ${bounds.y} ${bounds.width}`;
  let [speed, onFloors, last] = [0, 0, undefined];

  for (let frame = 0; frame < frames; frame++) {
    const fail = (rule) => {
      throw new Error(`seed ${seed}, frame ${frame}, at ${body.x}, ${body.y}: ${rule}`);
    };
    const from = { x: body.x, y: body.y };
    const { collider: floor, normal: floorNormal } = last?.floor ?? {};
    const places = new Map(world.colliders.map((each) => [each, placeOf(each)]));
    const wasIn = solidsAt(from);
    moveFurniture(frame);
    const isStill = (solid) => !places.has(solid) || places.get(solid) === placeOf(solid);
    if (random.chance(0.08)) speed = random.pick([0, 1, -1, 2, -2, random.range(-6, 6), random.range(-30, 30)]);
    if (floor && random.chance(0.05)) walker.speedY = random.range(2, 7);
    walker.options.dropThrough = random.chance(0.02);
    const isWalking = walker.speedY <= 0 && !walker.options.dropThrough;
    last = walker.step(speed);
    if (last.onCeiling) walker.speedY = Math.min(0, walker.speedY);
    onFloors += Number(last.onFloor);

    const nowIn = solidsAt(body);
    const inside = nowIn.filter(({ solid }) => solid === true);
    if (inside.length > 0 && (!last.crushed || inside.every((solid) => isStill(solid) && !wasIn.includes(solid))))
      fail('it is inside a solid');
    if (!(body.x > 0 && body.x < WIDTH && body.bounds.y > -1e-3 && body.bounds.top < HEIGHT + 1e-3))
      fail('it has left the room');
    if (last.crushed) continue;
    // In a move of a few units, a straight line that takes its middle through a solid means that it tunnelled.
    const middleOf = ({ x, y }) => ({ x, y: y + (shape.radius > 0 ? shape.points[0].y : 0) });
    const crossed = world.castRay(middleOf(from), middleOf(body)).map(({ collider }) => collider);
    if (Math.abs(speed) <= 6 && crossed.some((other) => other.solid === true && isStill(other)))
      fail('it went through a solid');
    // A one-way platform may let go at its edge, when it tilts too far, and under a ceiling.
    const hasSunk = isWalking && speed === 0 && !last.onFloor && nowIn.includes(floor) && !wasIn.includes(floor);
    if (!hasSunk || floorNormal.y < 0.95) continue;
    const isOver = world.castRay(middleOf(body), { x: body.x, y: body.bounds.y }).some((hit) => hit.collider === floor);
    if (isOver && !world.queryShape(shape, { x: body.x, y: body.y + 4 }).some(({ solid }) => solid === true))
      fail('it sank into the platform that it stood on');
  }
  return onFloors;
}
