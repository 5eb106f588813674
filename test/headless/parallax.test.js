import {
  Button,
  ClipNode,
  ColorNode,
  HoverListener,
  hitTestInView,
  MouseMovedEvent,
  moveBy,
  Parallax,
  parallaxOffsetOf,
  pin,
  Rect,
  SceneNode,
  Slider,
  sceneVersionOf,
} from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

/** Two views of 200 by 200, side by side, whose cameras are at (1000, 0) and (-1000, 0), and a node with a factor of 0.05. */
function splitRig() {
  const rig = sceneRig();
  const [left] = rig.scene.views;
  left.viewport = new Rect(0, 0, 200, 200);
  const right = rig.scene.addView({ viewport: new Rect(200, 0, 200, 200) });
  Object.assign(left.camera, { x: 1000, y: 0 });
  Object.assign(right.camera, { x: -1000, y: 0 });
  const far = rig.add();
  return { ...rig, left, right, far, parallax: far.addComponent(new Parallax({ factorX: 0.05 })) };
}

test('a node is pressed and hovered where each view shows it', () => {
  const { scene, far, add, tap, send, toucher, log, heard, left, right } = splitRig();
  const box = add({ width: 20, height: 20 }, far);
  box.addListener(toucher('box', { hitTest: true, claims: false }));
  box.addListener(new HoverListener({ onEnter: () => log.push('enter'), onLeave: () => log.push('leave') }));
  const heardAt = (x) => (tap(x, 100), send(new MouseMovedEvent(x, 100)), heard());
  assert.equal([50, 150, 350, 250].map(heardAt), ['box.began enter', 'leave', 'box.began enter', 'leave']);
  assert.equal(
    [50, 150, 350, 250].map((x) => scene.nodesAt({ x, y: 100 }).includes(box)),
    [true, false, true, false],
  );
  assert.equal([box.hitTest({ x: 950, y: 0 }), hitTestInView(box, right, { x: -950, y: 0 })], [true, true]);
  assert.equal([box.hitTest({ x: 0, y: 0 }), hitTestInView(box, left, { x: -950, y: 0 })], [false, false]);
});

test('positions, actions and localToWorld ignore parallax, and localToView allows for it', () => {
  const { far, steps } = splitRig();
  far.runAction(moveBy(0.5, { x: 20, y: 0 }));
  steps(1, 0.1);
  steps(4, 0.1);
  assert.equal([far.x, far.localToWorld({ x: 0, y: 0 }).x, far.localToView({ x: 0, y: 0 }).x], [20, 20, 70]);
  assert.equal(far.viewToLocal({ x: 75, y: 100 }), { x: 5, y: 0 });
});

test("nested factors multiply, and apply along the parent's axes from the origin", () => {
  const { scene, add } = sceneRig();
  Object.assign(scene.camera, { x: 400, y: 80 });
  const outer = add();
  const inner = add({}, add({}, outer));
  for (const node of [outer, inner]) node.addComponent(new Parallax({ factorX: 0.5, factorY: 2 }));
  assert.equal(parallaxOffsetOf(inner), { x: 300, y: -240 });

  const onTurned = add({}, add({ rotation: Math.PI / 2, scaleX: 2 }));
  onTurned.addComponent(new Parallax({ factorX: 0, originX: 10 }));
  const { x, y } = parallaxOffsetOf(onTurned);
  assert.ok(Math.abs(x) + Math.abs(y - 60) < 1e-9, `${x}, ${y}`);
});

test('a disabled or removed component leaves no offset, and a detached node keeps its own', () => {
  const { root, far, parallax } = splitRig();
  const offsets = [
    () => (parallax.enabled = false),
    () => (parallax.enabled = true),
    () => far.detach(),
    () => root.addChild(far),
    () => root.addChild((far.removeFromParent(), far)),
    () => far.addComponent(parallax),
    () => parallax.remove(),
  ].map((change) => (change(), parallaxOffsetOf(far).x));
  assert.equal(offsets, [0, 950, 0, 950, 0, 950, 0]);
});

test('a clip above the parallax stays where it is, and a mask under it moves', () => {
  const { scene, root, far } = splitRig();
  const clip = root.addChild(new ClipNode({ x: 950, width: 10, height: 100 }));
  far.detach();
  clip.addChild(new SceneNode({ x: -950 })).addChild(far);
  const mask = new ColorNode(0, { width: 100, height: 10 });
  const box = far.addChild(new ClipNode({ mask })).addChild(new SceneNode({ width: 40, height: 40 }));
  const isHit = ([x, y]) => scene.nodesAt({ x, y }).includes(box);
  assert.equal(
    [
      [50, 100],
      [58, 100],
      [50, 108],
    ].map(isHit),
    [true, false, false],
  );
});

test('widgets under parallax work in a second view, and the driver finds them', async () => {
  const { app, far, tap, log, heard, left } = splitRig();
  const slider = far.addChild(new Slider('', { y: 50, width: 80, value: 0 }));
  const button = far.addChild(new Button('Go', { width: 60, onClick: () => log.push('click') }));
  tap(350, 150);
  assert.is(slider.value, 0.5);
  left.visible = false;
  new Driver(app).click(button);
  assert.is(heard(), 'click');
});

test('a pinned node under parallax keeps to its edges', () => {
  const { far, add, steps, left } = splitRig();
  const badge = pin(add({ width: 20, height: 20 }, far), { left: 0, bottom: 0 });
  left.camera.x = 2000;
  steps(1);
  assert.equal(badge.localToView({ x: 0, y: 0 }), { x: 10, y: 10 });
});

test('listeners keep to the draw order when it changes just after parallax is added', () => {
  const { add, tap, toucher, heard } = sceneRig();
  const [first] = ['first', 'second'].map((name) => {
    const node = add();
    node.addListener(toucher(name, { claims: false }));
    return node;
  });
  tap();
  heard();
  first.addComponent(new Parallax());
  first.bringToFront();
  tap();
  assert.is(heard(), 'first.began second.began');
});

test('a new factor changes the scene, which asks for a frame, and a frame at rest does not', () => {
  const { far, parallax, steps } = splitRig();
  const versions = [() => steps(1), () => steps(1), () => (parallax.factorY = 0)].map(
    (call) => (call(), sceneVersionOf(far)),
  );
  assert.equal([versions[1] === versions[0], versions[2] === versions[1]], [true, false]);
});

test('misuse throws, and changes nothing', () => {
  const { scene, far, parallax } = splitRig();
  assert.throws(() => new Parallax({ x: 0.5 }), /Parallax: an option.*"x"/);
  assert.throws(() => (parallax.factorX = Number.NaN), /parallax.factorX.*NaN/);
  assert.throws(() => far.addComponent(new Parallax()), /has a Parallax already/);
  assert.throws(() => parallaxOffsetOf(far, scene.camera), /parallaxOffsetOf: expected a view/);
  assert.equal(parallaxOffsetOf(far), { x: 950, y: 0 });
});

test.run();
