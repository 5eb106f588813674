import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sceneRig } from '../support/scene.js';

/** Runs a half-second tween on the subject that `pick(rig)` gives, and returns the property's value after each frame. */
function valuesOf(pick, key, end, curve = 'linear', options) {
  const rig = sceneRig();
  const subject = pick(rig);
  rig.root.runAction(hz.ease(hz.tween(0.5, subject, { [key]: end }, options), curve));
  return Array.from({ length: 32 }, () => {
    rig.steps(1);
    return subject[key];
  });
}

const LIMITED = [
  ['a node’s width', ({ add }) => add({ width: 100 }), 'width', 0],
  ['a widget’s height', () => new hz.ProgressBar('life', { height: 50 }), 'height', 0],
  ['a layout’s gap', () => new hz.Row([], { gap: 10 }), 'gap', 0],
  ['a camera’s zoom', ({ scene }) => Object.assign(scene.camera, { zoom: 9 }), 'zoom', 0.01],
  ['a label’s font size', () => new hz.Label('a', { fontSize: 90 }), 'fontSize', 1],
  ['a time scale', () => new hz.SceneLayer(), 'timeScale', 0],
  ['a volume', ({ app }) => hz.audioOf(app).master, 'volume', 0],
];

for (const [name, pick, key, end] of LIMITED) {
  test(`a tween of ${name} stays in range under curves that overshoot, and ends on its value`, () => {
    for (const curve of ['backOut', 'elasticOut', 'elasticInOut']) {
      const values = valuesOf(pick, key, end, curve);
      assert.is(values.at(-1), end);
      assert.ok(Math.min(...values) >= 0);
    }
  });
}

test('a tween that overshoots a limit rests on its end value meanwhile', () => {
  const values = valuesOf(({ add }) => add({ width: 100 }), 'width', 0, 'backOut');
  assert.equal(new Set(values.slice(12)), new Set([0]));
});

test('a tween that backs away past a limit rests on its start value meanwhile', () => {
  const values = valuesOf(({ add }) => add(), 'width', 100, 'backIn');
  assert.equal([values[8], values.at(-1)], [0, 100]);
});

test('a tween overshoots as far as the property allows', () => {
  assert.ok(Math.min(...valuesOf(({ add }) => add({ width: 100 }), 'width', 50, 'backOut')) < 46);
  assert.ok(Math.min(...valuesOf(({ add }) => add({ x: 100 }), 'x', 0, 'backOut')) < -9);
});

test('a tween to a value that the property refuses is still an error', () => {
  assert.throws(
    () => valuesOf(({ add }) => add({ width: 100 }), 'width', -5),
    /tween: "width" cannot go from 100 to -5\. node\.width must be/,
  );
});

const COLORS = [
  ['a colour node’s colour', () => new hz.ColorNode(0xff0000), 'color'],
  ['a label’s colour', () => new hz.Label('a', { color: 0xff0000 }), 'color'],
  ['a tint', () => new hz.SceneNode({ tint: 0xff0000 }), 'tint'],
  ['the clear colour', ({ app }) => Object.assign(app, { clearColor: 0xff0000 }), 'clearColor'],
  ['a colour of your own', () => ({ glow: 0xff0000 }), 'glow'],
];

for (const [name, pick, key] of COLORS) {
  test(`a tween of ${name} blends channel by channel`, () => {
    for (const curve of ['linear', 'backInOut']) {
      const values = valuesOf(pick, key, 0x0000ff, curve, key === 'glow' ? { colors: [key] } : {});
      assert.ok(values.every((color) => Number.isInteger(color) && (color & 0xff00) === 0));
      assert.ok(Math.abs((values[14] >> 16) - 128) <= 1, values[14].toString(16));
      assert.is(values.at(-1), 0x0000ff);
    }
  });
}

test('a plain object’s property called color is just a number', () => {
  assert.ok(Math.abs(valuesOf(() => ({ color: 0 }), 'color', 1)[14] - 0.5) < 1e-9);
});

test('a listed colour must be one', () => {
  assert.throws(() => hz.tween(1, { glow: 0 }, { glow: 0.5 }, { colors: ['glow'] }), /glow must be a colour/);
  assert.throws(() => hz.tween(1, { glow: 0 }, { glow: 1 }, { colors: ['glo'] }), /glo must be a colour/);
});

test.run();
