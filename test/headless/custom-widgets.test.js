import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';

/** Five stars, each as wide as the theme's control height. */
class Rating extends hz.Widget {
  static #hooks = {
    semantics: (rating) => ({
      role: 'slider',
      min: 0,
      max: 5,
      get value() {
        return rating.stars;
      },
      onActivate: () => (rating.stars = 0),
      onDirection(direction) {
        const step = { left: -1, right: 1 }[direction];
        if (step) rating.stars = hz.clamp(rating.stars + step, 0, 5);
        return step !== undefined;
      },
    }),
    defaultName: () => 'Rating',
    measure({ controlHeight }) {
      this.log.push(`measure ${controlHeight} ${hz.widgetStateOf(this).isDisabled}`);
      return { width: 5 * controlHeight, height: controlHeight };
    },
    onPressEnded(touch) {
      const { x, width } = hz.localBoundsOf(this);
      this.stars = Math.ceil((5 * (this.worldToLocal(touch.world).x - x)) / width);
      hz.widgetStateOf(this).focusByPointer();
    },
    onPressCancelled() {
      this.log.push('cancelled');
    },
    tracksHover: true,
  };

  stars = 0;
  log = [];

  constructor(options) {
    super(Rating.#hooks, options);
    this.layOut();
  }
}

/** Lays its children out in two columns of equal width. */
function grid(children, options) {
  const cellOf = (nodes) => {
    const sizes = nodes.map(hz.preferredSizeOf);
    const most = (side) => Math.max(0, ...sizes.map((size) => size[side]));
    return { width: most('width'), height: most('height') };
  };
  const hooks = {
    alwaysLayOut: true,
    measure() {
      const cell = cellOf(this.children);
      return { width: 2 * cell.width, height: Math.ceil(this.children.length / 2) * cell.height };
    },
    arrange(box) {
      const cell = cellOf(this.children);
      for (const [index, child] of this.children.entries()) {
        const { height } = hz.offerSize(child, box.width / 2);
        hz.placeCorner(child, box.x + ((index % 2) * box.width) / 2, box.top - (index >> 1) * cell.height - height);
      }
    },
  };
  const widget = new hz.Widget(hooks, options);
  for (const child of children) widget.addChild(child);
  widget.layOut();
  return widget;
}

test('a custom widget takes its measured size, and stretches in a column unless its width is set', () => {
  const [free, fixed] = [new Rating(), new Rating({ width: 100 })];
  assert.equal([free.width, free.height], [240, 48]);
  const column = new hz.Column([free, fixed], { width: 300, gap: 0 });
  assert.equal([free.width, fixed.width, column.height], [300, 100, 96]);
});

test('a custom widget is measured again for a new theme or disabled state, and not in idle frames', () => {
  const { show, steps, root } = menuRig();
  const rating = new Rating();
  const column = show(new hz.Column([rating]));
  rating.log.length = 0;
  steps(3);
  hz.setTheme(root, { controlHeight: 20 });
  steps(3);
  column.enabled = false;
  assert.equal([rating.log, column.width], [['measure 20 false', 'measure 20 true'], 100]);
});

test('the driver finds a custom widget by its role and taps it', async () => {
  const { app, show } = menuRig();
  const rating = new Rating();
  show(new hz.Column([new hz.Button('Back'), rating]));
  new Driver(app).tap({ role: 'slider', name: 'Rating' });
  assert.is(rating.stars, 3);
});

test('keys and assistive technology operate a custom widget, and the semantic tree has its value', () => {
  const { app, show, key, send } = menuRig();
  const rating = new Rating({ accessibleName: 'Food' });
  show(new hz.Column([new hz.Button('Back'), rating], { autoFocus: true }));
  for (const code of ['ArrowDown', 'ArrowRight', 'ArrowRight']) key(code);
  const { role, name, value, max, isFocused } = hz.semanticTree(app)[1];
  assert.equal([role, name, value, max, isFocused], ['slider', 'Food', 2, 5, true]);
  send(new hz.AccessibilityEvent('activate', 1));
  assert.is(rating.stars, 0);
});

test('a scroll view takes a drag over from a custom widget, and scrolls to one that gets focus', () => {
  const { show, begin, move, end } = menuRig();
  const ratings = Array.from({ length: 9 }, () => new Rating());
  const list = show(new hz.ScrollView(new hz.Column(ratings, { gap: 0 }), { height: 96 }));
  begin(400, 280);
  for (const phase of [move, end]) phase(400, 310);
  assert.equal([list.scrollY, ratings[1].stars, ratings[1].log.at(-1)], [30, 0, 'cancelled']);
  hz.focusNode(ratings[8]);
  assert.is(list.scrollY, 7 * 48);
});

test('a disabled custom widget ignores a tap, and keeps it from the game', () => {
  const { show, tapOn, game } = menuRig();
  const rating = show(new Rating({ enabled: false }));
  tapOn(rating);
  assert.equal([rating.stars, game.take()], [0, []]);
});

test("a widget's state tells of hover and of a press that is over it", () => {
  const { show, send, begin, move } = menuRig();
  const state = hz.widgetStateOf(show(new Rating()));
  send(new hz.MouseMovedEvent(400, 300));
  assert.equal([state.isHovered, state.isPressed], [true, false]);
  begin(400, 300);
  assert.ok(state.isPressed);
  move(400, 500);
  assert.equal([state.isPressed, state.touch.y], [false, 500]);
});

test('a custom layout sizes and places widgets and plain nodes, and follows them within a column', () => {
  const { show, steps } = menuRig();
  const cells = [new Rating(), new hz.Button('Go'), new hz.ColorNode(0, { width: 10, height: 10 })];
  const column = show(new hz.Column([grid(cells)]));
  const boxes = () => cells.map(({ boundingBox: { x, top, width } }) => [x, top, width].join());
  assert.equal(boxes(), ['160,348,240', '400,348,240', '160,300,10']);
  cells[2].height = 60;
  steps(1);
  assert.is(column.height, 120);
});

test('wrong hooks and wrong sizes throw, and name the hook', () => {
  assert.throws(() => new hz.Widget({ measur() {} }), /Widget: an option.*"measur"/);
  assert.throws(() => new hz.Widget({ arrange: 3 }), /Widget: arrange must be a function/);
  assert.throws(() => new hz.Widget({ semantics: () => ({ role: 'stars' }) }), /Widget: semantics: the role.*"stars"/);
  assert.throws(() => new hz.Widget({ measure() {} }), /the width that measure returns.*undefined/);
  assert.throws(() => hz.widgetStateOf(new hz.SceneNode()), /widgetStateOf: expected a Widget/);
  assert.throws(() => hz.offerSize(new Rating(), -1), /offerSize: width/);
});

test("a subclass's members that have the names of hooks or of new methods are never called", () => {
  const { show, tapOn, steps, note, heard } = menuRig();
  class Mine extends hz.Button {}
  const names = 'measure arrange semantics defaultName contentParent onPressEnded invalidate addComponent getComponent';
  for (const name of names.split(' ')) Mine.prototype[name] = note(name);
  const button = hz.pin(show(new Mine('Go', { onClick: note('click') })));
  hz.setTheme(button, {});
  steps(1);
  tapOn(button);
  assert.is(heard(), 'click');
});

test('a pin, a theme and semantics are components, and removing one undoes it', () => {
  const { app, add, steps } = menuRig();
  const node = hz.pin(add({ width: 10, height: 10 }), { left: 0 });
  hz.setTheme(node, { spacing: 1 });
  hz.setSemantics(node, { role: 'img' });
  assert.is(node.components.length, 3);
  for (const component of node.components) component.remove();
  node.x = 99;
  steps(1);
  assert.equal([node.x, hz.themeOf(node).spacing, hz.semanticTree(app)], [99, 12, []]);
});

/** A scene whose widgets lie far from the first view, and show at twice their size around (600, 300) in a second. */
function secondViewRig(widget) {
  const rig = menuRig();
  const { camera } = rig.scene.addView({ viewport: { x: 400, y: 0, width: 400, height: 600 } });
  Object.assign(camera, { x: 5000, y: 5000, zoom: 2 });
  rig.show(widget, 5000, 5000);
  return { ...rig, camera };
}

test('a button in a second view is pressed and clicked through that view', () => {
  let clicks = 0;
  const button = new hz.Button('Go', { onClick: () => clicks++ });
  const { begin, end } = secondViewRig(button);
  begin(600, 300);
  assert.ok(button.isPressed);
  end(600, 300);
  assert.is(clicks, 1);
});

test('a slider in a rotated second view follows a finger along its track', () => {
  const slider = new hz.Slider('');
  const { begin, move, camera } = secondViewRig(slider);
  camera.rotation = -Math.PI / 2;
  begin(600, 300);
  move(600, 590);
  assert.is(slider.value, 1);
});

test("a scroll view in a second view scrolls by that view's zoom, for a drag and for the wheel", () => {
  const list = new hz.ScrollView(new hz.SceneNode({ width: 100, height: 2000 }), { height: 200 });
  const { begin, move, end, send } = secondViewRig(list);
  begin(600, 300);
  for (const phase of [move, end]) phase(600, 360);
  assert.is(list.scrollY, 30);
  send(new hz.MouseScrolledEvent(0, 40, 600, 300));
  assert.is(list.scrollY, 50);
});

test('a pin keeps to the viewport and the camera of the first view that shows its node', () => {
  const button = new hz.Button('Go');
  const { scene, steps } = secondViewRig(button);
  const [first, second] = scene.views;
  first.exclude = [button];
  hz.pin(button, { left: 10, bottom: 20 });
  steps(1);
  assert.equal(second.worldToView(button.boundingBox), { x: 410, y: 20 });
});

test.run();
