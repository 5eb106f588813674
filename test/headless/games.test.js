import { audioOf, findAllByRole, Sound, semanticsOf } from 'hazel-web';
import { monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GAMES } from '../support/game-rules.js';
import { DEVICES, gunner, knight, Player, runner, slinger, trucker } from '../support/players.js';

const WINS = {
  shooter: [gunner, 'You win!'],
  brave: [knight, 'The road is clear!'],
  platformer: [runner, 'Home at last!'],
  slingshot: [slinger, 'The imps are gone!'],
  'rope-bridge': [trucker, 'You made it!'],
};
const namesOf = (app, role) => findAllByRole(app, role).map((node) => semanticsOf(node).name);

for (const [id, { Game, check }] of Object.entries(GAMES)) {
  const [takeTurn, victory] = WINS[id];

  for (const device of DEVICES) {
    test(`${id} goes from its title, through a pause and a win, back to its title by ${device} alone`, async () => {
      const player = await Player.of(Game, device);
      const { app, driver } = player;
      assert.equal(namesOf(app, 'heading'), [Game.name.replace(/\B[A-Z]/g, ' $&')]);
      player.choose('Play');
      player.pause();
      assert.equal([app.state, namesOf(app, 'button')], ['paused', ['Resume', 'Quit']]);
      player.choose('Sound', 'switch');
      assert.equal([app.settings.get('sound'), audioOf(app).master.muted], [false, true]);
      player.choose('Resume');

      assert.is(player.playOut(takeTurn), victory);
      const { score } = app.round;
      assert.ok(score > 0);
      assert.equal([namesOf(app, 'heading'), namesOf(app, 'text')], [[victory], [`Score: ${score}\nA new best!`]]);
      player.choose('Play again');
      assert.equal([app.state, app.round.score, app.round.ending], ['playing', 0, undefined]);

      player.pause();
      player.choose('Quit');
      driver.advanceFrames();
      assert.equal([app.state, namesOf(app, 'text').at(-1)], ['title', `Best score: ${score}`]);
      assert.equal([app.layers.length, semanticsOf(findAllByRole(app, 'switch')[0]).checked], [2, false]);
    });
  }

  test(`${id} stands still from losing focus until it is resumed, and holds no key afterwards`, async () => {
    const player = await Player.of(Game, 'keyboard');
    const { app, driver } = player;
    const world = () => driver.snapshot().slice(driver.snapshot().indexOf(`layer "${app.round.name}"`));
    driver.loseFocus();
    driver.regainFocus();
    assert.is(app.state, 'title');
    player.choose('Play');
    driver.down('KeyW');
    driver.advanceFrames(5);
    driver.loseFocus();
    const before = world();
    driver.regainFocus();
    driver.tap({ x: 60, y: 60 });
    driver.advance(1);
    assert.equal([app.state, world()], ['paused', before]);
    driver.press('KeyP');
    driver.advance(0.5);
    assert.equal([app.state, app.round.input.isDown('KeyW'), world() === before], ['playing', false, false]);
  });

  test(`${id} stands up to the monkey`, async () => {
    const states = new Set();
    const watch = (app) => check(app, states.add(app.state));
    const events = id === 'rope-bridge' ? 400 : 1200; // Its many joints make each frame dear.
    await monkey((window) => new Game(window), { events, check: watch });
    for (const state of ['title', 'playing', 'paused']) assert.ok(states.has(state), state);
  });
}

test('on-screen controls give way to a key, and come back with a touch', async () => {
  const player = await Player.of(GAMES.platformer.Game, 'touch');
  const { app, driver } = player;
  player.choose('Play');
  assert.ok(namesOf(app, 'button').includes('Jump'));
  driver.press('ArrowRight');
  assert.equal(namesOf(app, 'button'), ['Pause']);
  driver.tap({ x: 400, y: 300 });
  assert.ok(namesOf(app, 'button').includes('Jump'));
});

test('after a click on Pause and on Resume, Space is the game’s again', async () => {
  const { app, driver } = await Player.of(GAMES.brave.Game, 'keyboard');
  for (const name of ['Play', 'Pause', 'Resume']) driver.click({ role: 'button', name });
  driver.press('Space');
  assert.equal([app.state, app.round.hero.machine.state], ['playing', 'attacking']);
});

test('a worse round keeps the best score, and fire that goes on does not answer the game-over screen', async () => {
  const player = await Player.of(GAMES.shooter.Game, 'keyboard');
  const { app, driver } = player;
  app.settings.set('best', 5000);
  player.choose('Play');
  driver.hold('ArrowUp', 2);
  driver.down('Space');
  driver.until(() => app.state === 'over');
  driver.advanceFrames();
  driver.up('Space');
  driver.advanceFrames();
  assert.equal([app.state, app.settings.get('best')], ['over', 5000]);
  assert.equal(namesOf(app, 'text'), [`Score: ${app.round.score}\nBest: 5000`]);
});

for (const [id, { Game }] of Object.entries(GAMES)) {
  test(`a player who is still tapping Space does not dismiss the game-over screen of ${id}`, async () => {
    const player = await Player.of(Game, 'keyboard');
    const { app, driver } = player;
    player.choose('Play');
    app.round.finish('The end', new Sound({ duration: 1 }));
    driver.until(() => app.state === 'over');
    for (let taps = 0; taps < 3; taps++) {
      driver.press('Space');
      driver.advance(0.1);
    }
    assert.is(app.state, 'over');
  });
}

test.run();
