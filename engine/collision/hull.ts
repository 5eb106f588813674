import type { Affine } from '../math/affine.js';
import type { Shape } from './shape.js';

/** A shape as it lies in the world: turned and scaled corners, around a position that is cheap to change. */
export class Hull {
  // Fractions until they are set, so that V8 lays their boxes out beside this record.
  x = 0.5;
  y = 0.5;
  /** Its bounds, from its position. */
  left = 0.5;
  bottom = 0.5;
  right = 0.5;
  top = 0.5;
  radius = 0;
  /** Whether it is exactly its bounds. */
  isUpright = false;
  /** x and y of each corner, counter-clockwise, from its position. A circle or a point has one. */
  corners = new Float64Array(0);

  /** Applies only the matrix, not the shift. */
  reshape({ points, radius, _isBox }: Shape, { a, b, c, d }: Readonly<Affine>): this {
    if (this.corners.length !== points.length * 2) this.corners = new Float64Array(points.length * 2);
    const isMirrored = a * d < b * c;
    const reach = radius * Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    this.radius = reach;
    this.isUpright = _isBox && ((b === 0 && c === 0) || (a === 0 && d === 0));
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

  /** Whether its bounds meet a rectangle, given by its edges. */
  nears(left: number, bottom: number, right: number, top: number): boolean {
    return (
      this.x + this.left <= right &&
      this.x + this.right >= left &&
      this.y + this.bottom <= top &&
      this.y + this.top >= bottom
    );
  }
}
