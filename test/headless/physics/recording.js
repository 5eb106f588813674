import { readFileSync } from 'node:fs';
import { replay } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PlaygroundGame } from '../../fixtures/replay-physics/playground.js';

// A failure means that Rapier or the stepping has changed, so that players' recordings no longer replay.
test('a stored recording from Chromium, with every shape and joint, verifies frame by frame', async () => {
  const json = readFileSync('test/fixtures/replay-physics/recording.json', 'utf8');
  const game = await replay(json, (window) => new PlaygroundGame(window));
  assert.equal([game.frameCount, JSON.parse(json).checksums.length], [402, 402]);
  for (const name of ['began', 'ended', 'drained', 'drags', 'kicks']) assert.ok(game.scene.counts[name] > 0, name);
  game.close();
});
