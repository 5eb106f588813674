import { audioOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Brave } from '../../sandbox/examples/brave/brave.ts';
import { near } from '../support/near.js';
import { knight, named, Player } from '../support/players.js';

const heard = (app) => audioOf(app).history.map(({ name }) => name);

async function start(device, seed) {
  const player = await Player.of(Brave, device, { seed });
  player.choose('Play');
  return { player, app: player.app, driver: player.driver, hero: player.app.round.hero };
}

test('the hero faces the way he walks, and a second tap redirects him without restarting the walk', async () => {
  const { driver, hero } = await start('touch');
  driver.tap({ x: 400, y: 140 });
  driver.advance(0.25);
  const { texture, flipX } = hero.body;
  driver.touch({ x: 100, y: 400 }).lift();
  assert.ok(hero.body.texture === texture && texture !== hero.body.clip.frames[0].texture);
  assert.equal([flipX, hero.body.flipX, hero.machine.state], [false, true, 'walking']);
  driver.advance(1);
  near(hero, { x: 100, y: 220 });
  assert.is(hero.machine.state, 'idle');
});

test('a held key walks him at his pace, and he stops as it comes up', async () => {
  const { driver, hero } = await start('keyboard');
  driver.hold('KeyD', 0.25);
  driver.advance(0.5);
  near(hero, { x: 160 + 220 * 0.25, y: 140 }, 1e-6);
  assert.is(hero.machine.state, 'idle');
});

test('the buttons and the pause screen never click through, and a walk goes on after a pause', async () => {
  const { player, driver, hero } = await start('touch');
  player.choose('Attack');
  assert.is(hero.machine.state, 'attacking');
  driver.advance(1);
  assert.is(hero.x, 160);
  driver.tap({ x: 250, y: 140 });
  player.pause();
  const { x } = hero;
  driver.tap({ x: 60, y: 60 });
  driver.advance(2);
  assert.ok(hero.x === x && x < 200);
  player.choose('Resume');
  driver.advance(1);
  near(hero, { x: 250, y: 140 });
});

test('it is won by fighting, whatever the goblins’ luck', async () => {
  for (const seed of [2, 3]) {
    const { player, app, hero } = await start('touch', seed);
    assert.is(player.playOut(knight), 'The road is clear!');
    assert.ok(app.round.camera.x > 1500);
    assert.equal([heard(app).filter((name) => name === 'fall').length, heard(app).at(-1)], [5, 'won']);
    assert.equal([named(app.round, 'sparks'), app.round.score], [[], 500 + 5 * hero.health]);
  }
});

test('the dead cannot walk, play their animation and leave, and the game starts afresh', async () => {
  const { player, app, driver, hero } = await start('touch');
  driver.tap({ x: 600, y: 150 });
  driver.until(() => hero.health === 0, 120);
  const { x, body } = hero;
  const firstFrame = body.texture;
  assert.equal([named(app.round, 'sparks').length > 0, heard(app).slice(-2)], [true, ['swing', 'fall']]);
  driver.tap({ x: 60, y: 60 });
  driver.hold('ArrowLeft', 0.5);
  assert.equal([hero.machine.state, hero.x, body.texture === firstFrame], ['dead', x, false]);
  assert.equal([player.playOut(), hero.parent], ['You fell', undefined]);
  player.choose('Play again');
  assert.equal([app.round.hero.health, app.round.isAttached, app.layers.length], [100, true, 2]);
  assert.equal(heard(app).slice(-2), ['lost', 'music']);
});

test.run();
