import * as mat4 from 'gl-matrix/esm/mat4.js';
import { Matrix4, PerspectiveCamera, Picker, Ray } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { appWith, layerWith } from '../support/spy.js';

const cameraWith = (pose) => Object.assign(new PerspectiveCamera({ width: 800, height: 600 }), pose);
const TILTED = { position: [3, 4, 5], target: [-1, 0.5, 0], up: [0.2, 1, 0], fieldOfView: 1 };

function throughMatrix(camera, point) {
  const [x, y] = new Matrix4().copy(camera.viewProjection).apply(point);
  return { x: 400 + 400 * x, y: 300 + 300 * y };
}

test("the view matrix is gl-matrix's lookAt", () => {
  near([...cameraWith(TILTED).viewMatrix], mat4.lookAt([], TILTED.position, TILTED.target, TILTED.up), 1e-6);
});

test('project agrees with the matrices, and unproject and rayAt undo it', () => {
  const camera = cameraWith(TILTED);
  const shown = camera.project([1, 2, -3]);
  near(shown, throughMatrix(camera, [1, 2, -3]), 1e-3);
  near(camera.unproject(shown, shown.depth), [1, 2, -3]);
  near(camera.rayAt(shown).intersectPlane([0, 2, 0], [0, 7, 0]), { point: [1, 2, -3], distance: Math.sqrt(72) });
  assert.is(camera.project([7, 7.5, 10]), undefined);
});

test('a camera that looks along its up, or sits on its target, has x to its right', () => {
  const cases = [
    [{ position: [0, 5, 0] }, [1, 0, -1]],
    [{ position: [5 * Math.cos(Math.PI / 2), 5, 0] }, [1, 0, -1]],
    [{ position: [0, -5, 0] }, [1, 0, 1]],
    [{ up: [0, 0, 1] }, [1, 1, 0]],
    [{ up: [0, 0, 0] }, [1, 1, 0]],
    [{ position: [5, 0, 0], up: [1, 0, 0] }, [0, 1, -1]],
    [{ position: [2, 2, 2], target: [2, 2, 2] }, [3, 3, -3]],
  ];
  for (const [pose, point] of cases) {
    const camera = Object.assign(cameraWith(pose), { fieldOfView: Math.PI / 2 });
    near([camera.project(point), throughMatrix(camera, point)], Array(2).fill({ x: 460, y: 360 }), 1e-3);
  }
});

test('a view of no size still gives a ray', () => {
  near(new PerspectiveCamera({ width: 0, height: 0 }).rayAt({ x: 0, y: 0 }).direction, [0, 0, -1]);
});

test('a ray misses a plane that is parallel or behind it', () => {
  const ray = new Ray([0, 1, 0], [0, 0, -2]);
  assert.is(ray.intersectPlane([0, 0, 0], [0, 1, 0]), undefined);
  assert.is(ray.intersectPlane([0, 0, 3], [0, 0, 1]), undefined);
});

test('a ray hits the near side of a sphere, or the far side from within', () => {
  const ray = new Ray([0, 3, 10], [0, 0, -1]);
  near([ray.intersectSphere([0, 0, 0], 5).point, ray.intersectSphere([0, 3, 9], 2).distance], [[0, 3, 4], 3]);
  assert.equal([ray.intersectSphere([0, 0, 0], 2.9), ray.intersectSphere([0, 3, 20], 5)], [undefined, undefined]);
});

test('a ray hits a sheared quad just inside its edges, and not outside', () => {
  const quad = new Matrix4().translate(1, 2, -3).scale(3, 1, 2).rotateY(0.7).rotateZ(0.4);
  const hits = (x, y) => !!new Ray([0, 0, 0], quad.apply([x, y, 0])).intersectQuad(quad);
  assert.equal([hits(0.49, -0.49), hits(-0.49, 0.49), hits(0.51, 0), hits(0, -0.51)], [true, true, false, false]);
  assert.is(new Ray([0, 0, 1], [0, 0, -1]).intersectQuad(new Matrix4().scale(0)), undefined);
});

test("a Matrix4's steps are gl-matrix's", () => {
  const expected = mat4.fromTranslation([], [1, 2, 3]);
  mat4.rotateZ(expected, mat4.rotateY(expected, mat4.rotateX(expected, expected, 0.3), -1), 2);
  mat4.translate(expected, mat4.scale(expected, expected, [4, 6, 2]), [1, 1, 1]);
  const steps = new Matrix4().translate(1, 2, 3).rotateX(0.3).rotateY(-1).rotateZ(2).scale(2).scale(2, 3);
  near([...steps.multiply(new Matrix4().translate(1, 1, 1))], expected, 1e-5);
  assert.equal([...steps.identity().slice(0, 6)], [1, 0, 0, 0, 0, 1]);
});

test('a billboard is square to the screen', () => {
  const camera = cameraWith(TILTED);
  const board = new Matrix4().translate(1, 0, 0).rotateX(1).scale(9).billboard(camera);
  const { x, y, depth } = camera.project([1, 0, 0]);
  const step = 300 / Math.tan(0.5) / depth;
  near(camera.project(board.apply([1, 2, 0])), { x: x + step, y: y + 2 * step, depth }, 1e-3);
});

test('a picker finds nothing headless', () => {
  const layer = layerWith({});
  const picker = new Picker(layer);
  appWith(layer).step(0);
  assert.is(picker.idAt({ x: 1, y: 1 }), undefined);
});

test('misuse names the call and the value, and changes nothing', () => {
  const [camera, matrix] = [cameraWith({}), new Matrix4()];
  assert.throws(() => camera.project({ x: 1, y: 2, z: 3 }), /camera.project: the point must be \[x, y, z\]/);
  assert.throws(() => camera.rayAt([1, 2]), /camera.rayAt: x must be a finite number/);
  assert.throws(() => camera.unproject({ x: 1, y: 2 }), /camera.unproject: depth/);
  assert.throws(() => new Ray([0, 0, 0], [0, 0, 0]), /direction must have a length/);
  assert.throws(() => matrix.translate(1, 2), /Matrix4.translate.*\[1, 2, \]/);
  assert.throws(() => matrix.multiply([1, 2]), /Matrix4.multiply: expected a Matrix4 or 16 numbers/);
  assert.throws(() => new Picker(), /Picker/);
  assert.equal([...matrix], [...new Matrix4()]);
});

test.run();
