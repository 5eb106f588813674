import { clamp, distance, HeadlessWindow, TouchBeganEvent, TouchEndedEvent } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Brave } from '../../sandbox/examples/brave/brave.ts';
import { Shooter } from '../../sandbox/examples/shooter/shooter.ts';
import { near } from '../support/near.js';

function player(Game, seed = 1) {
  const app = new Game(new HeadlessWindow());
  app.random.seed = seed;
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

const named = (scene, name) => scene.root.findAll((node) => node.name === name);

test('Shooter is won by aiming, and starts afresh', () => {
  for (const seed of [1, 2, 3]) {
    const { app, tap, wait, press, playOut } = player(Shooter, seed);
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

test('in Shooter a hit removes both, whatever leaves the screen is removed, and three escapes lose', () => {
  const { app, tap, wait, playOut } = player(Shooter);
  const round = app.layers.at(0);
  wait(3);
  const [target] = named(round, 'saucer');
  tap(target);
  tap({ x: 0, y: 300 });
  const [aimed, stray] = named(round, 'bolt');
  wait(0.4);
  assert.equal([target.parent, aimed.parent, stray.parent, round.hits], [undefined, undefined, undefined, 1]);
  assert.is(playOut(), 'They got through');
  assert.equal(
    named(round, 'saucer').filter(({ x }) => x <= -45),
    [],
  );
});

test("Brave's hero faces the way he walks, and a second tap redirects him without restarting the walk", () => {
  const { app, tap, wait } = player(Brave);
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

test("Brave's buttons and pause dialog never click through, and the pause holds the game", () => {
  const { app, tap, wait, press } = player(Brave);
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

test('Brave is won by fighting', () => {
  for (const seed of [1, 2, 3]) {
    const { app, tap, press, playOut } = player(Brave, seed);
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
  }
});

test('in Brave the dead cannot walk, play their animation and leave, and the game starts afresh', () => {
  const { app, tap, wait, press, playOut } = player(Brave);
  const { hero } = app.battle;
  tap({ x: 600, y: 150 });
  while (hero.health > 0 && app.time < 120) wait(1 / 60);
  const { x, body } = hero;
  const firstFrame = body.texture;
  tap({ x: 60, y: 60 });
  wait(0.5);
  assert.equal([hero.machine.state, hero.x, body.texture === firstFrame], ['dead', x, false]);
  assert.equal([playOut(), hero.parent], ['You fell', undefined]);
  press('Play again');
  wait(1);
  assert.equal([app.battle.hero.health, app.battle.isAttached, app.layers.length], [100, true, 2]);
});

test.run();
