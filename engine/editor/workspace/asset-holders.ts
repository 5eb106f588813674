// Finds the kind of node or component that shows a file.

import { type AssetSchema, isAmong } from '../../schema/asset-schema.js';
import type { AssetLink, Json, JsonObject } from '../../schema/json.js';
import type { Properties, Property } from '../../schema/property-types.js';
import type { Schema } from '../../schema/schema.js';
import type { SchemaSet } from '../../schema/schema-set.js';
import type { AssetCatalog, AssetFile } from './asset-catalog.js';

/** Where several kinds take a file, these come first. */
const USUAL_TYPES = ['Sprite', 'TileMap', 'Label'];

/** A kind of node or component, and the properties that give it a file. */
export interface Holder {
  readonly schema: Schema;
  readonly properties: JsonObject;
  /** The frame that the properties name. */
  readonly frame?: string;
  /** Whether the kind shows nothing until it is given a `text`. */
  readonly needsText: boolean;
}

/** The best kind for a file or a frame. A whole atlas stands for its first frame. */
export async function holderOfFile(
  { schemas, catalog }: { readonly schemas: SchemaSet; readonly catalog: AssetCatalog },
  file: AssetFile,
  frame: string | undefined,
  linkOf: (schema: AssetSchema, frame: string | undefined) => AssetLink,
): Promise<Holder | undefined> {
  const find = (name: string | undefined): Holder | undefined =>
    file.schemas.map((schema) => holderOf(schemas, linkOf(schema, name))).find(Boolean);
  return find(frame ?? (await catalog.framesOf(file))[0]);
}

/** The best kind that takes a link and needs nothing else. Nodes come before components, and needed files before optional ones. */
function holderOf(schemas: SchemaSet, link: AssetLink): Holder | undefined {
  const asset = schemas.assets.get(link.$asset);
  const holders = [...schemas.byType.values()].flatMap((schema) => {
    const isPlaceable = schema.role === 'node' || schema.role === 'component';
    const properties = isPlaceable && asset && recordWith(schema.properties, link, asset);
    const needsText = schema.properties.text?.default === '';
    return properties ? { schema, properties, needsText, frame: link.frame as string | undefined } : [];
  });
  const rankOf = ({ schema, properties }: Holder): number => {
    if (USUAL_TYPES.includes(schema.type)) return 0;
    const isNeeded = Object.keys(properties).some((key) => schema.properties[key].default === undefined);
    return (schema.role === 'node' ? 1 : 3) + (isNeeded ? 0 : 1);
  };
  return holders.sort((first, second) => rankOf(first) - rankOf(second))[0];
}

function recordWith(properties: Properties, link: AssetLink, asset: AssetSchema): JsonObject | undefined {
  const needed = Object.keys(properties).filter((key) => properties[key].default === undefined);
  if (needed.length > 1) return undefined;
  for (const key of needed.length > 0 ? needed : Object.keys(properties)) {
    const value = valueWith(properties[key], link, asset);
    if (value !== undefined) return { [key]: value };
  }
  return undefined;
}

function valueWith(property: Property, link: AssetLink, asset: AssetSchema): Json | undefined {
  switch (property.kind) {
    case 'asset': {
      const needsFrame = Boolean(property.takesFrames && asset.frames);
      return isAmong(asset, property.schemas) && needsFrame === (link.frame !== undefined) ? link : undefined;
    }
    case 'optional':
    case 'converted':
      return valueWith(property.of, link, asset);
    case 'oneOf':
      return Object.values(property.alternatives)
        .map((each) => valueWith(each, link, asset))
        .find((value) => value !== undefined);
    case 'record': {
      const members = recordWith(property.properties, link, asset);
      return members && { ...(property.default as JsonObject | undefined), ...members };
    }
    default:
      return undefined;
  }
}
