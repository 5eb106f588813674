import { quote } from '../formats/common/format-error.js';
import { optionsOfLink, schemaOfLink } from '../schema/asset-links.js';
import type { AssetSchema } from '../schema/asset-schema.js';
import { expectedOf } from '../schema/check-value.js';
import { checkKnownKeys, type Decoder, decode, decodeRecord } from '../schema/decode.js';
import { isKindOf } from '../schema/define-schema.js';
import { type AssetLink, ownValue } from '../schema/json.js';
import type { Schema } from '../schema/schema.js';
import type { SchemaSet } from '../schema/schema-set.js';
import { atKey, ValueError } from '../schema/value-error.js';
import type { Item } from './scene-data.js';

/** What a check needs to know about the rest of the scene. */
export interface CheckContext {
  readonly schemas: SchemaSet;
  /** The type of the node or component with that id. */
  typeOf(id: string): string | undefined;
  /** Runs for each valid asset link. `key` is the item's property that holds it. */
  onAsset?(link: AssetLink, schema: AssetSchema, key: string): void;
  /** Runs for the schema of each object that a property holds. */
  onSchema?(schema: Schema): void;
}

/** Checks an item's properties against its schema, and runs none of the schema's code. Throws a `ValueError`. */
export function checkItem({ properties }: Item, schema: Schema, context: CheckContext): void {
  const { schemas } = context;
  let key = '';
  const checker: Decoder = {
    isChecking: true,
    asset(link, property) {
      const assetSchema = schemaOfLink(link, property, schemas);
      optionsOfLink(link, assetSchema);
      context.onAsset?.(link, assetSchema, key);
    },
    reference(id, property) {
      const type = context.typeOf(id);
      if (type === undefined)
        throw new ValueError(`refers to ${quote(id)}, which is no node or component of the scene.`);
      // An unknown type is reported at its own item.
      const target = schemas.byType.get(type);
      if (target && !isKindOf(target.class, property.class))
        throw new ValueError(`must be ${expectedOf(property)}, but ${quote(id)} is a ${type}.`);
    },
    object(type, stored, property) {
      const inner = schemas.named(type);
      if (property.kind === 'object' ? !isKindOf(inner.class, property.class) : inner.role !== 'filter')
        throw new ValueError(`must be ${expectedOf(property)}, but is a ${type}.`);
      context.onSchema?.(inner);
      decodeRecord(inner.properties, stored, checker);
    },
  };
  checkKnownKeys(schema.properties, properties);
  for (key in schema.properties) {
    const [property, json] = [schema.properties[key], ownValue(properties, key)];
    if (json !== undefined || property.default === undefined) atKey(key, () => decode(property, json, checker));
  }
}
