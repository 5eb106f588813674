import { acos, asin, atan2, cos, exp, ln, mixColors, pow, Random, Rect, rgb, sin, tan, wrapAngle } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';

const random = new Random(3);

test('the portable functions are within 1e-12 of Math, at every scale', () => {
  for (let round = 0; round < 4000; round++) {
    const x = random.range(-1, 1) * 10 ** random.pick([-8, 0, 1, 3, 6, 7, 15, 300]);
    const unit = random.range(-1, 1);
    near(
      [sin(x), cos(x), atan2(x, unit), asin(unit), acos(unit)],
      [Math.sin(x), Math.cos(x), Math.atan2(x, unit), Math.asin(unit), Math.acos(unit)],
      1e-12,
      `at ${x}`,
    );
    const ratios = [
      tan(unit) / Math.tan(unit),
      exp(unit * 700) / Math.exp(unit * 700),
      ln(Math.abs(x)) / Math.log(Math.abs(x)),
      pow(Math.abs(x), unit) / Math.abs(x) ** unit,
    ];
    near(ratios, [1, 1, 1, 1], 1e-12, `at ${x} and ${unit}`);
  }
});

test('they agree with Math at the edges', () => {
  const edges = [0, -0, 1, -1, 2, -3, 0.5, Infinity, -Infinity, Number.NaN];
  const same = (got, want, label) =>
    Number.isNaN(want) ? assert.ok(Number.isNaN(got), label) : near(got, want, 1e-14, label);
  for (const a of edges) {
    for (const [ours, theirs] of [
      [sin, Math.sin],
      [cos, Math.cos],
      [exp, Math.exp],
      [ln, Math.log],
      [asin, Math.asin],
    ])
      same(ours(a), theirs(a), `${theirs.name} ${a}`);
    for (const b of edges) {
      same(atan2(a, b), Math.atan2(a, b), `atan2 ${a} ${b}`);
      same(pow(a, b), a ** b, `pow ${a} ${b}`);
    }
  }
});

test('random numbers are even, stay in range and restart with their seed', () => {
  const counts = [0, 0, 0, 0];
  for (let round = 0; round < 40_000; round++) counts[random.integer(2, 5) - 2]++;
  near(counts, [10_000, 10_000, 10_000, 10_000], 400);
  random.seed = 9;
  assert.is(random.next(), new Random(9).next());
  assert.throws(() => random.pick([]), /empty/);
  assert.throws(() => random.integer(3, 1), /max must be/);
});

test('rectangles include their edges', () => {
  const rect = new Rect(10, 20, 30, 40);
  assert.equal(
    [rect.containsPoint(40, 60), rect.containsPoint({ x: 10, y: 20 }), rect.containsPoint(40.01, 60)],
    [true, true, false],
  );
  assert.equal([rect.intersects(new Rect(40, 60, 5, 5)), rect.intersects(new Rect(0, 0, 9.99, 99))], [true, false]);
});

test('colours mix by channel, and angles wrap', () => {
  assert.is(mixColors(0xff0000, rgb(0, 0, 1), 0.2), 0xcc0033);
  near(wrapAngle(7), 7 - 2 * Math.PI);
});

test.run();
