import { create, multiply, perspective } from 'gl-matrix/esm/mat4.js';
import { checkFinite, warnOnce } from '../checks/checks.js';
import { Ray } from '../math/ray.js';
import type { Size, Vector2 } from '../math/vector.js';
import { addScaled, checkVector3, dot, subtract, type Vector3 } from '../math/vector3.js';
import type { Camera } from './camera.js';
import { axesOf, focalLengthOf } from './camera-axes.js';

export type { Vector3 };

/** Where a world point shows, in view coordinates. */
export interface ProjectedPoint extends Vector2 {
  /** How far the point is in front of the camera, in world units along the line from `position` to `target`. */
  depth: number;
}

/** A 3D camera. It starts five units up the z axis, looking at the origin. */
export class PerspectiveCamera implements Camera {
  /** Where the camera is, in world units. */
  position: Vector3 = [0, 0, 5];
  /** The point that the camera looks at. */
  target: Vector3 = [0, 0, 0];
  /** The direction that shows as up. It is the y axis by default. */
  up: Vector3 = [0, 1, 0];
  /** The angle from the bottom of the view to the top, in radians. It is π / 4 by default. */
  fieldOfView = Math.PI / 4;
  /** The distance from which things are drawn, in world units. 0.1 by default. */
  near = 0.1;
  /** The distance up to which things are drawn, in world units. 1,000 by default. */
  far = 1000;
  readonly #viewMatrix = create();
  readonly #projectionMatrix = create();
  readonly #viewProjection = create();

  /** @param view The window or framebuffer that the camera fills. Its size is read on each use, so it can be resized. */
  constructor(readonly view: Readonly<Size>) {}

  /** A 4x4 matrix in column order, from the world to the camera's space. */
  get viewMatrix(): Float32Array {
    const { right, up, back } = axesOf(this);
    const matrix = this.#viewMatrix;
    [right, up, back].forEach((axis, row) => {
      for (let column = 0; column < 3; column++) matrix[column * 4 + row] = axis[column];
      matrix[12 + row] = -dot(axis, this.position);
    });
    matrix[3] = matrix[7] = matrix[11] = 0;
    matrix[15] = 1;
    return matrix;
  }

  /** A 4x4 matrix in column order, from the camera's space to clip space. */
  get projectionMatrix(): Float32Array {
    if (this.fieldOfView >= Math.PI)
      warnOnce('camera.fieldOfView is in radians, and must be below π. Multiply degrees by Math.PI / 180.');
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

  /** Returns where a world point shows, which may be outside the view. A point that is not in front gives undefined. */
  project(point: Readonly<Vector3>): ProjectedPoint | undefined {
    checkVector3('camera.project: the point', point);
    const { right, up, back } = axesOf(this);
    const offset = subtract(point, this.position);
    const depth = -dot(offset, back);
    if (!(depth > 0)) return undefined;
    const scale = focalLengthOf(this) / depth;
    const { width, height } = this.view;
    return { x: width / 2 + dot(offset, right) * scale, y: height / 2 + dot(offset, up) * scale, depth };
  }

  /** Returns the world point that shows at `viewPoint` and lies `depth` units in front of the camera. */
  unproject(viewPoint: Readonly<Vector2>, depth: number): Vector3 {
    const direction = this.#directionTo('camera.unproject', viewPoint);
    return addScaled(this.position, direction, checkFinite('camera.unproject: depth', depth));
  }

  /** Returns the ray from the camera through a point of the view, such as a pointer event. */
  rayAt(viewPoint: Readonly<Vector2>): Ray {
    return new Ray(this.position, this.#directionTo('camera.rayAt', viewPoint));
  }

  /** Returns the offset from the camera to what shows at `viewPoint` at a depth of 1. */
  #directionTo(call: string, viewPoint: Readonly<Vector2>): Vector3 {
    const x = checkFinite(`${call}: x`, viewPoint?.x) - this.view.width / 2;
    const y = checkFinite(`${call}: y`, viewPoint.y) - this.view.height / 2;
    const { right, up, back } = axesOf(this);
    const focalLength = focalLengthOf(this);
    return addScaled(addScaled(subtract([0, 0, 0], back), right, x / focalLength), up, y / focalLength);
  }
}
