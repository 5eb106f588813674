import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';
import { Spy } from '../support/spy.js';
import { addButton } from '../support/tools.js';

/** A game under an open dialog. `at` is the middle of the dialog's button. */
function rig(options) {
  const base = menuRig();
  const { app, send, steps } = base;
  const open = (more) => {
    const dialog = app.pushOverlay(new hz.Dialog({ title: 'Paused', choices: ['Resume'], ...more }));
    steps(1);
    return dialog;
  };
  const click = ({ x, y }, button = 'left') => {
    send(new hz.MouseButtonPressedEvent(button, x, y));
    send(new hz.MouseButtonReleasedEvent(button, x, y));
  };
  const dialog = open(options);
  const at = hz.findByRole(app, 'button').boundingBox.center;
  return { ...base, open, click, dialog, at, touch: ({ x, y }) => base.tap(x, y) };
}

const CLICK = ['MouseButtonPressed left', 'MouseButtonReleased left'];

for (const device of ['click', 'touch']) {
  test(`no part of the second ${device} of a double one that closed a dialog reaches the game`, () => {
    const { [device]: press, at, steps, game, dialog } = rig();
    press(at);
    steps(9);
    press({ x: at.x + 3, y: at.y });
    assert.equal([dialog.isAttached, game.take()], [false, []]);
  });
}

test('a click in the same place reaches the game after half a second', () => {
  const { click, at, steps, game } = rig();
  click(at);
  steps(30);
  click(at);
  assert.equal(game.take(), CLICK);
});

test('a click elsewhere, another button and a key reach the game at once', () => {
  const { click, at, key, game } = rig();
  click(at);
  click({ x: at.x + 30, y: at.y });
  click(at, 'right');
  key('Space');
  assert.is(game.take().length, 6);
});

test('a click reaches the game at once after a key closed the dialog', () => {
  const { click, at, key, game } = rig();
  click({ x: 5, y: 5 });
  key('Escape');
  click({ x: 5, y: 5 });
  click(at);
  assert.equal(game.take(), [...CLICK, ...CLICK]);
});

test('a drag that begins as a repeated click is not taken for hover', () => {
  const { click, at, send, steps, game } = rig();
  click(at);
  send(new hz.MouseButtonPressedEvent('left', at.x, at.y));
  steps(60);
  send(new hz.MouseMovedEvent(9, 9));
  send(new hz.MouseButtonReleasedEvent('left', 9, 9));
  assert.equal(game.take(), []);
});

test('the repeat reaches neither a layer that the dialog’s closing pushed, nor a dialog that lay under it', () => {
  const round = new Spy();
  const { app, click, at, open, dialog } = rig();
  open({ onClose: () => app.pushOverlay(round) });
  click(at);
  click(at);
  assert.equal([dialog.isAttached, round.isAttached, round.take()], [true, true, []]);
});

test('the repeat is kept from the game when one click closes two dialogs', () => {
  const { click, at, open, dialog, game } = rig();
  click({ x: 5, y: 5 });
  open({ onClose: () => dialog.close() });
  click(at);
  click(at);
  assert.equal([dialog.isAttached, game.take()], [false, []]);
});

test('the repeat reaches the next dialog of a conversation, and a layer that lay above', () => {
  const { app, click, at, log, heard } = rig({
    onClose: () => app.pushOverlay(new hz.Dialog({ title: 'Paused', choices: ['Resume'], onClose: () => log.push(2) })),
  });
  click(at);
  click(at);
  assert.is(heard(), '2');

  const other = rig();
  const above = other.app.pushOverlay(new Spy());
  other.click(other.at);
  other.click(other.at);
  assert.equal(above.take(), [...CLICK, ...CLICK]);
});

test('in on-demand mode the double-click time passes with no input, and the app then rests', async () => {
  const { app, click, at, game } = rig();
  app.onDemand = true;
  app.run();
  click(at);
  for (let frames = -1; frames !== app.frameCount; await new Promise((resolve) => setTimeout(resolve, 100)))
    frames = app.frameCount;
  click(at);
  app.close();
  assert.equal(game.take(), CLICK);
});

test('within its input delay no key, pad or click closes a dialog, and afterwards one does', () => {
  const { key, pad, click, at, steps, dialog, game } = rig({ inputDelay: 0.5 });
  steps(28);
  for (const code of ['Space', 'Enter', 'Escape']) key(code);
  for (const control of ['PadSouth', 'PadEast']) pad(control);
  click(at);
  assert.equal([dialog.isAttached, game.take()], [true, []]);
  steps(1);
  key('Space');
  assert.not(dialog.isAttached);
});

test('a key that went down within the input delay does nothing as it repeats and comes up', () => {
  const { send, steps, dialog } = rig({ inputDelay: 0.5 });
  send(new hz.KeyPressedEvent('Space'));
  steps(60);
  send(new hz.KeyRepeatedEvent('Space'));
  send(new hz.KeyReleasedEvent('Space'));
  assert.ok(dialog.isAttached);
});

test('within the input delay the back key neither closes the dialog nor leaves the page', () => {
  const { send, dialog } = rig({ inputDelay: 0.5 });
  const back = new hz.BackPressedEvent();
  send(back);
  assert.equal([dialog.isAttached, back.handled], [true, true]);
});

test('the input delay starts again each time that a dialog opens', () => {
  const { app, key, steps, dialog } = rig({ inputDelay: 0.5 });
  steps(60);
  dialog.close();
  app.pushOverlay(dialog);
  key('Space');
  assert.ok(dialog.isAttached);
});

test('a negative input delay is refused', () => {
  assert.throws(() => new hz.Dialog({ title: 'a', inputDelay: -1 }), /inputDelay must be/);
});

test('the driver waits out the input delay and the double-click time before it presses a node', () => {
  const { app, root, at } = rig({ inputDelay: 0.5 });
  const behind = addButton(root, 'behind', at.x, at.y);
  const driver = new Driver(app);
  driver.click({ role: 'button', name: 'Resume' });
  driver.click(behind);
  assert.is(behind.taps, 1);
});

test('within the input delay a text field takes no text', () => {
  const field = new hz.TextField('Name');
  const { app, steps } = rig({ inputDelay: 0.5, content: field });
  const driver = new Driver(app);
  driver.type('ww ');
  steps(30);
  driver.type('Ada');
  assert.is(field.text, 'Ada');
});

test('the driver names the input delay when it is too long to wait for', () => {
  const driver = new Driver(rig({ inputDelay: 500 }).app, { frameRate: 2 });
  assert.throws(() => driver.tap({ role: 'button' }), /driver\.tap: .*inputDelay is in seconds/);
});

test.run();
