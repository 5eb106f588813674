import type { AssetOrigin } from '../assets/asset-origin.js';
import { quote } from '../formats/common/format-error.js';
import { type AssetSchema, isAmong } from './asset-schema.js';
import { expectedOf } from './check-value.js';
import { type Decoder, decodeRecord, type PropertyOfKind } from './decode.js';
import { encode, PLAIN_ENCODER } from './encode.js';
import { type AssetLink, isSameJson, type Json, type JsonObject, ownValue } from './json.js';
import type { SchemaSet } from './schema-set.js';
import { atKey, ValueError } from './value-error.js';

/** The schema of the file that a link names. Throws a `ValueError` if the property does not take that link. */
export function schemaOfLink(link: AssetLink, property: PropertyOfKind<'asset'>, schemas: SchemaSet): AssetSchema {
  const schema = schemas.assets.get(link.$asset);
  const type = quote(link.$asset);
  if (!schema) throw new ValueError(`has the asset type ${type}, which has no schema. Add it to "schemas".`);
  if (!isAmong(schema, property.schemas))
    throw new ValueError(`must be ${expectedOf(property)}, but has the type ${type}.`);
  const needsFrame = property.takesFrames && schema.frames;
  if (needsFrame && typeof link.frame !== 'string')
    throw new ValueError(`needs the name of a "frame" of the ${schema.type}.`);
  if (!needsFrame && link.frame !== undefined) throw new ValueError('takes a whole file, so it must have no "frame".');
  return schema;
}

/** The options of a link, as the file has them. */
export function jsonOptionsOf({ $asset: _type, address: _address, frame: _frame, ...options }: AssetLink): JsonObject {
  return options;
}

/** The options of a link, for its schema's `load`. */
export function optionsOfLink(link: AssetLink, schema: AssetSchema): Record<string, unknown> {
  return decodeRecord(schema.options, jsonOptionsOf(link), {} as Decoder);
}

/** The frame that a link names in its file's value, or else the value itself. */
export function frameOfLink({ frame, address }: AssetLink, schema: AssetSchema, value: unknown): unknown {
  if (typeof frame !== 'string') return value;
  try {
    return schema.frames?.get(value, frame);
  } catch (cause) {
    throw new ValueError(`names the frame ${quote(frame)}, which ${quote(address)} does not have.`, { cause });
  }
}

/** Only an object can be traced to its file. Among alternatives, such as a font's name or its file, a plain value is no asset. */
export function checkAssetValue(value: unknown): void {
  if (Object(value) !== value)
    throw new ValueError(
      `is a ${typeof value}, which cannot be traced to a file. Have its asset schema load an object.`,
    );
}

/** The link to a loaded value, with the options that differ from their defaults. */
export function linkTo(
  origin: AssetOrigin,
  address: string,
  property: PropertyOfKind<'asset'>,
  schemas: SchemaSet,
): AssetLink {
  const link: Record<string, Json> & AssetLink = { $asset: origin.type, address };
  if (origin.frame !== undefined) link.frame = origin.frame;
  const schema = schemaOfLink(link, property, schemas);
  for (const [key, value] of Object.entries(origin.options)) {
    if (value === undefined) continue;
    const option = ownValue(schema.options, key);
    if (!option) throw new ValueError(`was loaded with the option "${key}", which a scene file cannot hold.`);
    const json = atKey(key, () => encode(option, value, PLAIN_ENCODER));
    if (!isSameJson(json, option.default)) link[key] = json;
  }
  return link;
}
