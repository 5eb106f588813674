import {
  Application,
  bezierBy,
  call,
  delay,
  ease,
  fadeTo,
  HeadlessWindow,
  jumpBy,
  moveBy,
  moveTo,
  repeat,
  rotateBy,
  rotateTo,
  SceneLayer,
  SceneNode,
  scaleTo,
  sequence,
  spawn,
  wrapAngle,
} from 'hazel-web';

// The data has degrees, and opacity from 0 to 255.
const DEGREE = Math.PI / 180;
const SCALES = { rotation: DEGREE, opacity: 1 / 255 };
const pointOf = ([x, y]) => ({ x, y });

function build(tree, markers) {
  const { type, duration, to, by } = tree;
  const inner = (part) => build(part, markers);
  switch (type) {
    case 'moveBy':
      return moveBy(duration, pointOf(by));
    case 'moveTo':
      return moveTo(duration, pointOf(to));
    case 'jumpBy':
      return jumpBy(duration, pointOf(by), tree.height, tree.jumps);
    case 'bezierBy':
      return bezierBy(duration, pointOf(tree.control1), pointOf(tree.control2), pointOf(by));
    case 'scaleTo':
      return scaleTo(duration, ...[to].flat());
    case 'rotateBy':
      return rotateBy(duration, by * DEGREE);
    case 'rotateTo':
      return rotateTo(duration, to * DEGREE);
    case 'fadeTo':
      return fadeTo(duration, to / 255);
    case 'delayTime':
      return delay(duration);
    case 'callFunc':
      return call(() => markers.push(tree.marker));
    case 'sequence':
      return sequence(...tree.actions.map(inner));
    case 'spawn':
      return spawn(...tree.actions.map(inner));
    case 'repeat':
      return repeat(inner(tree.action), tree.times);
    case 'ease':
      return ease(inner(tree.action), tree.ease, tree.param);
    default:
      throw new Error(`unknown action "${type}"`);
  }
}

function runningNode() {
  const app = new Application(new HeadlessWindow());
  return { app, node: app.pushLayer(new SceneLayer()).root.addChild(new SceneNode()) };
}

export function checkActions({ start, actions, dts, expect }, { stateFields, tolerance }) {
  const { app, node } = runningNode();
  const markers = [];
  for (const [field, value] of Object.entries(start)) node[field] = value * (SCALES[field] ?? 1);
  for (const tree of actions) node.runAction(build(tree, markers));

  dts.forEach((dt, index) => {
    app.step(dt);
    const { state, calls, running } = expect[index];
    const demand = (isRight, what, expected, got) => {
      if (!isRight) throw new Error(`step ${index}: ${what} should be ${expected}, but is ${got}`);
    };
    state?.forEach((expected, at) => {
      const field = stateFields[at];
      const got = node[field] / (SCALES[field] ?? 1);
      const error = field === 'rotation' ? wrapAngle((got - expected) * DEGREE) / DEGREE : got - expected;
      demand(Math.abs(error) <= tolerance[field], field, expected, got);
    });
    const fired = JSON.stringify(markers.splice(0));
    demand(fired === JSON.stringify(calls), 'calls', JSON.stringify(calls), fired);
    demand(node.runningActionCount === running, 'running', running, node.runningActionCount);
  });
}

export function checkEasing({ name, param, t, value }, { tolerance }) {
  const { app, node } = runningNode();
  node.runAction(ease(moveBy(1, { x: 1, y: 0 }), name, param));
  app.step(t);
  if (!(Math.abs(node.x - value) <= tolerance)) throw new Error(`should be ${value}, but is ${node.x}`);
}
