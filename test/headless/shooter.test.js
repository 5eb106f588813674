import { audioOf, findByRole } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Shooter } from '../../sandbox/examples/shooter/shooter.ts';
import { near } from '../support/near.js';
import { named, Player } from '../support/players.js';

const heard = (app) => audioOf(app).history.map(({ name }) => name);

test('no saucer comes, and nothing fires, until Play is chosen', async () => {
  const player = await Player.of(Shooter, 'pad');
  const { app, driver } = player;
  driver.tap({ x: 700, y: 560 });
  driver.advance(3);
  assert.equal(named(app.round, 'saucer'), []);
  player.choose('Play');
  driver.advanceFrames(5);
  assert.equal([named(app.round, 'saucer').length, heard(app)], [1, ['music']]);
});

test('a hit removes both, whatever leaves the screen is removed, and three escapes lose', async () => {
  const player = await Player.of(Shooter, 'touch');
  const { app, driver } = player;
  const { round } = app;
  player.choose('Play');
  driver.advance(3);
  const [target] = named(round, 'saucer');
  driver.tap({ x: target.x - 30, y: target.y });
  driver.tap({ x: 0, y: 300 });
  const [aimed, stray] = named(round, 'bolt');
  driver.advance(0.4);
  assert.equal([target.parent, aimed.parent, stray.parent, round.hits], [undefined, undefined, undefined, 1]);
  assert.equal(heard(app), ['music', 'shot', 'shot', 'blast']);
  assert.is(findByRole(app, 'status', /\//).text, '1 / 12');
  assert.is(named(round, 'explosion')[0].children.at(-1).particleCount, 48);
  assert.is(player.playOut(), 'They got through');
  assert.equal([heard(app).slice(4), audioOf(app).music], [['breach', 'breach', 'breach', 'lost'], undefined]);
  assert.equal([...named(round, 'explosion'), ...named(round, 'saucer').filter(({ x }) => x <= -45)], []);
});

test('a stick half over turns the turret half as fast, and a held trigger keeps firing', async () => {
  const player = await Player.of(Shooter, 'pad');
  const { app, driver } = player;
  player.choose('Play');
  driver.hold('PadUp', 0.5);
  const full = app.round.turret.rotation;
  player.lean({ y: -0.5 });
  driver.advance(0.5);
  near(app.round.turret.rotation, full / 2, 1e-6);
  assert.ok(full > 0.5);
  driver.hold('PadRightTrigger', 1);
  assert.is(heard(app).filter((name) => name === 'shot').length, 4);
});

test.run();
