import { describe } from '../checks/checks.js';
import { boxShape, type Shape } from '../collision/shape.js';
import { boundsOf } from '../math/geometry.js';
import type { Vector2 } from '../math/vector.js';
import { checkCell } from './grid.js';
import type { MapContext } from './map-context.js';
import { convexParts, movedShape, shapesOfDrawn } from './outline-shapes.js';
import { Tile } from './tile.js';
import { checkTileLayer, type TileLayer } from './tile-layer.js';
import { placeOnTile, poseInCell, rotatePoint } from './tile-pose.js';

/**
 * A tile's convex shapes: those from Tiled's collision editor, or else the box of its image. They are in pixels with
 * y up from the centre of the image, which suits a collider on `new Sprite(tile.texture)`.
 */
export function tileShapes(tile: Tile): Shape[] {
  if (!(tile instanceof Tile))
    throw new TypeError(`tileShapes: expected a tile, such as one from map.tile(), but got ${describe(tile)}.`);
  const { width, height } = tile.texture;
  return editorShapesOf(tile, ({ x, y }) => ({ x: x - width / 2, y: height / 2 - y })) ?? [boxShape(width, height)];
}

/**
 * The convex shapes of a cell, in the layer's space: those from Tiled's collision editor, flipped with the cell, or
 * else the whole cell. An empty cell has none.
 */
export function tileShapesAt(layer: TileLayer, column: number, row: number): Shape[] {
  const { _map: map, _cells: cells, _offset: offset } = checkTileLayer('tileShapesAt', layer);
  const value = cells.get(checkCell('tileShapesAt: column', column), checkCell('tileShapesAt: row', row));
  const tile = map.tiles.get(value);
  const [left, bottom] = [map.grid.leftOf(column, row) + offset.x, map.grid.bottomOf(column, row) + offset.y];
  return tile ? shapesOf(map, tile, value).map((shape) => movedShape(shape, left, bottom)) : [];
}

/** A tile's convex shapes, relative to the bottom left of its cell: those from the collision editor, or the whole cell. */
export function shapesOf(map: MapContext, tile: Tile, flags: number): Shape[] {
  const pose = poseInCell(map, tile, flags);
  return editorShapesOf(tile, (point) => placeOnTile(pose, tile, point)) ?? convexParts(map.grid.outline);
}

/**
 * The shapes from the collision editor, or undefined if the tile has none.
 *
 * @param place Converts a point of the tile's image, from its top left with y down.
 */
export function editorShapesOf(tile: Tile, place: (point: Vector2) => Vector2): Shape[] | undefined {
  const drawn = tile._details?.shapes.filter(({ shape }) => shape !== 'point' && shape !== 'text') ?? [];
  if (drawn.length === 0) return undefined;
  return drawn.flatMap((object) =>
    shapesOfDrawn(object, (point) => {
      const { x, y } = rotatePoint(point.x, point.y, (object.rotation * Math.PI) / 180);
      return place({ x: object.x + x, y: object.y + y });
    }),
  );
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
