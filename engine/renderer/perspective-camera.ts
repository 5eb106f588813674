import { create, lookAt, multiply, perspective } from 'gl-matrix/esm/mat4.js';
import type { Size } from '../math/vector.js';
import type { Camera } from './camera.js';

/** x, y and z. */
export type Vector3 = [x: number, y: number, z: number];

/** A 3D camera. It starts five units up the z axis, looking at the origin. */
export class PerspectiveCamera implements Camera {
  position: Vector3 = [0, 0, 5];
  target: Vector3 = [0, 0, 0];
  up: Vector3 = [0, 1, 0];
  /** The angle from the bottom of the view to the top, in radians. */
  fieldOfView = Math.PI / 4;
  /** The distances between which things are drawn. */
  near = 0.1;
  far = 1000;
  readonly #viewMatrix = create();
  readonly #projectionMatrix = create();
  readonly #viewProjection = create();

  /** @param view The window or framebuffer that the camera fills. Its size is read on each use, so it can be resized. */
  constructor(readonly view: Readonly<Size>) {}

  get viewMatrix(): Float32Array {
    return lookAt(this.#viewMatrix, this.position, this.target, this.up);
  }

  get projectionMatrix(): Float32Array {
    return perspective(
      this.#projectionMatrix,
      this.fieldOfView,
      this.view.width / this.view.height,
      this.near,
      this.far,
    );
  }

  get viewProjection(): Float32Array {
    return multiply(this.#viewProjection, this.projectionMatrix, this.viewMatrix);
  }
}
