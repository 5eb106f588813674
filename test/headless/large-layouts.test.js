import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';

const COUNT = 40;

/** A column of rows, each with an icon and a button, in a scroll view unless it is `detached`. */
function table({ detached = false } = {}) {
  const rig = menuRig();
  const icons = Array.from({ length: COUNT }, () => new hz.ColorNode(0, { width: 20, height: 20 }));
  const buttons = icons.map((_, index) => new hz.Button('', { onClick: rig.note(index) }));
  const rows = icons.map((icon, index) => new hz.Row([icon, buttons[index]]));
  const column = new hz.Column(rows);
  const view = detached ? undefined : rig.show(new hz.ScrollView(column, { height: 500 }));
  return { ...rig, icons, buttons, rows, column, view };
}

/** Checks that `read` gives the same after a run of changes as it does if each change is laid out by itself. */
function checkRead(read, options, change = ({ buttons }, index) => (buttons[index].text = `${index}\n\n\nlines`)) {
  const [together, oneByOne] = [false, true].map((readsEach) => {
    const rig = table(options);
    if (rig.view) rig.view.scrollY = 1e6;
    for (let index = 0; index < 8; index++) {
      change(rig, index);
      if (readsEach) assert.ok(rig.column.height > 0);
    }
    return read(rig);
  });
  assert.equal(together, oneByOne);
}

const READS = {
  'the size of the layout': ({ column }) => column.height,
  'the size of a changed widget': ({ buttons }) => buttons[7].height,
  'the preferred size of a changed widget': ({ buttons }) => hz.preferredSizeOf(buttons[7]),
  'the position of another row': ({ rows }) => rows[30].y,
  'the bounding box of a plain node': ({ icons }) => icons[7].boundingBox,
  'the world transform of a plain node': ({ icons }) => hz.copyWorldTransform(icons[7], new hz.Affine()),
  'a position that is then set by hand': ({ rows, column }) => ((rows[7].y = 5), [column.height, rows[7].y]),
  'the position of a row that has left': ({ rows }) => (rows[30].detach(), rows[30].y),
  'the scroll position after the rows are replaced': ({ column, view }) => {
    column.removeAllChildren();
    for (let index = 0; index < COUNT; index++) column.addChild(new hz.Button('new'));
    return view?.scrollY;
  },
  'the size of a changed widget that has left': ({ buttons }) => (buttons[7].detach(), buttons[7].height),
};
for (const [name, read] of Object.entries(READS)) {
  test(`after many changes to a large layout, ${name} is up to date`, () => {
    for (const detached of [false, true]) checkRead(read, { detached });
  });
}

test('after many changes to a large layout, a stretched widget has its stretched size', () => {
  const add = ({ column }, index) => column.addChild(new hz.Caption('wide '.repeat(20 - index))).layOut();
  checkRead(({ column }) => column.children.at(-1).width, {}, add);
});

test('after many additions to a large layout, a plain node has its place', () => {
  const add = ({ column }) => column.addChild(new hz.SceneNode({ width: 9, height: 9 }));
  checkRead(({ column }) => column.children.at(-1).y, {}, add);
});

test('after many changes to a large layout, its scroll view keeps within the new range', () => {
  const shrink = ({ buttons }, index) => (buttons[index].height = 20);
  checkRead(({ view }) => view.scrollY, {}, shrink);
});

test('after many changes to a large layout, a tap lands on the button that is there now', () => {
  const { view, buttons, tap, heard } = table();
  for (const button of buttons) button.height = 88;
  tap(410, 300 + 250 - 444);
  assert.equal([heard(), view.scrollY], ['4', 0]);
});

test("many changes to a large layout share a pass, while other nodes and a widget's own size are read", () => {
  const { root, column, buttons, steps } = table();
  let passes = 0;
  column.addChild(new hz.Widget({ layOutOnChange: true, measure: () => (passes++, { width: 1, height: 1 }) }));
  const hero = root.addChild(new hz.SceneNode());
  steps(2);
  passes = 0;
  for (const button of buttons) {
    button.text = `${hero.x++}`;
    assert.ok(button.width >= 48);
    const card = column.addChild(new hz.SceneNode({ width: 9, height: 9 }));
    card.addChild(new hz.Caption('Card')).x = 3;
    button.parent.detach();
    column.addChild(button.parent);
  }
  steps(1);
  assert.is(passes, 2 + 8 + 2); // Two changes at once, eight detached rows, and the start and end of the update.
});

test('postponed work runs once, for the first node that it affects', () => {
  const top = menuRig().show(new hz.SceneNode());
  const [moved, still] = [1, 2].map((x) => top.addChild(new hz.SceneNode({ x })));
  let runs = 0;
  const work = () => (moved.x += 10 * ++runs);
  hz.postponeWork(top, work, (node) => node === moved);
  assert.equal([still.x, runs, moved.x, moved.x, runs], [2, 0, 11, 11, 1]);
  assert.throws(() => hz.postponeWork(top, 3), /postponeWork: work/);
  assert.throws(() => hz.postponeWork({}, work), /postponeWork: expected a SceneNode/);
});

test('a move that begins after many changes to a large layout ends where it was sent', () => {
  const { column, buttons, app } = table();
  const knob = new hz.SceneNode();
  const arrange = (box) => (knob.x = box.right);
  const widget = column.addChild(new hz.Widget({ measure: () => ({ width: 40, height: 20 }), arrange }));
  widget.addChild(knob);
  app.step(0);
  for (const button of buttons.slice(0, 4)) button.height = 60;
  widget.width = 200;
  knob.runAction(hz.moveTo(0.2, { x: 0, y: 0 }));
  for (let frame = 0; frame < 20; frame++) app.step(1 / 60);
  assert.is(knob.x, 0);
});

test.run();
