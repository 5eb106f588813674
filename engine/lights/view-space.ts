import { Rect } from '../math/rect.js';
import { magnitude } from '../math/vector.js';
import type { LightMapView } from '../scene/lighting/light-map.js';

/** Where a view lies in the world. The shaders get positions relative to its centre, which keeps them precise. */
export class ViewSpace {
  centerX = 0;
  centerY = 0;
  /** The view's bounding box in the world. */
  readonly bounds = new Rect();
  /** The size of a pixel, in world units. */
  pixelSize = 1;
  /** The 2x2 matrices from offsets in the world to clip space, and back. */
  readonly toClip = new Float32Array(4);
  readonly toWorld = new Float32Array(4);
  /** The 2x2 matrix that turns a normal from the view's axes to the world's. */
  readonly normalToWorld = new Float32Array(4);

  /** Returns false if the view has no area. */
  update({ viewProjection: matrix, width, height }: LightMapView): boolean {
    const { toClip, toWorld, normalToWorld, bounds } = this;
    const a = (toClip[0] = matrix[0]);
    const b = (toClip[1] = matrix[1]);
    const c = (toClip[2] = matrix[4]);
    const d = (toClip[3] = matrix[5]);
    const determinant = a * d - b * c;
    toWorld[0] = d / determinant;
    toWorld[1] = -b / determinant;
    toWorld[2] = -c / determinant;
    toWorld[3] = a / determinant;
    this.centerX = (c * matrix[13] - d * matrix[12]) / determinant;
    this.centerY = (b * matrix[12] - a * matrix[13]) / determinant;
    bounds.width = 2 * this.extentAlong(1, 0);
    bounds.height = 2 * this.extentAlong(0, 1);
    bounds.x = this.centerX - bounds.width / 2;
    bounds.y = this.centerY - bounds.height / 2;

    const halfWidth = magnitude(toWorld[0], toWorld[1]);
    const halfHeight = magnitude(toWorld[2], toWorld[3]);
    for (let index = 0; index < 4; index++)
      normalToWorld[index] = toWorld[index] / (index < 2 ? halfWidth : halfHeight);
    this.pixelSize = 2 * Math.max(halfWidth / width, halfHeight / height);
    return Number.isFinite(this.pixelSize + bounds.x + bounds.y);
  }

  /** How far the view reaches from its centre along a unit vector. */
  extentAlong(x: number, y: number): number {
    const { toWorld } = this;
    return Math.abs(toWorld[0] * x + toWorld[1] * y) + Math.abs(toWorld[2] * x + toWorld[3] * y);
  }
}
