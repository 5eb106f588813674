import type { LdtkLayerData, LdtkTileData } from '../../formats/ldtk/ldtk-data.js';
import { areaOfTile } from '../../formats/ldtk/ldtk-tilesets.js';
import type { Vector2 } from '../../math/vector.js';
import { cellIndexOf } from './level-data.js';
import type { LevelTiles } from './level-tiles.js';
import { type Box, overlapOf, type Quad, stretchedQuad } from './quads.js';

/** One of the file's tiles, ready to draw. Its box is in the level's pixels. */
interface TileQuad extends Quad {
  readonly tile: LdtkTileData;
  /** The index of the tile's cell, or -1 if it has none. */
  readonly cell: number;
}

/** The side of a bucket, in tiles. */
const BUCKET_TILES = 8;

/** The box of a tile whose cell has its top left at (x, y). A mirrored tile is mirrored within its cell. */
export function boxOfTile(layer: LdtkLayerData, size: number, tile: Vector2 & { flipX: boolean; flipY: boolean }): Box {
  const { gridSize, offset, tilePivot } = layer;
  const pivot = layer.type === 'Tiles' ? tilePivot : { x: 0, y: 0 };
  const x = offset.x + tile.x + (tile.flipX ? 1 - pivot.x : pivot.x) * (gridSize - size);
  const y = offset.y + tile.y + (tile.flipY ? 1 - pivot.y : pivot.y) * (gridSize - size);
  return { x, y, width: size, height: size };
}

/** Finds a layer's tiles by place, at a cost that does not depend on the size of the level. */
export class TileIndex {
  /** Back to front. */
  readonly #quads: TileQuad[] = [];
  /** The indices of the quads whose top left lies in each bucket. */
  readonly #buckets = new Map<number, number[]>();
  readonly #tileSize: number;
  readonly #bucketSize: number;
  readonly #level: Box;

  /** As in LDtk, a tile is cut off at the edges of `level`. */
  constructor(layer: LdtkLayerData, tiles: LevelTiles, level: Box) {
    const { tileset } = layer;
    this.#tileSize = tileset?.gridSize ?? 0;
    this.#bucketSize = BUCKET_TILES * Math.max(this.#tileSize, layer.gridSize);
    this.#level = level;
    const sheet = tileset && tiles.sheetOf(tileset.name);
    if (!tileset || !sheet) return;
    for (const tile of layer.tiles) {
      const source = areaOfTile(tileset, tile.id);
      const box = boxOfTile(layer, this.#tileSize, tile);
      const whole = tiles.tileOf({ tileset: tileset.name, ...source })?.texture;
      const isWhole = whole && this.#isFullSize(whole) && this.#isFullSize(overlapOf(box, level));
      const quad = isWhole ? { texture: whole, box } : stretchedQuad(sheet, source, box, level, tile);
      if (quad && tile.id < tileset.columns * tileset.rows)
        this.#add({ texture: quad.texture, box: quad.box, tile, cell: cellIndexOf(layer, tile) });
    }
  }

  /** Visits, back to front, the tiles that meet an area of the level. */
  visit(area: Box, visitor: (quad: TileQuad) => void): void {
    const shown = this.#quads.length > 0 ? overlapOf(area, this.#level) : undefined;
    if (!shown) return;
    const [right, bottom] = [shown.x + shown.width, shown.y + shown.height];
    const found: number[] = [];
    for (let row = this.#bucketAt(shown.y - this.#tileSize); row <= this.#bucketAt(bottom); row++) {
      for (let column = this.#bucketAt(shown.x - this.#tileSize); column <= this.#bucketAt(right); column++) {
        for (const index of this.#buckets.get(this.#keyOf(column, row)) ?? []) {
          const { x, y, width, height } = this.#quads[index].box;
          if (x < right && y < bottom && x + width > shown.x && y + height > shown.y) found.push(index);
        }
      }
    }
    for (const index of Uint32Array.from(found).sort()) visitor(this.#quads[index]);
  }

  #add(quad: TileQuad): void {
    const key = this.#keyOf(this.#bucketAt(quad.box.x), this.#bucketAt(quad.box.y));
    const bucket = this.#buckets.get(key) ?? [];
    this.#buckets.set(key, bucket);
    bucket.push(this.#quads.push(quad) - 1);
  }

  #isFullSize(part: { width: number; height: number } | undefined): boolean {
    return part?.width === this.#tileSize && part.height === this.#tileSize;
  }

  #bucketAt(pixels: number): number {
    return Math.max(0, Math.floor(pixels / this.#bucketSize));
  }

  #keyOf(column: number, row: number): number {
    return row * (this.#bucketAt(this.#level.width) + 1) + column;
  }
}
