import { defineSchema } from '../../../schema/define-schema.js';
import { property } from '../../../schema/property.js';
import { TileMap } from '../../../tilemap/tile-map.js';
import { ownSize } from '../../values/own-size.js';
import { applyLayerChanges, layerChangesOf, layerChangesProperty } from './layer-changes.js';
import { savedChildrenOf } from './layer-children.js';

const size = ownSize('map', (map: TileMap) => map._mapContext.grid);

/** What the schemas of Tiled's and LDtk's maps share. It names no file, so no scene file holds this type. */
export const mapBaseSchema = defineSchema('MapBase', TileMap, {
  properties: {
    ...size.properties,
    animationTime: property.number(0, { description: "Seconds into the tiles' animations." }),
    layers: layerChangesProperty,
  },
  omit: ['anchorX', 'anchorY'],
  get: { ...size.get, layers: layerChangesOf },
  set: { ...size.set, layers: applyLayerChanges },
  children: savedChildrenOf,
});
