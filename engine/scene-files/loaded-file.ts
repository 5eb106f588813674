import type { AssetLink } from '../schema/json.js';
import type { Schema } from '../schema/schema.js';
import type { SchemaSet } from '../schema/schema-set.js';
import type { ParsedFile } from './parsed-file.js';

/** A checked scene file, with all that it names. */
export interface LoadedFile {
  readonly file: ParsedFile;
  readonly schemas: SchemaSet;
  /** By the link objects in the file's expanded nodes and settings. */
  readonly assets: ReadonlyMap<AssetLink, unknown>;
  /** The values of each schema's own `assets`. */
  readonly schemaAssets: ReadonlyMap<Schema, Record<string, unknown>>;
}
