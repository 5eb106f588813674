import { Application, ease, HeadlessWindow, moveBy, Random, SceneLayer, SceneNode } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';

const CURVES = {
  linear: (t) => t,
  quadIn: (t) => t * t,
  quadOut: (t) => t * (2 - t),
  quadInOut: (t) => (t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t)),
  cubicIn: (t) => t * t * t,
};
const STEP = 1 / 16;

test('poses, moves and the order of children match plain records, as nodes come, go, pause and change scenes', () => {
  for (let seed = 1; seed <= 6; seed++) {
    const random = new Random(seed);
    const app = new Application(new HeadlessWindow());
    const roots = [0, 1].map(() => app.pushLayer(new SceneLayer()).root);
    let arrivals = 0;
    const records = Array.from({ length: 90 }, () => ({ node: new SceneNode(), x: 0, rotation: 0, z: 0, moves: [] }));
    const changes = [
      (record) => (record.node.x = record.x = random.range(-1e3, 1e3)),
      (record) => (record.node.rotation = record.rotation = random.pick([-0, 1e300, random.range(-9, 9)])),
      (record) => (record.node.paused = record.isPaused = random.chance(0.3)),
      (record) => {
        const z = random.pick([-1, 0, 1, random.range(-2, 2)]);
        if (z !== record.z) record.arrival = ++arrivals;
        record.node.zOrder = record.z = z;
      },
      (record) => {
        record.node.detach();
        record.root = random.pick([...roots, ...roots, undefined]);
        record.root?.addChild(record.node);
        record.arrival = ++arrivals;
      },
      (record) => {
        const move = {
          curve: random.pick(Object.keys(CURVES)),
          steps: random.integer(1, 30),
          way: random.range(-99, 99),
        };
        record.node.runAction(ease(moveBy(move.steps * STEP, { x: move.way, y: 0 }), move.curve));
        record.moves.push({ ...move, done: 0 });
      },
    ];

    for (let round = 0; round < 80; round++) {
      for (let n = random.integer(0, 60); n > 0; n--) random.pick(changes)(random.pick(records));
      // A crowd that comes and goes gives every survivor a new place in storage.
      if (round === 40)
        for (const node of Array.from({ length: 5000 }, () => roots[0].addChild(new SceneNode()))) node.detach();
      app.step(STEP);
      for (const record of records) {
        for (const move of record.root && !record.isPaused ? record.moves : []) {
          const curve = CURVES[move.curve];
          if (move.done < move.steps)
            record.x += move.way * (curve((move.done + 1) / move.steps) - curve(move.done++ / move.steps));
        }
        near(record.node.x, record.x, 1e-9);
        assert.ok(Object.is(record.node.rotation, record.rotation));
      }
      if (random.chance(0.7)) continue; // Unread changes must pile up safely too.
      for (const root of roots) {
        const expected = records
          .filter((record) => record.root === root)
          .sort((a, b) => a.z - b.z || a.arrival - b.arrival);
        assert.equal(
          root.children.map((child) => expected.findIndex(({ node }) => node === child)),
          [...expected.keys()],
        );
      }
    }
  }
});

test.run();
