import { postponeWork } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

test('the same work, postponed many times, runs once when its result is read', () => {
  const node = sceneRig().add();
  const work = () => node.x++;
  for (let count = 0; count < 100; count++) postponeWork(node, work);
  assert.is(node.x, 1);
});

test('work that nothing reads runs by the end of a headless frame', () => {
  const { add, steps, log } = sceneRig();
  postponeWork(add(), () => log.push('work'));
  log.push('frame');
  steps(1);
  assert.equal(log, ['frame', 'work']);
});

test.run();
