import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Park } from '../../sandbox/examples/crowd/park.ts';
import { appWith } from '../support/spy.js';

test('every agent and the leader reach the goal round a new wall, and none enters a wall', () => {
  const park = new Park();
  const app = appWith(park);
  const { agents, leader, ground } = park;
  for (const row of [13, 14]) ground.setWall({ column: 21, row }, true);
  leader.planTo(park.goal);
  for (let step = 0; step < 400 && [leader, ...agents].some(({ arrivals }) => arrivals === 0); step++) {
    const before = agents.map(({ x, y, arrivals }) => ({ x, y, arrivals }));
    app.step(0.1);
    // An agent that is in a wall starts again elsewhere, which only those that began in one may need.
    const hasJumped = ({ x, y, arrivals }, at) =>
      arrivals === agents[at].arrivals &&
      ground.costAt(x, y) < Infinity &&
      Math.hypot(x - agents[at].x, y - agents[at].y) > 20;
    assert.not(before.some(hasJumped));
  }
  assert.equal([agents.filter(({ arrivals }) => arrivals > 0).length, leader.arrivals > 0], [300, true]);
});

test.run();
