import {
  Layer,
  MENU_PRIORITY,
  MouseButtonPressedEvent,
  MouseMovedEvent,
  Random,
  SceneLayer,
  TouchAllAtOnceListener,
  TouchBeganEvent,
  TouchCancelledEvent,
  TouchEndedEvent,
  TouchOneByOneListener,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { forSeeds } from '../support/property.js';
import { sceneRig } from '../support/scene.js';
import { boom, Spy } from '../support/spy.js';

const PANEL = { x: 100, y: 100, width: 100, height: 100 };
const stop = (_, event) => event.stopPropagation();

test('of two overlapping panels with equal priority, the later one hears first', () => {
  const { add, toucher, begin, heard } = sceneRig();
  for (const name of ['early', 'late']) add(PANEL).addListener(toucher(name, { hitTest: true }), MENU_PRIORITY);
  begin(100, 100);
  assert.is(heard(), 'late.began early.began');
});

test('priority 99 beats 100, whichever came first', () => {
  for (const priorities of [
    [99, 100],
    [100, 99],
  ]) {
    const { scene, toucher, begin, heard } = sceneRig();
    for (const priority of priorities) scene.addListener(toucher(priority), priority);
    begin();
    assert.is(heard(), '99.began 100.began');
  }
});

test('claim without swallow passes all phases through', () => {
  const below = new Spy();
  const { root, toucher, begin, move, end, heard } = sceneRig(below);
  for (const name of ['b', 'a']) root.addListener(toucher(name));
  for (const phase of [begin, move, end]) phase();
  assert.is(heard(), 'a.began b.began a.moved b.moved a.ended b.ended');
  assert.is(below.take().length, 3);
});

test('swallow without claim blocks nothing', () => {
  const below = new Spy();
  const { scene, toucher, tap, heard } = sceneRig(below);
  scene.addListener(toucher('a', { swallow: true, claims: false }), 1);
  scene.addListener(toucher('b'), 2);
  tap();
  assert.equal([heard(), below.take().length], ['a.began b.began b.ended', 2]);
});

test('a change of z counts with no frame between, and so does a move', () => {
  const { root, add, toucher, tap, heard } = sceneRig();
  const [a, b] = [2, 1].map((zOrder) => add({ ...PANEL, zOrder }));
  a.addListener(toucher('A', { hitTest: true, swallow: true }));
  b.addListener(toucher('B', { hitTest: true, swallow: true }));
  tap(150, 150);
  b.zOrder = 3;
  tap(150, 150);
  b.rotation = 0.5;
  tap(150, 150);
  root.visible = false;
  tap(100, 100);
  assert.is(heard(), 'A.began A.ended B.began B.ended A.began A.ended');
});

test('A removes itself and B and adds D: this time A and C run, and next time C and D', () => {
  const { scene, toucher, begin, heard } = sceneRig();
  const make = (name, priority, began) => scene.addListener(toucher(name, { claims: false, began }), priority);
  const a = make('A', 1, () => [a.remove(), b.remove(), make('D', 4)]);
  const b = make('B', 2);
  make('C', 3);
  begin(0, 0, 0);
  begin(0, 0, 1);
  assert.is(heard(), 'A.began C.began C.began D.began');
});

test('a swallowed touch stays swallowed when its swallower goes, and priority never crosses layers', () => {
  const lower = new SceneLayer();
  const { scene, log, toucher, begin, move, end, heard } = sceneRig(lower);
  lower.addListener(toucher('lower'), -999);
  scene.addListener(new TouchAllAtOnceListener({ onMoved: () => log.push('all') }), 1);
  const button = scene.addListener(toucher('button', { swallow: true, began: () => button.remove() }), 999);
  for (const phase of [begin, move, end]) phase();
  assert.is(heard(), 'button.began');
});

test('reordering never starves a claimant of moves', () => {
  const { scene, toucher, begin, move, heard } = sceneRig();
  scene.addListener(toucher('a'), 1);
  const swallower = scene.addListener(toucher('b', { swallow: true }), 2);
  begin();
  swallower.priority = -1;
  move();
  assert.is(heard(), 'a.began b.began b.moved a.moved');
});

const INTERRUPTIONS = {
  'it is disabled': [({ listener }) => (listener.enabled = false), true],
  'its node is detached': [({ parent }) => parent.detach(), true],
  'an ancestor is paused': [({ parent }) => (parent.paused = true), true],
  'the finger is cancelled': [({ app }) => app.window.send(new TouchCancelledEvent(7, 0, 0)), true],
  'a modal opens': [({ app }) => app.pushOverlay(new Layer({ modal: true })), true],
  'its layer is popped': [({ app, scene }) => app.popLayer(scene), true],
  'it is removed': [({ listener }) => listener.remove(), false],
  'its node is removed': [({ parent }) => parent.removeFromParent(), false],
};
for (const [name, [interrupt, isTold]] of Object.entries(INTERRUPTIONS)) {
  test(`a claimant ${isTold ? 'is cancelled once' : 'hears no more'} when ${name}, even by its own onBegan`, () => {
    for (const isInside of [false, true]) {
      const { app, scene, add, toucher, begin, move, end, heard } = sceneRig();
      const parent = add();
      const act = () => interrupt({ app, scene, parent, listener });
      const listener = add({}, parent).addListener(toucher('a', { began: () => isInside && act() }));
      begin(0, 0, 7);
      if (!isInside) act();
      listener.enabled = true;
      move(0, 0, 7);
      end(0, 0, 7);
      assert.is(heard(), isTold ? 'a.began a.cancelled' : 'a.began');
    }
  });
}

test('a stop spans its run, marks the touches handled, and cancels claimants whose ending it skips', () => {
  const below = new Spy();
  const { scene, toucher, send, heard } = sceneRig(below);
  scene.addListener(toucher('a', { ended: stop }), 1);
  scene.addListener(toucher('b'), 2);
  send(new TouchBeganEvent(0, 0, 0), new TouchBeganEvent(1, 0, 0));
  heard();
  send(new TouchEndedEvent(0, 0, 0), new TouchEndedEvent(1, 0, 0), new TouchBeganEvent(2, 0, 0));
  assert.is(heard(), 'a.ended b.cancelled a.cancelled b.cancelled a.began b.began');
  assert.equal(below.take().slice(2), ['TouchCancelled 0', 'TouchCancelled 1', 'TouchBegan 2']);
});

test('all-at-once listeners get what is left at the end of the run, and hide nothing from lower layers', () => {
  const below = new Spy();
  const { scene, log, send, heard } = sceneRig(below);
  const ids = (touches) => touches.map(({ id }) => id).join('');
  const note = (touches, event) => [log.push(`${ids(touches)}/${ids(event.activeTouches)}`), event.stopPropagation()];
  scene.addListener(new TouchAllAtOnceListener({ onBegan: note, onEnded: note }), -5);
  scene.addListener(new TouchAllAtOnceListener({ onBegan: () => log.push('stopped') }), 5);
  scene.addListener(new TouchOneByOneListener({ swallow: true, onBegan: ({ id }) => id === 1 }), 1);
  send(
    ...[0, 1, 2].map((id) => new TouchBeganEvent(id, 0, 0)),
    new TouchEndedEvent(0, 0, 0),
    new TouchBeganEvent(3, 0, 0),
  );
  assert.is(heard(), '02/012 0/12 3/123');
  assert.equal(below.take(), ['TouchBegan 0', 'TouchBegan 2', 'TouchEnded 0', 'TouchBegan 3']);
});

test('the left mouse button is touch -1, and a touch knows where it is, was and began', () => {
  const { scene, add, toucher, send, heard } = sceneRig();
  const node = add();
  let seen;
  node.addListener(
    toucher('a', { moved: (touch, { currentTarget }) => (seen = currentTarget === node && structuredClone(touch)) }),
  );
  scene.camera.x = 1400;
  send(
    new MouseMovedEvent(0, 0),
    new MouseButtonPressedEvent('right', 0, 0),
    new MouseButtonPressedEvent('left', 1, 2),
    new MouseMovedEvent(3, 4),
    new MouseMovedEvent(5, 6),
  );
  assert.is(heard(), 'a.began a.moved a.moved');
  near(seen, {
    id: -1,
    x: 5,
    y: 6,
    previous: { x: 3 },
    start: { x: 1 },
    world: { x: 1005, y: 6 },
    previousWorld: { x: 1003 },
    startWorld: { x: 1001 },
  });
});

test('a button in a scroll view clicks after 3 px, and is taken over after 20', () => {
  const below = new Spy();
  const { add, toucher, begin, move, end, heard } = sceneRig(below);
  const view = add(PANEL);
  view.addListener(
    toucher('view', { hitTest: true, swallow: true, shouldTakeOver: ({ y, start }) => Math.abs(y - start.y) > 10 }),
  );
  add({ width: 40, height: 40 }, view).addListener(toucher('button', { hitTest: true, swallow: true }));
  for (const [y, expected] of [
    [103, 'button.moved button.ended'],
    [120, 'button.cancelled view.moved view.ended'],
  ]) {
    begin(100, 100);
    move(100, y);
    end(100, y);
    assert.is(heard(), `button.began ${expected}`);
  }
  assert.equal(below.take(), []);
});

test('an ancestor can take a touch over at any time until it ends', () => {
  const { root, add, toucher, begin, end, heard } = sceneRig();
  let held;
  const ancestor = root.addListener(toucher('root'));
  add().addListener(toucher('child', { swallow: true, began: (touch) => (held = touch) }));
  begin();
  assert.is(ancestor.takeOver(held), true);
  end();
  assert.equal([heard(), ancestor.takeOver(held)], ['child.began child.cancelled root.ended', false]);
});

test("a listener that throws stops no other, and the layer's onEvent still runs after them", () => {
  const { scene, log, toucher, begin, end, heard } = sceneRig();
  scene.onEvent = () => log.push('layer');
  scene.addListener(toucher('a', { ended: boom }), 1);
  scene.addListener(toucher('b'), 2);
  begin();
  assert.throws(end, /boom/);
  assert.is(heard(), 'a.began b.began layer a.ended b.ended layer');
});

test('misuse of listeners is named, and a removed one can be added again', () => {
  const { scene, root, toucher, begin, heard } = sceneRig();
  const listener = toucher('a');
  listener.remove();
  for (const priority of [0, undefined, Number.NaN])
    assert.throws(() => scene.addListener(listener, priority), /priority must be below 0/);
  assert.throws(() => scene.addListener(toucher('b', { hitTest: true }), 1), /needs a node/);
  assert.throws(() => new TouchOneByOneListener({ onMoved() {} }), /onBegan must be a function/);
  assert.throws(() => toucher('c', { swallows: true }), /but got "swallows"/);
  scene.addListener(listener, 1);
  assert.throws(() => root.addListener(listener), /already added/);
  assert.throws(() => (listener.priority = 0), /priority must be/);
  listener.remove();
  root.addListener(listener);
  begin();
  assert.is(heard(), 'a.began');
});

test('a listener that takes a touch over in its own onBegan still ends once', () => {
  const { root, toucher, tap, heard } = sceneRig();
  const listener = root.addListener(toucher('a', { began: (touch) => listener.takeOver(touch) }));
  tap();
  assert.is(heard(), 'a.began a.ended');
});

test('each of many taps on a still scene reaches just the nodes under it, whatever their sizes and places', () => {
  forSeeds(30, (seed) => {
    const random = new Random(seed);
    const { add, toucher, begin, end, heard } = sceneRig();
    const [scale, shift] = [random.pick([0.01, 1, 1000]), random.pick([0, -500, 1e10])];
    const place = () => shift + scale * random.range(-300, 300);
    const size = () => scale * random.pick([0, 2, 20, 20, 90, 5000]);
    const nodes = Array.from({ length: random.integer(1, 90) }, (_, name) => {
      const node = add({ x: place(), y: place(), width: size(), height: size(), rotation: random.pick([0, 1]) });
      const hitTest = random.range(0, 1) < 0.9;
      node.addListener(toucher(name, { hitTest, claims: false }));
      return { name, isAt: (point) => !hitTest || node.containsLocalPoint(node.worldToLocal(point)) };
    });
    for (let tap = 0; tap < 50; tap++) {
      const point = { x: place(), y: place() };
      for (const phase of [begin, end]) phase(point.x, point.y);
      const expected = nodes.filter(({ isAt }) => isAt(point)).map(({ name }) => `${name}.began`);
      assert.is(heard(), expected.toReversed().join(' '));
    }
  });
});

test('a node that a callback moves under a touch hears that touch, and one that it moves away does not', () => {
  const { add, toucher, tap, heard } = sceneRig();
  const [arriving, leaving, front] = [500, 100, 100].map((x) => add({ ...PANEL, x }));
  arriving.addListener(toucher('arriving', { hitTest: true }));
  leaving.addListener(toucher('leaving', { hitTest: true }));
  const swap = () => void ([arriving.x, leaving.x] = [100, 500]);
  front.addListener(new TouchOneByOneListener({ hitTest: true, onBegan: swap }));
  tap(100, 100);
  assert.is(heard(), 'arriving.began arriving.ended');
});

test.run();
