import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { warningsOf } from '../support/tools.js';

test('a picker takes input.mouse before there is a mouse', () => {
  const layer = new hz.Application(new hz.HeadlessWindow()).pushLayer(new hz.Layer());
  assert.is(new hz.Picker(layer).idAt(layer.input.mouse), undefined);
});

test('a Matrix4 refuses the values that it would otherwise ignore', () => {
  assert.throws(() => new hz.Matrix4(new hz.Matrix4().scale(2)), /Use new Matrix4\(\).copy/);
});

test('a field of view in degrees gives one warning', () => {
  const camera = new hz.PerspectiveCamera({ width: 4, height: 3 });
  const warningsAt = (fieldOfView) => warningsOf(() => Object.assign(camera, { fieldOfView }).viewProjection);
  assert.equal(warningsAt(3), []);
  const warnings = [60, 45].flatMap(warningsAt);
  assert.is(warnings.length, 1);
  assert.match(warnings[0], 'fieldOfView is in radians');
});

test.run();
