import * as hz from 'hazel-web';
import { Driver, monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SaveScreen } from '../../sandbox/examples/saves/save-screen.ts';
import { diaryOn } from '../support/save-samples.js';

/** Records the diary. `play` gets a function that presses keys and waits for their results, the driver and the storage. */
async function record(play) {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const storage = new hz.MemorySaveStorage();
  const driver = new Driver(diaryOn(hz, window, { storage }));
  const press = async (...keys) => {
    for (const key of keys) driver.press(key);
    await driver.settle();
    driver.advanceFrames();
  };
  await play(press, driver, storage);
  const recorded = { recording: recorder.stop(), notes: [...driver.app.notes] };
  await driver.settle();
  return { ...recorded, storage };
}

/** Returns a list that gains the name of each call on the storage. */
function watch(storage) {
  const calls = [];
  for (const name of ['list', 'read', 'write', 'remove']) {
    const method = storage[name].bind(storage);
    storage[name] = (...values) => {
      calls.push(name);
      return method(...values);
    };
  }
  return calls;
}

test('a replay has the recorded results, times and failures on the same frames, and uses no storage', async () => {
  const { recording, notes, storage } = await record(async (press, _, memory) => {
    await press('KeyS', 'KeyS', 'KeyE', 'KeyL');
    memory.failure = 'full';
    await press('KeyS', 'KeyL');
  });
  assert.match(notes.join('\n'), /saved at[^]*copied 2[^]*full[^]*loaded \d,\d\n.*listed a \d+,b \d+$/);
  const calls = watch(storage);
  const app = await hz.replay(JSON.stringify(recording), (window) => diaryOn(hz, window, { storage }));
  assert.equal([app.notes, calls], [notes, []]);
});

const endWithCallsPending = async (press, driver) => {
  await press('KeyS');
  driver.press('KeyS');
  driver.press('KeyL');
};

test('calls that the recording left pending stay pending while the app is not stepped', async () => {
  const { recording, notes } = await record(endWithCallsPending);
  const app = await hz.replay(recording, (window) => diaryOn(hz, window));
  await new Promise((resolve) => setTimeout(resolve, 5));
  assert.equal(app.notes, notes);
});

test('an app that goes live finishes pending reads, never repeats a write, and can be replayed again', async () => {
  const { recording, notes, storage } = await record(endWithCallsPending);
  const calls = watch(storage);
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const playback = new hz.Replay(recording, window);
  const app = diaryOn(hz, window, { storage });
  await playback.finish();
  playback.stop();
  app.step(0);
  await app.saves.idle();
  assert.match(app.notes.slice(notes.length).join('\n'), /^\d+: aborted\n\d+: loaded \d,\d$/);
  assert.equal(calls, ['list', 'read']);

  new Driver(app).press('KeyS');
  await app.saves.idle();
  const again = await hz.replay(recorder.stop(), (other) => diaryOn(hz, other, { storage }));
  assert.equal([again.notes, calls], [app.notes, ['list', 'read', 'write']]);
});

test('an app that goes live may have an addSystem and a removeSystem of its own', async () => {
  const { recording, storage } = await record(endWithCallsPending);
  const window = new hz.HeadlessWindow();
  const playback = new hz.Replay(recording, window);
  const app = diaryOn(hz, window, { storage });
  app.addSystem = app.removeSystem = () => assert.unreachable('the app’s own method was called');
  await playback.finish();
  playback.stop();
  app.step(0);
  await app.saves.idle();
  assert.match(app.notes.at(-1), /loaded \d,\d$/);
});

test('a system that saves as a replayed app closes writes nothing', async () => {
  const { recording, storage } = await record((press) => press('KeyS'));
  const calls = watch(storage);
  const window = new hz.HeadlessWindow();
  const playback = new hz.Replay(recording, window);
  const app = diaryOn(hz, window, { storage });
  app.addSystem({ onClose: () => app.saves.save('a', { rolls: [] }) });
  await playback.step();
  app.close();
  await app.saves.idle();
  assert.equal(calls, []);
});

test('code that awaited the last frame of a replay writes nothing', async () => {
  const storage = new hz.MemorySaveStorage();
  const start = (window) => {
    const app = new hz.Application(window);
    const saves = new hz.SaveStore(app, 'game', { storage });
    const autosave = async () => {
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      saves.save('a', 1);
    };
    app.addSystem({ onUpdate: () => void autosave() });
    return app;
  };
  const [recorded, window] = [new hz.HeadlessWindow(), new hz.HeadlessWindow()];
  const recorder = new hz.Recorder(recorded);
  const calls = watch(storage);
  start(recorded).step(0);
  const playback = new hz.Replay(recorder.stop(), window);
  start(window);
  await playback.step();
  playback.stop();
  await new Promise((resolve) => setTimeout(resolve, 5));
  assert.equal(calls, ['write']);
});

test('under the monkey, results arrive in call order', async () => {
  const orders = [];
  const create = (window) => {
    const app = new hz.Application(window);
    const saves = new hz.SaveStore(app, 'game');
    const order = [];
    orders.push(order);
    for (let index = 0; index < 6; index++) void saves.save('a', index).then(() => order.push(index));
    return app;
  };
  await monkey(create, { events: 300 });
  assert.equal(orders[0], [0, 1, 2, 3, 4, 5]);
});

function exampleOn(window, files) {
  const app = new hz.Application(window);
  app.pushLayer(new SaveScreen(files));
  return app;
}

test('in the example the same finds follow a load, and a replay needs no imported file', async () => {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  let file;
  const driver = new Driver(
    exampleOn(window, { download: (_, text) => (file = new Blob([text])), pick: async () => file }),
  );
  const findsOf = (app) => [...app.layers.at(0).mine.finds];
  const tap = async (...names) => {
    for (const name of names) {
      driver.tap({ role: 'button', name });
      await driver.settle();
    }
    return findsOf(driver.app);
  };
  const first = await tap('Dig', 'Save', 'Export', 'Dig', 'Dig', 'Dig', 'Dig');
  assert.equal(await tap('Delete', 'Slot 2: empty', 'Import', 'Load'), first.slice(0, 1));
  assert.equal(await tap('Dig', 'Dig', 'Dig', 'Dig'), first);
  const replayed = await hz.replay(recorder.stop(), (other) =>
    exampleOn(other, { download() {}, pick: async () => {} }),
  );
  assert.equal(findsOf(replayed), first);
});

test.run();
