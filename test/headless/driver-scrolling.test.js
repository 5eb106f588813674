import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const named = (name) => ({ role: 'button', name });

/** An app whose buttons note their clicks. `build` returns the node to put in the middle of its scene. */
class Screen extends hz.Application {
  clicks = [];
  scene = this.pushLayer(new hz.SceneLayer());

  constructor(window, build) {
    super(window);
    this.view = this.scene.root.addChild(Object.assign(build(this), { x: 400, y: 300 }));
  }

  button(text) {
    const button = new hz.Button(text, { onClick: () => this.clicks.push(button.text) });
    return button;
  }

  buttons(prefix, count = 20) {
    return Array.from({ length: count }, (_, index) => this.button(`${prefix}${index}`));
  }

  list(prefix, options) {
    const bindRow = (row, index) => (row.text = `${prefix()}${index}`);
    return new hz.ListView({
      count: 80,
      rowSize: 50,
      width: 300,
      height: 200,
      createRow: () => this.button(''),
      bindRow,
      ...options,
    });
  }
}

function start(build) {
  const app = new Screen(new hz.HeadlessWindow(), build);
  const driver = new Driver(app);
  driver.advanceFrames();
  return { app, driver, view: app.view, clicks: app.clicks };
}

const column = (app) => new hz.ScrollView(new hz.Column(app.buttons('Row ')), { height: 200 });
const list = (app) => app.list(() => 'Row ');

/** Shelves that scroll sideways, and fill a view that scrolls down. */
function shelves(app) {
  const shelf = (letter) => new hz.ScrollView(new hz.Row(app.buttons(letter)), { axis: 'x', width: 300 });
  return new hz.ScrollView(new hz.Column(Array.from('abcdefgh', shelf), { gap: 0 }), { height: 150 });
}

test('each action scrolls to its target, down or up', () => {
  const { driver, clicks } = start(column);
  driver.tap(named('Row 19'));
  driver.click(named('Row 0'));
  driver.hold(named('Row 12'), 0.1);
  driver.mouseDown(named('Row 1')).release();
  driver.touch(named('Row 18')).lift();
  assert.equal(clicks, ['Row 19', 'Row 0', 'Row 12', 'Row 1', 'Row 18']);
});

test('a target that shows is not scrolled', () => {
  const { driver, view } = start(column);
  driver.tap(named('Row 2'));
  assert.is(view.scrollY, 0);
});

test('scrolls along both axes, in a view that is turned and scaled under a zoomed camera', () => {
  const { app, driver, view, clicks } = start((app) => {
    const rows = Array.from('abcdefgh', (letter) => new hz.Row(app.buttons(letter, 8)));
    return new hz.ScrollView(new hz.Column(rows), { axis: 'both', width: 200, height: 150 });
  });
  Object.assign(view, { rotation: 0.7, scaleX: 0.6 });
  app.scene.camera.zoom = 1.5;
  for (const name of ['h7', 'a6', 'e0']) driver.tap(named(name));
  assert.equal(clicks, ['h7', 'a6', 'e0']);
});

test('scrolls nested views, also where the inner ones take the wheel first', () => {
  const { driver, clicks } = start(shelves);
  const names = ['h19', 'a10', 'e0', 'h0'];
  for (const name of names) driver.tap(named(name));
  assert.equal(clicks, names);
});

test('scrolls a view that is partly outside the window', () => {
  const { driver, view, clicks } = start(column);
  view.y = -40;
  driver.tap(named('Row 10'));
  assert.equal(clicks, ['Row 10']);
});

test('the scrolling is input, so a recording of it replays', async () => {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const create = (each) => new Screen(each, (app) => new hz.Row([shelves(app), list(app)]));
  const driver = new Driver(create(window));
  for (const name of ['g15', 'Row 60']) driver.click(named(name));
  assert.equal((await hz.replay(recorder.stop(), create)).clicks, ['g15', 'Row 60']);
});

test('finds the rows of a list view that have no nodes yet, after and before its place', () => {
  for (const axis of ['x', 'y']) {
    const { driver, clicks } = start((app) => app.list(() => 'Row ', { axis, rowSize: 120 }));
    for (const name of ['Row 79', 'Row 30', /Row 0/]) driver.tap(named(name));
    assert.equal(clicks, ['Row 79', 'Row 30', 'Row 0']);
  }
});

test('finds a row of a list within the rows of a list', () => {
  const { driver, clicks } = start((app) => {
    const createRow = () => {
      const shelf = app.list(() => `${shelf?.name}.`, { axis: 'x', count: 0, rowSize: 100 });
      return shelf;
    };
    const bindRow = (shelf, index) => Object.assign(shelf, { name: String(index), count: 12 });
    return new hz.ListView({ count: 10, rowSize: 60, width: 300, height: 150, createRow, bindRow });
  });
  driver.tap(named('8.11'));
  assert.equal(clicks, ['8.11']);
});

test('a search that finds nothing says so, and scrolls back', () => {
  const { driver, view } = start(list);
  view.scrollY = 1000;
  assert.throws(() => driver.tap(named('Row 80')), /found 0[^]*scrolling through the list views did not find/);
  assert.is(view.scrollY, 1000);
});

test('finds a row above its place in a list that is too long to page to the end of', () => {
  const { driver, view, clicks } = start((app) => app.list(() => 'Row ', { count: 100_000 }));
  view.scrollToIndex(50);
  driver.tap(named('Row 3'));
  assert.equal(clicks, ['Row 3']);
});

test('says why a list was not searched', () => {
  for (const [spoil, reason] of [
    [({ view }) => (view.enabled = false), /driver.tap: ListView was not searched, because it is disabled/],
    [({ app }) => app.pushOverlay(new hz.Layer({ name: 'Pause', modal: true })), /covered by the modal layer "Pause"/],
  ]) {
    const rig = start(list);
    spoil(rig);
    assert.throws(() => rig.driver.tap(named('Row 70')), reason);
  }
});

test('says why it cannot scroll to a target', () => {
  for (const [spoil, reason] of [
    [({ view }) => (view.enabled = false), /it is disabled/],
    [({ view }) => (view.paused = true), /the wheel does not move ScrollView/],
    [({ view }) => (view.x = 2000), /out of view/],
    [({ app }) => app.pushOverlay(new hz.Layer({ name: 'Pause', modal: true })), /covered by the modal layer "Pause"/],
    [({ app }) => (app.pushOverlay(new hz.Layer()).onEvent = (event) => (event.handled = true)), /wheel does not move/],
  ]) {
    const rig = start(column);
    spoil(rig);
    assert.throws(() => rig.driver.tap(named('Row 19')), reason);
    assert.equal([rig.clicks, rig.view.scrollY], [[], 0]);
  }
});

test('waits for a dialog to take input before it scrolls', () => {
  const { app, driver, clicks } = start(list);
  app.pushOverlay(new hz.Dialog({ title: 'Pick', content: column(app), inputDelay: 0.5 }));
  driver.tap(named('Row 19'));
  assert.equal([clicks, app.view.scrollY], [['Row 19'], 0]);
});

test('scrolls the list that a drop-down opens', () => {
  const choices = Array.from({ length: 40 }, (_, index) => `Choice ${index}`);
  const { driver, view } = start(() => new hz.DropDown('Level', choices));
  driver.click(view);
  driver.click({ role: 'option', name: 'Choice 39' });
  assert.is(view.value, 'Choice 39');
});

test('drags a row to one that is scrolled to on the way', () => {
  const drops = [];
  const type = new hz.DragType('row');
  const { driver } = start((app) => {
    const createRow = () => {
      const row = app.button('');
      row.addComponent(new hz.Draggable(type, { data: row }));
      row.addComponent(new hz.DropTarget(type, { onDrop: ({ data }) => drops.push(`${data.text} on ${row.text}`) }));
      return row;
    };
    return app.list(() => 'Row ', { createRow });
  });
  driver.drag(named('Row 40'), named('Row 70'), { button: 'left' });
  assert.equal(drops, ['Row 40 on Row 70']);
});

test('a drag whose end is not found is cancelled', () => {
  const { app, driver, clicks } = start(list);
  assert.throws(() => driver.drag(named('Row 1'), named('Bin'), { button: 'left' }), /did not find/);
  assert.equal([clicks, app.scene.input.isDown('left')], [[], false]);
});

test.run();
