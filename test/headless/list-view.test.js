import * as hz from 'hazel-web';
import { monkey } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menuRig } from '../support/menus.js';
import { raise } from '../support/tools.js';

/** A list of buttons from (300, 200) to (500, 400), whose rows start every 50 units. A click logs the row's index. */
function listRig(options) {
  const rig = menuRig();
  const calls = { create: 0, bind: 0 };
  const list = new hz.ListView({
    count: 100_000,
    rowSize: 40,
    gap: 10,
    width: 200,
    height: 200,
    createRow() {
      calls.create++;
      return new hz.Button('');
    },
    bindRow(row, index) {
      calls.bind++;
      row.text = `Row ${index}`;
      row.onClick = rig.note(index);
    },
    ...options,
  });
  return {
    ...rig,
    calls,
    list: rig.show(list),
    range: () => [list.firstVisibleIndex, list.lastVisibleIndex],
    topOf: (index) => list.rowAt(index).boundingBox.top,
    wheel: (distance) => rig.send(new hz.MouseScrolledEvent(0, distance, 400, 300)),
    fling() {
      rig.begin(400, 220);
      for (let step = 1; step <= 5; step++) {
        rig.steps(1);
        rig.move(400, 220 + 30 * step);
      }
      rig.end(400, 370);
    },
  };
}

test('only the items in sight and their neighbours have rows, and scrolling uses those rows again', () => {
  const { list, calls, range, wheel, topOf } = listRig({ count: 1_000_000 });
  assert.equal([range(), calls], [[0, 3], { create: 5, bind: 5 }]);
  for (let turn = 0; turn < 100; turn++) wheel(35);
  assert.equal([range(), topOf(70), list.rowAt(70).text, list.rowAt(0)], [[70, 73], 400, 'Row 70', undefined]);
  assert.equal(calls, { create: 7, bind: 75 });
  assert.equal([list.rowAt(70).width, list.rowAt(70).height], [200, 40]);
});

test('an idle list calls no callback', () => {
  let sizes = 0;
  const { calls, steps } = listRig({ count: 50, rowSize: () => (sizes++, 40) });
  steps(10);
  assert.equal([calls.bind, sizes], [5, 50]);
});

test('far down the list, every position is small and exact', () => {
  const { list, topOf } = listRig({ count: 1_000_000 });
  list.scrollY = 999_000 * 50 + 0.25;
  assert.is(topOf(999_000), 400.25);
  assert.equal(
    list.findAll(({ x, y }) => Math.abs(x) + Math.abs(y) > 300),
    [],
  );
});

test('scrollToIndex aligns an item, as far as the ends allow', () => {
  const { list } = listRig();
  const jumps = [[100], [100, 'center'], [100, 'end'], [99, 'nearest'], [10, 'nearest'], [0, 'end'], [99_999]];
  assert.equal(
    jumps.map((jump) => (list.scrollToIndex(...jump), list.scrollY)),
    [5000, 4920, 4840, 4840, 500, 0, 4_999_790],
  );
});

test('a resize fills the new room, and keeps the last scrollToIndex until the user scrolls', () => {
  const { list, range, wheel } = listRig();
  list.scrollToIndex(100, 'end');
  Object.assign(list, { height: 400, width: 300 });
  assert.equal([range(), list.rowAt(93).width], [[93, 100], 300]);
  wheel(10);
  list.height = 100;
  assert.equal(range(), [93, 94]);
});

test('a horizontal list runs to the right, and follows the wheel and the arrows', () => {
  const { list, wheel, key, focus } = listRig({ axis: 'x', rowSize: 90 });
  wheel(1000);
  const { x, width, height } = list.rowAt(10).boundingBox;
  assert.equal([list.scrollX, x, width, height], [1000, 300, 90, 200]);
  list.focusItem(10);
  for (let step = 0; step < 9; step++) key('ArrowRight');
  assert.is(focus(), 'Row 19');
});

test('rows of differing sizes lie end to end through any insertions, removals and changes of size', () => {
  const random = new hz.Random(5);
  const newSize = () => random.pick([12.5, 30, 75, 260]);
  const sizes = Array.from({ length: 300 }, newSize);
  const { list, topOf } = listRig({ count: 300, rowSize: (index) => sizes[index] });
  for (let round = 0; round < 90; round++) {
    const at = random.pick([...sizes.keys()]);
    if (round % 3 === 0) list.insertItems(at, (sizes.splice(at, 0, newSize(), newSize()), 2));
    else if (round % 3 === 1) list.removeItems(at, sizes.splice(at, 3).length);
    else list.refreshItem(((sizes[at] = newSize()), at));
    const index = random.pick([...sizes.keys()]);
    list.scrollToIndex(index, 'center');
    const start = sizes.slice(0, index).reduce((sum, size) => sum + size + 10, 0);
    assert.equal([400 - topOf(index) + list.scrollY, list.rowAt(index).height], [start, sizes[index]]);
  }
});

test('the items in sight stay in place when items above them come, go or change size', () => {
  const sizes = Array(500).fill(40);
  const { list, topOf } = listRig({ count: 500, rowSize: (index) => sizes[index] ?? 40 });
  list.scrollY = 5015;
  const row = list.rowAt(100);
  const changes = [
    () => list.insertItems(3, 20),
    () => list.removeItems(0, 50),
    () => list.refreshItem(((sizes[1] = 99), 1)),
    () => (list.count = 900),
    () => (list.gap = 2),
    () => (list.rowSize = 70),
  ];
  for (const change of changes) {
    change();
    assert.is(row.boundingBox.top, 415);
    assert.is(row.text, `Row ${list.firstVisibleIndex}`);
  }
  list.removeItems(60, 20);
  assert.is(topOf(60), 400);
});

test('a list that shrinks shows its end, and one that is emptied fills again from its start', () => {
  const { list, range, outline } = listRig();
  list.scrollToIndex(5000);
  list.count = 30;
  assert.equal(range(), [26, 29]);
  list.count = 0;
  assert.equal([range(), outline()], [[-1, -1], 'list ']);
  list.insertItems(0, 50);
  assert.equal(range(), [0, 3]);
});

test('a fling goes on while bindRow appends items, and a touch that stops it does not click', () => {
  const { list, fling, steps, tap, heard } = listRig({
    count: 8,
    bindRow(row, index) {
      row.onClick = () => raise('A click');
      const owner = row.parent.parent.parent.parent;
      if (index === owner.count - 1) owner.insertItems(owner.count, 2);
    },
  });
  fling();
  steps(20);
  assert.ok(list.scrollY > 450 && list.count > 12);
  tap(400, 300);
  const { scrollY } = list;
  steps(5);
  assert.equal([list.scrollY, heard()], [scrollY, '']);
});

test('a press on a row that is recycled or refreshed fires for no item, and never reaches the game', () => {
  const { list, begin, end, heard, game, wheel } = listRig();
  const changes = [() => wheel(5000), () => list.refresh(), () => list.removeItems(100), () => (list.count = 9000)];
  for (const change of changes) {
    begin(400, 380);
    change();
    assert.equal(
      list.findAll((node) => node.isPressed),
      [],
    );
    end(400, 380);
  }
  assert.equal([heard(), game.take()], ['', []]);
});

test('a press goes on while its item is changed or renumbered, and fires with the new index', () => {
  const { list, begin, end, heard } = listRig();
  list.scrollToIndex(10);
  begin(400, 380);
  list.refreshItem(10);
  list.insertItems(0, 5);
  end(400, 380);
  assert.is(heard(), '15');
});

test('a finger whose row is recycled under it can still scroll the list', () => {
  const { list, begin, move } = listRig();
  begin(400, 230);
  list.refresh();
  move(400, 290);
  assert.is(list.scrollY, 60);
});

test('a drag or a waiting tap within a recycled row does nothing to the next item', () => {
  const rig = listRig({
    createRow() {
      const row = new hz.SceneNode();
      const onDrag = ({ phase }) => rig.log.push(`${phase}:${rig.list.indexOf(row)}`);
      row.addListener(new hz.GestureListener({ axis: 'x', onDrag, onTap: () => raise('A tap'), onDoubleTap() {} }));
      return row;
    },
    bindRow() {},
  });
  const { begin, move, end, wheel, steps, tap, heard } = rig;
  begin(320, 380);
  move(360, 380);
  wheel(5000);
  move(400, 380);
  end(400, 380);
  assert.is(heard(), 'began:0 cancelled:0');
  tap(400, 380);
  wheel(5000);
  steps(60);
});

test('hover leaves a recycled row, and comes to the row that is now under the mouse', () => {
  const { list, send, steps } = listRig();
  const hovered = () => list.findAll((node) => node.isHovered).map(({ text }) => text);
  send(new hz.MouseMovedEvent(400, 380));
  assert.equal(hovered(), ['Row 0']);
  list.scrollToIndex(500);
  assert.equal(hovered(), []);
  steps(1);
  assert.equal(hovered(), ['Row 500']);
});

test('the arrows, the pad and Tab walk the whole list, past rows that cannot take focus', () => {
  const { list, key, pad, focus, range } = listRig({
    count: 60,
    bindRow: (row, index) => Object.assign(row, { text: `${index}`, enabled: index < 10 || index >= 40 }),
  });
  const enabled = [...Array(60).keys()].filter((index) => index < 10 || index >= 40);
  const walk = (move) => enabled.slice(1).map(() => (move(), Number(focus())));
  list.focusItem(0);
  for (const [down, up] of [
    [() => key('ArrowDown'), () => key('ArrowUp')],
    [() => pad('PadDown'), () => pad('PadUp')],
    [() => key('Tab'), () => key('Tab', { shiftKey: true })],
  ]) {
    assert.equal([walk(down), range()], [enabled.slice(1), [56, 59]]);
    assert.equal([walk(up), range()], [enabled.toReversed().slice(1), [0, 3]]);
  }
});

test('a focused row keeps its item while it is scrolled away, and is let go once focus leaves', () => {
  const { app, list, key, heard, focus, range, steps } = listRig();
  list.focusItem(2);
  list.scrollToIndex(50_000);
  key('Enter');
  assert.is(heard(), '2');
  key('ArrowDown');
  assert.equal([focus(), range()[0]], ['Row 3', 3]);
  list.scrollToIndex(50_000);
  steps(1);
  hz.clearFocus(app);
  steps(1);
  assert.is(list.rowAt(3), undefined);
});

test('focus on a removed item passes to its neighbour, and a key that was down on it fires nothing', () => {
  const { list, send, focus, heard, steps } = listRig({ count: 9 });
  list.focusItem(7);
  send(new hz.KeyPressedEvent('Enter'));
  list.removeItems(7);
  send(new hz.KeyReleasedEvent('Enter'));
  assert.equal([focus(), heard()], ['Row 7', '']);
  list.count = 3;
  steps(1);
  assert.is(focus(), 'Row 2');
  list.count = 0;
  list.count = 5;
  assert.is(focus(), undefined);
});

test('a list with nothing to focus takes focus itself, and the arrows scroll it', () => {
  const { app, list, key } = listRig({ createRow: () => new hz.Caption('') });
  key('Tab');
  for (let step = 0; step < 20; step++) key('ArrowDown');
  assert.equal([hz.focusedNode(app) === list, list.scrollY], [true, 960]);
});

test('the semantic tree gives each item its position and the size of the list, in order', () => {
  const { app, list, wheel } = listRig({ accessibleName: 'Scores' });
  list.scrollToIndex(500);
  wheel(-100);
  list.insertItems(list.count);
  const [{ role, name, children }] = hz.semanticTree(app);
  assert.equal([role, name], ['list', 'Scores']);
  assert.equal(
    children.map((item) => `${item.role} ${item.positionInSet}/${item.setSize} ${item.children[0].name}`),
    [497, 498, 499, 500, 501, 502].map((index) => `listitem ${index + 1}/100001 Row ${index}`),
  );
});

test('a row is used only for items of its type, and each binding has one unbindRow', () => {
  const bound = new Set();
  let period = 3;
  const { list, wheel } = listRig({
    rowTypeOf: (index) => (index % period ? 'plain' : 'heading'),
    createRow: (type) => new hz.Label('', { name: type }),
    bindRow(row, index) {
      assert.equal([row.name, bound.has(row)], [index % period ? 'plain' : 'heading', false]);
      bound.add(row);
    },
    unbindRow: (row) => assert.ok(bound.delete(row)),
  });
  for (let turn = 0; turn < 20; turn++) wheel(70);
  period = 2;
  list.refresh();
  assert.is(bound.size, 6);
  list.removeFromParent();
  assert.is(bound.size, 0);
});

test('a row that is bound again where it lies is unbound first', () => {
  const bound = new Set();
  const { list } = listRig({
    createRow: () => new hz.SceneNode(),
    bindRow: (row) => (assert.not(bound.has(row)), bound.add(row)),
    unbindRow: (row) => assert.ok(bound.delete(row)),
  });
  list.refreshItem(1);
  list.insertItems(2);
  list.removeItems(1);
  list.width = 300;
  assert.is(bound.size, 5);
  list.rowAt(1).removeFromParent();
  list.count = 0;
  assert.is(bound.size, 0);
});

/** A list whose rows hold a "Use" and a "Drop" button. Item 5 cannot be used, and item 6 cannot be dropped. */
function inventoryRig(options) {
  const items = [...Array(1000).keys()];
  const rig = listRig({
    count: items.length,
    createRow: () => new hz.Row([new hz.Button(''), new hz.Button('')]),
    bindRow({ children: [use, drop] }, index) {
      const item = items[index];
      Object.assign(use, { text: `Use ${item}`, enabled: item !== 5 });
      Object.assign(drop, { text: `Drop ${item}`, enabled: item !== 6 });
      drop.onClick = () => rig.list.removeItems(index, items.splice(index, 1).length);
    },
    ...options,
  });
  return { ...rig, focusAfter: (...codes) => codes.map((code) => (rig.key(code), rig.focus())) };
}

test('focus on a removed item keeps its column, or takes the nearest control that is enabled', () => {
  const { list, focusAfter } = inventoryRig();
  list.focusItem(3);
  assert.equal(focusAfter('Tab', 'Enter', 'Enter', 'Enter'), ['Drop 3', 'Drop 4', 'Drop 5', 'Use 6']);
});

test('focus keeps its column when its item gets a row of another type', () => {
  let type = 'plain';
  const { list, key, focus } = inventoryRig({ rowTypeOf: () => type });
  list.focusItem(3);
  key('Tab');
  type = 'fancy';
  list.refreshItem(3);
  assert.is(focus(), 'Drop 3');
});

test('Tab and Shift+Tab enter a scrolled list at a row that is in sight', () => {
  for (const [shiftKey, name] of [
    [false, 'Use 500'],
    [true, 'Drop 503'],
  ]) {
    const { list, key, focus, range } = inventoryRig();
    list.scrollToIndex(500, 'start');
    key('Tab', { shiftKey });
    assert.equal([focus(), range()], [name, [500, 503]]);
  }
});

test('autoFocus enters a scrolled list at a row that is in sight', () => {
  const { list, steps, focus } = listRig();
  list.scrollToIndex(500);
  list.autoFocus = true;
  steps(1);
  assert.is(focus(), 'Row 500');
});

test('the page keys, Home and End move focus by a page and to the ends, in the same column', () => {
  const { list, key, focusAfter, range } = inventoryRig();
  list.focusItem(0);
  key('Tab');
  assert.equal(focusAfter('PageDown', 'PageDown', 'PageUp'), ['Drop 4', 'Drop 8', 'Drop 4']);
  assert.equal(focusAfter('End', 'PageDown', 'PageUp'), ['Drop 999', 'Drop 999', 'Drop 995']);
  assert.equal(
    [focusAfter('Home', 'PageUp'), range()],
    [
      ['Drop 0', 'Drop 0'],
      [0, 3],
    ],
  );
});

test('a jump passes over rows that cannot take focus, and still shows the end', () => {
  const { list, key, focus, range } = listRig({
    bindRow: (row, index) => Object.assign(row, { text: `${index}`, enabled: index === 1 || index > 8 }),
  });
  list.focusItem(50);
  key('Home');
  assert.equal([focus(), range()], ['1', [0, 3]]);
  key('PageDown');
  assert.is(focus(), '9');
});

test('End and then Tab leave a long list', () => {
  const { list, show, key, focus } = listRig();
  show(new hz.Button('Close'), 700, 300);
  list.focusItem(3);
  key('End');
  key('Tab');
  assert.is(focus(), 'Close');
  assert.is(key('Home'), false);
});

test('the page keys, Home and End do not move focus from a text field or a slider', () => {
  for (const createRow of [() => new hz.TextField('Name'), () => new hz.Slider('Volume')]) {
    const { app, list, key } = listRig({ createRow, bindRow() {} });
    list.focusItem(2);
    for (const code of ['PageDown', 'End', 'PageUp', 'Home']) {
      key(code);
      assert.is(list.indexOf(hz.focusedNode(app)), 2);
    }
  }
});

test('the page keys, Home and End scroll a list that has nothing to focus', () => {
  const { list, key } = listRig({ count: 100, createRow: () => new hz.Caption('') });
  key('Tab');
  assert.equal(
    ['PageDown', 'End', 'PageUp', 'Home'].map((code) => (key(code), list.scrollY)),
    [200, 4790, 4590, 0],
  );
});

test('index 0 of an empty list is harmless to scroll to or focus', () => {
  const { list, range } = listRig({ count: 0, rowSize: () => 40 });
  for (const align of ['start', 'center', 'end', 'nearest']) list.scrollToIndex(0, align);
  assert.equal([list.focusItem(0), list.scrollY], [false, 0]);
  assert.throws(() => list.scrollToIndex(1), /has 0 items\. Set count/);
  list.count = 50;
  assert.equal(range(), [0, 3]);
});

test('a list that was removed for good works when it is added again', () => {
  const rig = listRig({
    createRow() {
      const row = new hz.SceneNode();
      row.addListener(new hz.GestureListener({ onTap: () => rig.log.push(rig.list.indexOf(row)) }));
      return row;
    },
    bindRow() {},
  });
  rig.list.scrollToIndex(40);
  rig.list.removeFromParent();
  rig.show(rig.list);
  rig.tap(400, 330);
  assert.is(rig.heard(), '41');
});

test('a paused list takes no input, and still shows changes to its items', () => {
  const { list, wheel, tap, heard } = listRig();
  list.paused = true;
  wheel(100);
  list.scrollToIndex(9);
  tap(400, 380);
  assert.equal([list.scrollY, list.rowAt(9).text, heard()], [450, 'Row 9', '']);
});

test('a callback that throws is named with its item, and leaves only that item without a row', () => {
  let broken = 51;
  const { list, steps } = listRig({ bindRow: (_, index) => index === broken && raise('Oops') });
  assert.throws(() => list.scrollToIndex(50), /ListView: bindRow failed for item 51\. Oops/);
  steps(2);
  assert.equal(
    [50, 51, 52].map((index) => list.rowAt(index) !== undefined),
    [true, false, true],
  );
  broken = -1;
  list.refreshItem(51);
  assert.ok(list.rowAt(51));
});

test('callbacks that misuse the list are told so', () => {
  const shared = new hz.SceneNode();
  assert.throws(() => listRig({ createRow() {} }), /createRow failed for item 0.*SceneNode.*undefined/);
  assert.throws(() => listRig({ createRow: () => shared }), /createRow failed for item 1.*in use/);
  let isRestless = false;
  const { list } = listRig({ createRow: () => new hz.SceneNode(), bindRow: () => isRestless && list.refresh() });
  isRestless = true;
  assert.throws(() => list.refresh(), /ListView: its callbacks never stop/);
});

test('bad options and arguments throw at the call, and change nothing', () => {
  assert.throws(() => new hz.ListView(), /ListView: expected options/);
  for (const [name, value] of Object.entries({ count: 1.5, rowSize: 0, gap: -1, axis: 'both', bindRow: undefined }))
    assert.throws(() => listRig({ [name]: value }), new RegExp(`istView.*${name}`));
  assert.throws(() => listRig({ rowHeight: 3 }), /no option "rowHeight"/);
  const { list, range } = listRig({ count: 10, rowSize: (index) => (index < 10 ? 40 : undefined) });
  assert.throws(() => (list.count = 11), /rowSize\(10\).*undefined/);
  assert.throws(() => list.insertItems(9, 2), /rowSize\(10\)/);
  assert.throws(() => list.scrollToIndex(10), /scrollToIndex: the index is 10.*10 items/);
  assert.throws(() => list.scrollToIndex(1, 'top'), /scrollToIndex: align.*"top"/);
  assert.throws(() => list.removeItems(8, 3), /removeItems: 3 from index 8/);
  assert.equal([list.count, range()], [10, [0, 3]]);
});

/** A list whose rows change the items at random, and check that each click is for the item that was pressed. */
class Inbox extends hz.Application {
  items = Array.from({ length: 40 }, (_, id) => id);
  nextId = 40;
  clicks = 0;
  /** The item that each row showed when its present press began. */
  pressed = new Map();

  constructor(window) {
    super(window);
    this.list = new hz.ListView({
      count: 40,
      rowSize: (index) => 40 + (this.items[index] % 3) * 25,
      autoFocus: true,
      createRow: () => new hz.Button(''),
      bindRow: (row, index) =>
        Object.assign(row, { text: `${this.items[index]}`, onClick: () => this.#click(row, index) }),
    });
    const scene = this.pushLayer(new hz.SceneLayer());
    scene.root.addChild(hz.pin(this.list, { left: 50, right: 50, top: 50, bottom: 50 }));
    scene.schedule(() => this.#meddle(), 0.1);
  }

  onEvent(event) {
    super.onEvent(event);
    const rows = this.list?.findAll((node) => node instanceof hz.Button) ?? [];
    const held = rows.filter((row) => row.isPressed || hz.widgetStateOf(row).touch);
    this.pressed = new Map(held.map((row) => [row, this.pressed.get(row) ?? row.text]));
  }

  #click(row, index) {
    assert.is(`${this.items[index]}`, this.pressed.get(row) ?? row.text);
    this.clicks++;
    this.#meddle();
  }

  #meddle() {
    const { list, items, random } = this;
    const at = random.pick([...items.keys()]);
    random.pick([
      () => list.insertItems((items.splice(at, 0, this.nextId++), at)),
      () => items.length > 1 && list.removeItems((items.splice(at, 1), at)),
      () => list.refresh(items.reverse()),
      () => list.refreshItem(at),
      () => list.scrollToIndex(at),
    ])();
  }
}

function checkInbox({ list, items }) {
  for (let index = list.firstVisibleIndex; index >= 0 && index <= list.lastVisibleIndex; index++)
    assert.is(list.rowAt(index).text, `${items[index]}`);
}

test('under the monkey, rows show their own items and every click is for the item that was pressed', async () => {
  const apps = [];
  const create = (window) => apps[apps.push(new Inbox(window)) - 1];
  await monkey(create, { seed: 1, events: 1200, eventsPerRun: 600, check: checkInbox });
  assert.ok(apps.reduce((sum, { clicks }) => sum + clicks, 0) > 5);
});

test('a run with a fling and a click replays to the same checksums', async () => {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = new Inbox(window);
  window.send(new hz.TouchBeganEvent(0, 400, 100));
  for (let step = 1; step <= 30; step++) {
    app.step(1 / 60);
    if (step <= 4) window.send(new (step < 4 ? hz.TouchMovedEvent : hz.TouchEndedEvent)(0, 400, 100 + 60 * step));
  }
  window.send(new hz.KeyPressedEvent('Enter'), new hz.KeyReleasedEvent('Enter'));
  app.step(1 / 60);
  const again = await hz.replay(recorder.stop(), (other) => new Inbox(other));
  assert.equal([again.list.scrollY, again.items, again.clicks], [app.list.scrollY, app.items, 1]);
  assert.ok(app.list.scrollY > 0);
});

test.run();
