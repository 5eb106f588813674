import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cameraRig } from '../support/camera.js';
import { near } from '../support/near.js';
import { survivorsOf } from '../support/tools.js';

const box = (x, y, size = 100) => ({ x, y, width: size, height: size });
const poseOf = ({ x, y, zoom }) => [x, y, zoom];

/** The least distance from a corner of the nodes to an edge of the 800 by 600 window, in view units. */
function marginOf(nodes) {
  const corners = nodes.flatMap((node) =>
    [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => node.localToView({ x: x * node.width, y: y * node.height }))),
  );
  return Math.min(...corners.flatMap(({ x, y }) => [x, y, 800 - x, 600 - y]));
}

test('fitCamera centres the nodes and zooms until the padding is left', () => {
  const { camera, add } = cameraRig();
  hz.fitCamera(camera, new Set([add(box(0, 0)), add(box(1300, 200))]), { padding: 50 });
  near(poseOf(camera), [650, 100, 0.5]);
});

test('a turned camera fits turned nodes tightly, and keeps its rotation', () => {
  for (const rotation of [0.4, Math.PI / 2, -2]) {
    const { camera, add } = cameraRig();
    const nodes = [add({ ...box(0, 0), rotation: 1 }), add(box(900, 500)), add({ ...box(-200, 300), scaleX: -3 })];
    camera.rotation = rotation;
    hz.fitCamera(camera, nodes, { padding: 20 });
    near([marginOf(nodes), camera.rotation], [20, rotation]);
  }
});

test('the zoom keeps to its limits, also for a point and for more padding than there is room', () => {
  const { camera, add } = cameraRig();
  const zoomFor = (node, options) => (hz.fitCamera(camera, [add(node)], options), camera.zoom);
  assert.is(zoomFor(box(0, 0), { maxZoom: 2 }), 2);
  assert.is(zoomFor(box(0, 0, 6000), { minZoom: 0.5 }), 0.5);
  assert.is(zoomFor({ x: 5 }), 10);
  near(zoomFor(box(0, 0), { padding: 1000 }), 0.6);
});

test('a node counts with its shown descendants, but not its empty origin or what it clips away', () => {
  const { camera, add } = cameraRig();
  const group = add({ x: 1000, visible: false });
  add(box(500, 0), add({ scaleX: 2 }, group));
  add({ ...box(9000, 0), visible: false }, group);
  add(box(9000, 0), group.addChild(new hz.ClipNode(box(1650, 0))));
  hz.fitCamera(camera, [group]);
  near(poseOf(camera), [2300, 0, 1]);
});

test('with no nodes the camera stays as it is', () => {
  const { camera, steps } = cameraRig();
  hz.fitCamera(camera, []);
  hz.followNodes(camera, []);
  steps(1);
  assert.equal(poseOf(camera), [400, 300, 1]);
});

test('a fit before the scene is pushed waits for its size, and a plain camera or a small view uses its own', () => {
  const { app } = cameraRig();
  const scene = new hz.SceneLayer();
  const nodes = [scene.root.addChild(new hz.SceneNode(box(10, 20)))];
  const small = scene.addView({ viewport: new hz.Rect(5, 5, 200, 400) }).camera;
  const cameras = [scene.camera, small, new hz.OrthographicCamera({ width: 70, height: 50 })];
  for (const camera of cameras) hz.fitCamera(camera, nodes);
  app.pushLayer(scene);
  near(
    cameras.map(poseOf),
    [6, 2, 0.5].map((zoom) => [10, 20, zoom]),
  );
});

test('followNodes eases to the fit at the same pace at any frame rate, keeps what is in view in view, and rests', () => {
  const [slow, fast] = [30, 120].map((rate) => {
    const { camera, add, sample, steps, asksForFrame } = cameraRig();
    const nodes = [add(box(50, 50)), add(box(2000, 900))];
    hz.followNodes(camera, nodes, { padding: 30, lag: 0.2 });
    const margins = sample(rate / 2, () => marginOf([nodes[0]]), undefined, 1 / rate);
    const halfway = poseOf(camera);
    assert.ok(Math.min(...margins) >= 0 && marginOf(nodes) < 29);
    steps(40, 0.1);
    near(marginOf(nodes), 30);
    assert.not.ok(asksForFrame());
    return halfway;
  });
  near(slow, fast, 1e-6);
});

test('a zoom that trails asks for a frame, also when the first has no time in it', () => {
  const { camera, add, asksForFrame } = cameraRig();
  hz.followNodes(camera, [add(box(400, 300))], { lag: 0.2 });
  assert.equal([asksForFrame(0), asksForFrame(0)], [true, true]);
});

test('within bounds the padding gives way first, and the nodes always stay in view', () => {
  const { camera, add, steps } = cameraRig();
  const nodes = [add(box(50, 50)), add(box(1500, 50))];
  camera.bounds = new hz.Rect(0, 0, 4000, 1200);
  hz.followNodes(camera, nodes, { padding: 100 });
  steps(1);
  near(camera.visibleRect, { x: 0, y: 0, width: 1600, height: 1200 });
  nodes[1].x = 3150;
  steps(1);
  near([camera.zoom, marginOf(nodes)], [0.25, 0]);
});

test('a node counts only while it is in the scene, and a removed node is let go', async () => {
  const { camera, root, add, steps } = cameraRig();
  const [first, second] = [add(box(0, 0)), add(box(700, 0))];
  const refs = new Map([['third', new WeakRef(add(box(5000, 0)))]]);
  const framing = hz.followNodes(camera, root.children);
  steps(1);
  root.children[2].removeFromParent();
  assert.equal(await survivorsOf(refs), []);
  second.detach();
  steps(1);
  assert.ok(framing.nodes.length === 1 && framing.nodes[0] === first);
  near(poseOf(camera), [0, 0, 6]);
  root.addChild(second);
  steps(1);
  near(poseOf(camera), [350, 0, 1]);
});

test('the nodes and the options can be changed and tweened', () => {
  const { camera, root, add, steps } = cameraRig();
  const framing = hz.followNodes(camera, [add(box(0, 0))]);
  framing.nodes = [...framing.nodes, add(box(700, 0))];
  root.runAction(hz.tween(0.1, framing, { padding: 200 }));
  steps(10);
  near(poseOf(camera), [350, 0, 0.5]);
});

test('follow and followNodes replace each other, and an old framing cannot stop its successor', () => {
  const { camera, add, steps } = cameraRig();
  const [first, second] = [add(box(10, 0)), add(box(20, 0))];
  camera.follow(first);
  const framing = hz.followNodes(camera, [second]);
  steps(1);
  assert.is(camera.x, 20);
  camera.follow(first);
  framing.stop();
  steps(1);
  assert.is(camera.x, 10);
  hz.followNodes(camera, [second]).stop();
  steps(1);
  assert.is(camera.x, 10);
});

test('misuse throws and changes nothing', () => {
  const { app, camera, add, steps } = cameraRig();
  const node = add(box(0, 0));
  for (const fit of [hz.fitCamera, hz.followNodes]) {
    assert.throws(() => fit(camera, node), new RegExp(`${fit.name}: nodes must be an array`));
    assert.throws(() => fit(camera, [node, 3]), /only SceneNodes, but has 3/);
    assert.throws(() => fit(camera, [node], { padding: -1 }), new RegExp(`${fit.name}: padding`));
    assert.throws(() => fit(camera, [node], { minZoom: 3, maxZoom: 2 }), /minZoom 3 .* maxZoom 2/);
    assert.throws(() => fit(camera, [node], { margin: 1 }), /"margin"/);
  }
  assert.throws(() => hz.followNodes(new hz.OrthographicCamera(app.window), [node]), /call fitCamera/);
  steps(1);
  assert.equal(poseOf(camera), [400, 300, 1]);
  const framing = hz.followNodes(camera, [], { maxZoom: 2 });
  assert.throws(() => (framing.minZoom = 3), /framing.minZoom 3/);
  assert.is(framing.minZoom, 0);
});

test.run();
