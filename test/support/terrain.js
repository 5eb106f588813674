import { boxShape, Collider, CollisionWorld, circleShape, moveAndSlide, polygonShape } from 'hazel-web';
import * as assert from 'uvu/assert';
import { near } from './near.js';

/** Asserts some fields of a move's result: the flags exactly, and `moved` to within rounding. */
export function expectSlide(result, { moved = {}, ...flags }) {
  near(result.moved, moved);
  for (const [name, value] of Object.entries(flags)) assert.is(result[name], value, `${name} should be ${value}`);
}

export const times = (count, create) => Array.from({ length: count }, (_, index) => create(index));
const pointsOf = (xy) => times(xy.length / 2, (at) => ({ x: xy[2 * at], y: xy[2 * at + 1] }));

/** The options of a collider with these corners, given as x, y, x, y and so on. */
export const outline = (...xy) => ({ shape: polygonShape(pointsOf(xy)) });

export const block = (left, bottom, right, top) => ({
  shape: boxShape(right - left, top - bottom),
  x: (left + right) / 2,
  y: (bottom + top) / 2,
});

export const GROUND = block(-1000, -10, 1000, 0);
export const GRIP = { gripFloors: true };

/** Each is 10 wide. */
export const BODIES = {
  box: boxShape(10, 20),
  circle: circleShape(5),
  hexagon: outline(-3, -8, 3, -8, 5, 0, 3, 8, -3, 8, -5, 0).shape,
};

/** By gid: 2 is a ramp up to the right, and 3 a plank at the top of its cell. */
export const RAMP_TILES = [
  { id: 1, objectgroup: { objects: [{ polygon: pointsOf([0, 16, 16, 16, 16, 0]) }] } },
  { id: 2, objectgroup: { objects: [{ width: 16, height: 4 }] } },
];

/** A world of solids. */
export function terrain(solids) {
  const world = new CollisionWorld();
  for (const solid of solids) world.add(new Collider({ solid: true, ...solid }));
  return world;
}

/** A body under gravity, as a platformer moves it. Speeds are in units per step. */
export class Walker {
  speedY = 0;

  constructor(world, shape, x, feet, options) {
    this.body = world.add(new Collider({ shape, x }));
    this.body.y = feet - this.body.bounds.y;
    this.options = { ...GRIP, ...options };
  }

  get feet() {
    return this.body.bounds.y;
  }

  step(speedX) {
    this.speedY -= 0.25;
    const result = moveAndSlide(this.body, speedX, this.speedY, this.options);
    if (result.onFloor) this.speedY = 0;
    return result;
  }
}
