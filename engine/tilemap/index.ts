export type { MapCell } from './grid.js';
export type { MapLayer } from './map-layer.js';
export type { MapObject } from './map-object.js';
export type { ObjectLayer } from './object-layer.js';
export type { Tile } from './tile.js';
export { addTileColliders, type TileColliderSettings, type TileColliders, tileOf } from './tile-colliders.js';
export type { PlacedTile, TileFlips, TileLayer } from './tile-layer.js';
export { TileMap } from './tile-map.js';
