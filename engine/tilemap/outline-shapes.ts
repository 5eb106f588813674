import earcut from 'earcut';
import { boxShape, circleShape, polygonShape, Shape } from '../collision/shape.js';
import type { TiledObjectData } from '../formats/tiled/tiled-data.js';
import { boundsOf } from '../math/geometry.js';
import { cos, sin } from '../math/trigonometry.js';
import { distance, type Vector2 } from '../math/vector.js';
import { outlineOf } from './map-object.js';

/** A polyline has no inside, so each of its segments becomes a thin quad of this width, in pixels. */
const LINE_WIDTH = 0.01;

/**
 * The convex shapes of a rectangle, ellipse, capsule, polygon or polyline that was drawn in Tiled.
 *
 * @param place Converts an offset from the object's position, with y down and before its rotation.
 * @param split Splits a closed outline into convex shapes.
 * @param roundCorners The corners of an ellipse or a capsule that is no circle: a multiple of 4.
 */
export function shapesOfDrawn(
  object: TiledObjectData,
  place: (offset: Vector2) => Vector2,
  split = convexParts,
  roundCorners = 16,
): Shape[] {
  const isRound = object.shape === 'ellipse' || object.shape === 'capsule';
  const points = (isRound ? roundOutlineOf(object, roundCorners) : outlineOf(object)).map(place);
  if (object.shape === 'polyline') return lineShapes(points);
  const { center } = boundsOf(points);
  const radius = distance(center, points[0]);
  const isCircle = isRound && points.every((point) => Math.abs(distance(center, point) - radius) < 1e-6);
  return isCircle ? [circleShape(radius, center.x, center.y)] : split(points);
}

export function movedShape({ points, radius, isBox }: Shape, dx: number, dy: number): Shape {
  const moved = points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
  return new Shape(moved, radius, isBox);
}

function roundOutlineOf({ shape, width, height }: TiledObjectData, corners: number): Vector2[] {
  const [across, up] = shape === 'capsule' ? [Math.min(width, height), Math.min(width, height)] : [width, height];
  return Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / corners;
    const [x, y] = [cos(angle), sin(angle)];
    return {
      x: (width + x * across + Math.sign(x) * (width - across)) / 2,
      y: (height + y * up + Math.sign(y) * (height - up)) / 2,
    };
  });
}

/** A thin quad for each segment of a line. */
export function lineShapes(points: readonly Vector2[]): Shape[] {
  return points.slice(1).flatMap((to, index) => segmentShapes(points[index], to));
}

function segmentShapes(from: Vector2, to: Vector2): Shape[] {
  const share = LINE_WIDTH / distance(from, to);
  const beside = ({ x, y }: Vector2): Vector2 => ({ x: x + (to.y - from.y) * share, y: y - (to.x - from.x) * share });
  return Number.isFinite(share) ? convexParts([from, to, beside(to), beside(from)]) : [];
}

/** Never throws, whatever a tileset holds. A concave outline gives triangles, and one without area gives a box or nothing. */
export function convexParts(points: readonly Vector2[]): Shape[] {
  const { x, y, width, height, right, top } = boundsOf(points);
  const onCorners = points.every((point) => (point.x === x || point.x === right) && (point.y === y || point.y === top));
  if (points.length === 4 && onCorners) return [boxShape(width, height, x + width / 2, y + height / 2)];
  const whole = tryPolygon(points);
  if (whole.length > 0) return whole;
  const corners = earcut(points.flatMap((point) => [point.x, point.y])).map((index) => points[index]);
  return corners.flatMap((_, at) => (at % 3 === 0 ? tryPolygon(corners.slice(at, at + 3)) : []));
}

/** Returns no shape if the points are not convex or enclose no area. */
function tryPolygon(points: readonly Vector2[]): Shape[] {
  try {
    return [polygonShape(points)];
  } catch {
    return [];
  }
}
