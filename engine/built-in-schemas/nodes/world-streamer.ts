import { LdtkProject } from '../../ldtk/maps/ldtk-project.js';
import { LdtkWorld } from '../../ldtk/maps/ldtk-world.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import type { Property } from '../../schema/property-types.js';
import type { TileWorld } from '../../tilemap/tile-world.js';
import { type StreamedMap, WorldStreamer } from '../../tilemap/world-streamer.js';
import { ldtkAssetSchema } from '../assets/ldtk.js';
import { tileWorldAssetSchema } from '../assets/tile-world.js';
import { nonNegative, positive } from '../values/numbers.js';

const world: Property<TileWorld | LdtkProject> = {
  kind: 'asset',
  schemas: [tileWorldAssetSchema, ldtkAssetSchema],
  readOnly: true,
};

const forEachLoad = { readOnly: true, description: "For each map's load." };

/** The schema of `WorldStreamer`. */
export const worldStreamerSchema = defineSchema('WorldStreamer', WorldStreamer<StreamedMap>, {
  properties: {
    world,
    ldtkWorld: property.optional(property.text(''), {
      readOnly: true,
      description: "The name of one of an LDtk project's worlds. Unset, the levels of all of them are shown.",
    }),
    margin: nonNegative(256, { description: 'A map is loaded within this distance of a view.' }),
    version: property.optional(property.oneOf({ text: property.text('1'), number: property.number(1) }), forEachLoad),
    timeout: property.optional(positive(30, { max: Infinity }), forEachLoad),
  },
  get: {
    world: ({ _streamedWorld: shown }) => (shown instanceof LdtkWorld ? shown._ldtkProject : shown),
    ldtkWorld: ({ _streamedWorld: shown }) => (shown instanceof LdtkWorld ? shown.name : undefined),
    version: (streamer) => streamer._loadOptions.version,
    timeout: (streamer) => streamer._loadOptions.timeout,
  },
  create({ world: file, ldtkWorld: name, version, timeout }, context) {
    const shown = file instanceof LdtkProject && name !== undefined ? file.world(name) : file;
    return new context.class(shown, { version, timeout });
  },
  preview: true,
});
