import { blueOf, type Color, greenOf, redOf } from '../math/color.js';

/** A colour as a premultiplied `vec4`. */
export function colorUniform(color: Color, opacity = 1): number[] {
  return [redOf(color) * opacity, greenOf(color) * opacity, blueOf(color) * opacity, opacity];
}
