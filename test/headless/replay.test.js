import { readFileSync } from 'node:fs';
import * as hz from 'hazel-web';
import { Driver, snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BonusEvent, Orchard } from '../fixtures/replay-v1/orchard.js';
import { raise, rejectionOf } from '../support/tools.js';

const fixture = readFileSync('test/fixtures/replay-v1/recording.json', 'utf8');
const playOrchard = (recording, options) =>
  hz.replay(recording, (window) => new Orchard(window), { events: [BonusEvent], ...options });
const frameOf = ({ entries }, index) => entries.slice(0, index).filter((entry) => typeof entry === 'number').length + 1;

/** Records `act(app)` on an app with one scene, which `build(scene, app)` fills. `scene.log` is its state. */
async function record(build, act) {
  const create = (window) => {
    const app = new hz.Application(window);
    const scene = app.pushLayer(Object.assign(new hz.SceneLayer({ name: 'World' }), { log: [] }));
    scene.onSnapshot = () => scene.log;
    build(scene, app);
    return app;
  };
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = create(window);
  await act(app, new Driver(app));
  app.step(0);
  return { json: JSON.stringify(recorder.stop()), create, log: app.layers.at(0).log, app };
}

test('the version 1 fixture, recorded in Chromium, opens and replays', async () => {
  const app = await playOrchard(fixture);
  assert.is(app.frameCount, hz.parseRecording(fixture).checksums.length);
  assert.equal([app.frameCount, app.field.score, app.window.width], [178, 510, 460]);
});

test('with one key or the seed changed, the first differing frame and its node are named', async () => {
  const recording = JSON.parse(fixture);
  const index = recording.entries.findLastIndex((entry) => entry[1]?.type === 'KeyPressed');
  recording.entries[index][1].data.code = 'ArrowLeft';
  const difference = await rejectionOf(playOrchard(recording));
  assert.instance(difference, hz.ReplayDifference);
  // The key acts in the next fixed update, which a frame of just under 1/60 s may lack.
  assert.ok([0, 1].includes(difference.frame - frameOf(recording, index)));
  assert.match(difference.message, `at frame ${difference.frame}. It differs in ColorNode "basket" of layer "Field"`);
  assert.ok((await playOrchard(recording, { verify: false })).frameCount > difference.frame);
  assert.match((await rejectionOf(playOrchard({ ...JSON.parse(fixture), seed: 5 }))).message, /frame 1\..*app\.random/);
});

test('when several nodes differ at once, the next detailed checksum names the first', async () => {
  let push = 1;
  const build = (scene) => {
    const nodes = ['a', 'b', 'c'].map((name) => scene.root.addChild(new hz.SceneNode({ name })));
    scene.scheduleOnce(() => nodes.slice(1).forEach((node) => (node.x += push)), 0.5);
  };
  const { json, create } = await record(build, (_, driver) => driver.advanceFrames(100));
  push = 2;
  assert.match(
    (await rejectionOf(hz.replay(json, create))).message,
    /at frame 30\. By frame 60 it differs in SceneNode "b"/,
  );
});

test('an app that closes before its recording ends is a difference', async () => {
  let quits = false;
  const build = (scene, app) => (scene.onEvent = () => quits && app.close());
  const { json, create } = await record(build, (_, driver) => driver.press('Escape'));
  quits = true;
  assert.match((await rejectionOf(hz.replay(json, create))).message, /at frame 1\. .* the app has closed/);
});

test('a damaged or newer recording gives a clear error', () => {
  const good = JSON.parse(fixture);
  const withEntry = (entry) => ({ ...good, entries: [...good.entries, entry] });
  for (const [recording, message] of [
    [fixture.slice(0, 500), /damaged: it is not JSON/],
    ['null', /not a recording/],
    [{ entries: [] }, /not a recording/],
    [{ ...good, version: 3 }, /version 3, .* Update hazel-web/],
    [{ ...good, seed: '1' }, /its seed is "1"/],
    [{ ...good, width: -1 }, /its size/],
    [{ ...good, entries: good.entries.slice(0, 50) }, /checksums for \d+ frames/],
    [{ ...good, checksums: [7] }, /checksum of frame 1/],
    [withEntry(-1), /in entry \d+, -1 is neither/],
    [withEntry(['send']), /is neither/],
    [withEntry(['send', { type: 'Sneeze' }]), /no built-in event "Sneeze"/],
    [withEntry(['send', { type: 'TouchBegan', data: { id: 0, x: 'far' } }]), /x must be a finite number/],
    [withEntry(JSON.parse('["send", {"type": "BackPressed", "data": {"__proto__": {}}}]')), /no field "__proto__"/],
  ])
    assert.throws(() => hz.parseRecording(recording), message);
});

test('a recording knows every built-in event class', () => {
  const kinds = Object.values(hz).filter((each) => each.prototype instanceof hz.EngineEvent && each.prototype.type);
  const types = kinds.filter((kind) => Object.hasOwn(kind.prototype, 'type')).map((kind) => kind.prototype.type);
  assert.ok(types.length > 30);
  for (const type of types) {
    const entries = [['send', { type, data: { nonsense: 1 } }]];
    assert.throws(() => hz.parseRecording({ ...JSON.parse(fixture), entries }), /has no field "nonsense"/);
  }
});

test('own events count once, whether sent from a callback, by the app outside one, or by the page', async () => {
  class Ping extends hz.EngineEvent {
    constructor(from) {
      super();
      this.from = from;
    }
  }
  const build = (scene, app) => {
    scene.onEvent = (event) => event instanceof Ping && scene.log.push(event.from.name);
    scene.scheduleOnce(() => app.window.send(new Ping({ name: 'callback' })), 0);
    app.window.send(new Ping(scene.root));
    void Promise.resolve().then(() => app.window.send(new Ping({ name: 'promise' })));
    setTimeout(() => app.window.send(new Ping({ name: 'timer' })), 5);
  };
  const { json, create, log } = await record(build, async (app, driver) => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    driver.advanceFrames(2);
    app.window.send(new Ping({ name: 'page' }));
  });
  assert.equal(log, ['root', 'promise', 'timer', 'callback', 'page']);
  assert.not.match(json, 'callback');
  assert.equal((await hz.replay(json, create, { events: [Ping] })).layers.at(0).log.slice(), log);
  assert.match(
    (await rejectionOf(hz.replay(json, create))).message,
    /own Ping event\. Pass the class in the option "events"/,
  );
});

test('an own event can choose what is saved, and one that JSON cannot hold says so', async () => {
  class Dated extends hz.EngineEvent {
    #date = new Date(5);
    static fromJSON = (time) => Object.assign(new Dated(), { time });
    toJSON = () => this.#date.getTime();
    time = 5;
  }
  class Chord extends hz.KeyPressedEvent {}
  class Heavy extends hz.EngineEvent {
    load = new Map();
  }
  const build = (scene) =>
    (scene.onEvent = (event) => scene.log.push([event.constructor.name, event.time ?? event.code]));
  const events = [Dated, Chord, Heavy];
  const good = await record(build, (_, driver) => driver.send(new Dated(), new Chord('KeyA')));
  assert.equal((await hz.replay(good.json, good.create, { events })).layers.at(0).log, [
    ['Dated', 5],
    ['Chord', 'KeyA'],
  ]);
  const bad = await record(build, (_, driver) => driver.send(new Heavy()));
  assert.match(
    (await rejectionOf(hz.replay(bad.json, bad.create, { events }))).message,
    /Heavy event had fields that JSON cannot hold/,
  );
});

test('code after an await runs where it did, and values come back in their order', async () => {
  let counter = 0;
  const build = (scene, app) => {
    const read = () => scene.log.push(hz.recordedValue(app, 'counter', () => Math.floor(counter++ / 3)));
    scene.onEvent = () => void Promise.resolve().then(() => scene.log.push(`awaited at ${app.frameCount}`));
    scene.onUpdate = () => [read(), read(), scene.log.push(app.window.width)];
  };
  const { json, create, log } = await record(build, async (_, driver) => {
    driver.resize(300, 200);
    driver.advanceFrames(2);
    await driver.settle();
    driver.send(new hz.BackPressedEvent());
    await driver.settle();
  });
  assert.equal(
    log.filter((each) => typeof each === 'string'),
    ['awaited at 3', 'awaited at 3'],
  );
  assert.equal((await hz.replay(json, create)).layers.at(0).log, log);
});

test('a replay waits for a slow arrival, holds a quick one back, and names one that never starts', async () => {
  let delay = 5;
  const build = (scene, app) => {
    if (delay < 0) return;
    const arrival = hz.recordedArrival(
      app,
      'level',
      delay ? new Promise((done) => setTimeout(done, delay)) : Promise.resolve(),
    );
    void arrival.then(() => scene.log.push(app.frameCount));
  };
  const { json, create } = await record(build, async (_, driver) => {
    driver.advanceFrames(7);
    await new Promise((resolve) => setTimeout(resolve, 30));
  });
  for (delay of [0, 60]) assert.equal((await hz.replay(json, create)).layers.at(0).log, [7]);
  delay = -1;
  assert.match((await rejectionOf(hz.replay(json, create))).message, /after frame 7: "app:level" should arrive/);
});

test("a replay throws the app's error, or hands it to onError, and can go a frame at a time", async () => {
  const build = (scene) => scene.scheduleOnce(() => raise('the bug'), 0.05);
  const { json, create, app } = await record(build, (_, driver) =>
    assert.throws(() => driver.advanceFrames(9), /the bug/),
  );
  assert.is((await rejectionOf(hz.replay(json, create))).message, 'the bug');
  const errors = [];
  assert.is(snapshot(await hz.replay(json, create, { onError: (error) => errors.push(error) })), snapshot(app));
  assert.is(errors.length, 1);

  const window = new hz.HeadlessWindow();
  const playback = new hz.Replay(json, window);
  const stepped = create(window);
  await Promise.all([playback.step(), playback.step()]);
  assert.equal([stepped.frameCount, playback.frame, playback.isFinished], [2, 2, false]);
  playback.stop();
});

test('a key that the recording left down is cancelled when live input takes over', async () => {
  const { json, create } = await record(
    () => undefined,
    (_, driver) => driver.down('KeyA'),
  );
  assert.ok((await hz.replay(json, create)).layers.at(0).input.isDown('KeyA'));
  const window = new hz.HeadlessWindow();
  const playback = new hz.Replay(json, window);
  const { input } = create(window).layers.at(0);
  await playback.finish();
  window.send(new hz.KeyPressedEvent('KeyB'));
  playback.stop();
  window.send(new hz.KeyPressedEvent('KeyC'));
  assert.equal(
    ['KeyA', 'KeyB', 'KeyC'].map((key) => input.isDown(key)),
    [false, false, true],
  );
});

test('a recorder must come before its app, and ends with it', () => {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  assert.throws(() => recorder.recording, /no Application yet/);
  const app = new hz.Application(window, { seed: 9 });
  assert.throws(() => new hz.Recorder(window), /already has its Application/);
  assert.throws(() => new hz.Recorder(app), /expected a window or a canvas/);
  app.step(0.5);
  app.close();
  assert.equal([recorder.isRecording, recorder.recording.seed, recorder.recording.entries], [false, 9, [0.5]]);
});

test.run();
