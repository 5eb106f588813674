import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';

/** A widget of 100 by 40 that counts how often it is measured. */
function counted(hooks) {
  const calls = { measure: 0 };
  const widget = new hz.Widget({ measure: () => (calls.measure++, { width: 100, height: 40 }), ...hooks });
  return { widget, calls };
}

/** A pinned column of a plain node above two buttons, after some idle frames. */
function restingColumn(Kind = hz.Column) {
  const rig = menuRig();
  const plain = new hz.SceneNode({ width: 40, height: 40 });
  const buttons = ['A', 'B'].map((text) => new hz.Button(text));
  const column = rig.root.addChild(hz.pin(new Kind([plain, ...buttons], { gap: 0 }), { top: 0 }));
  rig.steps(3);
  return { ...rig, plain, buttons, column };
}

test('a layout does no work while its scene is idle, only scrolls, or blinks a caret', () => {
  const { show, steps } = menuRig();
  const { widget, calls } = counted({ layOutOnChange: true });
  const field = new hz.TextField('Name');
  const view = show(new hz.ScrollView(new hz.Column([field, widget]), { height: 60 }));
  hz.focusNode(field);
  steps(3);
  const before = calls.measure;
  steps(70);
  view.scrollY = 20;
  steps(2);
  assert.equal([calls.measure, view.scrollY], [before, 20]);
});

test('a progress bar that is given its own value again leaves its scene unchanged', () => {
  const { show, steps, root } = menuRig();
  const bar = show(new hz.ProgressBar('Health', { value: 1 }));
  steps(3);
  const versions = [1, 2, 0.5].map((value) => ((bar.value = value), hz.sceneVersionOf(root)));
  steps(1);
  assert.ok(versions[0] === versions[1] && versions[1] !== versions[2]);
});

test('a pixel-art layout comes to rest, although a label of an odd size lies in it', () => {
  const { show, steps, root } = menuRig();
  hz.setTheme(root, { pixelSize: 1 });
  show(new hz.Row([new hz.Label('odd', { fontSize: 6 })]));
  steps(3);
  const before = hz.sceneVersionOf(root);
  steps(3);
  assert.is(hz.sceneVersionOf(root), before);
});

test('a widget with alwaysLayOut is measured on every update of an idle scene', () => {
  const { show, steps } = menuRig();
  const { widget, calls } = counted({ alwaysLayOut: true });
  show(new hz.Column([widget]));
  steps(3);
  calls.measure = 0;
  steps(5);
  assert.is(calls.measure, 5);
});

const CHANGES = {
  'is hidden': [({ plain }) => (plain.visible = false), 600],
  'is resized': [({ plain }) => (plain.height = 70), 530],
  'is scaled by an action': [({ plain }) => plain.runAction(hz.scaleTo(0.01, 2)), 520],
  'is removed': [({ plain }) => plain.removeFromParent(), 600],
  'is reordered': [({ plain }) => (plain.zOrder = 1), 600],
  'is moved by hand': [({ buttons }) => (buttons[0].y = 999), 560],
  'gets another anchor': [({ buttons }) => (buttons[0].anchorY = 0), 560],
};
for (const [name, [change, top]] of Object.entries(CHANGES)) {
  test(`an idle layout and its pin follow a child that ${name}`, () => {
    const rig = restingColumn();
    change(rig);
    rig.steps(2);
    assert.is(rig.buttons[0].boundingBox.top, top);
  });
}

test("an idle layout follows a theme, and a subclass's getter", () => {
  let padding = 0;
  class Padded extends hz.Column {
    get padding() {
      return padding;
    }
  }
  const { root, column, steps } = restingColumn(Padded);
  hz.setTheme(root, { controlHeight: 60 });
  steps(1);
  assert.is(column.height, 160);
  padding = 5;
  steps(1);
  assert.is(column.height, 170);
});

test('an idle pin follows the camera', () => {
  const { scene, column, steps } = restingColumn();
  scene.camera.y += 50;
  steps(1);
  assert.is(column.boundingBox.top, 650);
});

test('focus in an idle menu follows getters that change without notice', () => {
  const { column, plain, buttons, steps, focus, key } = restingColumn();
  const state = { role: 'none', disabled: false };
  hz.setSemantics(plain, {
    name: 'Plain',
    get role() {
      return state.role;
    },
  });
  hz.setSemantics(buttons[0], {
    get disabled() {
      return state.disabled;
    },
  });
  column.autoFocus = true;
  steps(3);
  assert.is(focus(), 'A');
  state.disabled = true;
  steps(1);
  assert.is(focus(), 'B');
  state.role = 'button';
  key('Tab', { shiftKey: true });
  assert.is(focus(), 'Plain');
});

test.run();
