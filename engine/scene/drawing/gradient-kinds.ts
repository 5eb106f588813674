import { checkFinite, checkKeys, checkPositive } from '../../checks/checks.js';
import { Affine } from '../../math/affine.js';
import type { Vector2 } from '../../math/vector.js';
import { Gradient, type GradientOptions } from './gradient.js';

/** Options for a `LinearGradient`. By default it runs from the bottom of the figure to the top. */
export interface LinearGradientOptions extends GradientOptions {
  /** Where the offset is 0. It is (0, 0) by default. */
  from?: Readonly<Vector2>;
  /** Where the offset is 1. It is (0, 1) by default. */
  to?: Readonly<Vector2>;
}

/** Colours that change along a line. The first and last colours go on past its ends. */
export class LinearGradient extends Gradient {
  /** Where the offset is 0, in the gradient's `units`. */
  readonly from: Readonly<Vector2>;
  /** Where the offset is 1, in the gradient's `units`. */
  readonly to: Readonly<Vector2>;

  constructor(options: LinearGradientOptions) {
    checkKeys('LinearGradient', options, ['stops', 'units', 'from', 'to']);
    const from = copyPoint('LinearGradient: from', options.from ?? { x: 0, y: 0 });
    const to = copyPoint('LinearGradient: to', options.to ?? { x: 0, y: 1 });
    const x = to.x - from.x;
    const y = to.y - from.y;
    const squared = x * x + y * y;
    if (squared === 0)
      throw new RangeError(`LinearGradient: from and to are both (${to.x}, ${to.y}). Give two different points.`);
    const transform = new Affine().set(x / squared, 0, y / squared, 0, -(from.x * x + from.y * y) / squared, 0);
    super('LinearGradient', options, false, transform);
    this.from = from;
    this.to = to;
  }
}

/** Options for a `RadialGradient`. By default it runs from the figure's centre to the sides of its bounds. */
export interface RadialGradientOptions extends GradientOptions {
  /** Where the offset is 0. It is (0.5, 0.5) by default. */
  center?: Readonly<Vector2>;
  /** How far from the centre the offset is 1. It is 0.5 by default. */
  radius?: number;
}

/** Colours that change outward from a point. In `box` units it stretches with the figure, into an ellipse. */
export class RadialGradient extends Gradient {
  /** Where the offset is 0, in the gradient's `units`. */
  readonly center: Readonly<Vector2>;
  /** How far from the centre the offset is 1, in the gradient's `units`. */
  readonly radius: number;

  constructor(options: RadialGradientOptions) {
    checkKeys('RadialGradient', options, ['stops', 'units', 'center', 'radius']);
    const center = copyPoint('RadialGradient: center', options.center ?? { x: 0.5, y: 0.5 });
    const radius = checkPositive('RadialGradient: radius', options.radius ?? 0.5);
    const transform = new Affine().set(1 / radius, 0, 0, 1 / radius, -center.x / radius, -center.y / radius);
    super('RadialGradient', options, true, transform);
    this.center = center;
    this.radius = radius;
  }
}

function copyPoint(what: string, { x, y }: Readonly<Vector2>): Readonly<Vector2> {
  return Object.freeze({ x: checkFinite(`${what}.x`, x), y: checkFinite(`${what}.y`, y) });
}
