import { audioOf, clamp, distance, HeadlessWindow, loaderOf, TouchBeganEvent, TouchEndedEvent } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Brave } from '../../sandbox/examples/brave/brave.ts';
import { Shooter } from '../../sandbox/examples/shooter/shooter.ts';
import { near } from '../support/near.js';

async function player(Game, seed = 1) {
  const app = new Game(new HeadlessWindow());
  app.random.seed = seed;
  await loaderOf(app).idle();
  const tap = ({ x, y }) => app.window.send(new TouchBeganEvent(0, x, y), new TouchEndedEvent(0, x, y));
  const wait = (seconds) => {
    for (let frame = 0; frame < seconds * 60; frame++) app.step(1 / 60);
  };
  const press = (label) =>
    tap(
      [...app.layers]
        .map(({ root }) => root?.findByName(label))
        .findLast(Boolean)
        .localToView({ x: 0, y: 0 }),
    );
  /** Takes a turn every 0.2 s until a dialog opens, and returns its title. */
  const playOut = (takeTurn) => {
    for (const end = app.time + 120; app.time < end && !app.layers.at(-1).pausesBelow; wait(0.2)) takeTurn?.();
    return app.layers.at(-1).name;
  };
  wait(0.1);
  return { app, tap, wait, press, playOut };
}

const heard = (app) => audioOf(app).history.map(({ name }) => name);
const named = (scene, name) => scene.root.findAll((node) => node.name === name);

test('Shooter is won by aiming, and starts afresh', async () => {
  for (const seed of [1, 2, 3]) {
    const { app, tap, wait, press, playOut } = await player(Shooter, seed);
    const round = app.layers.at(0);
    assert.is(
      playOut(() =>
        named(round, 'saucer')
          .filter(({ x }) => x < 500)
          .slice(0, 1)
          .forEach(tap),
      ),
      'You win!',
    );
    assert.equal([round.hits, round.shields], [12, 3]);
    press('Play again');
    wait(1);
    assert.equal([app.layers.length, app.layers.at(0).hits], [1, 0]);
  }
});

test('in Shooter a hit removes both, whatever leaves the screen is removed, and three escapes lose', async () => {
  const { app, tap, wait, playOut } = await player(Shooter);
  const round = app.layers.at(0);
  wait(3);
  const [target] = named(round, 'saucer');
  tap(target);
  tap({ x: 0, y: 300 });
  const [aimed, stray] = named(round, 'bolt');
  wait(0.4);
  assert.equal([target.parent, aimed.parent, stray.parent, round.hits], [undefined, undefined, undefined, 1]);
  assert.equal([heard(app), named(round, 'score')[0].text], [['music', 'shot', 'shot', 'blast'], '1 / 12']);
  assert.is(named(round, 'explosion')[0].children.at(-1).particleCount, 48);
  assert.is(playOut(), 'They got through');
  assert.equal([heard(app).slice(4), audioOf(app).music], [['breach', 'breach', 'breach', 'lost'], undefined]);
  assert.equal(named(round, 'explosion'), []);
  assert.equal(
    named(round, 'saucer').filter(({ x }) => x <= -45),
    [],
  );
});

test("Brave's hero faces the way he walks, and a second tap redirects him without restarting the walk", async () => {
  const { app, tap, wait } = await player(Brave);
  const { hero } = app.battle;
  tap({ x: 400, y: 140 });
  wait(0.25);
  const { texture, flipX } = hero.body;
  tap({ x: 100, y: 500 });
  assert.ok(hero.body.texture === texture && texture !== hero.body.clip.frames[0].texture);
  assert.equal([flipX, hero.body.flipX, hero.machine.state], [false, true, 'walking']);
  wait(1);
  near(hero, { x: 100, y: 220 });
  assert.is(hero.machine.state, 'idle');
});

test("Brave's buttons and pause dialog never click through, and the pause holds the game", async () => {
  const { app, tap, wait, press } = await player(Brave);
  const { hero } = app.battle;
  press('Attack');
  wait(1);
  assert.is(hero.x, 160);
  tap({ x: 250, y: 140 });
  press('Pause');
  tap({ x: 60, y: 60 });
  wait(2);
  assert.is(hero.x, 160);
  press('Resume');
  wait(1);
  near(hero, { x: 250, y: 140 });
});

test('Brave is won by fighting', async () => {
  for (const seed of [1, 2, 3]) {
    const { app, tap, press, playOut } = await player(Brave, seed);
    const { hero, camera } = app.battle;
    const title = playOut(() => {
      const [foe] = app.battle.goblins
        .filter(({ health }) => health > 0)
        .sort((a, b) => distance(a, hero) - distance(b, hero));
      if (!foe) return;
      const { x, y } = camera.worldToView(foe);
      if (hero.foesInReach().includes(foe)) press('Attack');
      else tap({ x: clamp(x, 0, 640), y });
    });
    assert.is(title, 'The road is clear!');
    assert.ok(camera.x > 1500);
    assert.equal([heard(app).filter((name) => name === 'fall').length, heard(app).at(-1)], [5, 'won']);
    assert.equal(named(app.battle, 'sparks'), []);
  }
});

test('in Brave the dead cannot walk, play their animation and leave, and the game starts afresh', async () => {
  const { app, tap, wait, press, playOut } = await player(Brave);
  const { hero } = app.battle;
  tap({ x: 600, y: 150 });
  while (hero.health > 0 && app.time < 120) wait(1 / 60);
  const { x, body } = hero;
  const firstFrame = body.texture;
  assert.equal([named(app.battle, 'sparks').length > 0, heard(app).slice(-2)], [true, ['swing', 'fall']]);
  tap({ x: 60, y: 60 });
  wait(0.5);
  assert.equal([hero.machine.state, hero.x, body.texture === firstFrame], ['dead', x, false]);
  assert.equal([playOut(), hero.parent], ['You fell', undefined]);
  press('Play again');
  wait(1);
  assert.equal([app.battle.hero.health, app.battle.isAttached, app.layers.length], [100, true, 2]);
  assert.equal(heard(app).slice(-2), ['lost', 'music']);
});

test.run();
