import { checkKeys } from '../checks/checks.js';
import type { Collider, ColliderSettings } from '../collision/collider.js';
import { checkBits } from '../collision/collider-checks.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { noteUnsaved } from '../scene/graph/unsaved.js';
import { placedTiles } from './cell-binding.js';
import type { Tile } from './tile.js';
import { TileColliderSource } from './tile-collider-source.js';
import { checkTileLayer, type PlacedTile, type TileLayer } from './tile-layer.js';

/** The settings of a tile's or an object's colliders. `solid` is true by default. */
export type TileColliderSettings = Pick<ColliderSettings, 'solid' | 'group' | 'mask'>;

/** The colliders of one layer. */
export interface TileColliders {
  /** Removes all of the colliders. A second call does nothing. */
  remove(): void;
}

/**
 * Makes a layer's tiles collide, in the world of its scene: they stop `moveAndSlide`, answer queries and casts, and
 * reach the `onBegan` and `onEnded` of other colliders. A tile has the shapes from Tiled's collision editor, or else
 * fills its cell. Colliders are made on demand, and follow `setTile`.
 *
 * @param settings The settings of every tile, or a function that is called once for each kind of tile. A result of
 * false gives that kind no collider.
 */
export function addTileColliders(
  layer: TileLayer,
  settings: TileColliderSettings | ((tile: Tile) => TileColliderSettings | boolean | undefined) = {},
): TileColliders {
  const call = 'addTileColliders';
  checkTileLayer(call, layer);
  if (typeof settings !== 'function') checkSettings(call, settings);
  const known = new Map<Tile, ColliderSettings | undefined>();
  const source = new TileColliderSource(layer, (tile) => {
    if (!known.has(tile)) {
      const given = typeof settings === 'function' ? settings(tile) : settings;
      known.set(tile, given ? checkSettings(call, given === true ? {} : given) : undefined);
    }
    return known.get(tile);
  });
  SceneNode.prototype.addComponent.call(layer, source);
  noteUnsaved(source, call, 'TileMapCollider');
  return { remove: () => source.remove() };
}

/** The cell and tile that a collider stands for, or undefined if it is no tile's. A tile collider's `node` is the layer. */
export function tileOf(collider: Collider): PlacedTile | undefined {
  return placedTiles.get(collider);
}

export function checkSettings(call: string, settings: TileColliderSettings): ColliderSettings {
  checkKeys(call, settings, ['solid', 'group', 'mask']);
  const { solid = true, group = 1, mask = -1 } = settings;
  return { solid, group: checkBits(`${call}: group`, group), mask: checkBits(`${call}: mask`, mask) };
}
