import { audioOf, distance } from 'hazel-web';
import { RigidBody } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Breakable } from '../../sandbox/examples/slingshot/breakable.ts';
import { GRAVITY } from '../../sandbox/examples/slingshot/sling.ts';
import { Slingshot } from '../../sandbox/examples/slingshot/slingshot.ts';
import { near } from '../support/near.js';
import { named, Player, slinger } from '../support/players.js';

const FROM = { x: 200, y: 300 };
const BACK = { x: 130, y: 240 };
const heard = (app) => new Set(audioOf(app).history.map(({ name }) => name));

async function playing(device = 'touch') {
  const player = await Player.of(Slingshot, device);
  player.choose('Play');
  return Object.assign(player, { round: player.app.round, sling: player.app.round.sling });
}

function pullBack({ driver, sling }) {
  const finger = driver.touch(FROM);
  finger.moveTo(BACK);
  driver.advanceFrames();
  assert.ok(sling.isPulled);
  return finger;
}

test('drags win every level, and each level stands unharmed until it is shot at', async () => {
  const player = await playing();
  const { app, driver, round } = player;
  const seen = [];
  const ending = player.playOut(() => {
    if (seen.includes(round.level)) return slinger(player);
    seen.push(round.level);
    const { score } = round;
    const pieces = round.componentsOf(Breakable).map(({ node }) => node);
    const places = pieces.map(({ x, y }) => ({ x, y }));
    driver.until(() => pieces.every((piece) => piece.getComponent(RigidBody).isSleeping), 3);
    near(pieces, places, 2);
    assert.equal([round.score, round.imps], [score, [2, 3, 3][round.level]]);
  });
  assert.equal([ending, seen], ['The imps are gone!', [0, 1, 2]]);
  for (const sound of ['shot', 'knock', 'wood', 'glass', 'imp']) assert.ok(heard(app).has(sound), sound);
});

test('shots that all miss lose the game', async () => {
  const player = await playing();
  const ending = player.playOut(() => player.driver.drag(BACK, FROM));
  assert.equal([ending, player.round.score, player.sling.acorns], ['Out of acorns', 0, 0]);
});

test('an acorn follows the aiming arc', async () => {
  const player = await playing();
  const finger = pullBack(player);
  const { start, velocity } = player.sling;
  finger.lift();
  player.driver.advance(0.5);
  const promised = { x: start.x + velocity.x / 2, y: start.y + velocity.y / 2 + GRAVITY / 8 };
  assert.ok(distance(named(player.round, 'acorn')[0], promised) < 3);
});

const NO_SHOTS = {
  'is cancelled': (finger) => finger.cancel(),
  'goes back to where it began': (finger) => {
    finger.moveTo(FROM);
    finger.lift();
  },
  'is covered by the pause menu': (finger, player) => {
    player.pause();
    player.choose('Resume');
    finger.lift();
  },
};

for (const [what, end] of Object.entries(NO_SHOTS)) {
  test(`a pull that ${what} fires nothing, and the next one fires`, async () => {
    const player = await playing();
    const { driver, sling } = player;
    end(pullBack(player), player);
    driver.advanceFrames();
    assert.equal([sling.isPulled, sling.acorns], [false, 3]);
    driver.drag(FROM, BACK);
    assert.is(sling.acorns, 2);
  });
}

test('a second finger and the fire key leave a pull alone', async () => {
  const player = await playing();
  const { driver, sling } = player;
  pullBack(player);
  const { velocity } = sling;
  driver.drag({ x: 500, y: 300 }, { x: 400, y: 400 });
  driver.press('Space');
  assert.equal([sling.isPulled, sling.velocity, sling.acorns], [true, velocity, 3]);
});

test.run();
