import { cos, sin } from '../math/trigonometry.js';
import type { Vector2 } from '../math/vector.js';
import type { Graphics } from '../renderer/graphics.js';
import type { MapContext } from './map-context.js';
import type { Tile, TilePose } from './tile.js';

/** The flags of a cell's value. */
export const FLIP_X = 1 << 31;
export const FLIP_Y = 1 << 30;
export const DIAGONAL = 1 << 29;
export const TURN_120 = 1 << 28;

/** A tile's pose in a cell of a tile layer. The result is cached and shared. */
export function poseInCell(map: MapContext, tile: Tile, flags: number): Readonly<TilePose> {
  const known = tile._poses[flags >>> 28];
  if (known) return known;
  const { tileWidth, tileHeight } = map.data;
  const { width, height } = tile._set.renderSize === 'grid' ? { width: tileWidth, height: tileHeight } : tile.texture;
  return (tile._poses[flags >>> 28] = poseInBox(map, tile, flags, width, height));
}

export function poseInBox(map: MapContext, tile: Tile, flags: number, boxWidth: number, boxHeight: number): TilePose {
  const { texture, _set: set } = tile;
  let scaleX = boxWidth / texture.width;
  let scaleY = boxHeight / texture.height;
  const keepsAspect = set.fillMode === 'preserve-aspect-fit';
  if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const width = keepsAspect ? texture.width * scaleX : boxWidth;
  const height = keepsAspect ? texture.height * scaleY : boxHeight;

  const isHexagonal = map.data.orientation === 'hexagonal';
  const isRotated = !isHexagonal && (flags & DIAGONAL) !== 0;
  return {
    texture,
    isRotated,
    x: (isRotated ? boxHeight : boxWidth) / 2 + set.tileOffset.x * scaleX,
    y: (isRotated ? boxWidth : boxHeight) / 2 - set.tileOffset.y * scaleY,
    // Swapping x and y is a quarter turn counter-clockwise, and then a flip from top to bottom.
    width: (isRotated ? height : width) * (flags & FLIP_X ? -1 : 1),
    height: (isRotated ? -width : height) * (flags & FLIP_Y ? -1 : 1),
    rotation: isHexagonal ? (((flags & DIAGONAL ? 1 : 0) + (flags & TURN_120 ? 2 : 0)) * -Math.PI) / 3 : 0,
  };
}

/** Draws a tile with its centre at (x, y). A rotated tile's quad turns, so that its normal map turns with it. */
export function drawPose(
  graphics: Graphics,
  pose: Readonly<TilePose>,
  x: number,
  y: number,
  opacity = 1,
  rotation = 0,
): void {
  const { texture, width, height } = pose;
  const angle = rotation + pose.rotation;
  if (pose.isRotated) graphics.drawTexture(texture, x, y, height, width, 0xffffff, opacity, angle + Math.PI / 2);
  else graphics.drawTexture(texture, x, y, width, height, 0xffffff, opacity, angle);
}

/** Converts a point of the tile's image (from its top left, y down) to the box's space (from its bottom left, y up). */
export function placeOnTile(pose: Readonly<TilePose>, { texture }: Tile, point: Readonly<Vector2>): Vector2 {
  const across = point.x / texture.width - 0.5;
  const up = 0.5 - point.y / texture.height;
  const { isRotated } = pose;
  const { x, y } = rotatePoint(
    (isRotated ? -up : across) * pose.width,
    (isRotated ? across : up) * pose.height,
    pose.rotation,
  );
  return { x: pose.x + x, y: pose.y + y };
}

/** Rotates a point counter-clockwise about the origin. */
export function rotatePoint(x: number, y: number, radians: number): Vector2 {
  if (radians === 0) return { x, y };
  return { x: x * cos(radians) - y * sin(radians), y: x * sin(radians) + y * cos(radians) };
}
