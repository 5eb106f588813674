import { checkKeys } from '../checks/checks.js';
import type { MapLayer } from './map-layer.js';
import type { MapObject } from './map-object.js';
import { addObjectColliders } from './object-colliders.js';
import type { ObjectLayer } from './object-layer.js';
import type { Tile } from './tile.js';
import { addTileColliders, checkSettings, type TileColliderSettings } from './tile-colliders.js';
import type { TileLayer } from './tile-layer.js';
import { TileMapComponent, type TileMapComponentOptions } from './tile-map-component.js';

/** Options for a `TileMapCollider`. */
export interface TileMapColliderOptions extends TileMapComponentOptions, TileColliderSettings {}

/**
 * A component for a `TileMap` that makes its tiles collide, as `addTileColliders` does, or the objects of an object
 * layer that it names, as `addObjectColliders` does. A scene file can hold it.
 */
export class TileMapCollider extends TileMapComponent {
  /** The settings of every collider that the component adds. */
  readonly settings: Readonly<TileColliderSettings>;

  constructor(options: TileMapColliderOptions = {}) {
    checkKeys('TileMapCollider', options, ['layer', 'withProperty', 'solid', 'group', 'mask']);
    super(options);
    const { solid, group, mask } = options;
    this.settings = Object.freeze(checkSettings('TileMapCollider', { solid, group, mask }));
  }

  protected override accepts(layer: MapLayer): boolean {
    return layer.kind === 'tile' || layer.kind === 'object';
  }

  protected addToLayer(layer: MapLayer): void {
    const settingsOf = (item: Tile | MapObject): TileColliderSettings | false => this.includes(item) && this.settings;
    if (layer.kind === 'object') addObjectColliders(layer as ObjectLayer, settingsOf);
    else addTileColliders(layer as TileLayer, settingsOf);
  }
}
