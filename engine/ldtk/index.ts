export { type LdtkAssetOptions, ldtkAsset } from './ldtk-asset.js';
export type { LdtkReference } from './maps/field-values.js';
export type { LdtkEntity } from './maps/ldtk-entity.js';
export type { LdtkLevel } from './maps/ldtk-level.js';
export type { LdtkMap } from './maps/ldtk-map.js';
export type { LdtkProject } from './maps/ldtk-project.js';
export type { LdtkWorld } from './maps/ldtk-world.js';
