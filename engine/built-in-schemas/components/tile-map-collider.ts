import { defineSchema } from '../../schema/define-schema.js';
import { TileMapCollider } from '../../tilemap/tile-map-collider.js';
import { withOptions } from '../values/with-options.js';
import { checkedOnMap } from './checked-on-map.js';
import { groupAndMask, solid } from './collider-settings.js';
import { tileMapComponentSchema } from './tile-map-component.js';

/** The schema of `TileMapCollider`. */
export const tileMapColliderSchema = defineSchema('TileMapCollider', TileMapCollider, {
  extends: tileMapComponentSchema,
  properties: {
    group: withOptions(groupAndMask.group, { readOnly: true }),
    mask: withOptions(groupAndMask.mask, { readOnly: true }),
    solid: withOptions(solid, { default: true, readOnly: true }),
  },
  get: {
    group: ({ settings }) => settings.group,
    mask: ({ settings }) => settings.mask,
    solid: ({ settings }) => settings.solid,
  },
  create: ({ layer, withProperty, group, mask, solid }, context) =>
    checkedOnMap(new context.class({ layer, withProperty, group, mask, solid }), context.node),
});
