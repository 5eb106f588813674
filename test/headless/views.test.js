import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { sceneRig } from '../support/scene.js';
import { appWith } from '../support/spy.js';
import { addButton, survivorsOf } from '../support/tools.js';

const LEFT = { x: 0, y: 0, width: 400, height: 600 };
const RIGHT = { x: 400, y: 0, width: 400, height: 600 };
/** The right view shows this box around (600, 300) of the window, at twice its size. */
const FAR = { x: 5000, y: 5000, width: 100, height: 100 };

/** A window of 800 by 600, split in two. The left half shows the world's origin, and the right half shows `FAR`. */
function split(rig = sceneRig()) {
  const [left] = rig.scene.views;
  left.viewport = LEFT;
  const right = rig.scene.addView({ viewport: RIGHT });
  Object.assign(right.camera, { x: 5000, y: 5000, zoom: 2 });
  return { ...rig, left, right };
}

test('a view fills the window and follows its size, until it has a viewport and again without one', () => {
  const { app, scene } = sceneRig();
  const view = scene.addView();
  app.window.send(new hz.WindowResizeEvent(300, 200));
  assert.equal(view.viewport, new hz.Rect(0, 0, 300, 200));
  const viewport = { ...RIGHT };
  view.viewport = viewport;
  viewport.width = view.viewport.x = 1;
  assert.equal([view.viewport, { ...view.camera.view }], [new hz.Rect(400, 0, 400, 600), { width: 400, height: 600 }]);
  view.viewport = undefined;
  assert.equal({ ...view.camera.view }, { width: 300, height: 200 });
});

test('views are listed back to front in a copy, and only the first cannot be removed', () => {
  const { scene, left, right } = split();
  const third = scene.addView();
  scene.views.pop();
  right.remove();
  right.remove();
  assert.throws(() => left.remove(), /first view.*visible/);
  assert.equal(
    scene.views.map((view) => [left, third].indexOf(view)),
    [0, 1],
  );
  assert.is(left.camera, scene.camera);
});

test('a bad option or value throws, and changes nothing', () => {
  const { scene, root, right } = split();
  const misuses = [
    [() => scene.addView({ viewPort: LEFT }), /addView: an option.*"viewPort"/],
    [() => scene.addView({ camera: new hz.PerspectiveCamera(LEFT) }), /OrthographicCamera.*PerspectiveCamera/],
    [() => scene.addView({ background: -1 }), /view\.background/],
    [() => (right.viewport = { ...LEFT, height: -1 }), /view\.viewport\.height.*-1/],
    [() => (right.viewport = null), /view\.viewport\.x/],
    [() => (right.root = 'hud'), /view\.root must be a SceneNode/],
    [() => (right.exclude = root), /view\.exclude must be an array/],
    [() => (right.exclude = [root, 1]), /view\.exclude: each entry/],
    [() => scene.nodesAt(), /nodesAt/],
  ];
  for (const [misuse, message] of misuses) assert.throws(misuse, message);
  assert.equal([scene.views.length, { ...right.viewport }, right.root, right.exclude], [2, RIGHT, undefined, []]);
});

test("the first view's viewport moves scene.camera's points and a node's", () => {
  const { scene, add } = sceneRig();
  scene.views[0].viewport = RIGHT;
  const node = add({ x: 10, y: 20 });
  assert.equal(node.localToView({ x: 0, y: 0 }), { x: 410, y: 20 });
  assert.equal(scene.camera.viewToWorld({ x: 410, y: 20 }), { x: 10, y: 20 });
});

test("a camera of your own, or another view's, is stretched to fill the viewport", () => {
  const { scene, right } = split();
  const viewport = { x: 700, y: 500, width: 100, height: 50 };
  const own = scene.addView({ viewport, camera: new hz.OrthographicCamera({ width: 2000, height: 2000 }) });
  const borrowed = scene.addView({ viewport, camera: right.camera });
  near(own.viewToWorld({ x: 725, y: 550 }), { x: 500, y: 2000 });
  near(own.worldToView({ x: 500, y: 2000 }), { x: 725, y: 550 });
  near(borrowed.viewToWorld({ x: 800, y: 500 }), { x: 5100, y: 4850 });
  near(borrowed.worldToView({ x: 5100, y: 4850 }), { x: 800, y: 500 });
});

test("each view's camera follows its own node, within bounds that suit its viewport", () => {
  const { left, right, add, steps } = split();
  left.camera.follow(add({ x: 0, y: 900 }));
  left.camera.bounds = new hz.Rect(0, 0, 5000, 5000);
  right.camera.follow(add({ x: 7, y: 8 }));
  steps(1);
  assert.equal([left.camera.x, left.camera.y, right.camera.x, right.camera.y], [200, 900, 7, 8]);
});

test('a camera that views and scenes share moves once a frame, even after its own view is removed', () => {
  const [alone, shared] = [split(), split()];
  const { camera } = shared.right;
  shared.scene.addView({ camera });
  shared.app.pushLayer(new hz.SceneLayer()).addView({ camera });
  for (const { right, add, steps } of [alone, shared]) {
    right.camera.follow(add(), { lag: 1 });
    steps(2);
  }
  shared.right.remove();
  for (const { steps } of [alone, shared]) steps(2);
  assert.ok(camera.x < 4800);
  assert.is(camera.x, alone.right.camera.x);
});

test('any change to a view or its camera asks each scene that shows it for a frame', () => {
  const { app, scene, root, right, steps } = split();
  const other = sceneRig();
  const camera = new hz.OrthographicCamera(LEFT);
  for (const each of [scene, other.scene]) each.addView({ camera });
  const asked = new Set();
  for (const each of [app, other.app]) each.requestFrame = () => asked.add(each);
  const askedBy = (change) => {
    steps(1);
    other.steps(1);
    asked.clear();
    change();
    return asked.size;
  };
  const changes = { viewport: LEFT, root, exclude: [root], background: 0, visible: false };
  for (const [name, value] of Object.entries(changes))
    assert.is(
      askedBy(() => (right[name] = value)),
      1,
      name,
    );
  const calls = [() => {}, () => right.camera.x++, () => camera.zoom++, () => right.remove(), () => scene.addView()];
  assert.equal(calls.map(askedBy), [0, 1, 2, 1, 1]);
});

test('a view keeps no removed node alive, and a shared camera no popped scene', async () => {
  const { app, scene, right, add } = split();
  const refs = new Map();
  const track = (name, object) => refs.set(name, new WeakRef(object)) && object;
  (() => {
    const nodes = [track('root', add()), track('excluded', add())];
    Object.assign(right, { root: nodes[0], exclude: [nodes[1]] });
    const popped = track('scene', new hz.SceneLayer());
    track('never pushed', new hz.SceneLayer()).addView({ camera: scene.camera });
    popped.addView({ camera: scene.camera });
    app.pushLayer(popped);
    app.step(0);
    app.popLayer(popped);
    for (const node of nodes) node.removeFromParent();
  })();
  assert.equal(await survivorsOf(refs), []);
  assert.is(scene.views.length, 2);
});

test('nodesAt gives the nodes of the front view under the point, front first', () => {
  const { scene, right, add } = split();
  for (const [name, zOrder] of Object.entries({ front: 1, back: 0 })) add({ ...FAR, name, zOrder });
  add({ name: 'near', x: 600, y: 300, width: 900, height: 100 });
  const namesAt = (x, y) => scene.nodesAt({ x, y }).map(({ name }) => name);
  assert.equal([namesAt(600, 300), namesAt(300, 300), namesAt(900, 300)], [['front', 'back'], ['near'], []]);
  scene.views[0].viewport = undefined;
  assert.equal(namesAt(600, 300), ['front', 'back']);
  right.visible = false;
  assert.equal(namesAt(600, 300), ['near']);
});

test('a node outside the root, or within an excluded subtree, is not hit through that view', () => {
  const { right, add, tap, toucher, heard } = split();
  const [world, hud] = [add(), add()];
  for (const [name, parent] of Object.entries({ world, hud }))
    add(FAR, parent).addListener(toucher(name, { hitTest: true, claims: false }));
  const hitWith = (settings) => {
    Object.assign(right, settings);
    tap(600, 300);
    return heard();
  };
  assert.is(hitWith({ exclude: [hud] }), 'world.began');
  assert.is(hitWith({ exclude: [], root: hud }), 'hud.began');
  hud.detach();
  assert.is(hitWith({}), '', 'a root that is out of the scene shows nothing');
  world.addChild(hud);
  assert.is(hitWith({}), 'hud.began');
});

test('a press keeps its view when it leaves the viewport, and when the view is removed', () => {
  const { right, add, begin, move, end, toucher } = split();
  const seen = [];
  const note = ({ view, world }, event) => seen.push([view === right && event.view === right, world.x]);
  add(FAR).addListener(toucher('far', { hitTest: true, began: note, moved: note, ended: note }));
  begin(600, 300);
  move(200, 300);
  right.remove();
  end(100, 300);
  assert.equal(
    seen,
    [5000, 4800, 4750].map((x) => [true, x]),
  );
});

test('a point in no viewport hits no node, and other listeners hear it through the first view', () => {
  const { scene, left, right, add, send, toucher, heard } = split();
  right.visible = false;
  const node = add({ x: 600, y: 300, width: 100, height: 100 });
  node.addListener(toucher('node', { hitTest: true }));
  node.addListener(new hz.HoverListener({ onEnter: assert.unreachable }));
  node.addListener(new hz.MouseListener({ hitTest: true, onScrolled: assert.unreachable }));
  const began = (touch) => assert.equal([touch.view === left, touch.world.x], [true, 600]);
  scene.addListener(toucher('scene', { began }), 1);
  send(
    new hz.MouseMovedEvent(600, 300),
    new hz.MouseScrolledEvent(0, 1, 600, 300),
    new hz.TouchBeganEvent(0, 600, 300),
  );
  assert.is(heard(), 'scene.began');
});

test('hover, the wheel and mouse buttons use the view under the mouse', () => {
  const { right, add, send, steps, log, heard } = split();
  const node = add(FAR);
  const note = (name) => (_, event) => log.push(`${name}:${event.view === right}`);
  const onPressed = (press) => log.push(`${press.button}:${press.view === right}`);
  node.addListener(new hz.HoverListener({ onEnter: () => log.push('enter'), onLeave: () => log.push('leave') }));
  node.addListener(new hz.MouseListener({ hitTest: true, onScrolled: note('wheel'), onPressed }));
  send(new hz.MouseMovedEvent(600, 300), new hz.MouseScrolledEvent(0, 1, 600, 300));
  send(new hz.MouseButtonPressedEvent('right', 600, 300), new hz.MouseButtonReleasedEvent('right', 600, 300));
  right.exclude = [node];
  steps(1);
  assert.is(heard(), 'enter wheel:true right:true leave');
});

test('a touch is still plain data to JSON', () => {
  const { root, begin, toucher, log } = sceneRig();
  root.addListener(toucher('root', { began: (touch) => log.push(JSON.parse(JSON.stringify(touch))) }));
  begin(1, 2);
  assert.equal(Object.keys(log[1]), ['id', 'x', 'y', 'previous', 'start', 'world', 'previousWorld', 'startWorld']);
});

test("a drag is measured through its view's camera", () => {
  const { add, begin, move } = split();
  const node = add(FAR);
  node.addListener(new hz.GestureListener({ onDrag: ({ delta }) => (node.x += delta.x) }));
  begin(600, 300);
  move(300, 300);
  assert.is(node.x, 4850);
});

test('fingers in two views make neither a pinch nor a double tap', () => {
  const { root, begin, move, end, tap, steps, log, heard } = split();
  const note = (name) => () => log.push(name);
  root.addListener(
    new hz.GestureListener({ hitTest: false, onTap: note('tap'), onDoubleTap: note('double'), onPinch: note('pinch') }),
  );
  begin(390, 300, 0);
  begin(410, 300, 1);
  move(500, 300, 1);
  end(500, 300, 1);
  end(390, 300, 0);
  tap(410, 300);
  steps(20);
  assert.is(heard(), 'tap tap');
});

test("a scroll view in a second view follows the finger and the wheel at that view's zoom", () => {
  const { root, begin, move, send } = split();
  const list = root.addChild(new hz.ScrollView(new hz.SceneNode({ width: 100, height: 900 }), FAR));
  begin(600, 280);
  move(600, 340);
  assert.is(list.scrollY, 30);
  send(new hz.MouseScrolledEvent(0, 40, 600, 300));
  assert.is(list.scrollY, 50);
});

test('the driver aims through a view that shows the node on top', () => {
  const { app, scene, root, right } = split();
  const [far, covered, lid] = [5000, 100, 100].map((at) => addButton(root, 'button', at, at));
  const driver = new Driver(app);
  driver.tap(far);
  scene.addView({ viewport: { x: 0, y: 400, width: 200, height: 200 }, exclude: [lid] });
  driver.tap(covered);
  assert.equal([far.taps, covered.taps, lid.taps], [1, 1, 0]);
  scene.addView({ viewport: right.viewport });
  assert.throws(() => driver.tap(far), /cannot aim.*out of view/);
});

test('a recording with several views replays', async () => {
  const create = (window) => {
    const app = new hz.Application(window);
    const { scene, right } = split({ scene: app.pushLayer(new hz.SceneLayer()) });
    const node = scene.root.addChild(new hz.SceneNode({ ...FAR, name: 'far' }));
    node.addListener(new hz.GestureListener({ onDrag: ({ delta }) => (node.x += delta.x) }));
    right.camera.follow(node, { lag: 0.2 });
    return app;
  };
  const farOf = (app) => app.layers.at(0).root.findByName('far');
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const app = create(window);
  new Driver(app).drag(farOf(app), { x: 100, y: 300 });
  near(farOf(app).x, 4750);
  assert.is(farOf(await hz.replay(JSON.stringify(recorder.stop()), create)).x, farOf(app).x);
});

test('a subclass with its own views, addView and nodesAt runs unchanged', () => {
  class Gallery extends hz.SceneLayer {
    constructor() {
      super();
      this.views = 0;
    }
    addView() {
      this.views++;
    }
    nodesAt = assert.unreachable;
  }
  const scene = new Gallery();
  const button = scene.root.addChild(new hz.Button('Next', { x: 200, y: 200, onClick: () => scene.addView() }));
  new Driver(appWith(scene)).tap(button);
  assert.is(scene.views, 1);
});

test('the driver drags to a node through the view that the press began in', () => {
  const { app, scene, add, toucher, right } = split();
  const piece = add({ ...FAR, x: 4950, width: 20, height: 20 });
  const goal = add({ ...FAR, x: 5050, width: 20, height: 20 });
  Object.assign(scene.camera, { x: 5000, y: 5000 });
  scene.views[0].exclude = [piece];
  let end;
  piece.addListener(toucher('piece', { hitTest: true, ended: ({ world, view }) => (end = [world.x, view]) }));
  new Driver(app).drag(piece, goal);
  assert.equal([end[0], end[1] === right], [5050, true]);
});

test.run();
