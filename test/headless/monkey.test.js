import * as hz from 'hazel-web';
import { MonkeyFailure, monkey, snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Form } from '../support/form.js';
import { addButton, raise, rejectionOf } from '../support/tools.js';

/** A maker of apps whose one scene comes after a real load. */
const appWith = (build) => (window) => {
  const app = new hz.Application(window);
  const start = () => build(app.pushLayer(new hz.SceneLayer({ name: 'World' })), app);
  app.pushLayer(new hz.LoadingLayer({ about: hz.jsonAsset('package.json'), terms: hz.textAsset('LICENSE') }, start));
  app.run();
  return app;
};

const eventsIn = ({ entries }) => entries.flatMap((entry) => (entry[0] === 'send' ? entry.slice(1) : []));

/** Buttons that open a dialog, hide each other and change the scene. */
function buildMenus(scene, app) {
  const open = () => {
    const dialog = app.pushOverlay(new hz.SceneLayer({ modal: true }));
    addButton(dialog.root, 'close', 300, 300, () => app.popOverlay(dialog));
  };
  const next = () => {
    const other = new hz.SceneLayer();
    if (hz.replaceScene(scene, other, hz.fadeTransition(0.1))) buildMenus(other, app);
  };
  const opener = addButton(scene.root, 'open', 100, 100, open);
  addButton(scene.root, 'pause', 100, 200, () => (opener.paused = !opener.paused));
  addButton(scene.root, 'next', 100, 300, next);
  scene.onUpdate = () => (opener.rotation += app.random.next() * scene.input.value('KeyJ'));
}

test('finds nothing in a sound app, and a seed gives the same play', async () => {
  const play = async (seed) => {
    const seen = new Set();
    const report = await monkey(appWith(buildMenus), {
      seed,
      events: 2000,
      eventsPerRun: 1000,
      check: (app) => void seen.add(snapshot(app)),
    });
    return { report, seen: [...seen] };
  };
  const first = await play(3);
  assert.ok(first.report.events >= 2000 && first.report.frames > 500 && first.report.runs === 2);
  for (const sight of ['"close"', 'paused', 'rotation=', '"Transition"']) assert.match(first.seen.join(), sight);
  assert.equal(await play(3), first);
  assert.not.equal((await play(4)).report, first.report);
});

test('finds a fault behind a tiny button and a rare key, and shrinks it to a recording that replays', async () => {
  const create = appWith((scene) => {
    const arm = addButton(scene.root, 'arm', 731, 17);
    arm.width = arm.height = 2;
    scene.onUpdate = () => {
      if (scene.input.isDown('F7') && arm.taps > 0) throw new Error(`Fired at ${scene.app.time}`);
    };
  });
  const failure = await rejectionOf(monkey(create, { events: 2000 }));
  assert.instance(failure, MonkeyFailure);
  assert.match(failure.message, /^Fired at[^]*With seed 1[^]*terms" arrives[^]*KeyPressed\(code: "F7"\)/);
  assert.is(eventsIn(failure.recording).length, 3);
  assert.ok(failure.recording.checksums.length <= 2);
  assert.is((await rejectionOf(hz.replay(JSON.stringify(failure.recording), create))).message, failure.cause.message);
});

test("checks the user's invariant: a game that forgets cancels has a stuck key", async () => {
  const create = appWith((scene) => {
    const set = (value) => (code) => code === 'Space' && (scene.isCharging = value);
    scene.addListener(new hz.KeyboardListener({ onPressed: set(true), onReleased: set(false) }), 1);
  });
  const check = (app) => !app.layers.at(0).isCharging || app.layers.at(0).input.isDown('Space');
  const { recording, message } = await rejectionOf(monkey(create, { check }));
  assert.match(message, 'returned false');
  assert.match(
    eventsIn(recording)
      .map(({ type }) => type)
      .join(),
    /^KeyPressed,KeyTyped,Window(LostFocus|Hidden)$/,
  );
  assert.not(check(await hz.replay(recording, create)));
  await monkey(create, { check, events: 500, inputs: ['keyboard', 'touch'] });
});

test('finds nothing in a screen of widgets, and reaches what an awaited dialog guards', async () => {
  const create = (window) => new Form(window);
  await monkey(create, { events: 2000 });
  const check = ({ answers }) => !answers.includes('Yes');
  const { recording } = await rejectionOf(monkey(create, { check }));
  assert.ok(eventsIn(recording).length <= 8);
  assert.equal((await hz.replay(recording, create)).answers, ['Yes']);
});

test('notices when a press sticks in the engine', async () => {
  const create = appWith((scene) => {
    const feed = scene.input.feed.bind(scene.input);
    scene.input.feed = (event) => event instanceof hz.TouchCancelledEvent || feed(event);
  });
  assert.match((await rejectionOf(monkey(create))).message, /layer "World" still has finger \d down after its ending/);
});

test('says so when a fault does not come back, starts again after a quit, and refuses bad options', async () => {
  let frames = 0;
  const flaky = appWith((scene) => (scene.onUpdate = () => assert.is.not(++frames, 20)));
  assert.match((await rejectionOf(monkey(flaky))).message, 'did not cause it again');
  const quits = appWith((scene, app) => addButton(scene.root, 'quit', 50, 50, () => app.close()));
  assert.ok((await monkey(quits, { events: 300 })).runs > 3);
  assert.match((await rejectionOf(monkey(quits, { inputs: ['pen'] }))).message, /an input must be one of touch/);
  assert.match(
    (await rejectionOf(monkey(() => new hz.Application(new hz.HeadlessWindow())))).message,
    /on the window that was given/,
  );
});

/** A maker of apps that start `work(app)` and leave its promise alone. */
const appAwaiting = (work) => (window) => {
  const app = new hz.Application(window);
  void work(app);
  return app;
};
const SHORT_RUNS = { events: 60, eventsPerRun: 2 };

test('the run goes on when the monkey closes an app that awaits a load', async () => {
  let cutShort = 0;
  const create = appAwaiting(async (app) => {
    try {
      for (;;) await hz.loaderOf(app).load({ terms: hz.textAsset('LICENSE') });
    } finally {
      cutShort++;
    }
  });
  const { runs } = await monkey(create, SHORT_RUNS);
  assert.ok(runs > 5 && cutShort === runs);
});

test('the run goes on when code that awaited a dialog finds its app closed', async () => {
  const create = appAwaiting(async (app) => {
    await new hz.Dialog({ title: 'Wait', dismissible: false }).open(app);
    app.pushLayer(new hz.Layer());
  });
  assert.ok((await monkey(create, SHORT_RUNS)).runs > 5);
});

const rejectingOnKey = appAwaiting((app) => {
  const scene = app.pushLayer(new hz.SceneLayer());
  const save = async () => raise('The save failed.');
  scene.addListener(new hz.KeyboardListener({ onPressed: () => void save() }), 1);
});

test('a game’s own unhandled rejection is a failure, with a short recording', async () => {
  const failure = await rejectionOf(monkey(rejectingOnKey));
  assert.instance(failure, MonkeyFailure);
  assert.is(failure.cause.message, 'The save failed.');
  const batches = failure.recording.entries.filter((entry) => entry[0] === 'send');
  assert.equal([batches.length, batches[0][1].type], [1, 'KeyPressed']);
});

test('a load that the game cancels while it awaits it is the game’s own fault', async () => {
  const create = appAwaiting(async (app) => {
    const loading = hz.loaderOf(app).load({ terms: hz.textAsset('LICENSE') });
    loading.cancel();
    await loading;
  });
  assert.is((await rejectionOf(monkey(create))).cause.name, 'AbortError');
});

test('a rejection goes to the monkey whose game made it, and any other to the process', async () => {
  const heard = [];
  const listener = (reason) => heard.push(reason.message);
  process.on('unhandledRejection', listener);
  const runs = Promise.allSettled([monkey(appWith(buildMenus), { events: 500 }), monkey(rejectingOnKey)]);
  void Promise.reject(new Error('Not the game’s.'));
  const outcomes = (await runs).map(({ status }) => status);
  process.off('unhandledRejection', listener);
  assert.equal([outcomes, heard], [['fulfilled', 'rejected'], ['Not the game’s.']]);
});

test('a fault that comes from closing the app says so', async () => {
  const create = appAwaiting(
    async (app) => (await new hz.Dialog({ title: 'Wait', dismissible: false }).open(app)).length,
  );
  assert.match((await rejectionOf(monkey(create, SHORT_RUNS))).message, /It comes from closing the app/);
});

test('a late rejection from an earlier run is reported, but not as the work of the run that met it', async () => {
  let wakeEarlierRun;
  const create = appAwaiting(async () => {
    wakeEarlierRun?.();
    await new Promise((resolve) => (wakeEarlierRun = resolve));
    raise('Too late.');
  });
  assert.match((await rejectionOf(monkey(create, SHORT_RUNS))).message, /^Too late\.[^]*did not cause it again/);
});

test.run();
