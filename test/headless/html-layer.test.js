import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { appWith, boom, Spy } from '../support/spy.js';

function panelWith(options) {
  const heard = [];
  return Object.assign(new hz.HtmlLayer({ onAction: (...action) => heard.push(action), ...options }), { heard });
}

test('with no page, a panel builds nothing, and is still modal', () => {
  const game = new Spy();
  const app = appWith(game);
  app.window.send(new hz.KeyPressedEvent('KeyW'));
  const panel = app.pushOverlay(panelWith({ modal: true, content: boom }));
  app.window.send(new hz.KeyPressedEvent('KeyA'));
  panel.send('resume');
  assert.equal(game.take(), ['KeyPressed KeyW', 'KeyCancelled KeyW']);
  assert.equal([panel.element, panel.heard], [undefined, [['resume', undefined]]]);
});

test('an action goes to its own panel alone, and on to the layers below', () => {
  const [game, lower, upper] = [new Spy(), panelWith(), panelWith()];
  appWith(game, lower, upper);
  lower.send('buy', { item: 'rope' });
  assert.equal([upper.heard, lower.heard, game.take()], [[], [['buy', { item: 'rope' }]], ['HtmlAction']]);
});

test('a panel that is covered or popped sends nothing', () => {
  const [panel, modal] = [panelWith(), new Spy({ modal: true })];
  const app = appWith(panel, modal);
  panel.send('covered');
  modal.modal = false;
  app.popLayer(panel);
  panel.send('popped');
  assert.equal([panel.heard, modal.take()], [[], []]);
});

test('Escape, the east button and the back key close only a modal panel that is dismissible', () => {
  const events = [
    () => new hz.KeyPressedEvent('Escape'),
    () => new hz.GamepadPressedEvent(0, 'PadEast'),
    () => new hz.BackPressedEvent(),
  ];
  for (const create of events) {
    const closings = [{ modal: true }, { modal: true, dismissible: false }, {}].map((options) => {
      let count = 0;
      appWith(panelWith({ ...options, onClose: () => count++ })).window.send(create());
      return count;
    });
    assert.equal(closings, [1, 0, 0]);
  }
});

test('an action that is sent inside a callback is recorded, and replays once', async () => {
  const create = (window) => {
    const app = new hz.Application(window);
    const panel = app.pushLayer(panelWith());
    panel.onSnapshot = () => panel.heard;
    panel.onUpdate = () => app.frameCount === 1 && !window.isReplay && panel.send('blurred', 3);
    return app;
  };
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = create(window);
  app.step(0);
  await Promise.resolve();
  app.step(0);
  const again = await hz.replay(recorder.stop(), (window) => create(Object.assign(window, { isReplay: true })));
  assert.equal(again.layers.at(0).heard, [['blurred', 3]]);
});

test('misuse throws at the call', () => {
  assert.throws(() => new hz.HtmlLayer({ html: '' }), /HtmlLayer.*"html"/);
  assert.throws(() => new hz.HtmlLayer({ content: null }), /content must be markup.*got null/);
  assert.throws(() => new hz.HtmlLayer({ onAction: 'go' }), /HtmlLayer: onAction/);
  assert.throws(() => (new hz.HtmlLayer().coveredOpacity = 2), /coveredOpacity must be from 0 to 1/);
  assert.throws(() => new hz.HtmlLayer().send(3), /action must be a string, but got 3/);
  assert.throws(() => new hz.HtmlLayer().send('go', boom), /JSON cannot hold the value/);
});

test.run();
