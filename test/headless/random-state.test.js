import { readFileSync } from 'node:fs';
import { Application, forkRandom, HeadlessWindow, Random, restoreRandom, saveRandom } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const draw = (random, count = 20) => Array.from({ length: count }, () => random.next());

test('a state that went through JSON gives the app’s generator the same seed and numbers', () => {
  const random = new Random(-(2 ** 40));
  draw(random);
  const json = JSON.stringify(saveRandom(random));
  const app = new Application(new HeadlessWindow());
  assert.is(restoreRandom(app.random, JSON.parse(json)), app.random);
  assert.equal([app.random.seed, draw(app.random)], [random.seed, draw(random)]);
});

test('saving draws nothing, and the state does not follow the generator', () => {
  const random = new Random(3);
  const state = saveRandom(random);
  assert.equal(draw(random), draw(new Random(3)));
  assert.equal(state, saveRandom(new Random(3)));
});

test('a version 1 state gives the numbers and the fork that it always gave', () => {
  const { state, next, forkSeed } = JSON.parse(readFileSync('test/fixtures/saves-v1/random.json', 'utf8'));
  const random = restoreRandom(new Random(), state);
  assert.equal([draw(random, 2), forkRandom(random).seed], [next, forkSeed]);
});

test('drawing from a fork leaves its parent alone, and no two streams share a number', () => {
  const [parent, twin] = [new Random(5), new Random(5)];
  const forks = Array.from({ length: 50 }, () => forkRandom(parent));
  const numbers = forks.flatMap((fork) => draw(fork));
  draw(twin, 100);
  assert.equal(saveRandom(parent), saveRandom(twin));
  assert.is(new Set([...numbers, ...draw(parent)]).size, 51 * 20);
});

test('a bad state throws, and leaves the generator as it was', () => {
  const random = new Random(9);
  const good = saveRandom(new Random(1));
  for (const [state, message] of [
    [undefined, /expected what saveRandom returned, but got undefined/],
    [JSON.stringify(good), /expected what saveRandom returned/],
    [{ ...good, version: 2 }, /version 2, and this release reads 1/],
    [{ ...good, version: '1' }, /its version is "1"/],
    [{ ...good, seed: 0.5 }, /its seed is 0.5/],
    ...[null, [1, 2, 3], Array(4), [1, 2, 3, -1], [1, 2, 3, 2 ** 32], [1, 2, 3, 4n]].map((words) => [
      { ...good, words },
      /four whole numbers/,
    ]),
  ])
    assert.throws(() => restoreRandom(random, state), message);
  assert.equal(saveRandom(random), saveRandom(new Random(9)));
  for (const call of [saveRandom, restoreRandom, forkRandom]) assert.throws(() => call(good), /expected a Random/);
});

test.run();
