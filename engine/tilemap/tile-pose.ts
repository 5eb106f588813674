import type { TextureRegion } from '../gl/texture-region.js';
import { cos, sin } from '../math/trigonometry.js';
import type { Vector2 } from '../math/vector.js';
import type { MapContext } from './map-context.js';
import type { Tile } from './tile.js';

/** The flags of a cell's value. */
export const FLIP_X = 1 << 31;
export const FLIP_Y = 1 << 30;
export const DIAGONAL = 1 << 29;
export const TURN_120 = 1 << 28;

/** How a tile's picture lies in a box, such as a cell's. It is reused from tile to tile. */
export class TilePose {
  picture!: TextureRegion;
  /** The picture's centre, from the box's bottom left. */
  x = 0.5;
  y = 0.5;
  /** Negative where it is mirrored. */
  width = 0.5;
  height = 0.5;
  /** Radians. */
  rotation = 0.5;

  /** As a cell of a tile layer shows it. */
  inCell(map: MapContext, tile: Tile, flags: number): this {
    if (tile._set.renderSize === 'grid') return this.inBox(map, tile, flags, map.data.tileWidth, map.data.tileHeight);
    return this.inBox(map, tile, flags, tile.texture.width, tile.texture.height);
  }

  inBox(map: MapContext, tile: Tile, flags: number, boxWidth: number, boxHeight: number): this {
    const { texture, _set: set } = tile;
    let scaleX = boxWidth / texture.width;
    let scaleY = boxHeight / texture.height;
    const keepsAspect = set.fillMode === 'preserve-aspect-fit';
    if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
    const width = keepsAspect ? texture.width * scaleX : boxWidth;
    const height = keepsAspect ? texture.height * scaleY : boxHeight;

    const isHexagonal = map.data.orientation === 'hexagonal';
    const isTurned = !isHexagonal && (flags & DIAGONAL) !== 0;
    this.picture = isTurned ? tile._turned : texture;
    this.x = (isTurned ? boxHeight : boxWidth) / 2 + set.tileOffset.x * scaleX;
    this.y = (isTurned ? boxWidth : boxHeight) / 2 - set.tileOffset.y * scaleY;
    // Swapping x and y is a quarter turn counter-clockwise, and then a flip from top to bottom.
    this.width = (isTurned ? height : width) * (flags & FLIP_X ? -1 : 1);
    this.height = (isTurned ? -width : height) * (flags & FLIP_Y ? -1 : 1);
    this.rotation = isHexagonal ? (((flags & DIAGONAL ? 1 : 0) + (flags & TURN_120 ? 2 : 0)) * -Math.PI) / 3 : 0;
    return this;
  }

  /** Where a point of the tile's image, from its top left with y down, lies from the box's bottom left. */
  place({ texture }: Tile, point: Readonly<Vector2>): Vector2 {
    const across = point.x / texture.width - 0.5;
    const up = 0.5 - point.y / texture.height;
    const isTurned = this.picture !== texture;
    const { x, y } = turn(
      (isTurned ? -up : across) * this.width,
      (isTurned ? across : up) * this.height,
      this.rotation,
    );
    return { x: this.x + x, y: this.y + y };
  }
}

/** A point turned counter-clockwise about the origin. */
export function turn(x: number, y: number, radians: number): Vector2 {
  if (radians === 0) return { x, y };
  return { x: x * cos(radians) - y * sin(radians), y: x * sin(radians) + y * cos(radians) };
}
