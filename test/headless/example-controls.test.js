import { Application, findByRole, HeadlessWindow, HtmlActionEvent, Layer, Recorder, replay } from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Dialogs } from '../../sandbox/examples/dialogs/dialogs.ts';
import { StackViewer } from '../../sandbox/examples/layer-stack/stack-viewer.ts';
import { SettingsScreen } from '../../sandbox/examples/settings/settings-screen.ts';
import { openSettings } from '../../sandbox/examples/settings/stored-settings.ts';

const operate = (driver, action, value) => driver.send(new HtmlActionEvent(action, value));
const namesOf = (app) => [...app.layers].map(({ name }) => name);

test('what the HTML controls did is replayed, even under a modal layer', async () => {
  const window = new HeadlessWindow();
  const recorder = new Recorder(window);
  const driver = new Driver(new StackViewer(window));
  operate(driver, 'Overlay 3/modal', true);
  operate(driver, 'Push a layer');
  operate(driver, 'Layer 1/Pop');
  driver.advanceFrames();
  const replayed = await replay(recorder.stop(), (other) => new StackViewer(other));
  assert.equal([namesOf(replayed), replayed.layers.at(-1).modal], [['Layer 2', 'Layer 4', 'Overlay 3'], true]);
});

test('the layer stack shows what became of a press until the next one', () => {
  const driver = new Driver(new StackViewer(new HeadlessWindow()));
  const outcomes = () => [...driver.app.layers].map(({ outcome }) => outcome);
  driver.type('a');
  assert.equal(outcomes(), ['', 'KeyPressed: handled', 'KeyPressed: passed on']);
  operate(driver, 'Overlay 3/modal', true);
  driver.tap({ x: 1, y: 1 });
  assert.equal(outcomes(), ['', '', 'TouchBegan: blocked']);
});

test("the layer stack's limit counts only its own sheets", () => {
  const driver = new Driver(new StackViewer(new HeadlessWindow()));
  driver.app.pushOverlay(new Layer({ name: 'Tool' }));
  for (let count = 0; count < 5; count++) operate(driver, 'Push a layer');
  assert.equal(namesOf(driver.app), ['Layer 1', 'Layer 2', 'Layer 4', 'Layer 5', 'Layer 6', 'Overlay 3', 'Tool']);
});

test('the log of the dialogs keeps the whole of a drag that every listener hears, and names the mouse', () => {
  const driver = new Driver(new Dialogs(new HeadlessWindow()));
  for (const name of ['amber', 'sky', 'coral']) operate(driver, `${name}/swallow`, false);
  driver.drag({ x: 400, y: 300 }, { x: 420, y: 300 }, { button: 'left' });
  const { lines } = driver.app.touchLog;
  assert.equal([lines.length, lines[0]], [10, '1. coral: mouse began, claimed']);
});

/** Each screen on one app opens the same storage, as a page does after a reload. */
function showSettings(app = new Application(new HeadlessWindow({ height: 900 })), driver = new Driver(app)) {
  for (const layer of app.layers) app.popLayer(layer);
  const screen = app.pushLayer(new SettingsScreen(openSettings(app)));
  driver.advanceFrames();
  const rebind = async (action, key) => {
    driver.tap({ role: 'button', name: new RegExp(`^${action}`) });
    driver.press(key);
    await driver.settle();
  };
  const bindings = () => [/^Jump/, /^Fire/, /^Dash/].map((name) => findByRole(app, 'button', name).text);
  return { app, driver, screen, rebind, bindings };
}

test('the settings screen saves each change, and shows the values and the names of keys', async () => {
  const { app, driver, rebind } = showSettings();
  driver.press('ArrowRight');
  driver.tap({ role: 'switch', name: 'Screen shake' });
  driver.tap({ role: 'textbox' });
  driver.type('Ada');
  await rebind('Jump', 'ControlRight');
  const { screen, bindings } = showSettings(app, driver);
  assert.equal(
    [screen.player.text, screen.music.text, screen.shake.checked, bindings()[0]],
    ['Ada', 'Music: 65%', true, 'Jump: Right Ctrl'],
  );
  findByRole(app, 'text', 'Overall loudness: 73%');
});

test('binding a key that another action has swaps the two', async () => {
  const { app, rebind, bindings } = showSettings();
  await rebind('Jump', 'KeyF');
  assert.equal(bindings(), ['Jump: F', 'Fire: Space', 'Dash: Left Shift']);
  findByRole(app, 'status', 'Swapped with Fire');
});

test('damaged bindings leave the defaults, and the screen says so', () => {
  const app = new Application(new HeadlessWindow({ height: 900 }));
  openSettings(app).set('controls', '{ broken');
  assert.is(showSettings(app).bindings()[0], 'Jump: Space');
  findByRole(app, 'status', /could not be read/);
});

test.run();
