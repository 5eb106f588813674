import { checkKeys, describe } from '../checks/checks.js';
import { type Collider, type ColliderSettings, checkBits } from '../collision/collider.js';
import { CellColliders, LazyTileColliders } from './lazy-tile-colliders.js';
import type { Tile } from './tile.js';
import { type PlacedTile, TileLayer } from './tile-layer.js';

/** What a tile's colliders are like. `solid` is true by default. */
export type TileColliderSettings = Pick<ColliderSettings, 'solid' | 'group' | 'mask'>;

/** The colliders of one layer. */
export interface TileColliders {
  /** Takes them all away. Harmless when they are gone. */
  remove(): void;
}

/**
 * Makes a layer's tiles collide, in the world of its scene: they stop `moveAndSlide`, answer queries and casts, and
 * reach the `onBegan` and `onEnded` of other colliders. A tile has the shapes from Tiled's collision editor, or else
 * fills its cell. Colliders are made only near what asks for them, and follow `setTile`.
 *
 * @param settings For every tile; or a function, called once for each kind of tile, that returns false for no collider.
 */
export function addTileColliders(
  layer: TileLayer,
  settings: TileColliderSettings | ((tile: Tile) => TileColliderSettings | boolean | undefined) = {},
): TileColliders {
  if (!(layer instanceof TileLayer))
    throw new TypeError(`addTileColliders: expected a layer from map.tileLayer(), but got ${describe(layer)}.`);
  if (typeof settings !== 'function') checkSettings(settings);
  const known = new Map<Tile, ColliderSettings | undefined>();
  const field = new LazyTileColliders(layer, (tile) => {
    if (!known.has(tile)) {
      const given = typeof settings === 'function' ? settings(tile) : settings;
      known.set(tile, given ? checkSettings(given === true ? {} : given) : undefined);
    }
    return known.get(tile);
  });
  layer._data.attach(field);
  return {
    remove(): void {
      field._destroy();
      layer._data.release(field);
    },
  };
}

/** The cell and tile that a collider stands for, or undefined if it is not a tile's. Its `node` is the layer. */
export function tileOf(collider: Collider): PlacedTile | undefined {
  return collider._binding instanceof CellColliders ? collider._binding.placed : undefined;
}

function checkSettings(settings: TileColliderSettings): ColliderSettings {
  checkKeys('addTileColliders', settings, ['solid', 'group', 'mask']);
  const { solid = true, group = 1, mask = -1 } = settings;
  return { solid, group: checkBits('addTileColliders: group', group), mask: checkBits('addTileColliders: mask', mask) };
}
