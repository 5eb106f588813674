import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findByRole, HeadlessWindow, sceneAsset } from 'hazel-web';
import { Driver, monkey } from 'hazel-web/testing';
import { manifest } from '../src/assets.js';
import { Game } from '../src/game.js';
import type { Meadow } from '../src/meadow.js';
import { schemas } from '../src/schemas.js';

const options = { assetFolder: 'public/assets/', hasTouch: true };

async function start(level = manifest.level): Promise<{ game: Game; driver: Driver; meadow: Meadow }> {
  const game = new Game(new HeadlessWindow(), { ...options, level });
  const driver = new Driver(game);
  return { game, driver, meadow: await driver.waitFor(() => game.meadow) };
}

await test('flying to the star scores', async () => {
  const { game, driver, meadow } = await start();
  driver.down('ArrowRight');
  driver.until(() => meadow.score === 1, 2);
  assert.ok(findByRole(game, 'status', 'Stars: 1'));
});

await test('a key that was held before a pause does not stick', async () => {
  const { driver, meadow } = await start();
  driver.down('ArrowUp');
  driver.tap({ role: 'button', name: 'Pause' });
  const { y } = meadow.firefly;
  driver.up('ArrowUp');
  driver.tap({ role: 'button', name: 'Resume' });
  driver.advance(1);
  assert.equal(meadow.firefly.y, y);
});

await test('the far stars of the scene file turn', async () => {
  const { driver, meadow } = await start(sceneAsset('meadow.scene.json', { schemas }));
  const [star] = meadow.root.findAll((node) => node.name === 'far star');
  driver.advance(1);
  assert.notEqual(star.rotation, 0);
});

await test('random input breaks nothing', async () => {
  await monkey((window) => new Game(window, options), { events: 2000 });
});
