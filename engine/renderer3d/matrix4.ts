import { identity, multiply } from 'gl-matrix/esm/mat4.js';
import { checkFinite, describe } from '../checks/checks.js';
import { cos, sin } from '../math/trigonometry.js';
import { checkMatrix4, checkVector3, type Vector3 } from '../math/vector3.js';
import { axesOf } from '../renderer/camera-axes.js';
import type { PerspectiveCamera } from '../renderer/perspective-camera.js';

/**
 * A 4x4 transform in column order, which starts as the identity. Each step changes the matrix and returns it, and works
 * in the space that the steps before it have made. So the usual order is translate, rotate, scale.
 */
export class Matrix4 extends Float32Array {
  constructor();
  constructor(values?: unknown) {
    super(16);
    if (values !== undefined)
      throw new TypeError(
        `Matrix4: it takes no arguments, but got ${describe(values)}. Use new Matrix4().copy(values).`,
      );
    identity(this);
  }

  /** Makes `slice`, `map` and `subarray` return plain arrays, because this constructor takes no length. */
  static get [Symbol.species](): Float32ArrayConstructor {
    return Float32Array;
  }

  /** Makes the matrix the identity again. */
  identity(): this {
    identity(this);
    return this;
  }

  /** Takes the numbers of another matrix, such as a parent's. */
  copy(matrix: ArrayLike<number>): this {
    checkMatrix4('Matrix4.copy', matrix);
    this.set(matrix);
    return this;
  }

  /** Appends another transform. */
  multiply(matrix: ArrayLike<number>): this {
    checkMatrix4('Matrix4.multiply', matrix);
    multiply(this, this, matrix);
    return this;
  }

  /** Moves by (x, y, z). */
  translate(x: number, y: number, z: number): this {
    if (!Number.isFinite(x + y + z)) checkVector3('Matrix4.translate: the offset', [x, y, z]);
    for (let row = 0; row < 4; row++) this[12 + row] += this[row] * x + this[4 + row] * y + this[8 + row] * z;
    return this;
  }

  /** One factor scales every axis. Two scale x and y, which gives a quad its width and height. */
  scale(x: number, y?: number, z: number = y === undefined ? x : 1): this {
    y ??= x;
    if (!Number.isFinite(x + y + z)) checkVector3('Matrix4.scale: the factors', [x, y, z]);
    for (let row = 0; row < 4; row++) {
      this[row] *= x;
      this[4 + row] *= y;
      this[8 + row] *= z;
    }
    return this;
  }

  /** Turns counter-clockwise as seen from the axis's positive end. `-Math.PI / 2` lays a quad flat, facing up. */
  rotateX(radians: number): this {
    return this.#rotate(4, 8, checkFinite('Matrix4.rotateX: the angle', radians));
  }

  /** Turns about the y axis, counter-clockwise as seen from its positive end. */
  rotateY(radians: number): this {
    return this.#rotate(8, 0, checkFinite('Matrix4.rotateY: the angle', radians));
  }

  /** Turns about the z axis, counter-clockwise as seen from its positive end. */
  rotateZ(radians: number): this {
    return this.#rotate(0, 4, checkFinite('Matrix4.rotateZ: the angle', radians));
  }

  /** Keeps the position, and replaces the rotation and scale so that a figure faces the screen, upright. */
  billboard(camera: PerspectiveCamera): this {
    if (!camera?.target)
      throw new TypeError(`Matrix4.billboard: expected a PerspectiveCamera, but got ${describe(camera)}.`);
    const { right, up, back } = axesOf(camera);
    this.set(right, 0);
    this.set(up, 4);
    this.set(back, 8);
    return this;
  }

  /** Returns a point under this transform. */
  apply(point: Readonly<Vector3>): Vector3 {
    checkVector3('Matrix4.apply: the point', point);
    const row = (at: number): number =>
      this[at] * point[0] + this[4 + at] * point[1] + this[8 + at] * point[2] + this[12 + at];
    const w = row(3);
    return [row(0) / w, row(1) / w, row(2) / w];
  }

  /** Turns one column towards another. gl-matrix would use `Math.sin`, whose bits differ between JavaScript engines. */
  #rotate(from: number, to: number, radians: number): this {
    const cosine = cos(radians);
    const sine = sin(radians);
    for (let row = 0; row < 4; row++) {
      const first = this[from + row];
      const second = this[to + row];
      this[from + row] = first * cosine + second * sine;
      this[to + row] = second * cosine - first * sine;
    }
    return this;
  }
}
