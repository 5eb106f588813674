// Reads and writes a component's values with their defaults filled in, and runs none of its schema's code.

import type { Item } from '../../scene-files/scene-data.js';
import { type Decoder, decode } from '../../schema/decode.js';
import { encode, PLAIN_ENCODER } from '../../schema/encode.js';
import { type Json, mapValues, ownValue } from '../../schema/json.js';
import type { Property } from '../../schema/property-types.js';
import type { Schema } from '../../schema/schema.js';
import { schemaOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';

/** For values that hold no asset or object. A reference reads as its id. */
export const PLAIN_DECODER: Decoder = { asset: () => undefined, reference: (id) => id, object: () => undefined };

/** An item's schema, or the nearest base of it, that has one of these types. */
export function baseOf(document: SceneDocument, item: Item, ...types: string[]): Schema | undefined {
  let schema = schemaOf(document, item);
  while (schema && !types.includes(schema.type)) schema = schema.base;
  return schema;
}

/** Null for a value that is unset. Undefined if the item's kind has no such property, or the value does not fit. */
export function readPlain<Value>(document: SceneDocument, item: Item, key: string): Value | null | undefined {
  const property = ownValue(schemaOf(document, item)?.properties, key);
  try {
    return (
      property &&
      ((decode(withoutConverters(property), ownValue(item.properties, key), PLAIN_DECODER) as Value) ?? null)
    );
  } catch {
    return undefined;
  }
}

/** The stored form of a value such as `readPlain` gives. */
export function writePlain(document: SceneDocument, item: Item, key: string, value: unknown): Json {
  return encode(withoutConverters((schemaOf(document, item) as Schema).properties[key]), value, PLAIN_ENCODER);
}

function withoutConverters(property: Property): Property {
  if (property.kind === 'converted') return withoutConverters(property.of);
  if ('of' in property) return { ...property, of: withoutConverters(property.of) };
  if (property.kind === 'record') return { ...property, properties: mapValues(property.properties, withoutConverters) };
  if (property.kind !== 'oneOf') return property;
  return { ...property, alternatives: mapValues(property.alternatives, withoutConverters) };
}
