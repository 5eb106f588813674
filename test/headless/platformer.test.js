import { Application, audioOf, HeadlessWindow, KeyPressedEvent, KeyReleasedEvent, loaderOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Level } from '../../sandbox/examples/platformer/level.ts';
import { base, manifest } from '../../sandbox/examples/platformer/manifest.ts';
import { near } from '../support/near.js';

async function start(dt = 1 / 60) {
  const app = new Application(new HeadlessWindow());
  const assets = await loaderOf(app).load(manifest, { base });
  const results = [];
  const level = app.pushLayer(new Level(assets, (result) => results.push(result)));
  const hold = (code, isDown) => {
    if (isDown !== level.input.isDown(code)) app.window.send(new (isDown ? KeyPressedEvent : KeyReleasedEvent)(code));
  };
  /** Steps until the level ends or the time is up, taking a turn before each frame. */
  const play = (seconds, takeTurn) => {
    for (const end = app.time + seconds; app.time < end && results.length === 0; app.step(dt)) takeTurn?.();
  };
  play(0.2);
  return { app, assets, level, fox: level.fox, results, hold, play };
}

/** Runs right, and jumps at whatever it sees coming. Over water it stops above a plank. */
function runner({ level, fox, hold }) {
  const ground = level.map.tileLayer('ground');
  const typeAt = (across, up) => ground.tileAt({ x: fox.x + across, y: fox.y + up })?.type ?? '';
  const firstBelow = (across) =>
    Array.from({ length: 12 }, (_, row) => typeAt(across, -2 - 16 * row)).find(Boolean) ?? '';
  const isSafe = (across) => !['', 'spikes'].includes(firstBelow(across));
  return () => {
    const slimes = level.root.findAll(
      ({ name, x, y }) => name === 'slime' && x > fox.x && x < fox.x + 30 && Math.abs(y - fox.y) < 20,
    );
    const isBlocked = (typeAt(12, 14).startsWith('ground') || typeAt(14, 2) === 'spikes') && typeAt(0, 2) !== 'slope';
    hold(
      'Space',
      fox.isGrounded
        ? !level.input.isDown('Space') && (isBlocked || !isSafe(2) || slimes.length > 0)
        : fox.velocity.y > 0,
    );
    hold('ArrowRight', fox.isGrounded || fox.velocity.y > 0 || !isSafe(0) || isSafe(24));
  };
}

test('the meadow is won with the keys alone, at any frame rate', async () => {
  for (const rate of [30, 60, 144]) {
    const game = await start(1 / rate);
    game.play(60, runner(game));
    const { level, results, app, fox } = game;
    assert.equal(results, ['won'], `at ${rate} Hz the fox got to ${fox.x}, ${fox.y} with ${level.lives} lives`);
    assert.ok(level.coins > 5);
    assert.is(level.map.tileLayer('coins').findTiles().length, level.allCoins - level.coins);
    const heard = new Set(audioOf(app).history.map(({ name }) => name));
    for (const sound of ['jump', 'coin', 'spring', 'flag']) assert.ok(heard.has(sound), sound);
  }
});

test('running without a jump loses every life, and the next level is fresh', async () => {
  const { level, assets, results, hold, play } = await start();
  hold('KeyD', true);
  play(60);
  assert.equal([results, level.lives], [['lost'], 0]);
  assert.is(new Level(assets, () => {}).allCoins, level.allCoins);
});

test('a held jump is higher than a tap, and goes up through a plank to land on it', async () => {
  const { level, fox, hold, play } = await start();
  const plank = level.map
    .tileLayer('ground')
    .findTiles(({ type }) => type === 'plank')
    .find(({ column }) => column < 20);
  const top = level.map.tileLayer('ground').cellCenter(plank.column, plank.row);
  const floor = fox.y;
  fox.x = top.x;
  for (const [seconds, landing] of [
    [0.05, floor],
    [0.5, top.y + 8],
  ]) {
    hold('Space', true);
    play(seconds);
    hold('Space', false);
    play(1);
    near(fox.y, landing, 1e-6);
  }
  assert.is(level.coins, 1);
});

test('a slime is flattened from above, and costs a life from the side', async () => {
  const { level, fox, play } = await start();
  const [first, second] = level.root.findAll(({ name }) => name === 'slime');
  Object.assign(fox, { x: first.x, y: first.y + 20 });
  play(0.3);
  assert.equal([first.parent, level.lives], [undefined, 3]);
  play(1);
  Object.assign(fox, { x: second.x + 4, y: second.y });
  play(0.1);
  assert.equal([Boolean(second.parent), level.lives], [true, 2]);
});

test.run();
