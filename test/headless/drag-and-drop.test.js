import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { dragRig, ITEM } from '../support/drags.js';
import { Boom, despiteBooms, forSeeds } from '../support/property.js';

const { Button, Column, Draggable, DropTarget, ListView, Panel, ScrollView } = hz;
const DROPPED = 'sword.start slot.enter slot.leave slot.got(sword) sword.dropped';
const CANCELLED = 'sword.start slot.enter slot.leave sword.cancelled';

/** A source at (100, 100) and a target at (300, 100). */
function pair(sourceOptions, targetOptions) {
  const rig = dragRig();
  const sword = rig.source(rig.box(100, 100), 'sword', sourceOptions);
  return { ...rig, sword, slot: rig.target(rig.box(300, 100), 'slot', targetOptions) };
}

const centerOf = ({ boundingBox: { center } }) => [center.x, center.y];
const pointerEventsOf = (game) => game.events.filter((event) => event instanceof hz.PointerInputEvent);

test('a drop tells the target and then the source, and leaves no layer behind', () => {
  const { draw, heard, app } = pair();
  draw([100, 100], [200, 100], [300, 100]);
  assert.equal([heard(), app.layers.length], [DROPPED, 2]);
});

test('a release over nothing, over a refusing target or over a target of another type cancels', () => {
  const { draw, heard, box } = pair({}, { accepts: (data) => data !== 'sword' });
  box(500, 100).addComponent(new DropTarget(new hz.DragType('card'), { onDrop: () => assert.unreachable() }));
  for (const x of [200, 300, 500]) {
    draw([100, 100], [x, 100]);
    assert.is(heard(), 'sword.start sword.cancelled');
  }
});

test('targets show whether they would take the drag, and whether it is over them', () => {
  const { begin, move, end, slot, target, box } = pair();
  const picky = target(box(500, 100), 'picky', { accepts: () => false });
  const states = [];
  slot.onStateChange = (state) => states.push(state);
  begin(100, 100);
  const seen = [200, 300, 500].map((x) => (move(x, 100), `${slot.state} ${picky.state}`));
  end(500, 100);
  assert.equal(seen, ['available idle', 'over idle', 'available refused']);
  assert.equal([states, picky.state], [['available', 'over', 'available', 'idle'], 'idle']);
});

test('a draggable button still clicks, a drag does not, and neither reaches the game', () => {
  const { show, note, source, tap, draw, heard, game } = dragRig();
  source(show(new Button('Sword', { onClick: note('click') })));
  tap(400, 300);
  assert.is(heard(), 'click');
  draw([400, 300], [440, 300], [400, 300]);
  assert.equal([heard(), pointerEventsOf(game)], ['sword.start sword.cancelled', []]);
});

test('a plain node swallows its taps, and a card takes a drag from its button but not from its slider', () => {
  const { show, note, source, tap, draw, heard, game, box } = dragRig();
  source(box(50, 50));
  tap(50, 50);
  const [button, slider] = [new Button('Use', { onClick: note('click') }), new hz.Slider('Amount')];
  source(show(new Panel([button, slider])), 'card');
  const [x, y] = centerOf(button);
  draw([x, y], [x + 20, y], [x, y]);
  assert.is(heard(), 'card.start card.cancelled');
  const [, level] = centerOf(slider);
  draw([x, level], [x + 8, level], [x + 40, level]);
  assert.equal([heard(), slider.value > 0.5, pointerEventsOf(game)], ['', true, []]);
});

test('a drag takes its press from the nodes behind a source that lets presses through', () => {
  const { show, note, source, box, draw, heard } = dragRig();
  show(new Button('Behind', { onClick: note('click') }));
  const [lower, upper] = [box(400, 300), box(400, 300)];
  for (const node of [lower, upper])
    node.addListener(new hz.TouchOneByOneListener({ hitTest: true, onBegan: () => false }));
  source(lower, 'lower');
  source(upper, 'upper');
  draw([400, 300], [420, 300], [400, 300]);
  assert.is(heard(), 'upper.start upper.cancelled');
});

test("a short drag in a pixel-art theme does not turn into its tooltip's long press", () => {
  const { begin, move, steps, heard, sword } = pair();
  hz.setTheme(sword.node, { pixelSize: 1 });
  sword.node.addComponent(new hz.Tooltip('Sharp'));
  begin(100, 100);
  move(105, 100);
  steps(2, 1);
  assert.is(heard(), 'sword.start');
});

const INTERRUPTIONS = {
  Escape: ({ key }) => assert.ok(key('Escape')),
  "the pad's east button": ({ pad }) => pad('PadEast'),
  'lost focus': ({ send }) => send(new hz.WindowLostFocusEvent()),
  'a dialog': ({ app }) => app.pushOverlay(new hz.Dialog({ title: 'Hello' })),
  'a modal layer below the overlays': ({ app }) => app.pushLayer(new hz.Layer({ modal: true })),
  'a popped scene': ({ app, scene }) => app.popLayer(scene),
  "the drag's own layer being popped": ({ app }) => app.popOverlay(app.layers.at(-1)),
  'a removed source': ({ sword }) => sword.node.removeFromParent(),
  'a detached source': ({ sword }) => sword.node.detach(),
  'a hidden source': ({ sword }) => (sword.node.visible = false),
  'a paused source': ({ sword }) => (sword.node.paused = true),
  'a disabled source': ({ sword }) => hz.setSemantics(sword.node, { disabled: true }),
  'a disabled component': ({ sword }) => (sword.enabled = false),
  'a removed component': ({ sword }) => sword.remove(),
  'drag.cancel': ({ sword }) => sword.drag.cancel(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} cancels a finger's drag, and the rest of the touch does nothing`, () => {
    const rig = pair();
    rig.begin(100, 100);
    rig.move(300, 100);
    interrupt(rig);
    rig.steps(1);
    assert.is(rig.heard(), CANCELLED);
    rig.move(301, 100);
    rig.end(301, 100);
    assert.equal([rig.heard(), pointerEventsOf(rig.game)], ['', []]);
  });

  test(`${name} cancels a drag by keys`, () => {
    const rig = pair();
    hz.focusNode(rig.sword.node);
    for (const code of ['Space', 'ArrowRight']) rig.key(code);
    rig.steps(1);
    interrupt(rig);
    rig.steps(1);
    assert.equal([rig.heard(), [...rig.app.layers].filter(({ name }) => /Drag/.test(name))], [CANCELLED, []]);
  });
}

test('a target that is removed, hidden or disabled just before the release does not get the drop', () => {
  const changes = [
    ({ node }) => node.removeFromParent(),
    ({ node }) => (node.visible = false),
    (slot) => (slot.enabled = false),
  ];
  for (const change of changes) {
    const { begin, move, end, heard, slot } = pair();
    begin(100, 100);
    move(300, 100);
    change(slot);
    end(300, 100);
    assert.equal([heard(), slot.state], [CANCELLED, 'idle']);
  }
});

test('Escape cancels a drag in a dialog, and leaves the dialog open', () => {
  const { app, source, begin, move, key, heard, steps } = dragRig();
  const content = new Button('Sword');
  const dialog = app.pushOverlay(new hz.Dialog({ title: 'Bag', content }));
  source(content);
  steps(1);
  begin(...centerOf(content));
  move(10, 10);
  key('Escape');
  assert.equal([heard(), dialog.isAttached], ['sword.start sword.cancelled', true]);
});

test('a callback that throws cancels the drag, and one that throws in the drop still lets the source know', () => {
  const boom = () => {
    throw new Boom('boom');
  };
  const early = pair({}, { onDragOver: boom });
  early.begin(100, 100);
  assert.throws(() => early.move(300, 100), /boom/);
  assert.is(early.heard(), CANCELLED);
  const late = pair({}, { onDrop: boom });
  assert.throws(() => late.draw([100, 100], [300, 100]), /boom/);
  assert.is(late.heard(), 'sword.start slot.enter slot.leave sword.dropped');
});

test('a drop may move the source into the target, and the source can be dragged again', () => {
  const { draw, heard, slot, sword } = pair();
  slot.onDrop = ({ source, target }) => {
    source.detach();
    Object.assign(target.addChild(source), { x: 0, y: 0 });
  };
  draw([100, 100], [300, 100]);
  assert.equal([heard(), sword.node.parent === slot.node], ['sword.start slot.enter slot.leave sword.dropped', true]);
  draw([300, 100], [500, 500]);
  assert.is(heard(), 'sword.start sword.cancelled');
});

test('a covered or clipped target gets no drop, but one under a mere picture or its own button does', () => {
  const { draw, heard, show, slot, box, root, target } = pair();
  box(300, 100);
  slot.node.addChild(new Button('Inside'));
  draw([100, 100], [300, 100]);
  assert.is(heard(), DROPPED);
  show(new Panel([], { width: 100, height: 100 }), 300, 100);
  target(box(60, 0, root.addChild(new hz.ClipNode({ x: 500, y: 100, width: 100, height: 100 }))), 'clipped');
  for (const x of [300, 570]) {
    draw([100, 100], [x, 100]);
    assert.is(heard(), 'sword.start sword.cancelled');
  }
});

test('a drag that an inner target refuses goes to the target around it', () => {
  const { draw, heard, slot, target, box } = pair();
  target(box(0, 0, slot.node), 'inner', { accepts: () => false });
  draw([100, 100], [300, 100]);
  assert.is(heard(), DROPPED);
});

test('a drop reaches another layer through its camera, unless a modal layer is between them', () => {
  const { app, draw, heard, box, source, target, scene } = dragRig();
  const hud = app.pushLayer(new hz.SceneLayer());
  Object.assign(scene.camera, { zoom: 2, x: 1000, y: 1000 });
  source(box(100, 100, hud.root));
  const worlds = [];
  target(box(1000, 1000), 'slot', { onDragOver: ({ world }) => worlds.push(world) });
  draw([100, 100], [440, 300]);
  assert.equal([heard(), worlds], [DROPPED, [{ x: 1020, y: 1000 }]]);
  hud.modal = true;
  draw([100, 100], [440, 300]);
  assert.is(heard(), 'sword.start sword.cancelled');
});

test('a drag that begins in one view drops through another', () => {
  const { scene, draw, heard, slot } = pair();
  slot.node.x = 5000;
  Object.assign(scene.addView({ viewport: { x: 400, y: 0, width: 400, height: 600 } }).camera, { x: 5000, y: 100 });
  draw([100, 100], [600, 300]);
  assert.is(heard(), DROPPED);
});

test('two fingers drag two nodes, a second finger on one node does not, and one Escape cancels both', () => {
  const { begin, move, end, heard, source, box, key, slot } = pair();
  source(box(100, 300), 'bow');
  const grab = () => [100, 300, 100].forEach((y, id) => (begin(100, y, id), move(300, 100, id)));
  grab();
  end(300, 100, 1);
  assert.is(slot.state, 'over');
  assert.is(heard(), 'sword.start slot.enter bow.start slot.enter slot.leave slot.got(bow) bow.dropped');
  for (const id of [2, 0]) end(300, 100, id);
  heard();
  grab();
  key('Escape');
  assert.match(heard(), /sword.cancelled.*bow.cancelled/);
});

test('the preview keeps the grip and the size that the source has on screen', () => {
  const { app, scene, begin, move, sword } = pair();
  Object.assign(scene.camera, { zoom: 2, x: 100, y: 100 });
  begin(410, 300);
  move(510, 350);
  const [picture] = app.layers.at(-1).root.findAll((node) => node instanceof hz.RenderTextureNode);
  assert.equal({ ...picture.boundingBox }, { x: 440, y: 290, width: 120, height: 120 });
  assert.is(picture.source, sword.node);
});

test("a preview of the game's own takes neither presses nor focus", () => {
  const { begin, move, tap, heard, note, key, focus, sword } = pair();
  sword.preview = (data) => new Button(data, { onClick: note('click') });
  begin(100, 100, 1);
  move(500, 500, 1);
  tap(500, 500);
  key('Tab', { shiftKey: true });
  assert.equal([heard(), focus()], ['sword.start', 'item']);
});

/** Twenty draggable buttons, 60 units apart, in a scroll view that shows five. */
function scrolling() {
  const rig = dragRig();
  const rows = Array.from({ length: 20 }, (_, index) => new Button(`${index}`, { onClick: rig.note('click') }));
  rows.forEach((row, index) => rig.source(row, `${index}`));
  return { ...rig, rows, view: rig.show(new ScrollView(new Column(rows), { width: 200, height: 300 })) };
}

test('in a scroll view a finger scrolls along the axis, and drags across it or after a long press', () => {
  const { draw, heard, view, begin, move, end, steps } = scrolling();
  draw([400, 300], [430, 305]);
  assert.is(heard(), '2.start 2.cancelled');
  begin(400, 300);
  steps(31);
  assert.is(heard(), '2.start');
  move(400, 340);
  end(400, 340);
  assert.equal([heard(), view.scrollY], ['2.cancelled', 0]);
  draw([400, 300], [400, 340]);
  assert.equal([heard(), view.scrollY], ['', 40]);
});

test('the mouse drags along the axis at once, and so does a finger when there is nothing to scroll', () => {
  const { send, heard, view, draw, key } = scrolling();
  send(new hz.MouseButtonPressedEvent('left', 400, 300));
  send(new hz.MouseMovedEvent(400, 340));
  key('Escape');
  assert.equal([heard(), view.scrollY], ['2.start 2.cancelled', 0]);
  view.height = 1200;
  draw([400, 270], [400, 230]);
  assert.is(heard(), '10.start 10.cancelled');
});

test('a slow tap outside a scroll view still clicks', () => {
  const { show, note, source, begin, end, steps, heard } = dragRig();
  source(show(new Button('Sword', { onClick: note('click') })));
  begin(400, 300);
  steps(60);
  end(400, 300);
  assert.is(heard(), 'click');
});

test('a drag that stays near an edge scrolls, whatever the time scale, and one that passes by does not', () => {
  const { begin, move, steps, view, scene } = scrolling();
  scene.timeScale = 0;
  begin(400, 300);
  move(430, 300);
  move(400, 155);
  steps(5);
  assert.is(view.scrollY, 0);
  steps(200);
  assert.is(view.scrollY, 20 * 60 - 12 - 300);
});

/** A list of 1,000 rows that can be dragged, and dropped on where `accepts(index)` says so. */
function longList(accepts = () => true) {
  const rig = dragRig();
  const list = new ListView({
    count: 1000,
    rowSize: 48,
    width: 200,
    height: 300,
    createRow() {
      const row = new Button('');
      row.addComponent(new Draggable(ITEM, { onDragEnd: ({ data, state }) => rig.log.push(`${data}.${state}`) }));
      const onDrop = () => rig.log.push(`on ${row.text}`);
      row.addComponent(new DropTarget(ITEM, { accepts: () => accepts(Number(row.text)), onDrop }));
      return row;
    },
    bindRow: (row, index) => (row.text = row.getComponent(Draggable).data = `${index}`),
  });
  return { ...rig, list: rig.show(list) };
}

test('a list keeps the dragged row while it scrolls, and cancels the drag when it is given new items', () => {
  const { begin, move, end, steps, heard, list } = longList();
  begin(400, 420);
  move(430, 420);
  move(400, 155);
  steps(120);
  list.scrollToIndex(100);
  end(400, 300);
  steps(1);
  assert.equal([heard(), list.rowAt(0)], ['on 102 0.dropped', undefined]);
  begin(400, 420);
  move(430, 420);
  list.refresh();
  assert.is(heard(), '100.cancelled');
});

test('keys move among the targets that accept and are in reach, drop, and leave focus on the target', () => {
  const { key, heard, focus, sword, target, box, show, outline, game, steps } = pair({ accessibleName: 'Sword' });
  target(box(200, 100), 'picky', { accepts: () => false });
  target(box(400, 100), 'covered');
  show(new Panel([], { width: 70, height: 70 }), 400, 100);
  target(show(new Button('Hand'), 600, 100), 'hand', { accessibleName: undefined });
  hz.focusNode(sword.node);
  key('Enter');
  assert.is(outline(), 'dialog Move Sword(button Cancel, button slot, button Hand)');
  for (const code of ['ArrowRight', 'ArrowRight', 'KeyW', 'Enter']) key(code);
  steps(1);
  assert.is(heard(), 'sword.start slot.enter slot.leave hand.enter hand.leave hand.got(sword) sword.dropped');
  assert.equal([focus(), game.events.filter((event) => event instanceof hz.KeyEvent)], ['Hand', []]);
});

test('a pad clicks a button with south, picks it up with west, and steps with the bumpers', () => {
  const { pad, heard, show, note, source, target, box, focus } = dragRig();
  hz.focusNode(source(show(new Button('Sword', { onClick: note('click') }))).node);
  target(box(100, 100));
  for (const control of ['PadSouth', 'PadWest', 'PadLeftBumper', 'PadSouth']) pad(control);
  assert.equal([heard(), focus()], [`click ${DROPPED}`, 'Sword']);
});

test('keys reach the next accepting row of a long list, however far off it is', () => {
  const { key, heard, list, steps, focus } = longList((index) => index % 40 === 0 && index < 100);
  list.focusItem(0);
  for (const code of ['Space', 'ArrowDown', 'ArrowDown', 'ArrowDown']) {
    key(code);
    steps(1);
  }
  key('Space');
  assert.equal([heard(), focus()], ['on 80 0.dropped', '80']);
});

test('a click during a drag by keys drops or cancels, and clicks nothing', () => {
  const { key, tap, heard, sword, show, note } = pair();
  show(new Button('Quit', { onClick: note('click') }));
  hz.focusNode(sword.node);
  key('Space');
  tap(400, 300);
  assert.is(heard(), 'sword.start sword.cancelled');
  key('Space');
  tap(300, 100);
  assert.is(heard(), DROPPED);
});

test('assistive technology picks up a button that has a click through a second button beside it', () => {
  const { send, heard, show, note, source, target, box, outline } = dragRig();
  const sword = source(show(new Button('Sword', { onClick: note('click') })));
  target(box(100, 100));
  assert.is(outline(), 'button Sword, button Move Sword');
  for (const index of [0, 1, 2]) send(new hz.AccessibilityEvent('activate', index));
  assert.is(heard(), `click ${DROPPED}`);
  sword.remove();
  send(new hz.AccessibilityEvent('activate', 0));
  assert.equal([outline(), heard(), sword.node.children.length], ['button Sword', 'click', 1]);
});

test('a held button that resumes after a drop picks nothing up again', () => {
  const { key, send, steps, heard, sword, scene } = pair();
  hz.resumePresses(scene, ['PadWest']);
  hz.focusNode(sword.node);
  for (const code of ['Space', 'ArrowRight']) key(code);
  send(new hz.GamepadPressedEvent(0, 'PadWest'));
  steps(2);
  assert.is(heard(), DROPPED);
});

test('the driver drags by role', () => {
  const { app, slot, heard } = pair({ accessibleName: 'Sword' });
  new Driver(app).drag({ role: 'button', name: 'Sword' }, slot.node);
  assert.is(heard(), DROPPED);
});

test('a node with no data is not dragged', () => {
  const { draw, heard, sword, key } = pair();
  sword.data = undefined;
  draw([100, 100], [300, 100]);
  hz.focusNode(sword.node);
  key('Space');
  assert.is(heard(), '');
});

test('misuse names the call and the remedy', () => {
  assert.throws(() => new Draggable('item'), /Draggable: expected a DragType, but got "item"/);
  assert.throws(() => new DropTarget(ITEM, { onDropped() {} }), /DropTarget: an option must be one of/);
  assert.throws(() => new Draggable(ITEM, { onDragEnd: 1 }), /onDragEnd must be a function/);
  const { begin, move, heard } = pair({ preview: () => 'picture' });
  begin(100, 100);
  assert.throws(() => move(200, 100), /preview must return a new node/);
  assert.is(heard(), 'sword.start sword.cancelled');
});

test('every drag ends exactly once, and every enter has one leave, whatever input and callbacks do', () => {
  const totals = { dropped: 0, cancelled: 0, byKeys: 0 };
  forSeeds(40, (seed) => {
    const random = new hz.Random(seed);
    const { app, scene, root, show, box, begin, move, end, send, key, pad, steps } = dragRig();
    const [live, entered, dropped, faults, components] = [new Set(), new Map(), new Set(), [], []];
    const expect = (isTrue, fault) => isTrue || faults.push(fault);
    const modal = new hz.Layer({ modal: true });
    const toggle = (layer) => (hz.isLayerPushed(layer) ? hz.removeLayer(layer) : app.pushLayer(layer));
    const changes = [
      ({ node }) => (node.parent ? node.detach() : root.addChild(node)),
      ({ node }) => (node.visible = !node.visible),
      ({ node }) => (node.paused = !node.paused),
      (component) => (component.enabled = !component.enabled),
      (component) => (component.isAdded ? component.remove() : component.node.addComponent(component)),
      (component) => component.drag?.cancel(),
      () => list.refresh(),
      () => [toggle(modal), toggle(modal)],
      () => [toggle(scene), toggle(scene)],
      () => {
        throw new Boom();
      },
    ];
    const change = () => random.pick(changes)(random.pick(components.slice(0, 8)));
    let depth = 0;
    const hook = (check) => (value) => {
      check?.(value);
      if (depth < 3 && random.chance(0.04))
        try {
          depth++;
          change();
        } finally {
          depth--;
        }
      return true;
    };
    const equip = (node) => {
      const over = new Set();
      entered.set(node, over);
      const source = new Draggable(ITEM, {
        data: 1,
        onDragStart: hook((drag) => live.add(drag)),
        onDragMove: hook((drag) => expect(live.has(drag), 'a move of no drag')),
        onDragEnd: hook((drag) => {
          expect(live.delete(drag), 'a second end');
          expect(dropped.has(drag) === (drag.state === 'dropped'), 'a wrong state');
          totals[drag.state]++;
          if (!drag.isPointer) totals.byKeys++;
        }),
      });
      const target = new DropTarget(ITEM, {
        accepts: hook(),
        onStateChange: hook(),
        onDragEnter: hook((drag) => expect(live.has(drag) && !over.has(drag) && over.add(drag), 'a wrong enter')),
        onDragOver: hook((drag) => expect(over.has(drag), 'over without enter')),
        onDragLeave: hook((drag) => expect(over.delete(drag), 'a second leave')),
        onDrop: hook((drag) => expect(live.has(drag) && !dropped.has(drag) && dropped.add(drag), 'a wrong drop')),
      });
      components.push(node.addComponent(source), node.addComponent(target));
      return node;
    };
    for (const x of [100, 200, 300, 400]) equip(box(x, 100));
    const list = show(new ListView({ count: 50, rowSize: 48, createRow: () => equip(new Button('')), bindRow() {} }));
    const places = [100, 200, 300, 400].map((x) => [x, 100]).concat([[400, 190]], [[400, 330]], [[700, 500]]);
    const finger = (act) => () => act(...random.pick(places), random.pick([0, 0, 1]));
    const acts = [
      ...[begin, begin, move, move, move, end, end].map(finger),
      () => key(random.pick(['Tab', 'Space', 'Space', 'ArrowRight', 'ArrowDown', 'Enter', 'Escape'])),
      () => pad(random.pick(['PadWest', 'PadRightBumper', 'PadEast'])),
      () => send(random.pick([new hz.TouchCancelledEvent(0, 0, 0), new hz.WindowLostFocusEvent()])),
      // Single events seldom add up to a drop.
      () => [begin, move, end].forEach((act) => act(...random.pick(places.slice(0, 4)), 2)),
      () => steps(2, 0.3),
      () => random.chance(0.4) && change(),
    ];
    for (let turn = 0; turn < 100; turn++) despiteBooms(app, random.pick(acts));
    despiteBooms(app, () => (seed % 2 ? app.close() : send(new hz.WindowLostFocusEvent())));
    assert.equal([faults, live.size, [...entered.values()].filter(({ size }) => size > 0).length], [[], 0, 0]);
    assert.equal([...app.layers].filter(({ name }) => /Drag/.test(name)).length, 0);
    assert.ok(components.every(({ state = 'idle' }) => state === 'idle'));
  });
  for (const count of Object.values(totals)) assert.ok(count > 10, JSON.stringify(totals));
});

test.run();
