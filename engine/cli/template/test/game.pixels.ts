import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HeadlessWindow } from 'hazel-web';
import { Driver, pixelsOf } from 'hazel-web/testing';
import { Game } from '../src/game.js';

/** The green part of a colour, from 0 to 255. The night is dark, so little else has much of it. */
const greenOf = (color: number): number => (color >> 8) & 255;

// A browser repeats the driver's run on the game from hazel-web.config.ts, so the test makes its game in the same way.
await test('the star is drawn, and a pause dims it', async () => {
  const game = new Game(new HeadlessWindow(), { assetFolder: 'public/assets/' });
  const driver = new Driver(game);
  const { star } = await driver.waitFor(() => game.meadow);
  driver.advance(0.5);
  const playing = await pixelsOf(driver);
  assert.ok(greenOf(playing.colorAt(star.x, star.y)) > 160);
  assert.ok(greenOf(playing.colorAt(star.x, star.y + 100)) < 80);

  driver.press('Escape');
  driver.advance(0.5);
  const paused = await pixelsOf(driver);
  assert.ok(greenOf(paused.colorAt(star.x, star.y)) < 130);
  // To compare a whole frame with a stored one: paused.assertMatches('test/paused.png').
});
