import { distance, magnitude, type Vector2 } from '../index.js';
import { boundsOf, distanceToSegment } from '../math/geometry.js';
import { type BodyShape, CapsuleShape, ChainShape, cornersOf, isThickEnough } from './body-shape.js';
import { MIN_THICKNESS } from './limits.js';
import type { Rapier, RapierColliderDesc } from './rapier.js';

/** A shape in Rapier's form. Its translation is the centre of its bounding box. */
export interface ColliderGeometry {
  readonly desc: RapierColliderDesc;
  /** The radius of a circle about that centre which holds the shape. */
  readonly reach: number;
}

/** Converts a shape at a scale, which is negative on a mirrored axis. A shape that is scaled to nothing gives undefined. */
export function geometryOf(rapier: Rapier, shape: BodyShape, scaleX = 1, scaleY = 1): ColliderGeometry | undefined {
  const { ColliderDesc } = rapier;
  const outline = shape instanceof CapsuleShape ? diagonalOf(shape) : shape.points;
  const scaled = outline.map(({ x, y }) => ({ x: x * scaleX, y: y * scaleY }));
  const { center, width, height } = boundsOf(scaled);
  const points = scaled.map(({ x, y }) => ({ x: x - center.x, y: y - center.y }));
  const place = (
    desc: RapierColliderDesc | null,
    reach = magnitude(width, height) / 2,
  ): ColliderGeometry | undefined => (desc ? { desc: desc.setTranslation(center.x, center.y), reach } : undefined);

  if (shape instanceof ChainShape) {
    const corners = cornersOf(points);
    if (corners.length < 2) return undefined;
    return place(
      corners.length > 2 ? ColliderDesc.polyline(pack(corners)) : ColliderDesc.segment(corners[0], corners[1]),
    );
  }
  if (shape instanceof CapsuleShape) {
    const radius = Math.min(width, height) / 2;
    const halfLength = Math.abs(width - height) / 2;
    if (radius < MIN_THICKNESS / 2) return undefined;
    if (halfLength < MIN_THICKNESS) return place(ColliderDesc.ball(radius));
    return place(ColliderDesc.capsule(halfLength, radius).setRotation(width > height ? Math.PI / 2 : 0));
  }
  if (points.length === 1) {
    const radius = shape.radius * Math.max(Math.abs(scaleX), Math.abs(scaleY));
    return radius < MIN_THICKNESS ? undefined : place(ColliderDesc.ball(radius), radius);
  }
  if (!isThickEnough(points)) return undefined;
  return place(
    isBox(outline)
      ? ColliderDesc.cuboid(width / 2, height / 2)
      : polygonOf(rapier, scaleX * scaleY < 0 ? points.reverse() : points),
  );
}

/** @param points Counter-clockwise. */
function polygonOf({ ColliderDesc }: Rapier, points: Vector2[]): RapierColliderDesc | null {
  const corners = points.filter(
    (point, index) => distance(point, points.at(index - 1) as Vector2) >= MIN_THICKNESS / 2,
  );
  const desc = ColliderDesc.convexPolyline(pack(corners));
  const raw = desc?.shape.intoRaw();
  raw?.free();
  if (raw) return desc;
  // Rapier drops the corners that turn by less than about a degree, and refuses a sliver that has only two left.
  const farthest = (measure: (point: Vector2) => number): Vector2 =>
    points.reduce((best, point) => (measure(point) > measure(best) ? point : best));
  const first = farthest((point) => distance(point, points[0]));
  const second = farthest((point) => distance(point, first));
  return ColliderDesc.triangle(
    first,
    second,
    farthest((point) => distanceToSegment(point, first, second)),
  );
}

function diagonalOf({ width, height, center }: CapsuleShape): Vector2[] {
  return [-0.5, 0.5].map((side) => ({ x: center.x + side * width, y: center.y + side * height }));
}

function isBox(points: readonly Readonly<Vector2>[]): boolean {
  const isAlongAxis = ({ x, y }: Vector2, index: number): boolean => {
    const next = points[(index + 1) % 4];
    return (x === next.x) !== (y === next.y);
  };
  return points.length === 4 && points.every(isAlongAxis);
}

const pack = (points: readonly Vector2[]): Float32Array => new Float32Array(points.flatMap(({ x, y }) => [x, y]));
