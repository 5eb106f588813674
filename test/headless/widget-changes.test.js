import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';
import { raise } from '../support/tools.js';

const buttons = (count, options) => Array.from({ length: count }, (_, at) => new hz.Button(`Row ${at}`, options));
const labelOf = (widget) => widget.findAll((node) => node instanceof hz.Label)[0];

test('widgets that were removed for good work when they are added again, even in another scene', () => {
  const { app, show, tapOn, note, heard, game, outline, begin, move, end } = menuRig();
  const button = new hz.Button('Go', { onClick: note('click') });
  const list = new hz.ScrollView(new hz.Column(buttons(9)), { height: 100 });
  const panel = show(new hz.Panel([button, list]));
  const before = outline();
  for (const home of [panel.parent, app.pushOverlay(new hz.SceneLayer()).root]) {
    panel.removeFromParent();
    assert.is(outline(), '');
    home.addChild(panel);
    assert.is(outline(), before);
    tapOn(button);
    assert.is(heard(), 'click');
    const { x, y } = list.boundingBox.center;
    list.scrollY = 0;
    begin(x, y);
    for (const phase of [move, end]) phase(x, y + 40);
    assert.is(list.scrollY, 40);
  }
  assert.equal(game.take(), []);
});

test('a layout that skips unchanged widgets still follows themes, anchors, visibility and being disabled', () => {
  const { show, root, steps } = menuRig();
  const [first, second] = buttons(2);
  const column = new hz.Column([first, second]);
  const list = show(new hz.ScrollView(column));
  steps(1);
  hz.setTheme(root, { controlHeight: 60, text: 0xff0000, spacing: undefined });
  second.anchorX = 0;
  steps(1);
  assert.equal([list.height, labelOf(first).color, labelOf(second).x], [132, 0xff0000, second.width / 2]);
  hz.setSemantics(root, { disabled: true });
  first.visible = false;
  steps(1);
  assert.equal([list.height, labelOf(second).opacity], [60, 0.4]);
  second.detach();
  show(second);
  hz.setSemantics(root, { disabled: false });
  steps(1);
  assert.is(labelOf(second).opacity, 1);
});

test('the frames of a long list restyle none of its rows', () => {
  const { show, steps, send } = menuRig();
  const rows = buttons(200);
  const list = show(new hz.ScrollView(new hz.Column(rows), { height: 200 }));
  steps(1);
  let writes = 0;
  const set = () => {
    writes++;
  };
  for (const row of rows) Object.defineProperty(labelOf(row), 'fontSize', { set });
  send(new hz.MouseScrolledEvent(0, 50, 400, 300));
  steps(3);
  rows[7].text = 'Row 9';
  assert.equal([list.scrollY, writes], [50, 1]);
});

test("a layout's properties are checked at the call and apply at once", () => {
  const row = new hz.Row([new hz.ColorNode(0, { width: 10, height: 10 }), new hz.ColorNode(0, { width: 10 })]);
  row.gap = 5;
  row.padding = 1;
  assert.throws(() => (row.align = 'middle'), /layout\.align.*"middle"/);
  assert.throws(() => (row.gap = -1), /layout\.gap/);
  assert.throws(() => hz.setTheme(row, { font: 7 }), /setTheme.*font/);
  assert.equal([row.width, row.align], [27, 'center']);
});

test('a flipped child keeps to its place in a layout', () => {
  const size = { width: 40, height: 10, anchorX: 0 };
  const nodes = [{ flipX: true }, { scaleX: -1 }, {}].map((options) => new hz.ColorNode(0, { ...size, ...options }));
  new hz.Row(nodes, { gap: 0, anchorX: 0 });
  assert.equal(
    nodes.map(({ boundingBox }) => boundingBox.x),
    [0, 40, 80],
  );
});

test('a drag that an inner scroll view cannot follow goes to the outer one', () => {
  const { show, begin, move, end, send, game } = menuRig();
  const inner = new hz.ScrollView(new hz.Column(buttons(3)), { height: 148 });
  const outer = show(new hz.ScrollView(new hz.Column([inner, ...buttons(9)]), { height: 300 }));
  const dragUp = () => {
    begin(400, 340);
    for (const phase of [move, end]) phase(400, 370);
    return [inner.scrollY, outer.scrollY];
  };
  assert.equal(dragUp(), [20, 0]);
  assert.equal(dragUp(), [20, 30]);
  outer.content.gap = 400;
  send(new hz.MouseButtonPressedEvent('right', 400, 200));
  assert.equal(game.take(), []);
});

test('a finger that is left over from a pinch, or from beside a drag, makes nothing jump', () => {
  const { add, show, begin, move, end } = menuRig();
  const card = add({ x: 100, y: 100, width: 150, height: 150 });
  card.addListener(new hz.GestureListener({ onPinch() {}, onDrag: ({ delta }) => (card.x += delta.x) }));
  begin(90, 100, 0);
  begin(110, 100, 1);
  move(210, 100, 1);
  end(90, 100, 0);
  move(213, 100, 1);
  end(213, 100, 1);
  assert.is(card.x, 103);

  const list = show(new hz.ScrollView(new hz.SceneNode({ width: 100, height: 2000 }), { height: 300 }));
  begin(400, 200, 0);
  begin(410, 200, 1);
  move(410, 400, 1);
  end(400, 200, 0);
  move(410, 403, 1);
  assert.is(list.scrollY, 3);
});

test('a tap that waits for a double tap does not come after a pause', () => {
  const { app, add, tap, steps, note, heard } = menuRig();
  add({ width: 100, height: 100 }).addListener(new hz.GestureListener({ onTap: note('tap'), onDoubleTap() {} }));
  tap(0, 0);
  const pause = app.pushOverlay(new hz.Layer({ modal: true, pausesBelow: true }));
  steps(60);
  app.popOverlay(pause);
  steps(60);
  assert.is(heard(), '');
});

test('a turned slider follows a finger, and steps reach exactly 0', () => {
  const { show, begin, move, key } = menuRig();
  const slider = show(new hz.Slider('', { min: -0.3, max: 0.3, step: 0.1, rotation: Math.PI / 2 }));
  hz.focusNode(slider);
  for (let step = 0; step < 3; step++) key('ArrowRight');
  assert.is(slider.value, 0);
  begin(400, 300);
  move(400, 500);
  assert.is(slider.value, 0.3);
});

test('a callback that throws leaves no direction repeating, and no key for the game', () => {
  const { show, send, steps, game, key } = menuRig();
  const slider = show(new hz.Slider('Volume', { onChange: () => raise('Oops') }));
  hz.focusNode(slider);
  assert.throws(() => send(new hz.GamepadPressedEvent(0, 'PadRight')), /Oops/);
  send(new hz.GamepadReleasedEvent(0, 'PadRight'));
  steps(60);
  assert.is(slider.value, 0.05);
  hz.focusNode(show(new hz.TextField('Name', { onSubmit: () => raise('Oops') })));
  assert.throws(() => key('Enter'), /Oops/);
  assert.equal(game.take(), []);
});

test('focus passes from a row that goes to its neighbour, and the list stays where it is', () => {
  const { show, steps, key, focus } = menuRig();
  const rows = buttons(50);
  const list = show(new hz.ScrollView(new hz.Column(rows), { height: 200, autoFocus: true }));
  rows[30].onClick = () => rows[30].removeFromParent();
  hz.focusNode(rows[30]);
  steps(1);
  const { scrollY } = list;
  key('Enter');
  steps(1);
  assert.equal([focus(), list.scrollY], ['Row 31', scrollY]);
});

test('a dialog that a callback closes and opens again settles each promise with its own result', async () => {
  const { app, scene, steps } = menuRig();
  const dialog = new hz.Dialog({ title: 'Again?' });
  const results = [dialog.open(app)];
  assert.throws(() => dialog.open(app), /dialog\.open: "Dialog: Again\?" is already open/);
  for (const leave of [() => dialog.close('first'), () => app.popOverlay(dialog)]) {
    scene.scheduleOnce(() => results.push((leave(), dialog.open(app))), 0);
    steps(1);
  }
  dialog.close('third');
  dialog.onAttach = () => dialog.close('at once');
  results.push(dialog.open(app));
  assert.equal(await Promise.all(results), ['first', undefined, 'third', 'at once']);
});

test("an input method's unfinished word is kept before a button beside the field hears its tap", () => {
  const { app, send, tapOn, steps, log, heard } = menuRig();
  const field = new hz.TextField('Name');
  const done = new hz.Button('Done', { onClick: () => log.push(field.text) });
  void new hz.Dialog({ title: 'Who?', content: new hz.Column([field, done]) }).open(app);
  steps(1);
  send(new hz.TextEditedEvent('Ada', 3, 3, true));
  assert.is(field.text, '');
  tapOn(done);
  assert.is(heard(), 'Ada');
  hz.focusNode(field);
  send(new hz.TextEditedEvent('Ada L', 5, 5, true));
  void new hz.Dialog({ title: 'Wait' }).open(app);
  steps(1);
  assert.is(field.text, 'Ada L');
});

test('an edit past the length limit loses what was entered, never what follows it', () => {
  const { show, send } = menuRig();
  const field = show(new hz.TextField('Code', { text: 'ayz', maxLength: 4 }));
  hz.focusNode(field);
  send(new hz.TextEditedEvent('Abcdyz', 4));
  assert.is(field.text, 'Abyz');
  field.text = '👩‍👩‍👧';
  send(new hz.TextEditedEvent('abcdefg'));
  assert.is(field.text, 'abcd');
});

test.run();
