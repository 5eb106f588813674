import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { layerWith } from '../support/spy.js';

const { MouseButtonPressedEvent: Down, MouseButtonReleasedEvent: Up, MouseMovedEvent: Move } = hz;

/** An 800x600 app whose camera is 5 units up the z axis. */
function orbiting(options, window = new hz.HeadlessWindow()) {
  const app = new hz.Application(window);
  const layer = layerWith({ onEvent: (event) => orbit.onEvent(event), onUpdate: (dt) => orbit.onUpdate(dt) });
  const camera = new hz.PerspectiveCamera(window);
  const orbit = new hz.OrbitController(camera, layer, { sensitivity: 0.01, ...options });
  app.pushLayer(layer);
  const send = (...events) => events.forEach((event) => window.send(event));
  const drag = (x, y, button = 'left', modifiers = {}) =>
    send(new Down(button, 400, 300, modifiers), new Move(400 + x, 300 + y), new Up(button, 400 + x, 300 + y));
  return { app, layer, camera, orbit, send, drag };
}

test('a drag turns the world with the pointer', () => {
  const { camera, orbit, drag } = orbiting();
  drag(-50, -30);
  near(orbit, { yaw: 0.5, pitch: 0.3, distance: 5 });
  near(camera.position, [5 * Math.cos(0.3) * Math.sin(0.5), 5 * Math.sin(0.3), 5 * Math.cos(0.3) * Math.cos(0.5)]);
});

test('a right, middle or shifted drag keeps what is at the target under the pointer', () => {
  for (const way of [['right'], ['middle'], ['left', { shiftKey: true }]]) {
    const { camera, orbit, drag } = orbiting();
    Object.assign(orbit, { yaw: 1, pitch: 0.5 });
    drag(70, -20, ...way);
    near(camera.project([0, 0, 0]), { x: 470, y: 280, depth: 5 });
  }
});

test('the wheel and a pinch zoom, and the finger that stays goes on rotating', () => {
  const { orbit, send } = orbiting();
  send(new hz.MouseScrolledEvent(0, 500));
  near(orbit.distance, 5 * Math.E);
  send(new hz.TouchBeganEvent(0, 300, 300), new hz.TouchBeganEvent(1, 400, 300), new hz.TouchMovedEvent(1, 500, 300));
  near(orbit, { distance: 2.5 * Math.E, yaw: 0 });
  send(new hz.TouchEndedEvent(0, 300, 300), new hz.TouchMovedEvent(1, 490, 300));
  near(orbit.yaw, 0.1);
});

test('the arrows rotate, WASD pans, and Q and E zoom', () => {
  const held = (...keys) => {
    const game = orbiting();
    game.send(...keys.map((key) => new hz.KeyPressedEvent(key)));
    game.app.step(0.1);
    return game;
  };
  near(held('ArrowRight', 'ArrowUp', 'KeyE').orbit, { yaw: 0.15, pitch: 0.15, distance: 5 * Math.exp(-0.1) });
  near(held('KeyD', 'KeyS').camera.project([0, 0, 0]), { x: 350, y: 350 });
});

test('input stops at the limits, also across the back of the orbit, and turns round at once', () => {
  const { orbit, drag, send } = orbiting({ minYaw: 3, maxYaw: 4, maxPitch: 0.2, minDistance: 4 });
  orbit.yaw = 3.1;
  drag(-200, -100);
  send(new hz.MouseScrolledEvent(0, -1e6));
  near(orbit, { yaw: 4, pitch: 0.2, distance: 4 });
  drag(10, 10);
  near(orbit, { yaw: 3.9, pitch: 0.1 });
});

test('a camera past a limit goes no further and does not jump', () => {
  const { orbit, send } = orbiting({ maxDistance: 2 });
  send(new hz.MouseScrolledEvent(0, 100));
  near(orbit.distance, 5);
  send(new hz.MouseScrolledEvent(0, -50));
  near(orbit.distance, 5 * Math.exp(-0.1));
});

test('the yaw survives a drag over the pole, and a camera on its target can leave it', () => {
  const { camera, orbit, drag, send } = orbiting();
  drag(-100, -290);
  near(orbit, { yaw: 1, pitch: Math.PI / 2 }, 2e-4);
  camera.position = [0, 0, 0];
  send(new hz.MouseScrolledEvent(0, 500));
  near(camera.position, [0, 0, 0.1 * Math.E]);
});

test("it orbits around the camera's own up", () => {
  const { camera, drag } = orbiting();
  Object.assign(camera, { up: [0, 0, 2], position: [0, -4, 3] });
  drag(-50 * Math.PI, 0);
  near(camera.position, [4, 0, 3]);
});

test('a cancelled press stops dragging, even if the layer kept the cancel to itself', () => {
  const { layer, orbit, send } = orbiting();
  layer.onEvent = (event) => event instanceof hz.PointerCancelledEvent || orbit.onEvent(event);
  send(new Down('left', 0, 0), new hz.TouchBeganEvent(0, 9, 9), new hz.WindowLostFocusEvent(), new Move(90, 0));
  near(orbit.yaw, 0);
  send(new hz.TouchBeganEvent(1, 0, 0), new hz.TouchMovedEvent(1, -10, 0));
  near(orbit, { yaw: 0.1, distance: 5 });
});

test('releasing one of two buttons leaves the other dragging', () => {
  const { orbit, send } = orbiting();
  send(new Down('left', 0, 0), new Down('right', 0, 0), new Up('right', 0, 0), new Move(-10, 0));
  near(orbit.yaw, 0.1);
});

test('hasDragged tells a click from a drag', () => {
  const { orbit, drag } = orbiting();
  assert.equal(
    [30, 2].map((x) => (drag(x, 0), orbit.hasDragged)),
    [true, false],
  );
});

test('a click after a drag is a click, even while the controller is off', () => {
  const { orbit, drag } = orbiting();
  drag(30, 0);
  orbit.enabled = false;
  drag(0, 0);
  assert.is(orbit.hasDragged, false);
});

test('what is switched off does nothing', () => {
  for (const options of [{ enabled: false }, { canRotate: false, canPan: false, canZoom: false }]) {
    const { app, camera, drag, send } = orbiting(options);
    const wheel = new hz.MouseScrolledEvent(0, 100);
    drag(50, 50);
    drag(50, 50, 'right');
    send(wheel, new hz.KeyPressedEvent('KeyW'));
    app.step(0.1);
    assert.equal([camera.position, camera.target, wheel.handled], [[0, 0, 5], [0, 0, 0], false]);
  }
});

test('damping is the same at any frame rate, reaches the goal, and then asks for no frame', () => {
  for (const frames of [1, 10]) {
    const { app, orbit, drag } = orbiting({ damping: 0.1 });
    let requests = 0;
    app.requestFrame = () => requests++;
    drag(-100, 0);
    for (let frame = 0; frame < frames; frame++) app.step(0.1 / frames);
    near(orbit.yaw, 1 - 1 / Math.E);
    assert.ok(requests >= frames);
    for (let frame = 0; frame < 15; frame++) app.step(0.1);
    requests = 0;
    app.step(0.1);
    near([orbit.yaw, requests], [1, 0]);
  }
});

test("a recording replays to the same bits, with none of the platform's trigonometry", async () => {
  const window = new hz.HeadlessWindow();
  const recorder = new hz.Recorder(window);
  const { app, camera, drag, send } = orbiting({ damping: 0.05 }, window);
  drag(37, 11);
  drag(5, 9, 'right');
  send(new hz.MouseScrolledEvent(0, 77));
  for (let frame = 0; frame < 5; frame++) app.step(0.016);
  const outcome = (of) => [of.position, of.rayAt({ x: 1, y: 2 }).direction, of.project([1, 1, 1])];
  const expected = outcome(camera);
  const real = ['sin', 'cos', 'tan', 'atan2', 'exp', 'log', 'hypot'].map((name) => [name, Math[name]]);
  try {
    for (const [name] of real) Math[name] = () => Number.NaN;
    let game;
    await hz.replay(recorder.stop(), (other) => (game = orbiting({ damping: 0.05 }, other)).app);
    assert.equal(outcome(game.camera), expected);
  } finally {
    Object.assign(Math, Object.fromEntries(real));
  }
});

test('misuse names the value', () => {
  const { layer, camera, orbit } = orbiting();
  assert.throws(() => new hz.OrbitController({}, layer), /expected a PerspectiveCamera/);
  assert.throws(() => new hz.OrbitController(camera), /OrbitController/);
  assert.throws(() => orbiting({ dampng: 1 }), /an option must be one of.*"dampng"/);
  assert.throws(() => orbiting({ maxPitch: 80 }), /maxPitch must be in radians.*80/);
  assert.throws(() => orbiting({ minDistance: 3, maxDistance: 2 }), /minDistance must be at most maxDistance/);
  assert.throws(() => (orbit.distance = 0), /distance must be a finite number above 0/);
});

test.run();
