import { findAllByRole, findByRole, Rect, safeAreaOf, semanticsOf } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GAMES } from '../support/game-rules.js';
import { near } from '../support/near.js';
import { named, Player } from '../support/players.js';

const [UPRIGHT, SIDEWAYS] = [
  { width: 390, height: 800 },
  { width: 844, height: 390 },
];
const SHAPES = [UPRIGHT, SIDEWAYS, { width: 320, height: 568 }, { width: 1920, height: 1080 }];
/** The nodes that the rules move, and the one of them that must stay in sight. */
const PLAYS = {
  shooter: [/saucer|bolt/, (round) => round.turret],
  slingshot: [/acorn|imp/, (round) => round.sling],
  'rope-bridge': [/chassis|crate/, (round) => round.truck.chassis],
  brave: [/hero|goblin/, (round) => round.hero],
  platformer: [/fox|slime/, (round) => round.fox],
};

function boxOf(node) {
  const [left, bottom] = [-node.anchorX * node.width, -node.anchorY * node.height];
  const low = node.localToView({ x: left, y: bottom });
  const high = node.localToView({ x: left + node.width, y: bottom + node.height });
  return new Rect(low.x, low.y, high.x - low.x, high.y - low.y);
}

for (const [id, [moving, subjectOf]] of Object.entries(PLAYS)) {
  const { Game } = GAMES[id];

  test(`${id} plays the same while the screen keeps changing shape, and keeps its subject in sight`, async () => {
    const play = async (shapes) => {
      const player = await Player.of(Game, 'keyboard');
      const { app, driver } = player;
      player.choose('Play');
      driver.down('ArrowRight');
      for (const { width, height } of shapes) {
        driver.resize(width, height);
        assert.ok(safeAreaOf(app).containsPoint(subjectOf(app.round).localToView({ x: 0, y: 0 })));
        driver.press('Space');
        driver.advanceFrames(10);
      }
      return app.round.root.findAll(({ name }) => moving.test(name)).map(({ name, x, y }) => [name, x, y]);
    };
    const steady = await play(SHAPES.map(() => ({ width: 800, height: 600 })));
    assert.ok(steady.length > 1);
    assert.equal(await play(SHAPES), steady);
  });

  test(`the HUD of ${id} keeps clear of notches and of the top centre, even if the phone turns in a pause`, async () => {
    const player = await Player.of(Game, 'touch', { safeInsets: { left: 12, right: 12, bottom: 20 } });
    const { app, driver } = player;
    player.choose('Play');
    const parts = ['button', 'status', 'group'].flatMap((role) => findAllByRole(app, role));
    player.pause();
    for (const { width, height } of SHAPES) {
      driver.resize(width, height);
      const safe = safeAreaOf(app);
      for (const part of parts) {
        const box = boxOf(part);
        const where = `${semanticsOf(part).name} at ${width}x${height}`;
        assert.ok(safe.containsPoint(box) && safe.containsPoint({ x: box.right, y: box.top }), where);
        assert.not.ok(box.intersects(new Rect(width / 2 - 30, height - 52, 60, 52)), where);
      }
    }
  });
}

test('Shooter: on an upright screen the saucers come down from the top, and a tap hits one', async () => {
  const player = await Player.of(GAMES.shooter.Game, 'touch', UPRIGHT);
  const { app, driver } = player;
  player.choose('Play');
  driver.advance(1);
  const [saucer] = named(app.round, 'saucer');
  const before = saucer.localToView({ x: 0, y: 0 });
  driver.advance(1);
  const after = saucer.localToView({ x: 0, y: 0 });
  near(after.x, before.x, 1e-3);
  assert.ok(after.y < before.y - 50);
  driver.tap({ x: after.x, y: after.y - 30 });
  driver.until(() => app.round.hits === 1, 1);
});

test('Platformer: a thumb that is running keeps running as the phone turns', async () => {
  const player = await Player.of(GAMES.platformer.Game, 'touch', SIDEWAYS);
  const { app, driver } = player;
  player.choose('Play');
  player.lean({ x: 1 });
  driver.resize(UPRIGHT.width, UPRIGHT.height);
  driver.advance(0.3);
  assert.ok(app.round.fox.velocity.x > 100);
  assert.ok(boxOf(findByRole(app, 'button', 'Jump')).x > UPRIGHT.width / 2);
});

test.run();
