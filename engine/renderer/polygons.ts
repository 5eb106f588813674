import earcut from 'earcut';
import { type Color, packColor } from '../math/color.js';
import { directionBetween, type Vector2 } from '../math/vector.js';
import type { Graphics } from './graphics.js';
import { pixelSizeOf } from './pixel-size.js';

type Path = readonly Readonly<Vector2>[];

/** A sharp corner's point reaches at most this many half-thicknesses out. */
const MITRE_LIMIT = 4;

/** Fills a polygon with smooth edges. The polygon may be concave and may wind either way, but must not cross itself. */
export function drawPolygon(graphics: Graphics, points: Path, color: Color, opacity = 1): void {
  const path = withoutRepeats(points, true);
  if (path.length < 3) return;
  const packed = packColor(color, opacity);
  const inward = (signedArea(path) > 0 ? 0.5 : -0.5) * pixelSizeOf(graphics, middleOf(path));
  const inner = offsetPath(path, inward, true);
  const corners = earcut(path.flatMap(({ x, y }) => [x, y]));
  for (let at = 0; at < corners.length; at += 3) {
    graphics._pushTriangle(inner[corners[at]], inner[corners[at + 1]], inner[corners[at + 2]], packed, 0b111);
  }
  pushBand(graphics, inner, offsetPath(path, -inward, true), packed, true, true);
}

/** Strokes a path with smooth edges and mitred corners. The corners of a see-through line do not darken. */
export function drawPolyline(
  graphics: Graphics,
  points: Path,
  thickness: number,
  color: Color,
  opacity = 1,
  closed = false,
): void {
  const path = withoutRepeats(points, closed);
  if (path.length < 2) return;
  const pixel = pixelSizeOf(graphics, middleOf(path));
  // A line thinner than a pixel is drawn one pixel wide and fainter.
  const packed = packColor(color, opacity * Math.min(1, thickness / pixel));
  const core = Math.max(0, thickness - pixel) / 2;
  const left = offsetPath(path, core, closed);
  const right = offsetPath(path, -core, closed);
  pushBand(graphics, left, right, packed, closed, false);
  pushBand(graphics, left, offsetPath(path, core + pixel, closed), packed, closed, true);
  pushBand(graphics, right, offsetPath(path, -core - pixel, closed), packed, closed, true);
}

/** Fills between two paths of equal length. With `fades`, the colour fades to clear along `other`. */
function pushBand(graphics: Graphics, solid: Path, other: Path, color: number, closed: boolean, fades: boolean): void {
  for (let at = 0; at < solid.length - (closed ? 0 : 1); at++) {
    const next = (at + 1) % solid.length;
    graphics._pushTriangle(solid[at], solid[next], other[at], color, fades ? 0b011 : 0b111);
    graphics._pushTriangle(solid[next], other[next], other[at], color, fades ? 0b001 : 0b111);
  }
}

/** Returns the path moved sideways. A positive distance moves it to its left. */
function offsetPath(path: Path, distance: number, closed: boolean): Vector2[] {
  return path.map((point, at) => {
    const before = closed ? path.at(at - 1) : path[at - 1];
    const after = path[closed ? (at + 1) % path.length : at + 1] as Vector2 | undefined;
    const entering = before ? directionBetween(before, point) : directionBetween(point, after ?? point);
    const leaving = after ? directionBetween(point, after) : entering;
    const x = (entering.x + leaving.x) / 2;
    const y = (entering.y + leaving.y) / 2;
    const reach = distance / Math.max(x * x + y * y, 1 / (MITRE_LIMIT * MITRE_LIMIT));
    return { x: point.x - y * reach, y: point.y + x * reach };
  });
}

function withoutRepeats(path: Path, closed: boolean): Path {
  return path.filter(({ x, y }, at) => {
    const before = closed ? path.at(at - 1) : path[at - 1];
    return x !== before?.x || y !== before.y;
  });
}

function middleOf(path: Path): Vector2 {
  const middle = { x: 0, y: 0 };
  for (const { x, y } of path) {
    middle.x += x / path.length;
    middle.y += y / path.length;
  }
  return middle;
}

/** Returns twice the area, which is positive when the path runs counter-clockwise. */
function signedArea(path: Path): number {
  return path.reduce((sum, { x, y }, at) => {
    const next = path[(at + 1) % path.length];
    return sum + x * next.y - next.x * y;
  }, 0);
}
