import { boxShape, circleShape } from 'hazel-web';
import { capsuleShape } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';
import { NO_GRAVITY, physicsRig } from '../../support/physics.js';

const at = (x, y = 0) => ({ x, y });
const namesOf = (found) => found.map((each) => (each.body ?? each).node.name).join(' ');

/** Rapier's index learns of a new or moved body only at a step, so each test runs in all three states. */
function queryTest(title, check) {
  for (const state of ['before any step', 'after a step', 'just after a move'])
    test(`${title}, ${state}`, () => {
      const { add, box, ball, steps, physics } = physicsRig(NO_GRAVITY);
      const parent = add({ y: state === 'just after a move' ? 999 : 0 });
      ball(200, 0, { name: 'ball', group: 2, parent });
      box(100, 0, { name: 'box', parent, shape: [boxShape(25, 50, -12.5), boxShape(25, 50, 12.5)] });
      box(300, 0, { name: 'zone', type: 'fixed', sensor: true, parent });
      if (state !== 'before any step') steps(1);
      parent.y = 0;
      check(physics);
    });
}

queryTest('a point finds the bodies whose shapes hold it', (physics) => {
  const found = [at(110, 20), at(209), at(209, 9), at(100, 999)].map((point) => namesOf(physics.queryPoint(point)));
  assert.equal(found, ['box', 'ball', '', '']);
});

queryTest('an area finds bodies oldest first, by mask', (physics) => {
  const rect = { x: 0, y: 0, width: 280, height: 0 };
  assert.equal(
    [-1, 2].map((mask) => namesOf(physics.queryRect(rect, mask))),
    ['ball box zone', 'ball'],
  );
  assert.is(namesOf(physics.queryShape(capsuleShape(80, 10, 50), at(110))), 'ball box');
});

queryTest('a ray hits each body once, nearest first', (physics) => {
  const hits = physics.castRay(at(0, -2), at(400, 2));
  assert.equal([namesOf(hits), hits.map(({ isSensor }) => isSensor)], ['box ball zone', [false, false, true]]);
  near(hits[0], { time: 75 / 400, point: at(75, -1.25), normal: at(-1) }, 1e-4);
  near(physics.castRay(at(110), at(110, 50)), [{ time: 0, normal: at(0, -1) }]);
});

queryTest('a moving shape stops where it touches', (physics) => {
  near(
    physics.castShape(circleShape(5), at(100, 100), at(100, 0)),
    [{ time: 0.7, point: at(100, 30), normal: at(0, 1) }],
    0.02,
  );
});

test('a shape that rests on the ground hits it only when cast into it', () => {
  const { ground, physics } = physicsRig();
  ground();
  const counts = [at(0, 50), at(50, 9.99), at(0, -50)].map(
    (to) => physics.castShape(boxShape(20, 20), at(0, 9.99), to).length,
  );
  assert.equal(counts, [0, 0, 1]);
});

test('a query finds neither a removed nor a disabled body', () => {
  const { box, steps, physics } = physicsRig(NO_GRAVITY);
  const bodies = [box(0, 0), box(100, 0)];
  steps(1);
  bodies[0].node.removeFromParent();
  bodies[1].enabled = false;
  assert.equal(physics.castRay(at(-99, 1), at(200)), []);
});
