import { distance, findAllByRole, semanticsOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GAMES } from '../support/game-rules.js';
import { near } from '../support/near.js';
import { Player } from '../support/players.js';

const namesOf = (app, role) => findAllByRole(app, role).map((node) => semanticsOf(node).name);

async function playing(id, device) {
  const player = await Player.of(GAMES[id].Game, device);
  player.choose('Play');
  return Object.assign(player, { round: player.app.round });
}

for (const [id, name] of Object.entries({ brave: 'Attack', platformer: 'Jump', 'rope-bridge': 'Drive' })) {
  test(`${name} gives way to a key, and comes back when the mouse moves`, async () => {
    const { app, driver } = await playing(id, 'keyboard');
    assert.equal(namesOf(app, 'button'), ['Pause']);
    driver.hover({ x: 400, y: 300 });
    assert.ok(namesOf(app, 'button').includes(name));
  });
}

for (const [id, { Game }] of Object.entries(GAMES)) {
  test(`the help of ${id} names the device in use, and Play stays where it is`, async () => {
    const { app, driver } = await Player.of(Game, 'keyboard');
    const help = () => namesOf(app, 'text').join();
    const place = () => findAllByRole(app, 'button')[0].localToView({ x: 0, y: 0 });
    const first = place();
    assert.match(help(), /arrows/);
    driver.tap({ x: 5, y: 5 });
    assert.not.match(help(), /arrows|Space|click/i);
    near(place(), first);
    driver.press('PadNorth');
    assert.match(help(), /stick|trigger/);
    assert.not.match(help(), /arrows|Space|tap|drag/i);
    near(place(), first);
  });

  test(`${id} runs no further frame after the pause key`, async () => {
    const { app, driver, round } = await playing(id, 'keyboard');
    let frames = 0;
    round.schedule(() => frames++);
    driver.advanceFrames(2);
    const before = frames;
    driver.press('Escape');
    assert.equal([app.state, frames], ['paused', before]);
  });
}

test('Brave: a key that came up during a pause takes the hero no step further', async () => {
  const { driver, round } = await playing('brave', 'keyboard');
  driver.down('KeyD');
  driver.advanceFrames(5);
  driver.press('Escape');
  const { x } = round.hero;
  driver.up('KeyD');
  driver.press('Escape');
  driver.advanceFrames(5);
  assert.equal([round.hero.x, round.hero.machine.state], [x, 'idle']);
});

test('Brave: a tap during a swing is walked to after the swing', async () => {
  const player = await playing('brave', 'touch');
  const { driver, round } = player;
  player.choose('Attack');
  driver.tap({ x: 80, y: 100 });
  assert.is(round.hero.machine.state, 'attacking');
  driver.advance(1.2);
  near(round.hero, { x: 80, y: 100 });
});

test('Brave: an attack during a swing follows that swing', async () => {
  const { driver, round } = await playing('brave', 'keyboard');
  let swings = 0;
  round.hero.machine.onChange(({ to }) => (swings += Number(to === 'attacking')));
  driver.press('Space');
  driver.press('Space');
  driver.advance(1.5);
  assert.is(swings, 2);
});

for (const [where, x] of Object.entries({ 'far ahead': 680, 'close behind': 100, 'on the same spot': 160 })) {
  test(`Brave: a tap on a goblin ${where} strikes it once`, async () => {
    const { driver, round } = await playing('brave', 'touch');
    const [goblin] = round.goblins;
    goblin.x = x;
    driver.tap({ x, y: goblin.y + 80 });
    driver.until(() => goblin.health < 30, 5);
    driver.advance(1);
    assert.is(goblin.health, 15);
  });
}

test('Brave: goblins keep apart, even when they corner the hero at the end of the road', async () => {
  const { driver, round } = await playing('brave', 'keyboard');
  const { hero, goblins } = round;
  Object.assign(hero, { x: 50, y: 50 });
  for (const goblin of goblins) Object.assign(goblin, { x: 300, y: 50 });
  driver.advance(0.5);
  for (let look = 0; look < 10; look++, driver.advance(0.3))
    for (const [index, goblin] of goblins.entries())
      for (const other of goblins.slice(index + 1)) assert.ok(distance(goblin, other) > 40);
  assert.ok(hero.health < 100);
});

test('Slingshot: a pull that is let go during the reload fires as soon as the acorn is in', async () => {
  const { driver, round } = await playing('slingshot', 'touch');
  for (let shot = 0; shot < 2; shot++) driver.drag({ x: 100, y: 300 }, { x: 200, y: 300 });
  assert.is(round.sling.acorns, 2);
  driver.advance(0.6);
  assert.equal([round.sling.acorns, round.sling.isPulled], [1, false]);
});

test.run();
