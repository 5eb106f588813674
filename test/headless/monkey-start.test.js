import * as hz from 'hazel-web';
import { Driver, MonkeyFailure, monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { addButton, raise, rejectionOf } from '../support/tools.js';

class PasswordEvent extends hz.EngineEvent {
  word = 'open sesame';

  get type() {
    return 'Password';
  }

  get categories() {
    return 0;
  }
}

/** Only an event of the app's own opens the vault, which then loads its terms and shows a button. */
class Vault extends hz.Application {
  scene = this.pushLayer(new hz.SceneLayer());
  isOpen = false;
  terms = undefined;

  constructor(window, onButton) {
    super(window);
    this.onButton = onButton;
    this.scene.onSnapshot = () => this.isOpen;
  }

  onEvent(event) {
    if (event instanceof PasswordEvent) void this.open();
    super.onEvent(event);
  }

  async open() {
    this.isOpen = true;
    ({ terms: this.terms } = await hz.loaderOf(this).load({ terms: hz.textAsset('LICENSE') }));
    addButton(this.scene.root, 'take', 100, 100, this.onButton);
  }
}

const create = (window) => new Vault(window);
const replay = { events: [PasswordEvent] };

/** A recording that ends with the vault open, its load unfinished, and every device pressed. */
function record() {
  const window = new hz.HeadlessWindow({ width: 400, height: 300 });
  const recorder = new hz.Recorder(window);
  const driver = new Driver(create(window));
  driver.send(new PasswordEvent());
  driver.down('KeyW');
  driver.stick('left', { x: 1, y: 0 });
  driver.touch({ x: 5, y: 5 });
  driver.mouseDown({ x: 5, y: 5 }, 'right');
  driver.advanceFrames(3);
  return recorder.stop();
}

test('each run begins where the recording ends, with nothing down', async () => {
  const starts = new Map();
  const check = (app) => {
    const { input } = app.scene;
    const isDown = input.touches.size > 0 || ['KeyW', 'PadLeftStickRight', 'right'].some((each) => input.isDown(each));
    if (!starts.has(app)) starts.set(app, [app.isOpen, app.frameCount, app.window.width, isDown]);
  };
  await monkey(create, { from: JSON.stringify(record()), replay, check, events: 100, eventsPerRun: 50 });
  assert.equal([...starts.values()], Array(2).fill([true, 3, 400, false]));
});

test('a load that the recording leaves unfinished arrives when the seed says', async () => {
  const from = record();
  const arrivalWith = async (seed) => {
    let [checks, arrival] = [0, undefined];
    const check = ({ terms }) => {
      checks++;
      if (terms) arrival ??= checks;
    };
    await monkey(create, { from, replay, seed, check, events: 50 });
    return arrival;
  };
  for (const seed of [1, 2, 3]) {
    const arrival = await arrivalWith(seed);
    assert.ok(arrival < 15);
    assert.is(await arrivalWith(seed), arrival);
  }
});

test('a fault shrinks, and its recording replays from the start of the app', async () => {
  const faulty = (window) => new Vault(window, () => raise('The alarm rang.'));
  await monkey(faulty, { events: 200 });
  const failure = await rejectionOf(monkey(faulty, { from: record(), replay }));
  assert.instance(failure, MonkeyFailure);
  assert.match(failure.message, /after the recording and \d+ events. This is enough to cause it:(\n.*){3,4}$/);
  const { message } = await rejectionOf(hz.replay(JSON.stringify(failure.recording), faulty, replay));
  assert.is(message, 'The alarm rang.');
});

test('a recording that differs is refused, unless the replay does not verify', async () => {
  const changed = (window) => Object.assign(create(window), { clearColor: 0x123456 });
  const error = await rejectionOf(monkey(changed, { from: record(), replay }));
  assert.match(error.message, /the recording in "from" does not replay/);
  assert.instance(error.cause, hz.ReplayDifference);
  await monkey(changed, { from: record(), replay: { ...replay, verify: false }, events: 20 });
});

/** Makes apps that show a scene once a file has loaded. */
const loading = (file) => (window) => {
  const app = new hz.Application(window);
  app.pushLayer(new hz.LoadingLayer({ terms: hz.textAsset(file) }, () => app.pushLayer(new hz.SceneLayer())));
  return app;
};

test('warns once of a file that holds the app at its loading screen', async () => {
  const { warn } = console;
  const warnings = [];
  console.warn = (...parts) => warnings.push(parts.join(' '));
  try {
    await monkey(loading('LICENSE'), { events: 30 });
    await monkey(loading('no-terms.txt'), { events: 30 });
  } finally {
    console.warn = warn;
  }
  assert.is(warnings.length, 1);
  assert.match(warnings[0], /monkey: the app is held at its loading screen[^]*no-terms.txt/);
});

test('names the file that keeps a recording from replaying', async () => {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = loading('LICENSE')(window);
  const driver = new Driver(app);
  await driver.waitFor(() => [...app.layers][0] instanceof hz.SceneLayer);
  driver.press('Enter'); // On a failed loading screen, this starts the load again.
  const error = await rejectionOf(monkey(loading('moved/LICENSE'), { from: recorder.stop() }));
  assert.match(error.message, /does not replay on this app: [^]*moved.LICENSE/);
});

test('refuses a start that cannot work', async () => {
  const from = record();
  for (const [options, message] of [
    [{ from }, /own Password event. Pass the class in the option "events"/],
    [{ from: '{}' }, /not a recording/],
    [{ from: 'test/bug.json' }, /monkey: "from" must be .* not a file's path/],
    [{ from: Buffer.from('{}') }, /readFileSync\(path, 'utf8'\)/],
    [{ replay }, /Give "from" too/],
    [{ from, replay, width: 800 }, /sets the view's size, 400 by 300/],
    [{ from, replay: { onError() {} } }, /onError/],
  ])
    assert.match((await rejectionOf(monkey(create, options))).message, message);
});

test.run();
