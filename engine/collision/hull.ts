import type { Affine } from '../math/affine.js';
import type { Shape } from './shape.js';

/** A rectangle of the world. */
export interface Box {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** A shape in the world: rotated and scaled corners, relative to a position that is cheap to change. */
export class Hull {
  // The fields start as fractions, so that V8 allocates their heap numbers next to this object.
  x = 0.5;
  y = 0.5;
  /** The bounding box, relative to the position. */
  left = 0.5;
  bottom = 0.5;
  right = 0.5;
  top = 0.5;
  radius = 0;
  /** Whether the hull is exactly its bounding box. */
  isAxisAligned = false;
  /** Set by `reshape`, and cleared by each step of the world. */
  isReshaped = true;
  /** The x and y of each corner, counter-clockwise, relative to the position. A circle or a point has one corner. */
  corners = new Float64Array(0);

  /** Sets the corners from a shape and a transform, whose translation is ignored. */
  reshape(shape: Shape, { a, b, c, d }: Readonly<Affine>): this {
    const { points, radius } = shape;
    if (this.corners.length !== points.length * 2) this.corners = new Float64Array(points.length * 2);
    const isMirrored = a * d < b * c;
    const reach = radius * Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    this.isReshaped = true;
    this.radius = reach;
    this.isAxisAligned = shape.isBox && ((b === 0 && c === 0) || (a === 0 && d === 0));
    this.left = this.bottom = Infinity;
    this.right = this.top = -Infinity;
    for (let index = 0; index < points.length; index++) {
      const point = points[isMirrored ? points.length - 1 - index : index];
      const x = a * point.x + c * point.y;
      const y = b * point.x + d * point.y;
      this.corners[index * 2] = x;
      this.corners[index * 2 + 1] = y;
      this.left = Math.min(this.left, x - reach);
      this.right = Math.max(this.right, x + reach);
      this.bottom = Math.min(this.bottom, y - reach);
      this.top = Math.max(this.top, y + reach);
    }
    return this;
  }

  /** Takes another hull's shape and position. The two then share their corners. */
  copy(other: Hull): this {
    this.x = other.x;
    this.y = other.y;
    this.left = other.left;
    this.bottom = other.bottom;
    this.right = other.right;
    this.top = other.top;
    this.radius = other.radius;
    this.isAxisAligned = other.isAxisAligned;
    this.corners = other.corners;
    return this;
  }

  /** The width plus the height of the bounding box, which no line inside the hull exceeds. */
  get span(): number {
    return this.right - this.left + this.top - this.bottom;
  }

  /** Whether the hull's bounding box touches a rectangle. */
  overlapsBox({ left, bottom, right, top }: Box): boolean {
    return (
      this.x + this.left <= right &&
      this.x + this.right >= left &&
      this.y + this.bottom <= top &&
      this.y + this.top >= bottom
    );
  }
}
