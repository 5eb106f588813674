import { checkedOnMap } from '../../built-in-schemas/components/checked-on-map.js';
import { withOptions } from '../../built-in-schemas/values/with-options.js';
import { defineSchema, tileMapComponentSchema } from '../../index.js';
import { physicsAsset } from '../physics-asset.js';
import { TileMapBody } from '../tile-map-body.js';
import { material } from './material.js';
import { worldProviderFor } from './provide-world.js';

/** The schema of `TileMapBody`. */
export const tileMapBodySchema = defineSchema('TileMapBody', TileMapBody, {
  extends: tileMapComponentSchema,
  // Fixed ground has no mass, so the density does not matter.
  properties: {
    friction: withOptions(material.friction, { readOnly: true }),
    bounce: withOptions(material.bounce, { readOnly: true }),
    sensor: withOptions(material.sensor, { readOnly: true }),
    group: withOptions(material.group, { readOnly: true }),
    mask: withOptions(material.mask, { readOnly: true }),
  },
  get: {
    friction: ({ settings }) => settings.friction,
    bounce: ({ settings }) => settings.bounce,
    sensor: ({ settings }) => settings.sensor,
    group: ({ settings }) => settings.group,
    mask: ({ settings }) => settings.mask,
  },
  assets: { physics: physicsAsset() },
  create({ layer, withProperty, friction, bounce, sensor, group, mask }, context) {
    const body = new context.class({ layer, withProperty, friction, bounce, sensor, group, mask });
    body._provideWorld = worldProviderFor(context);
    return checkedOnMap(body, context.node);
  },
});
