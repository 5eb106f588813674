import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { rejectionOf } from '../support/tools.js';

/** A dot moves by `speed` in each frame while the right arrow is down. */
function gameOn(window, speed = 1) {
  const app = new hz.Application(window);
  const scene = app.pushLayer(new hz.SceneLayer());
  const dot = scene.root.addChild(new hz.SceneNode({ name: 'dot' }));
  const modes = [];
  scene.onUpdate = () => {
    modes.push([hz.isReplaying(app), hz.isSeeking(app)].join(' '));
    if (scene.input.isDown('ArrowRight')) dot.x += speed;
  };
  return Object.assign(app, { dot, modes });
}

/** Ten frames, with the arrow down from the fourth. */
function record(options) {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window, options);
  const app = gameOn(window);
  for (let frame = 1; frame <= 10; frame++) {
    if (frame === 4) window.send(new hz.KeyPressedEvent('ArrowRight'));
    app.step(1 / 60);
  }
  return recorder.stop();
}

function startReplay(recording, speed) {
  const window = new hz.HeadlessWindow();
  return { replay: new hz.Replay(recording, window), app: gameOn(window, speed) };
}

test('seek stops at the end of a frame, and by default at the end of the recording', async () => {
  const { replay, app } = startReplay(record());
  await replay.seek(6);
  assert.equal([replay.frame, app.dot.x], [6, 3]);
  await replay.seek();
  assert.equal([replay.isFinished, app.dot.x], [true, 7]);
});

test('seek notes the first difference and goes on', async () => {
  const { replay, app } = startReplay(record(), 2);
  await replay.seek();
  assert.equal([replay.difference.frame, app.dot.x], [4, 14]);
});

test('seek refuses a frame that is past, or beyond the end', async () => {
  const { replay } = startReplay(record());
  await replay.seek(5);
  for (const frame of [4, 11]) assert.match((await rejectionOf(replay.seek(frame))).message, 'from 5 to 10');
  assert.is(replay.frame, 5);
});

test('a game can tell a seek from a replay, and both from live play', async () => {
  const { replay, app } = startReplay(record());
  await replay.seek(1);
  await replay.step();
  replay.stop();
  app.step(0);
  assert.equal(app.modes, ['true true', 'true false', 'false false']);
});

test('a recording with no checksums replays, and finds no difference', async () => {
  const recording = record({ checksums: false });
  const app = await hz.replay(recording, (window) => gameOn(window, 2));
  assert.equal([recording.checksums, app.dot.x], [[], 14]);
});

test('a frame with an empty checksum goes unchecked, and later frames are checked', async () => {
  const recording = record();
  const checksums = recording.checksums.map((checksum, index) => (index < 6 ? '' : checksum));
  const difference = await rejectionOf(hz.replay({ ...recording, checksums }, (window) => gameOn(window, 2)));
  assert.is(difference.frame, 7);
});

test('a replay that ends while the page seemed hidden tells the app that it is shown', async () => {
  const recording = record();
  const entries = [...recording.entries, ['send', { type: 'WindowHidden' }]];
  const { replay, app } = startReplay({ ...recording, entries });
  await replay.seek();
  const trace = new hz.EventTrace(app);
  replay.stop();
  replay.stop();
  assert.equal(
    trace.events.map(({ event }) => event.type),
    ['KeyCancelled', 'WindowShown'],
  );
});

test.run();
