import {
  Application,
  AppWindow,
  addLayerHooks,
  audioOf,
  CustomListener,
  Dialog,
  EngineEvent,
  EventTrace,
  HeadlessWindow,
  isLayerPushed,
  KeyboardListener,
  KeyPressedEvent,
  KeyReleasedEvent,
  loaderOf,
  MouseButtonPressedEvent,
  Profiler,
  Recorder,
  Replay,
  recordedValue,
  removeLayer,
  replay,
  SceneLayer,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith, layerWith } from '../support/spy.js';

const tap = (app, code) => app.window.send(new KeyPressedEvent(code), new KeyReleasedEvent(code));
const logging = (log, name) => layerWith({ onEvent: ({ type }) => log.push(`${name}.${type}`) }, { name });
const fail = () => {
  throw new Error('broken');
};

test('systems update in order before any layer, even under a layer that pauses', () => {
  const log = [];
  const app = appWith(layerWith({ onFixedUpdate: () => log.push('layer') }, { pausesBelow: true }));
  for (const name of ['a', 'b']) app.addSystem({ onUpdate: (dt) => log.push(`${name} ${dt}`) });
  app.step(0.02);
  assert.equal(log, ['a 0.02', 'b 0.02', 'layer']);
});

test('a system that is removed during a frame is not called again, and one that is added starts with the next', () => {
  const log = [];
  const app = appWith();
  const first = app.addSystem({
    onUpdate() {
      app.removeSystem(second);
      app.removeSystem(first);
      app.addSystem({ onUpdate: () => log.push('added') });
    },
  });
  const second = app.addSystem({ onUpdate: () => log.push('removed'), onClose: () => log.push('closed') });
  app.step(0);
  assert.equal(log, []);
  app.step(0);
  app.close();
  assert.equal(log, ['added']);
});

test('systems close once, after the layers, even if one throws', () => {
  const log = [];
  const app = appWith(layerWith({ onDetach: () => log.push('layer') }));
  app.addSystem({ onClose: fail });
  app.addSystem({ onClose: () => log.push('system') });
  assert.throws(() => app.close(), /broken/);
  app.close();
  assert.equal(log, ['layer', 'system']);
});

test('a system that throws stops neither the others nor the frame', () => {
  const log = [];
  const app = appWith(layerWith({ onUpdate: () => log.push('layer') }));
  app.addSystem({ onUpdate: fail });
  app.addSystem({ onUpdate: () => log.push('system') });
  assert.throws(() => app.step(0), /broken/);
  assert.equal(log, ['system', 'layer']);
});

test('press filters combine, and each keeps a whole press from a layer', () => {
  const log = [];
  const app = appWith(...['a', 'b', 'c'].map((name) => logging(log, name)));
  const [first] = ['a', 'c'].map((name) => app.addSystem({ filterPress: (_event, layer) => layer.name !== name }));
  app.window.send(new KeyPressedEvent('KeyA'));
  app.removeSystem(first);
  app.window.send(new KeyReleasedEvent('KeyA'));
  assert.equal(log.splice(0), ['b.KeyPressed', 'b.KeyReleased']);
  app.window.send(new KeyPressedEvent('KeyA'));
  assert.equal(log, ['b.KeyPressed', 'a.KeyPressed']);
});

test('addSystem refuses a non-object, a hook that is no function, a second add and a closed app', () => {
  const app = appWith();
  const system = app.addSystem({});
  assert.throws(() => app.addSystem(fail), /addSystem: expected an object/);
  assert.throws(() => app.addSystem({ onUpdate: 1 }), /addSystem: onUpdate/);
  assert.throws(() => app.addSystem(system), /already been added/);
  app.close();
  assert.throws(() => app.addSystem({}), /addSystem: this Application is closed/);
});

test('the engine never calls a subclass’s own addSystem or removeSystem', () => {
  class Game extends Application {
    addSystem = fail;
    removeSystem = fail;
  }
  const window = new HeadlessWindow();
  const recorder = new Recorder(window);
  const app = new Game(window);
  audioOf(app);
  loaderOf(app);
  new Profiler(app).stop();
  const dialog = new Dialog({ title: 'Sure?', choices: ['Yes'] });
  void dialog.open(app);
  app.step(0);
  app.window.send(new MouseButtonPressedEvent('left', 1, 1));
  dialog.close();
  app.close();
  assert.is(recorder.recording.checksums.length, 1);
});

test('a recorder and a replay share an app, whichever is made first and whichever stops first', async () => {
  const play = (window, read) => {
    const app = new Application(window);
    app.values = [];
    app.pushLayer(layerWith({ onEvent: () => app.values.push(recordedValue(app, 'value', read)) }));
    return app;
  };
  const first = new HeadlessWindow({ width: 320 });
  const original = new Recorder(first);
  const recorded = play(first, () => 'recorded');
  tap(recorded, 'KeyA');
  recorded.step(0.1);
  const recording = original.stop();

  for (const isRecorderFirst of [true, false]) {
    const window = new HeadlessWindow();
    const early = isRecorderFirst && new Recorder(window);
    const playback = new Replay(recording, window);
    const recorder = early || new Recorder(window);
    const app = play(window, () => 'live');
    const trace = new EventTrace(app);
    tap(app, 'KeyB');
    await playback.finish();
    assert.equal(JSON.stringify(recorder.recording), JSON.stringify(recording));
    for (const tool of isRecorderFirst ? [recorder, playback] : [playback, recorder]) tool.stop();
    app.values.length = 0;
    tap(app, 'KeyC');
    assert.equal([app.values, window.width, trace.events.at(-1).event.code], [['live', 'live'], 800, 'KeyC']);
  }
});

test('a replay gives the recorded size to a window class of the user’s, until it stops', () => {
  class OwnWindow extends AppWindow {
    get width() {
      return 10;
    }
    get height() {
      return 20;
    }
  }
  const source = new HeadlessWindow();
  const recorder = new Recorder(source);
  new Application(source).step(0);
  const window = new OwnWindow();
  const playback = new Replay(recorder.stop(), window);
  new Application(window);
  assert.equal([window.width, window.height], [800, 600]);
  playback.stop();
  assert.equal([window.width, window.height], [10, 20]);
});

test('an app whose own run() sets the game up replays', async () => {
  class Game extends Application {
    run() {
      this.pushLayer(new SceneLayer());
      super.run();
    }
  }
  const create = (window) => {
    const app = new Game(window);
    app.run();
    return app;
  };
  const window = new HeadlessWindow();
  const recorder = new Recorder(window);
  const app = create(window);
  app.step(0.1);
  app.close();
  assert.is((await replay(recorder.recording, create)).layers.length, 1);
});

test('layer hooks run around a scene’s own work, and need no super call from its methods', () => {
  const log = [];
  const note = (text) => () => void log.push(text);
  const scene = Object.assign(new SceneLayer(), {
    onAttach: note('attach'),
    onEvent: note('event'),
    onUpdate: note('update'),
    onDetach: note('detach'),
  });
  Object.assign(scene.root, { onEnter: note('enter'), onExit: note('exit') });
  scene.addListener(new CustomListener(EngineEvent, note('listener')), 1);
  addLayerHooks(scene, {
    onAttach: note('ATTACH'),
    onEvent: note('EVENT'),
    onLateUpdate: note('LATE'),
    onDetach: note('DETACH'),
  });
  const app = appWith(scene);
  app.window.send(new (class extends EngineEvent {})());
  app.step(0);
  app.close();
  assert.is(log.join(' '), 'ATTACH enter attach EVENT listener event update LATE exit DETACH detach');
});

test('a layer’s event filter cannot hide the end of a press that a listener holds', () => {
  const log = [];
  const scene = new SceneLayer();
  const [onPressed, onReleased] = ['down', 'up'].map((name) => (code) => void log.push(`${name} ${code}`));
  scene.addListener(new KeyboardListener({ onPressed, onReleased }), 1);
  const app = appWith(scene);
  app.window.send(new KeyPressedEvent('KeyA'));
  addLayerHooks(scene, { filterEvent: () => false });
  tap(app, 'KeyB');
  app.window.send(new KeyReleasedEvent('KeyA'));
  assert.equal(log, ['down KeyA', 'up KeyA']);
});

test('a layer hook that throws does not keep the scene from starting', () => {
  const scene = new SceneLayer();
  let hasEntered = false;
  scene.root.onEnter = () => (hasEntered = true);
  addLayerHooks(scene, { onAttach: fail });
  assert.throws(() => appWith(scene), /broken/);
  assert.ok(hasEntered);
});

test('addLayerHooks refuses an unknown hook and one that is no function', () => {
  assert.throws(() => addLayerHooks(new SceneLayer(), { onUpdate() {} }), /addLayerHooks.*onUpdate/);
  assert.throws(() => addLayerHooks(new SceneLayer(), { onAttach: true }), /addLayerHooks: onAttach/);
});

test('isLayerPushed and removeLayer count a push that is still waiting', () => {
  const states = [];
  const overlay = new SceneLayer();
  const onUpdate = () => {
    app.pushOverlay(overlay);
    states.push([isLayerPushed(overlay), overlay.isAttached]);
    removeLayer(overlay);
    removeLayer(overlay);
    states.push([isLayerPushed(overlay), overlay.isAttached]);
  };
  const app = appWith(layerWith({ onUpdate }));
  app.step(0);
  assert.equal(states.flat(), [true, false, false, false]);
  assert.is(app.layers.length, 1);
});

test.run();
