import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { TileMapComponent } from '../../tilemap/tile-map-component.js';
import { checkedOnMap } from './checked-on-map.js';

/** The base of the schemas of `TileMapComponent`s. Its class is abstract, so no file holds this type. */
export const tileMapComponentSchema = defineSchema('TileMapComponent', TileMapComponent, {
  properties: {
    layer: property.text('', { readOnly: true, description: "A layer's name. Empty, it means every tile layer." }),
    withProperty: property.text('', { readOnly: true, description: 'Only tiles with this custom property count.' }),
  },
  omit: ['persistent'],
  create: ({ layer, withProperty }, context) => checkedOnMap(new context.class({ layer, withProperty }), context.node),
});
