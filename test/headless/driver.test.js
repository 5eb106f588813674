import * as hz from 'hazel-web';
import { Driver, snapshot } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Form } from '../support/form.js';
import { addButton, raise } from '../support/tools.js';

function setUp() {
  const app = new hz.Application(new hz.HeadlessWindow());
  const scene = app.pushLayer(new hz.SceneLayer({ name: 'Menu' }));
  const heard = [];
  scene.onEvent = (event) => heard.push(event);
  return { app, scene, heard, driver: new Driver(app), play: addButton(scene.root, 'play', 400, 300) };
}
const typesOf = (events) =>
  events
    .splice(0)
    .map(({ type }) => type)
    .join(' ');

test('taps and clicks a node through its transforms and the camera, or the part of it that shows', () => {
  const { driver, scene, play } = setUp();
  Object.assign(scene.camera, { zoom: 2, rotation: 1, x: 430 });
  Object.assign(play, { anchorX: 0, rotation: 2 });
  driver.tap(play);
  driver.click(play);
  driver.tap(play.addChild(new hz.Label('Play', { x: 50 })));
  Object.assign(scene.camera, { zoom: 1, rotation: 0, x: 400 });
  Object.assign(play, { x: -90, rotation: 0 });
  driver.tap(play);
  driver.tap({ x: 5, y: 300 });
  assert.is(play.taps, 5);
});

test('tapping a covered button fails, names the cover, and taps nothing', () => {
  const { app, driver, scene, play } = setUp();
  const banner = addButton(scene.root, 'banner', 400, 300);
  assert.throws(
    () => driver.tap(play),
    /did not reach ColorNode "play": it is covered by ColorNode "banner" in the layer "Menu"[^]*swallowed/,
  );
  assert.throws(() => driver.click(play), /driver\.click: .*"banner"/);
  assert.throws(() => driver.drag(play, { x: 0, y: 0 }), /driver\.drag: .*"banner"/);
  assert.throws(() => driver.pinch(play, 2), /driver\.pinch: .*"banner"/);
  assert.equal([banner.taps, play.taps, scene.input.touches.size], [0, 0, 0]);
  banner.removeFromParent();

  const hud = app.pushOverlay(new hz.Layer({ name: 'Hud' }));
  hud.onEvent = (event) => (event.handled = true);
  assert.throws(() => driver.tap(play), /covered by the layer "Hud"/);
  app.pushOverlay(new hz.Layer({ name: 'Pause', modal: true }));
  assert.throws(() => driver.tap(play), /covered by the modal layer "Pause"/);
});

test('says why a node cannot be tapped', () => {
  for (const [spoil, reason] of [
    [({ play }) => (play.visible = false), /it is not visible/],
    [({ scene }) => (scene.root.visible = false), /its ancestor SceneNode "root" is not visible/],
    [({ play }) => (play.x = 2000), /out of view/],
    [({ play }) => (play.width = 0), /no size/],
    [({ play }) => (play.paused = true), /it is paused/],
    [({ play }) => (play.listener.enabled = false), /listener is disabled/],
    [({ play }) => play.detach(), /in no scene/],
    [({ app, scene }) => app.popLayer(scene), /"Menu" is not in this app's stack/],
    [({ app }) => app.close(), /not in this app's stack/],
  ]) {
    const parts = setUp();
    spoil(parts);
    assert.throws(() => parts.driver.tap(parts.play), reason);
  }
  assert.throws(() => setUp().driver.tap(undefined), /expected a node, .* but got undefined/);
});

test('a node with no listener may be picked by the scene, and a button may close the app', () => {
  const { app, driver, scene } = setUp();
  const tile = scene.root.addChild(new hz.ColorNode(0, { x: 50, y: 50, width: 20, height: 20 }));
  const onBegan = (touch) => (tile.tag = String(tile.hitTest(touch.world))) !== '';
  scene.addListener(new hz.TouchOneByOneListener({ swallow: true, onBegan }), 1);
  driver.tap(tile);
  assert.is(tile.tag, 'true');
  driver.tap(addButton(scene.root, 'quit', 200, 200, () => app.close()));
  assert.throws(() => driver.press('Space'), /the app is closed/);
});

test('drags, pinches and holds take their time, and fingers work together', () => {
  const { app, driver, heard, play, scene } = setUp();
  driver.drag({ x: 0, y: 0 }, { x: 90, y: 30 }, 0.05);
  assert.equal(
    heard.splice(0).map(({ x }) => x),
    [0, 30, 60, 90, 90],
  );
  driver.pinch({ x: 100, y: 100 }, 3, { rotation: Math.PI / 2 });
  assert.equal(
    heard
      .splice(0)
      .slice(-2)
      .map(({ x, y }) => [Math.round(x), y]),
    [
      [100, 40],
      [100, 160],
    ],
  );
  let down = 0;
  scene.onUpdate = (dt) => (down += scene.input.touches.size * dt);
  driver.hold(play, 0.51);
  assert.is(down.toFixed(6), '0.510000');

  const finger = driver.touch({ x: 10, y: 10 });
  driver.tap(play);
  finger.moveTo({ x: 20, y: 10 });
  assert.equal([...scene.input.touches], [[0, { x: 20, y: 10 }]]);
  finger.cancel();
  assert.throws(() => finger.lift(), /no longer down/);
  driver.scroll(play, { y: 48 });
  assert.equal([heard.at(-1).deltaY, heard.at(-1).x, app.window.width], [48, 400, 800]);
});

test('keys, text, pads, size and focus', () => {
  const { app, driver, heard, scene } = setUp();
  driver.type('A你\n');
  assert.equal([heard[0].code, heard[0].shiftKey, heard[1].text, heard[3].text], ['KeyA', true, 'A', '你']);
  assert.is(typesOf(heard), 'KeyPressed KeyTyped KeyReleased KeyTyped KeyPressed KeyReleased');
  driver.press('PadSouth', { pad: 1 });
  assert.is(typesOf(heard), 'GamepadConnected GamepadPressed GamepadReleased');
  driver.stick('left', { x: 0.5, y: -1 }, 1);
  driver.stick('left', { x: -0.25, y: -0.5 }, 1);
  assert.equal(
    ['Left', 'Right', 'Down'].map((way) => scene.input.value(`PadLeftStick${way}`)),
    [0.25, 0, 0.5],
  );

  driver.down('ShiftLeft');
  driver.click({ x: 1, y: 1 }, 'right');
  assert.equal([heard.at(-1).button, heard.at(-1).shiftKey], ['right', true]);
  driver.loseFocus();
  assert.not(scene.input.isDown('ShiftLeft'));
  driver.resize(320, 200);
  assert.is(app.window.width, 320);
  assert.throws(() => driver.press('w'), /such as "KeyW" or "PadSouth", but got "w"/);
});

test('advances by frames, seconds or to a condition, and a timeout shows the app', () => {
  const { app, driver } = setUp();
  driver.advanceFrames(3);
  driver.advance(0.5);
  assert.is(app.frameCount, 33);
  assert.is(
    driver.until(() => app.time > 1.01 && app.frameCount),
    61,
  );
  driver.press('KeyQ');
  assert.throws(
    () => driver.until(() => app.time < 0, 2),
    /app\.time < 0 still did not hold after 2 s[^]*"play" at[^]*KeyQ/,
  );
  assert.throws(() => driver.advance(-1), /driver\.advance: seconds/);
});

test('waits for assets, and gets the errors of an app that called run()', async () => {
  const { app, driver, scene } = setUp();
  let name;
  app.pushLayer(new hz.LoadingLayer({ about: hz.jsonAsset('package.json') }, ({ about }) => (name = about.name)));
  assert.is(await driver.waitFor(() => name), 'hazel-web');
  assert.is(app.frameCount, 1);
  app.engineLog.level = 'off';
  app.run();
  scene.onUpdate = () => raise('the bug');
  assert.throws(() => driver.advanceFrames(), /the bug/);
  app.close();
});

test('works widgets by role and name, and names the dialog that covers one', async () => {
  const driver = new Driver(new Form(new hz.HeadlessWindow()));
  const { app } = driver;
  const erase = { role: 'button', name: 'Erase' };
  driver.tap({ role: 'textbox' });
  driver.type('Adx\ba');
  driver.click({ role: 'switch', name: /mus/i });
  driver.drag({ role: 'slider' }, { x: 800, y: 300 });
  assert.equal([app.name.text, app.volume.value], ['Ada', 1]);
  assert.match(driver.snapshot(), /Toggle "Music" at .* role=switch checked/);

  driver.tap(erase);
  assert.throws(
    () => driver.tap(erase),
    /did not reach Button "Erase": it is covered by .*modal layer "Dialog: Sure\?"/,
  );
  driver.tap({ role: 'button', name: 'Yes' });
  await driver.settle();
  assert.equal(app.answers, ['Yes']);
  assert.throws(() => driver.tap({ role: 'button', name: 'Buy' }), /it is disabled/);
  assert.throws(() => driver.tap({ role: 'button', name: 'Play' }), /found 0\. The tree has: .*button "Erase"/);
});

test('a snapshot shows the stack, the trees and own state, and leaves defaults out', () => {
  const { app, scene, play } = setUp();
  Object.assign(play, { rotation: 1 / 3, scaleX: 1.0001, y: -0.001, tint: 0xff00, mood: new hz.StateMachine('calm') });
  play.addChild(new hz.Label('Go\n!', { visible: false }));
  scene.onSnapshot = () => ({ score: 2 / 3 });
  scene.camera.zoom = 2;
  app.pushOverlay(new hz.Layer({ name: 'Pause', modal: true }));
  const lines = [
    'overlay "Pause" modal',
    'layer "Menu" zoom=2 {"score":0.67}',
    '  ColorNode "play" at (400, 0) 100x40 rotation=0.33 tint=#00ff00 mood=calm',
    '    Label "Go\\n!" at (0, 0) 16x40 hidden',
  ];
  assert.equal(snapshot(app).split('\n'), lines);
  assert.equal(snapshot(app, { filter: (node) => node !== play }).split('\n'), lines.slice(0, 2));
});

test.run();
