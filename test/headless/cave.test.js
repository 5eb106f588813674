import { KeyPressedEvent, TouchBeganEvent, TouchEndedEvent } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Cave } from '../../sandbox/examples/cave/cave.ts';
import { appWith } from '../support/spy.js';

function openCave() {
  const cave = new Cave();
  const app = appWith(cave);
  const play = (seconds) => {
    for (let frame = 0; frame < 30 * seconds; frame++) app.step(1 / 30);
  };
  play(0.1);
  return { cave, explorer: cave.explorer, send: (event) => app.window.send(event), play };
}

test('a key walks the explorer until the rock stops them', () => {
  const { explorer, send, play } = openCave();
  send(new KeyPressedEvent('ArrowLeft', 'ArrowLeft'));
  play(2);
  assert.is(Math.round(explorer.x), 380 + 25);
});

test('the explorer walks toward a finger while it is down', () => {
  const { cave, explorer, send, play } = openCave();
  const { x, y } = cave.camera.worldToView({ x: explorer.x + 200, y: explorer.y });
  send(new TouchBeganEvent(0, x, y));
  play(0.4);
  send(new TouchEndedEvent(0, x, y));
  play(0.4);
  assert.ok(Math.abs(explorer.x - (615 + 60)) < 3, `${explorer.x}`);
});

test.run();
