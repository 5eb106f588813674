import fc from 'fast-check';
import {
  boxShape,
  Collider,
  CollisionWorld,
  circleShape,
  cos,
  lerp,
  magnitude,
  moveAndSlide,
  polygonShape,
  Random,
  sin,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';

test('contacts equal brute force, with uneven sizes, huge coordinates and clumps, and come in order', () => {
  let total = 0;
  const origins = fc.array(fc.constantFrom(0, 100, -3e4, 2 ** 31, -1e12, 1e18, 1e300), { minLength: 1, maxLength: 3 });
  const sizes = fc.array(fc.constantFrom(0, 1e-6, 0.25, 4, 4, 16, 300, 1e6, 1e40), { minLength: 1, maxLength: 4 });
  const property = fc.property(
    fc.nat(),
    origins,
    sizes,
    fc.constantFrom(1e-5, 8, 200),
    (seed, centers, scales, spread) => {
      const random = new Random(seed);
      const world = new CollisionWorld();
      // Whole multiples, so that many edges meet exactly.
      const place = () => random.pick(centers) + (random.integer(-16, 16) * spread) / 8;
      const size = () => random.pick(scales) * random.integer(1, 4);
      const live = new Set();
      let began = [];
      const all = Array.from({ length: 60 }, (_, at) => {
        const onBegan = (other) =>
          at < all.indexOf(other) && began.push(at * 100 + all.indexOf(other)) && live.add(began.at(-1));
        const onEnded = (other) => live.delete(at * 100 + all.indexOf(other));
        return world.add(
          new Collider({
            shape: boxShape(size(), size()),
            group: random.integer(1, 3),
            mask: random.integer(1, 3),
            onBegan,
            onEnded,
          }),
        );
      });

      for (let step = 0; step < 3; step++) {
        for (const collider of all)
          if (step === 0 || random.chance(0.3)) Object.assign(collider, { x: place(), y: place() });
        began = [];
        world.step();
        const spans = (collider, axis) => [0, 2].map((corner) => collider[axis] + collider.shape.points[corner][axis]);
        const meet = (a, b) =>
          ['x', 'y'].every(
            (axis) => spans(a, axis)[0] <= spans(b, axis)[1] + 1e-9 && spans(b, axis)[0] <= spans(a, axis)[1] + 1e-9,
          );
        const expected = all.flatMap((a, i) =>
          all.flatMap((b, j) => (i < j && a.group & b.mask && b.group & a.mask && meet(a, b) ? i * 100 + j : [])),
        );
        const ascending = (list) => [...list].sort((a, b) => a - b);
        assert.equal([ascending(live), world.contactCount, began], [expected, expected.length, ascending(began)]);
        total += expected.length;
      }
    },
  );
  fc.assert(property, { seed: 6, numRuns: 300 });
  assert.ok(total > 20_000, `only ${total} contacts were made`);
});

function randomShape(random) {
  const radius = random.range(2, 20);
  const angles = [0, 1, 2, 3, 4].map((n) => (n + random.next() * 0.8) * 1.25);
  return random.pick([
    circleShape(radius),
    boxShape(radius * 2, random.range(1, 30)),
    polygonShape(angles.map((angle) => ({ x: radius * cos(angle), y: radius * sin(angle) }))),
  ]);
}

test('a cast stops exactly where small steps first find an overlap', () => {
  const random = new Random(8);
  const point = () => ({ x: random.range(-60, 60), y: random.range(-60, 60) });
  let hits = 0;
  for (let round = 0; round < 600; round++) {
    const world = new CollisionWorld();
    world.add(new Collider({ shape: randomShape(random), rotation: random.pick([0, random.range(0, 7)]) }));
    const [shape, from, to] = [randomShape(random), point(), point()];
    const overlapsAt = (time) =>
      world.queryShape(shape, { x: lerp(from.x, to.x, time), y: lerp(from.y, to.y, time) }).length > 0;
    const [hit] = world.castShape(shape, from, to);
    for (let time = 0; time < (hit?.time ?? 1) - 1e-6; time += 0.02)
      assert.not(overlapsAt(time), `round ${round} is late`);
    if (!hit) continue;
    assert.ok(overlapsAt(hit.time) && (hit.time === 0 || !overlapsAt(hit.time - 1e-6)), `round ${round} is off`);
    near(magnitude(hit.normal.x, hit.normal.y), 1);
    hits++;
  }
  assert.ok(hits > 200);
});

test('moveAndSlide never ends inside a solid, nor outside the walls', () => {
  const random = new Random(9);
  for (let round = 0; round < 60; round++) {
    const world = new CollisionWorld();
    for (const side of [-150, 150])
      for (const shape of [boxShape(1, 301, side, 0), boxShape(301, 1, 0, side)])
        world.add(new Collider({ shape, solid: true }));
    for (let n = 0; n < 14; n++)
      world.add(
        new Collider({
          shape: randomShape(random),
          solid: true,
          x: random.range(-60, 140),
          y: random.range(-140, 140),
          rotation: random.range(0, 7),
        }),
      );
    const walker = world.add(
      new Collider({
        shape: randomShape(random),
        x: -120,
        onBegan: (_, { depth }) => near(depth, 0, 1e-4, `round ${round}`),
      }),
    );
    for (let step = 0; step < 60; step++) {
      const reach = random.pick([3, 60, 900]);
      moveAndSlide(walker, random.range(-reach, reach), random.range(-reach, reach));
      world.step();
      assert.ok(Math.max(Math.abs(walker.x), Math.abs(walker.y)) < 150);
    }
  }
});

test.run();
