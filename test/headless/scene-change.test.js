import { changeScene, fadeOut, fadeTransition, Layer, replaceScene, SceneLayer, slideTransition } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith, boom, layerWith } from '../support/spy.js';

function rig() {
  const log = [];
  const [from, to] = ['from', 'to'].map((name) => layerWith({ onUpdate: () => log.push(name) }, { name }));
  const app = appWith(from);
  const names = () => [...app.layers].map(({ name }) => name).join(' ');
  return {
    app,
    from,
    to,
    log,
    names,
    onDone: (finished) => log.push(`${finished}: ${names()}`),
    /** What each of four frames logs. */
    frames: () =>
      Array.from({ length: 4 }, () => {
        app.step(0.25);
        return log.splice(0).join(' ');
      }),
  };
}

test('a fade updates the old scene for its first half and the new one for the second, and is then done', async () => {
  const { from, to, onDone, frames } = rig();
  const change = changeScene(from, to, { transition: fadeTransition(1), onDone });
  assert.not.ok(change.isDone);
  assert.equal(frames(), ['from', 'from', 'to', 'to true: to']);
  assert.equal([change.isDone, await change, await change], [true, true, true]);
});

test('a slide updates both scenes throughout', () => {
  const { from, to, frames } = rig();
  replaceScene(from, to, slideTransition(0.75));
  assert.equal(frames(), ['from to', 'from to', 'from to', 'to']);
});

test('a cut is done at once, or inside a callback when the phase ends', async () => {
  const { app, from, to, log, onDone } = rig();
  assert.ok(changeScene(from, to).isDone);
  to.onUpdate = () => log.push((to.change = changeScene(to, from, { onDone })).isDone);
  app.step(0);
  assert.equal([log, await to.change], [[false, 'true: from'], true]);
});

test('a second change of a leaving scene gives false, and the first goes on', async () => {
  const { app, from, to, log, onDone, names } = rig();
  const first = changeScene(from, to, { transition: fadeTransition(1) });
  const second = changeScene(from, new Layer(), { onDone });
  assert.equal([await second, log, first.isDone], [false, ['false: from Transition'], false]);
  app.step(1);
  assert.equal([await first, names()], [true, 'to']);
});

const INTERRUPTIONS = {
  'the old scene is popped early': ({ app, from }) => app.popLayer(from),
  'the new scene is popped'({ app, to }) {
    app.step(0.5);
    app.popLayer(to);
  },
  'the app closes': ({ app }) => app.close(),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`a change gives false once, after onEnd, when ${name}`, async () => {
    const parts = rig();
    const calls = [];
    const transition = { duration: 1, onEnd: () => calls.push('end') };
    const change = changeScene(parts.from, parts.to, { transition, onDone: (finished) => calls.push(finished) });
    interrupt(parts);
    parts.frames();
    assert.equal([await change, calls], [false, ['end', false]]);
  });
}

test('a change that waits behind the closing of the app gives false', async () => {
  for (const transition of [undefined, fadeTransition(1)]) {
    const { app, from, to } = rig();
    from.onUpdate = () => {
      app.close();
      from.change = changeScene(from, to, { transition });
    };
    app.step(0);
    assert.equal([from.change.isDone, await from.change], [true, false]);
  }
});

test('onDone may start the next change', () => {
  const { app, from, to, names } = rig();
  const onDone = () => replaceScene(to, new Layer({ name: 'third' }), fadeTransition(1));
  changeScene(from, to, { transition: fadeTransition(1), onDone });
  app.step(1);
  app.step(1);
  assert.is(names(), 'third');
});

test("a user's transition gets its hooks in order, with itself as this, and swaps where it says", () => {
  const { from, to, log, onDone, frames } = rig();
  class Wipe {
    duration = 1;
    enterAt = 0.25;
    leaveAt = 0.75;
    #log = log;
    onBegin(old, next) {
      this.#log.push(`begin(${old.name},${next.name})`);
    }
    onUpdate(progress) {
      this.#log.push(progress);
    }
    onEnd() {
      this.#log.push('end');
    }
  }
  changeScene(from, to, { transition: new Wipe(), onDone });
  assert.equal(frames(), ['begin(from,to) 0 from 0.25', 'from to 0.5', 'from to 0.75', 'to 1 end true: to']);
});

test('a transition ignores timeScale', () => {
  const [from, to] = [new SceneLayer(), new SceneLayer()];
  const app = appWith(from);
  from.timeScale = to.timeScale = 0;
  const change = changeScene(from, to, { transition: fadeTransition(1) });
  app.step(1);
  assert.ok(change.isDone);
});

test('hooks that throw are reported, and the change still ends', async () => {
  const { app, from, to, names } = rig();
  const errors = [];
  app.onError = (error) => errors.push(error.message);
  const transition = { duration: 1, onUpdate: (progress) => progress && boom(), onEnd: boom };
  const change = changeScene(from, to, { transition, onDone: boom });
  assert.throws(() => app.step(1), /boom/);
  assert.equal([errors, names(), await change], [['boom', 'boom'], 'to', true]);
});

test('misuse names the cause, and changes nothing', () => {
  const { from, to, names } = rig();
  const fade = fadeTransition(1);
  assert.throws(() => changeScene(from, to, fade), /Pass it as \{ transition \}/);
  assert.throws(() => changeScene(from, to, { transition: fadeOut(1) }), /changeScene: expected a transition/);
  assert.throws(() => changeScene(from, to, { onDone: 3 }), /onDone must be a function/);
  assert.throws(() => replaceScene(from, to, { ...fade, enterAt: 0.9 }), /leaveAt, 0.5, is before its enterAt, 0.9/);
  assert.throws(() => replaceScene(from, to, { ...fade, leaveAt: 2 }), /leaveAt must be from 0 to 1/);
  assert.throws(() => replaceScene(from, to, { ...fade, onEnd: 1 }), /onEnd must be a function/);
  assert.throws(() => changeScene(to, from), /changeScene: "to" is not in a stack/);
  assert.is(names(), 'from');
});

test.run();
