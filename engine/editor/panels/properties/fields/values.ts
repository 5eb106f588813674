// Pure helpers for stored values.

import { isKindOf } from '../../../../schema/define-schema.js';
import { isSameJson, type JsonObject, ownValue } from '../../../../schema/json.js';
import type { Properties, Property } from '../../../../schema/property-types.js';
import type { Schema } from '../../../../schema/schema.js';
import type { SchemaSet } from '../../../../schema/schema-set.js';
import type { Stored } from './field-props.js';

export const isMixed = (values: readonly Stored[]): boolean => values.some((value) => !isSameJson(value, values[0]));

/** The value that all have, or undefined if they differ. */
export const commonOf = <Value extends Stored>(values: readonly Value[]): Value | undefined =>
  isMixed(values) ? undefined : values[0];

/** A member's stored value, or else its default. */
export function memberOf(properties: Properties, record: JsonObject, key: string): Stored {
  return Object.hasOwn(record, key) ? record[key] : ownValue(properties, key)?.default;
}

/** The schemas among which a property of the kind `object` or `filter` chooses. */
export function schemasFor(property: Property, schemas: SchemaSet): Schema[] {
  return [...schemas.byType.values()].filter((schema) =>
    property.kind === 'object' ? isKindOf(schema.class, property.class) : schema.role === 'filter',
  );
}
