// The properties of a map's layer that code has changed from what the map's file gives.

import { type Decoder, decode } from '../../../schema/decode.js';
import { readValue, type Values } from '../../../schema/instances.js';
import { mapValues } from '../../../schema/json.js';
import { property } from '../../../schema/property.js';
import type { Property } from '../../../schema/property-types.js';
import type { MapLayer } from '../../../tilemap/map-layer.js';
import { drawableNodeSchema } from '../drawable.js';

const parallax = property.number(1, { slider: [0, 2] });

const PROPERTIES = { ...drawableNodeSchema.properties, parallaxX: parallax, parallaxY: parallax };

const DEFAULTS = mapValues<Property, unknown>(PROPERTIES, (each) => decode(each, undefined, {} as Decoder));

/** Each is unset while the layer has the file's value. */
export const layerValueProperties = mapValues<Property, Property>(PROPERTIES, (each) =>
  each.kind === 'optional' ? each : property.optional(each),
);

export function changedValuesOf(layer: MapLayer): Values {
  const initial = fileValuesOf(layer);
  const values = Object.keys(PROPERTIES).map((key) => [key, readValue(drawableNodeSchema, layer, key)] as const);
  return Object.fromEntries(
    values.filter(([key, value]) => (Array.isArray(value) ? value.length > 0 : value !== initial[key])),
  );
}

export function assignLayerValues(layer: MapLayer, values: Values): void {
  for (const key in PROPERTIES) if (values[key] !== undefined) Reflect.set(layer, key, values[key]);
}

function fileValuesOf({ _fileData: data, _fileGroup: group, _map: map }: MapLayer): Values {
  const { name, visible, tint, blendMode } = data;
  const siblings = group?._fileData.kind === 'group' ? group._fileData.layers : map.data.layers;
  const [opacity, zOrder] = [data.opacity * data.tintOpacity, siblings.indexOf(data)];
  const scroll = { parallaxX: data.parallax.x, parallaxY: data.parallax.y };
  return { ...DEFAULTS, ...scroll, name, visible, tint, blendMode, opacity, zOrder };
}
