import { Texture } from 'hazel-web';

export type Brush = OffscreenCanvasRenderingContext2D;

/** A texture that a function paints, at twice the size so that it stays sharp. In `paint`, y points down. */
export function painted(width: number, height: number, paint: (brush: Brush) => void): Texture {
  return new Texture({ width, height, resolution: 2, paint });
}

export function oval(
  brush: Brush,
  color: string | CanvasGradient,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): void {
  brush.fillStyle = color;
  brush.beginPath();
  brush.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  brush.fill();
}

/** Fills an outline given as SVG path data. */
export function shape(brush: Brush, color: string | CanvasGradient, path: string): void {
  brush.fillStyle = color;
  brush.fill(new Path2D(path));
}

/** Draws a line with round ends along SVG path data. */
export function line(brush: Brush, color: string, width: number, path: string): void {
  Object.assign(brush, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  brush.stroke(new Path2D(path));
}

/** A vertical gradient of evenly spaced colours, from `top` to `bottom`. */
export function gradient(brush: Brush, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  const blend = brush.createLinearGradient(0, top, 0, bottom);
  for (const [index, color] of colors.entries()) blend.addColorStop(index / (colors.length - 1), color);
  return blend;
}

/** Paints with the origin moved and rotated, and then restores the transform. */
export function posed(brush: Brush, x: number, y: number, angle: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  paint();
  brush.restore();
}
