import * as hz from 'hazel-web';
import {
  addNodes,
  counter,
  idle,
  inEachOrder,
  linearIdle,
  listOf,
  MANY_PASSES,
  placeOf,
  repeated,
  times,
} from '../kit.js';

const BOX = hz.boxShape(10, 10);
const EVERYWHERE = hz.boxShape(1e5, 1e5);

/** Each way of making N colliders that are 10 units square, in rows of 100. `moverOf(collider)` has their x and y. */
const KINDS = {
  'on nodes': (n, { root }, settings) => addNodes(root, n).map((node) => hz.addCollider(node, settings)),
  free: (n, { scene }, settings) =>
    listOf(n, (index) => hz.collisionsOf(scene).add(new hz.Collider({ shape: BOX, ...placeOf(index), ...settings }))),
};
const moverOf = (collider) => collider.node ?? collider;

/** Moves every second collider into, or out of, the one before it. */
function shiftOdd(colliders, by) {
  for (let index = 1; index < colliders.length; index += 2) moverOf(colliders[index]).x += by;
}

const QUERIES = {
  queryPoint: (world, at) => world.queryPoint(at),
  queryRect: (world, { x, y }) => world.queryRect({ x, y, width: 2, height: 2 }),
  queryShape: (world, at) => world.queryShape(BOX, at),
  castRay: (world, { x, y }) => world.castRay({ x: x - 9, y }, { x, y }).map(({ collider }) => collider),
  castShape: (world, { x, y }) => world.castShape(BOX, { x, y: y - 4 }, { x, y }).map(({ collider }) => collider),
};

const casesOf = ([kind, create]) => [
  repeated(`colliders ${kind}: add, then step`, (n, world) => ({
    run: () => (create(n, world), world.step()),
    check: () => hz.collisionsOf(world.scene).colliders.length === n,
  })),
  ...inEachOrder(`colliders ${kind}: remove those that touch`, (n, world, inOrder) => {
    const colliders = create(n, world, { onEnded() {} });
    const leaving = inOrder(colliders);
    shiftOdd(colliders, -15);
    world.step();
    const run = () => (leaving.forEach((collider) => collider.remove()), world.step());
    return { run, check: () => hz.collisionsOf(world.scene).colliders.length === 0 };
  }),
  repeated(`colliders ${kind}: pairs begin and end, 3 times`, (n, world) => {
    const calls = counter();
    const colliders = create(n, world, { onBegan: calls.add, onEnded: calls.add });
    const run = () => times(6, (index) => (shiftOdd(colliders, index % 2 ? 15 : -15), world.step()));
    return { run, check: () => calls.count === 6 * n };
  }),
  repeated(
    `colliders ${kind}: step, then read touching on each`,
    (n, world) => {
      const colliders = create(n, world);
      shiftOdd(colliders, -15);
      let lists;
      const run = () => (world.step(), (lists = colliders.map(({ touching }) => touching)));
      return { run, check: () => lists.every(([other], index) => other === colliders[index ^ 1]) };
    },
    { size: 300 },
  ),
  repeated(
    `colliders ${kind}: moveAndSlide each, for 3 frames`,
    (n, world) => {
      const colliders = create(n, world, { solid: true });
      const run = () => times(3, () => (colliders.forEach((each) => hz.moveAndSlide(each, 2, 0)), world.step()));
      return { run, check: () => colliders.every(({ x }, index) => x === placeOf(index).x + 6) };
    },
    { ...MANY_PASSES, size: 300 },
  ),
  repeated(
    `colliders ${kind}: all meet one, whose handler removes each`,
    (n, world) => {
      const colliders = create(n, world);
      const onBegan = (other) => other.touching.length === 1 && other.remove();
      hz.collisionsOf(world.scene).add(new hz.Collider({ shape: EVERYWHERE, onBegan }));
      return {
        run: () => world.step(2),
        check: () => colliders.length + 1 - hz.collisionsOf(world.scene).colliders.length === n,
      };
    },
    MANY_PASSES,
  ),
  repeated(`colliders ${kind}: swept ones pass through others`, (n, world) => {
    const calls = counter();
    const colliders = create(n, world, { swept: true, onBegan: calls.add });
    shiftOdd(colliders, -20);
    for (const [index, collider] of colliders.entries())
      moverOf(collider).y = 3 * placeOf(index).y + (index % 2 ? -15 : 0);
    for (const collider of colliders) collider.skipSweep();
    world.step();
    const run = () => (colliders.forEach((each, index) => (moverOf(each).y += index % 2 ? 30 : 0)), world.step());
    return { run, check: () => calls.count === n };
  }),
  ...Object.entries(QUERIES).map(([name, query]) => querying(`${kind}: ${name} at each`, create, query)),
  querying(`${kind}: move one, then query there`, create, (world, at, collider) => {
    moverOf(collider).x += 1;
    return world.queryPoint({ x: at.x + 5.5, y: at.y });
  }),
  querying(`${kind}: query at one, then remove it`, create, (world, at, collider) => {
    const found = world.queryPoint(at);
    collider.remove();
    return found;
  }),
  idle(
    `still colliders ${kind}, half of them touching`,
    (n, world) => {
      shiftOdd(create(n, world, { onBegan() {} }), -15);
      return () => hz.collisionsOf(world.scene).contactCount === n / 2;
    },
    linearIdle("A step reads each collider's group, mask and handlers, which are plain fields."),
  ),
];

/** A case with a query at each of N colliders, which must find just that one. */
function querying(name, create, query) {
  const prepare = (n, world) => {
    const colliders = create(n, world);
    const collisions = hz.collisionsOf(world.scene);
    world.step();
    let found;
    const run = () => (found = colliders.map((collider, index) => query(collisions, placeOf(index), collider)));
    return { run, check: () => found.every((list, index) => list.length === 1 && list[0] === colliders[index]) };
  };
  return repeated(`colliders ${name}`, prepare, { size: 300 });
}

export const cases = [
  ...Object.entries(KINDS).flatMap(casesOf),
  repeated('colliders: N on one node', (n, { root, scene, step }) => {
    const run = () => {
      const colliders = listOf(n, (index) => hz.addCollider(root, { shape: hz.circleShape(5, 20 * index, 0) }));
      step();
      for (const collider of colliders.slice(1)) collider.remove();
    };
    return { run, check: () => hz.collisionsOf(scene).colliders.length === 1 };
  }),
  ...Object.entries({
    'one row': (index) => ({ x: 20 * index }),
    'one column': (index) => ({ y: 20 * index }),
    'a diagonal': (index) => ({ x: 20 * index, y: -20 * index }),
    'a sparse grid': (index) => ({ x: 1024 * (index % 64), y: 1024 * (index >> 6) }),
    'long planks': (index) => ({ shape: hz.boxShape(2000, 2), y: 20 * index }),
  }).map(([name, optionsOf]) =>
    repeated(`colliders in ${name}: all move for 5 steps`, (n) => {
      const world = new hz.CollisionWorld();
      const colliders = listOf(n, (index) => world.add(new hz.Collider({ shape: BOX, ...optionsOf(index) })));
      world.add(new hz.Collider({ shape: BOX, x: 5 }));
      const run = () => times(5, () => (colliders.forEach((collider) => collider.x++), world.step()));
      return { run, check: () => world.contactCount === 1 };
    }),
  ),
  repeated(
    'colliders: N bullets on one spot ignore each other, for 5 steps',
    (n) => {
      const world = new hz.CollisionWorld();
      const bullets = listOf(n, () => world.add(new hz.Collider({ shape: BOX, group: 2, mask: 1 })));
      world.add(new hz.Collider({ shape: BOX }));
      const run = () => times(5, () => (bullets.forEach((bullet) => bullet.x++), world.step()));
      return { run, check: () => world.contactCount === n };
    },
    { size: 300 },
  ),
];
