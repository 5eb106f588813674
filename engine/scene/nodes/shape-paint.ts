// A shape's fill or stroke is a colour or a gradient. A gradient brings its own code, so this file imports only its type.

import { type Color, checkColor } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import type { Graphics } from '../../renderer/graphics.js';
import type { Gradient } from '../drawing/gradient.js';

type Paint = Color | Gradient | undefined;

export type Drawer = (graphics: Graphics) => void;

const isGradient = (paint: Paint): paint is Gradient => (paint as Gradient | undefined)?._hash !== undefined;

export function checkPaint(what: string, paint: Paint): void {
  if (!isGradient(paint)) checkColor(what, paint ?? 0);
}

/** The number that stands for a paint in a checksum. */
export const hashOf = (paint: Paint): number => (isGradient(paint) ? paint._hash : (paint ?? -1));

/** Returns a function that draws a figure in a paint, or undefined for no paint. `box` is the figure's bounds. */
export function drawerOf(
  paint: Paint,
  box: Readonly<RectLike>,
  draw: (graphics: Graphics, color: Color) => void,
): Drawer | undefined {
  if (isGradient(paint)) return (graphics) => paint.paint(graphics, () => draw(graphics, 0xffffff), box);
  return paint === undefined ? undefined : (graphics) => draw(graphics, paint);
}
