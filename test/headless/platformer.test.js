import { audioOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Platformer } from '../../sandbox/examples/platformer/platformer.ts';
import { near } from '../support/near.js';
import { named, Player, runner } from '../support/players.js';

async function start(frameRate) {
  const player = await Player.of(Platformer, 'keyboard', { frameRate });
  const { app, driver } = player;
  player.choose('Play');
  driver.advance(0.2);
  return { player, app, driver, level: app.round, fox: app.round.fox };
}

test('the meadow can be won at any frame rate', async () => {
  for (const rate of [30, 144]) {
    const { player, app, level, fox } = await start(rate);
    assert.is(player.playOut(runner), 'Home at last!', `at ${rate} Hz the fox got to ${fox.x}, ${fox.y}`);
    assert.ok(level.coins > 5);
    assert.is(level.map.tileLayer('coins').findTiles().length, level.allCoins - level.coins);
    const heard = new Set(audioOf(app).history.map(({ name }) => name));
    for (const sound of ['jump', 'coin', 'spring', 'flag', 'won']) assert.ok(heard.has(sound), sound);
  }
});

test('running without a jump loses every life, and the next level is fresh', async () => {
  const { player, app, level } = await start();
  assert.equal([player.playOut(() => player.lean({ x: 1 })), level.lives], ['Out of lives', 0]);
  player.choose('Play again');
  assert.equal([app.round.allCoins, app.round.lives], [level.allCoins, 3]);
});

test('a held jump is higher than a tap, and goes up through a plank to land on it', async () => {
  const { driver, level, fox } = await start();
  const ground = level.map.tileLayer('ground');
  const plank = ground.findTiles(({ type }) => type === 'plank').find(({ column }) => column < 20);
  const top = ground.cellCenter(plank.column, plank.row);
  const floor = fox.y;
  fox.x = top.x;
  for (const [seconds, landing] of [
    [0.05, floor],
    [0.5, top.y + 8],
  ]) {
    driver.hold('Space', seconds);
    driver.advance(1);
    near(fox.y, landing, 1e-6);
  }
  assert.is(level.coins, 1);
});

test('Down drops the fox through a plank', async () => {
  const { driver, level, fox } = await start();
  const ground = level.map.tileLayer('ground');
  const plank = ground.findTiles(({ type }) => type === 'plank').find(({ column }) => column < 20);
  const floor = fox.y;
  const { x, y } = ground.cellCenter(plank.column, plank.row);
  Object.assign(fox, { x, y: y + 8 });
  driver.advance(0.1);
  assert.ok(fox.isGrounded && fox.y > floor);
  driver.hold('ArrowDown', 0.02);
  driver.advance(0.5);
  near(fox.y, floor, 1e-6);
});

test('the fox runs down a slope with its feet on the ground', async () => {
  const { driver, fox } = await start();
  Object.assign(fox, { x: 79 * 16, y: 9 * 16 });
  driver.down('ArrowRight');
  driver.until(() => (driver.advanceFrames(), assert.ok(fox.isGrounded, `at ${fox.x}`), fox.y < 6 * 16 + 1), 2);
});

test('each lift takes the fox to its far end', async () => {
  const { driver, level, fox } = await start();
  for (const lift of named(level, 'lift')) {
    driver.until(() => lift.x === lift.from.x && lift.y === lift.from.y, 5);
    Object.assign(fox, lift.from);
    driver.until(() => lift.x === lift.to.x && lift.y === lift.to.y, 5);
    near(fox, lift.to, 1e-6);
  }
});

test('a slime is flattened from above, and costs a life from the side', async () => {
  const { driver, level, fox } = await start();
  const [first, second] = named(level, 'slime');
  Object.assign(fox, { x: first.x, y: first.y + 20 });
  driver.advance(0.3);
  assert.equal([first.parent, level.lives], [undefined, 3]);
  driver.advance(1);
  Object.assign(fox, { x: second.x + 4, y: second.y });
  driver.advance(0.1);
  assert.equal([Boolean(second.parent), level.lives], [true, 2]);
});

test.run();
