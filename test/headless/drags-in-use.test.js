// Drags, tooltips and choices where they meet a second pointer, a large world or a scene that changes.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { dragRig } from '../support/drags.js';
import { skinKit } from '../support/skin-kit.js';
import { warningsOf } from '../support/tools.js';

const { Button, ChoiceList, ColorNode, Column, DropDown, Panel, Tabs, Tooltip } = hz;

/** A focused button to drag at (100, 100), and a button that takes drops at (300, 100). */
function buttonPair() {
  const rig = dragRig();
  const button = (name, x) => rig.show(new Button(name, { onClick: rig.note(`${name}.click`) }), x, 100);
  const [sword, slot] = [button('sword', 100), button('slot', 300)];
  hz.focusNode(sword);
  return { ...rig, sword, slot, draggable: rig.source(sword), dropTarget: rig.target(slot) };
}

test('a drag by keys that is cancelled over a target gives focus back to the source', () => {
  const cancels = [({ key }) => key('Escape'), ({ send }) => send(new hz.WindowLostFocusEvent())];
  for (const cancel of cancels) {
    const rig = buttonPair();
    for (const code of ['Space', 'ArrowRight']) rig.key(code);
    rig.steps(1);
    cancel(rig);
    assert.equal([rig.heard(), rig.focus()], ['sword.start slot.enter slot.leave sword.cancelled', 'sword']);
  }
});

test('the second click of a double click that drops a drag by keys does not click the target', () => {
  const { key, tap, heard, steps } = buttonPair();
  key('Space');
  tap(300, 100);
  assert.match(heard(), 'sword.dropped');
  tap(300, 100);
  assert.is(heard(), '');
  steps(31);
  tap(300, 100);
  assert.is(heard(), 'slot.click');
});

test('a node that a finger drags is not clicked by another finger or a key', () => {
  const { begin, move, end, key, tap, heard } = buttonPair();
  begin(100, 100, 1);
  begin(100, 100, 2);
  move(200, 100, 2);
  end(100, 100, 1);
  tap(100, 100);
  key('Enter');
  tap(300, 100);
  end(200, 100, 2);
  tap(100, 100);
  assert.is(heard(), 'sword.start slot.click sword.cancelled sword.click');
});

test('the arrows reach a ground far larger than the view, and the drop lands where the ground shows', () => {
  const { root, show, source, target, key, steps } = dragRig();
  const ground = root.addChild(new ColorNode(0, { x: 40_000, y: 30_000, width: 90_000, height: 90_000 }));
  let landed;
  target(ground, 'ground', { onDrop: ({ world }) => (landed = world) });
  const sword = new Button('sword');
  source(sword);
  show(new Panel([sword], { width: 500, height: 600, justify: 'center' }), 250, 300);
  hz.focusNode(sword);
  steps(1);
  for (const code of ['Space', 'ArrowRight', 'Enter']) key(code);
  assert.equal([landed?.x, landed?.y].map(Math.round), [720, 300]);
});

test('the shoulder buttons walk a drag through a long list in order, both ways', () => {
  const { show, box, source, target, pad, steps, focus } = dragRig();
  const createRow = () => target(new Button(''), 'row', { accessibleName: undefined }).node;
  show(new hz.ListView({ count: 100, rowSize: 48, createRow, bindRow: (row, index) => (row.text = `${index}`) }));
  hz.focusNode(source(box(100, 100)).node);
  pad('PadWest');
  const walk = (control, count) => Array.from({ length: count }, () => (pad(control), steps(1), Number(focus())));
  const down = walk('PadRightBumper', 20);
  assert.equal(down, [...down.keys()]);
  assert.equal(walk('PadLeftBumper', 19), down.slice(0, -1).reverse());
});

test('a drag follows each kind of change to a target, with nothing else moving', () => {
  let isLocked = false;
  const lockable = {
    get disabled() {
      return isLocked;
    },
  };
  const switches = [
    ({ slot }, isOn) => (slot.visible = isOn),
    ({ slot }, isOn) => (slot.paused = !isOn),
    ({ slot }, isOn) => (slot.enabled = isOn),
    ({ dropTarget }, isOn) => (dropTarget.enabled = isOn),
    ({ slot, dropTarget }, isOn) => (isOn ? slot.addComponent(dropTarget) : dropTarget.remove()),
    (_, isOn) => (isLocked = !isOn),
  ];
  for (const turn of switches) {
    const rig = buttonPair();
    const group = rig.add();
    rig.slot.detach();
    group.addChild(rig.slot);
    hz.setSemantics(group, lockable);
    rig.begin(100, 100);
    rig.move(200, 100);
    const states = [true, false, true].map((isOn, index) => {
      if (index > 0) turn(rig, isOn);
      rig.steps(1);
      return rig.dropTarget.state;
    });
    assert.equal(states, ['available', 'idle', 'available'], String(turn));
  }
});

test('the buttons of a drag by keys follow their targets and the camera', () => {
  const { app, scene, key, slot, steps } = buttonPair();
  key('Space');
  const places = [() => (slot.x += 50), () => (scene.camera.x += 20)].map((change) => {
    steps(1);
    change();
    steps(1);
    return hz.findByRole(app, 'button', 'slot').x;
  });
  assert.equal(places, [350, 330]);
});

test('a drag in a still scene does not search its targets again', () => {
  const { begin, move, steps, slot } = buttonPair();
  begin(100, 100);
  move(200, 300);
  steps(2);
  let reads = 0;
  Object.defineProperty(slot, 'paused', { get: () => (reads++, false) });
  move(210, 300);
  steps(10);
  assert.is(reads, 0);
});

test('a target with no size warns', () => {
  const { scene, box, source, target, add, draw } = dragRig();
  source(box(100, 100, scene.root));
  target(add());
  assert.match(warningsOf(() => draw([100, 100], [300, 100])).join(), 'takes no drops, since its node has no size');
});

test('a node that one tooltip is showing can be given to another', () => {
  const { show, send, steps } = dragRig();
  const card = new hz.Caption('Card');
  const first = show(new Button('a'), 100, 100).addComponent(new Tooltip(card, { delay: 0 }));
  send(new hz.MouseMovedEvent(100, 100));
  steps(2);
  assert.ok(first.isShowing);
  const second = show(new Button('b'), 300, 100).addComponent(new Tooltip(card));
  send(new hz.MouseMovedEvent(300, 100));
  steps(2);
  assert.equal([first.isShowing, second.isShowing, card.scene !== undefined], [false, true, true]);
});

test('a tooltip that moves to another node no longer describes the first', () => {
  const [first, second] = ['a', 'b'].map((name) => new Button(name));
  dragRig().show(new Column([first, second]));
  const tooltip = first.addComponent(new Tooltip('Hint'));
  tooltip.remove();
  second.addComponent(tooltip);
  assert.equal([hz.semanticsOf(first).description, hz.semanticsOf(second).description], [undefined, 'Hint']);
});

test('keys and the shoulder buttons pass over a hidden tab', () => {
  const { show, key, pad, steps } = dragRig();
  const pages = ['a', 'b', 'c', 'd'].map((text) => ({ text, content: new hz.Caption(text) }));
  const tabs = show(new Tabs('Pages', pages, { autoFocus: true }));
  tabs.tabAt(1).visible = tabs.tabAt(3).visible = false;
  steps(1);
  const presses = [() => key('ArrowRight'), () => pad('PadLeftBumper'), () => key('End')];
  assert.equal(
    presses.map((press) => (press(), tabs.selectedIndex)),
    [2, 0, 2],
  );
});

test('a pop-up list keeps room for a skinned scroll bar only if it scrolls', () => {
  const margins = [3, 30].map((count) => {
    const { app, root, show, steps } = dragRig();
    hz.setTheme(root, { skins: { scrollTrack: skinKit(hz).solid(0, 8, 8) } });
    const choices = Array.from({ length: count }, (_, index) => `${index}`);
    const dropDown = show(new DropDown('Count', choices, { width: 300 }));
    dropDown.open();
    steps(2);
    const [outer, row] = [dropDown, hz.findByRole(app, 'option', '0')].map(({ boundingBox }) => boundingBox);
    return outer.right - row.right - (row.x - outer.x);
  });
  assert.equal(margins, [0, 8]);
});

test('a missing name, a choice with no value and a tooltip’s node with a parent are each explained', () => {
  const used = new Column([new Button('a')]).children[0];
  assert.throws(() => new ChoiceList(['a']), /the name, which comes before the choices/);
  assert.throws(() => new Tabs([]), /the name, which comes before the pages/);
  for (const choice of [1, null, { text: 'a' }])
    assert.throws(() => new DropDown('', [choice]), /a choice must be a string or have a value/);
  assert.throws(() => new Tooltip(used), /has a parent/);
});

test('the manual’s dialog for rebinding gets the controls that focus would take', () => {
  const { app, key, pad, steps } = dragRig();
  const controls = ['Enter', 'ArrowUp', 'Tab', 'Space', 'PadSouth', 'PadEast'];
  const results = [];
  for (const control of controls) {
    const prompt = new hz.Dialog({ title: 'Key', choices: ['Cancel'], onClose: (result) => results.push(result) });
    const onKeyDown = (_, { source }) => (prompt.close(hz.controlOf(source)), true);
    prompt.addListener(new hz.Listener({ swallow: true, onKeyDown }), hz.MENU_PRIORITY - 1);
    app.pushOverlay(prompt);
    steps(1);
    (control.startsWith('Pad') ? pad : key)(control);
  }
  assert.equal(results, controls);
});

test.run();
