import { TileMapOccluder } from '../../lights/tile-map-occluder.js';
import { defineSchema } from '../../schema/define-schema.js';
import { withOptions } from '../values/with-options.js';
import { checkedOnMap } from './checked-on-map.js';
import { litDepth } from './lit-depth.js';
import { tileMapComponentSchema } from './tile-map-component.js';

/** The schema of `TileMapOccluder`. */
export const tileMapOccluderSchema = defineSchema('TileMapOccluder', TileMapOccluder, {
  extends: tileMapComponentSchema,
  properties: { litDepth: withOptions(litDepth, { readOnly: true }) },
  create: ({ layer, withProperty, litDepth }, context) =>
    checkedOnMap(new context.class({ layer, withProperty, litDepth }), context.node),
  preview: true,
});
