import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { forSeeds } from '../../support/property.js';
import { fuzzPhysics } from './fuzz.js';

test('whatever a game does, each contact ends once, and those that have not ended are the ones that touch', () =>
  forSeeds(4, (seed) => {
    const { rig, open, faults } = fuzzPhysics(seed, { frames: 120 });
    assert.equal(faults, []);
    for (const [body, others] of open) {
      body.onBegan = (other) => others.push(other);
      body.onEnded = (other) => others.splice(others.indexOf(other), 1);
    }
    rig.app.onError = () => {};
    rig.steps(2);
    for (const body of rig.physics.bodies) {
      const others = new Set(open.get(body));
      if (open.has(body))
        assert.ok(others.size === body.touching.length && body.touching.every((each) => others.has(each)));
    }
  }));

test('extreme values are refused with a message, and never trap', () =>
  forSeeds(6, (seed) => assert.equal(fuzzPhysics(seed, { frames: 120, isExtreme: true }).faults, [])));

test('popping and pushing the scene at any moment changes nothing', () =>
  forSeeds(2, (seed) => {
    const positionsAfter = (between) =>
      fuzzPhysics(seed, { frames: 80, between }).rig.physics.bodies.map(({ position }) => position);
    const popAndPush = ({ app, scene }) => app.frameCount % 7 === 0 && [app.popLayer(scene), app.pushLayer(scene)];
    assert.equal(positionsAfter(popAndPush), positionsAfter(undefined));
  }));
