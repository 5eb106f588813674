import earcut from 'earcut';
import { boxShape, circleShape, polygonShape, type Shape } from '../collision/shape.js';
import type { TiledObjectData } from '../formats/tiled/tiled-data.js';
import { boundsOf } from '../math/geometry.js';
import { cos, sin } from '../math/trigonometry.js';
import { distance, type Vector2 } from '../math/vector.js';
import type { MapContext } from './map-context.js';
import { outlineOf } from './map-object.js';
import type { Tile } from './tile.js';
import { placeOnTile, poseInCell, rotatePoint } from './tile-pose.js';

const ROUND_CORNERS = 16;
/** A polyline has no inside, so each of its segments becomes a thin quad of this width, in pixels. */
const LINE_WIDTH = 0.01;

/** A tile's convex shapes, relative to the bottom left of its cell: those from the collision editor, or the whole cell. */
export function shapesOf(map: MapContext, tile: Tile, flags: number): Shape[] {
  const drawn = tile._details?.shapes.filter(({ shape }) => shape !== 'point' && shape !== 'text') ?? [];
  if (drawn.length === 0) return convexParts(map.grid.outline);
  const pose = poseInCell(map, tile, flags);
  return drawn.flatMap((object) => {
    const isRound = object.shape === 'ellipse' || object.shape === 'capsule';
    const points = (isRound ? roundOutlineOf(object) : outlineOf(object)).map((point) => {
      const { x, y } = rotatePoint(point.x, point.y, (object.rotation * Math.PI) / 180);
      return placeOnTile(pose, tile, { x: object.x + x, y: object.y + y });
    });
    if (object.shape === 'polyline') return points.slice(1).flatMap((to, index) => segmentShapes(points[index], to));
    const { center } = boundsOf(points);
    const radius = distance(center, points[0]);
    const isCircle = isRound && points.every((point) => Math.abs(distance(center, point) - radius) < 1e-6);
    return isCircle ? circleShape(radius, center.x, center.y) : convexParts(points);
  });
}

/** The farthest that any tile's shape extends past its cell's box, however the tile is flipped, in pixels. */
export function shapeOverhangOf(map: MapContext): number {
  const { grid, tiles, data } = map;
  let overhang = 0;
  for (const set of data.tilesets) {
    for (const { id, shapes } of set.tiles.values()) {
      const tile = shapes.length > 0 ? tiles.get(set.firstGid + id) : undefined;
      if (!tile) continue;
      for (let flips = 0; flips < 16; flips++) {
        for (const { points, radius } of shapesOf(map, tile, flips << 28)) {
          const { x, y, right, top } = boundsOf(points);
          overhang = Math.max(overhang, radius + Math.max(-x, -y, right - grid.cellWidth, top - grid.cellHeight));
        }
      }
    }
  }
  return overhang;
}

function roundOutlineOf({ shape, width, height }: TiledObjectData): Vector2[] {
  const [across, up] = shape === 'capsule' ? [Math.min(width, height), Math.min(width, height)] : [width, height];
  return Array.from({ length: ROUND_CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / ROUND_CORNERS;
    const [x, y] = [cos(angle), sin(angle)];
    return {
      x: (width + x * across + Math.sign(x) * (width - across)) / 2,
      y: (height + y * up + Math.sign(y) * (height - up)) / 2,
    };
  });
}

function segmentShapes(from: Vector2, to: Vector2): Shape[] {
  const share = LINE_WIDTH / distance(from, to);
  const beside = ({ x, y }: Vector2): Vector2 => ({ x: x + (to.y - from.y) * share, y: y - (to.x - from.x) * share });
  return Number.isFinite(share) ? convexParts([from, to, beside(to), beside(from)]) : [];
}

function convexParts(points: readonly Vector2[]): Shape[] {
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
