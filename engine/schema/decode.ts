import { fitsPlainProperty, linkHintOf, throwMismatch } from './check-value.js';
import {
  type AssetLink,
  isAssetLink,
  isJsonList,
  isJsonObject,
  isReference,
  type Json,
  type JsonObject,
  mapValues,
  ownValue,
} from './json.js';
import type { Properties, Property } from './property-types.js';
import { atKey, ValueError } from './value-error.js';

export type PropertyOfKind<Kind> = Property & { readonly kind: Kind };

/** Gives the values that JSON only names. */
export interface Decoder {
  /** When true, values are only checked: no converter runs, and the results have no meaning. */
  readonly isChecking?: boolean;
  asset(link: AssetLink, property: PropertyOfKind<'asset'>): unknown;
  reference(id: string, property: PropertyOfKind<'reference'>): unknown;
  /** Creates an object that has a schema of its own, such as a filter. A list leaves out one that gives undefined. */
  object(type: string, properties: JsonObject, property: Property): unknown;
}

/** Converts a stored value to the value in code. Undefined stands for the default. Throws a `ValueError`. */
export function decode(property: Property, stored: Json | undefined, decoder: Decoder): unknown {
  const json = stored === undefined ? property.default : stored;
  if (json === undefined || !hasShapeOf(property, json)) throwMismatch(property, json, linkHintOf(property, json));
  switch (property.kind) {
    case 'number':
      return fitsPlainProperty(property, Number(json)) ? Number(json) : throwMismatch(property, json);
    case 'color':
      return Number.parseInt((json as string).slice(1), 16);
    case 'json':
      return structuredClone(json);
    case 'optional':
      return json === null ? undefined : decode(property.of, json, decoder);
    case 'converted': {
      const plain = decode(property.of, json, decoder);
      return decoder.isChecking ? plain : property.converter.fromStored(plain);
    }
    case 'list':
      return (json as Json[])
        .map((item, index) => atKey(index, () => decode(property.of, item, decoder)))
        .filter((item) => item !== undefined || property.of.kind === 'optional');
    case 'record':
      return decodeRecord(property.properties, json as JsonObject, decoder);
    case 'oneOf':
      return decode(property.alternatives[alternativeOf(property.alternatives, json) as string], json, decoder);
    case 'reference':
      return isReference(json) ? decoder.reference(json.$ref, property as PropertyOfKind<'reference'>) : undefined;
    case 'asset':
      return decoder.asset(json as AssetLink, property);
    case 'object':
    case 'filter': {
      const { $type, ...properties } = json as JsonObject;
      return decoder.object($type as string, properties, property);
    }
    default:
      return json;
  }
}

export function decodeRecord(properties: Properties, json: JsonObject, decoder: Decoder): Record<string, unknown> {
  checkKnownKeys(properties, json);
  return mapValues(properties, (property, key) => atKey(key, () => decode(property, ownValue(json, key), decoder)));
}

export function checkKnownKeys(properties: Properties, json: JsonObject): void {
  const unknown = Object.keys(json).find((key) => !Object.hasOwn(properties, key));
  if (unknown === undefined) return;
  const error = new ValueError(`is no known property. Use one of: ${Object.keys(properties).join(', ') || 'none'}.`);
  error.path.push(unknown);
  throw error;
}

/** The name of the first alternative that a stored value has the shape of. */
export function alternativeOf(alternatives: Properties, json: Json): string | undefined {
  return Object.keys(alternatives).find((name) => hasShapeOf(alternatives[name], json));
}

/** Looks at the top of a value only. Records are told apart by a `type` that has one choice. */
function hasShapeOf(property: Property, json: Json): boolean {
  switch (property.kind) {
    case 'number':
      return typeof json === 'number' || json === 'Infinity' || json === '-Infinity';
    case 'color':
      return typeof json === 'string' && /^#[\da-f]{6}$/i.test(json);
    case 'json':
      return true;
    case 'optional':
      return json === null || hasShapeOf(property.of, json);
    case 'converted':
      return hasShapeOf(property.of, json);
    case 'list':
      return isJsonList(json);
    case 'record': {
      if (!isJsonObject(json) || Object.keys(json).some((key) => key.startsWith('$'))) return false;
      const { type } = property.properties;
      return type?.kind !== 'choice' || type.choices.length > 1 || json.type === type.choices[0];
    }
    case 'oneOf':
      return alternativeOf(property.alternatives, json) !== undefined;
    case 'reference':
      return json === null || isReference(json);
    case 'asset':
      return isAssetLink(json);
    case 'object':
    case 'filter':
      return isJsonObject(json) && typeof json.$type === 'string';
    default:
      return fitsPlainProperty(property, json);
  }
}
