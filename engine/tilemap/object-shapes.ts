import { describe } from '../checks/checks.js';
import { splitPolygon } from '../collision/convex-shapes.js';
import { withoutStraightCorners } from '../collision/outline.js';
import type { Shape } from '../collision/shape.js';
import { clamp } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import { cornersOf } from './grid.js';
import { MapObject } from './map-object.js';
import { convexParts, lineShapes, movedShape, shapesOfDrawn } from './outline-shapes.js';
import { placeOnTile, rotatePoint } from './tile-pose.js';
import { editorShapesOf } from './tile-shapes.js';

/**
 * An object's convex shapes at its present position, in the map's space. A tile object has its tile's collision shapes
 * as they are drawn, or else the box of its image. A point or a text has none. It throws if a polygon crosses itself.
 */
export function objectShapes(object: MapObject): Shape[] {
  checkMapObject('objectShapes', object);
  return localShapesOf('objectShapes', object).map((shape) => movedShape(shape, object.x, object.y));
}

export function checkMapObject(call: string, object: MapObject): MapObject {
  if (object instanceof MapObject) return object;
  throw new TypeError(`${call}: expected an object, such as one from map.object(), but got ${describe(object)}.`);
}

/** An object's shapes relative to its position. Errors name `call` and the object. */
export function localShapesOf(call: string, object: MapObject): Shape[] {
  const { tile, shape, width, height } = object;
  const rotate = ({ x, y }: Vector2): Vector2 => rotatePoint(x, y, object.rotation);
  if (tile) {
    const pose = object._poseOf(tile);
    const place = (point: Vector2): Vector2 => rotate(placeOnTile(pose, tile, point));
    return (
      editorShapesOf(tile, place) ?? convexParts(cornersOf(0, 0, tile.texture.width, tile.texture.height).map(place))
    );
  }
  if (shape === 'point' || shape === 'text' || shape === 'tile') return [];
  // A click with Tiled's rectangle or ellipse tool leaves an object with no size, which marks a point.
  if (shape !== 'polygon' && shape !== 'polyline' && width === 0 && height === 0) return [];
  const split = (outline: readonly Vector2[]): Shape[] =>
    withoutStraightCorners(outline).length < 3
      ? flatShapes(outline)
      : splitPolygon(`${call}: object ${object.id}`, outline);
  // This many corners keep the outline within half a pixel of a curve up to 800 pixels across.
  const roundCorners = 4 * clamp(Math.ceil(0.6 * Math.sqrt(Math.max(Math.abs(width), Math.abs(height)))), 4, 16);
  return shapesOfDrawn(object._tiledData, (offset) => rotate(object._project(offset)), split, roundCorners);
}

/** An outline with no area, such as a rectangle with no height, is the line between its two ends. */
function flatShapes(outline: readonly Vector2[]): Shape[] {
  const sorted = outline.toSorted((first, second) => first.x - second.x || first.y - second.y);
  return lineShapes([sorted[0], sorted[sorted.length - 1]]);
}
