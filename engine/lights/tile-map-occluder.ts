import { checkKeys } from '../checks/checks.js';
import type { MapLayer } from '../tilemap/map-layer.js';
import type { TileLayer } from '../tilemap/tile-layer.js';
import { TileMapComponent, type TileMapComponentOptions } from '../tilemap/tile-map-component.js';
import { checkLitDepth, type OccluderSettings } from './occluder-base.js';
import { addTileOccluder } from './tile-occluder.js';

/** Options for a `TileMapOccluder`. */
export interface TileMapOccluderOptions extends TileMapComponentOptions, OccluderSettings {}

/**
 * A component for a `TileMap` that makes its tiles cast shadows, as `addTileOccluder` does. A scene file can hold it.
 */
export class TileMapOccluder extends TileMapComponent {
  /** How far light reaches into the tiles' own faces, in world units. */
  readonly litDepth: number;

  constructor(options: TileMapOccluderOptions = {}) {
    checkKeys('TileMapOccluder', options, ['layer', 'withProperty', 'litDepth', 'enabled']);
    super(options);
    this.litDepth = checkLitDepth(options.litDepth ?? Infinity);
    this.enabled = options.enabled ?? true;
  }

  protected addToLayer(layer: MapLayer): void {
    addTileOccluder(layer as TileLayer, { litDepth: this.litDepth, filter: (tile) => this.includes(tile) });
  }
}
