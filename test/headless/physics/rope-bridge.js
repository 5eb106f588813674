// The sandbox's example. games.test.js drives the whole course with each device.
import { RigidBody } from 'hazel-web/physics';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GOAL, START } from '../../../sandbox/examples/rope-bridge/course.ts';
import { RopeBridge } from '../../../sandbox/examples/rope-bridge/rope-bridge.ts';
import { near } from '../../support/near.js';
import { named, Player } from '../../support/players.js';

async function playing() {
  const player = await Player.of(RopeBridge, 'keyboard', { frameRate: 20 });
  player.choose('Play');
  return Object.assign(player, { round: player.app.round, truck: player.app.round.truck });
}

const partsOf = (node) => node.findAll((each) => each.getComponent(RigidBody) !== undefined);
/** Moves the truck and its load from the start, which spares the drive. */
function carryTo({ truck, crates }, x, y) {
  for (const part of [...partsOf(truck), ...crates]) {
    part.x += x - START.x;
    part.y += y - START.y;
  }
}
const speedOf = ({ chassis }) => chassis.getComponent(RigidBody).velocity.x;

test('the rope bridge sags under the truck, and rises again behind it', async () => {
  const { driver, round, truck } = await playing();
  const middle = round.bridge.planks[7];
  driver.advance(1);
  const rest = middle.y;
  carryTo(round, 900, 80);
  driver.down('ArrowRight');
  driver.until(() => truck.chassis.x > middle.x, 4);
  assert.ok(middle.y < rest - 10, `${middle.y} against ${rest}`);
  driver.until(() => truck.chassis.x > 1750, 4);
  near(middle.y, rest, 3);
});

const LETTING_GO = {
  'the key is released': ({ driver }) => driver.up('ArrowRight'),
  'focus is lost'(player) {
    player.driver.loseFocus();
    player.driver.regainFocus();
    player.choose('Resume');
  },
};

for (const [what, letGo] of Object.entries(LETTING_GO)) {
  test(`the truck brakes to a stop after ${what}`, async () => {
    const player = await playing();
    player.driver.down('ArrowRight');
    player.driver.until(() => speedOf(player.truck) > 100, 1);
    letGo(player);
    player.driver.advance(1.2);
    near(speedOf(player.truck), 0, 5);
  });
}

const WRECKS = {
  'backs off the cliff': ({ driver }) => driver.down('ArrowLeft'),
  'lies on its roof'({ driver, round, truck }) {
    for (const crate of round.crates) crate.x += 250;
    for (const part of partsOf(truck))
      Object.assign(part, { x: 2 * START.x - part.x, y: 110 - part.y, rotation: Math.PI });
    driver.advance(1);
    assert.ok(round.truck === truck && truck.chassis.y > 0, 'it lies on the road for a moment');
  },
};

for (const [what, wreck] of Object.entries(WRECKS)) {
  test(`a truck that ${what} is replaced by a loaded one at the start`, async () => {
    const player = await playing();
    const { driver, round, truck } = player;
    wreck(player);
    driver.until(() => round.truck !== truck, 4);
    near(round.truck.chassis, START);
    assert.equal([round.cargo.length, named(round, 'crate').length, named(round, 'truck').length], [5, 5, 1]);
  });
}

test('only the crates that are on the truck score at the flag', async () => {
  const { driver, round } = await playing();
  round.crates.at(-1).x -= 200;
  carryTo(round, GOAL.x + 1, GOAL.y + START.y);
  driver.advanceFrames();
  assert.equal([round.ending, round.score], ['You made it!', 900]);
});

test('a finger lifts a crate off the truck', async () => {
  const { driver, round } = await playing();
  driver.touch(round.crates.at(-1)).moveTo({ x: 250, y: 480 });
  driver.advance(0.4);
  assert.equal(round.cargo, round.crates.slice(0, -1));
});
