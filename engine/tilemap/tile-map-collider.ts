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

/** On a `TileMap`, it does what `addTileColliders` does, or `addObjectColliders` if it names an object layer. */
export class TileMapCollider extends TileMapComponent {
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
