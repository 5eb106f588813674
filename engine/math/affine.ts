import type { Vector2 } from './vector.js';

/** A 2D transform, laid out as in CSS `matrix()`: x' = a·x + c·y + tx and y' = b·x + d·y + ty. */
export class Affine {
  /** How much x adds to the new x. */
  a = 1;
  /** How much x adds to the new y. */
  b = 0;
  /** How much y adds to the new x. */
  c = 0;
  /** How much y adds to the new y. */
  d = 1;
  /** The translation along x. */
  tx = 0;
  /** The translation along y. */
  ty = 0;

  /** Sets all six numbers, and returns the transform. */
  set(a: number, b: number, c: number, d: number, tx: number, ty: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
    return this;
  }

  /** Sets this transform to the one that applies `inner`, then `outer`. Either argument may be `this`. */
  multiply(outer: Readonly<Affine>, inner: Readonly<Affine>): this {
    const { a, b, c, d, tx, ty } = outer;
    const { a: innerA, b: innerB, c: innerC, d: innerD, tx: innerX, ty: innerY } = inner;
    this.a = a * innerA + c * innerB;
    this.b = b * innerA + d * innerB;
    this.c = a * innerC + c * innerD;
    this.d = b * innerC + d * innerD;
    this.tx = a * innerX + c * innerY + tx;
    this.ty = b * innerX + d * innerY + ty;
    return this;
  }

  /** Returns the transformed point. */
  apply({ x, y }: Readonly<Vector2>): Vector2 {
    return { x: this.a * x + this.c * y + this.tx, y: this.b * x + this.d * y + this.ty };
  }

  /** Returns the point transformed by the inverse. The result is not finite when the determinant is 0. */
  applyInverse(point: Readonly<Vector2>): Vector2 {
    const x = point.x - this.tx;
    const y = point.y - this.ty;
    const determinant = this.a * this.d - this.b * this.c;
    return { x: (this.d * x - this.c * y) / determinant, y: (this.a * y - this.b * x) / determinant };
  }
}
