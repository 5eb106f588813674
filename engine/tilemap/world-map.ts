import type { Asset } from '../assets/asset.js';
import type { LoadedTileMap } from '../assets/tile-map-asset.js';
import { describe } from '../checks/checks.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { TileMap } from './tile-map.js';

/** One map of a world: where it lies, and how to load and place it. */
export class WorldMap {
  /** The file's name without its folder and extension. */
  readonly name: string;
  /** The map's rectangle in the world, in pixels with y up. */
  readonly bounds: Rect;
  /** Loads the map. Give the result to `createMap`. */
  readonly asset: Asset<LoadedTileMap>;
  /** Where the map's top left corner lies. The bounds of an infinite map may start elsewhere. */
  readonly #corner: Vector2;
  readonly #findNear: (area: Rect) => WorldMap[];
  #neighbors: readonly WorldMap[] | undefined;

  /** @internal */
  constructor(place: WorldPlace, findNear: (area: Rect) => WorldMap[]) {
    this.name = place.name;
    this.bounds = place.bounds;
    this.asset = place.asset;
    this.#corner = place.corner;
    this.#findNear = findNear;
  }

  /** The other maps that touch or overlap this one, even at a corner, in the world's order. */
  get neighbors(): readonly WorldMap[] {
    return (this.#neighbors ??= this.#findNear(this.bounds).filter((map) => map !== this));
  }

  /** Makes a `TileMap` from what `asset` loaded. It has this map's name, and lies at its place in the world. */
  createMap(loaded: LoadedTileMap): TileMap {
    if (!loaded?.data)
      throw new TypeError(
        `createMap: expected what the asset of ${describe(this.name)} loads, but got ${describe(loaded)}. Load its asset first.`,
      );
    return placeMap(new TileMap(loaded, { name: this.name }), this.#corner);
  }
}

/** What a `WorldMap` is made from. */
export interface WorldPlace extends Pick<WorldMap, 'name' | 'bounds' | 'asset'> {
  readonly corner: Vector2;
}

/** Puts a map's top left corner at a point. The map's own height counts, since the size in a world may be out of date. */
export function placeMap(map: TileMap, corner: Readonly<Vector2>): TileMap {
  map.x = corner.x;
  map.y = corner.y - map.height;
  return map;
}
