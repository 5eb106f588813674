import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { TileMap } from '../../tilemap/tile-map.js';
import { tileMapAssetSchema } from '../assets/tile-map.js';
import { mapBaseSchema } from './maps/map-base.js';

/** The schema of `TileMap`. */
export const tileMapSchema = defineSchema('TileMap', TileMap, {
  extends: mapBaseSchema,
  properties: { source: property.asset(tileMapAssetSchema, { readOnly: true }) },
  get: { source: (map) => map._loadedMap },
  create: ({ source }, context) => new context.class(source),
  preview: true,
});
