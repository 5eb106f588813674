import type { LoadedTileMap } from '../../assets/tile-map-asset.js';
import type { LdtkLevel } from '../../ldtk/maps/ldtk-level.js';
import { LdtkMap } from '../../ldtk/maps/ldtk-map.js';
import { defineSchema } from '../../schema/define-schema.js';
import type { Property } from '../../schema/property-types.js';
import { ldtkAssetSchema } from '../assets/ldtk.js';
import { mapBaseSchema } from './maps/map-base.js';

const level: Property<LdtkLevel> = { kind: 'asset', schemas: [ldtkAssetSchema], takesFrames: true, readOnly: true };

/** A clone gets only the level. One that was not loaded with its project also needs what the original was made from. */
const contents = new WeakMap<LdtkLevel, WeakRef<LoadedTileMap>>();

/** The schema of `LdtkMap`. */
export const ldtkMapSchema = defineSchema('LdtkMap', LdtkMap, {
  extends: mapBaseSchema,
  properties: { level },
  get: {
    level(map) {
      if (!map.level._isPreloaded) contents.set(map.level, new WeakRef(map._loaded));
      return map.level;
    },
  },
  create: (values) => values.level.createMap(contents.get(values.level)?.deref()),
  preview: true,
});
