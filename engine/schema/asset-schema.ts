import type { Asset } from '../assets/asset.js';
import type { AssetFrames } from '../assets/asset-origin.js';
import { checkFunction, checkKeys, describe } from '../checks/checks.js';
import { checkProperties } from './property.js';
import type { Properties, ValuesOf } from './property-types.js';
import { checkTypeName } from './type-name.js';

/** Describes a kind of file that a scene file may name. */
export interface AssetSchema<Value = unknown> {
  readonly role: 'asset';
  /** The name that files hold. It must never change. */
  readonly type: string;
  /** The schema that this one extends, if any. */
  readonly base?: AssetSchema;
  /** See `AssetSchemaOptions.extensions`. */
  readonly extensions: readonly string[];
  /** See `AssetSchemaOptions.options`. */
  readonly options: Properties;
  /** See `AssetSchemaOptions.frames`. */
  readonly frames?: AssetFrames<Value>;
  /** See `AssetSchemaOptions.load`. */
  load(address: string, options: never): Asset<Value>;
}

/** Options for `defineAssetSchema`. */
export interface AssetSchemaOptions<Value, Options extends Properties> {
  /** A property that takes that schema's assets also takes this one's. */
  readonly extends?: AssetSchema<NoInfer<Value>>;
  /** The endings of the file names that the editor offers, such as ".png". */
  readonly extensions: readonly string[];
  /** What a scene file may say about how to load the file. They hold plain values only. */
  readonly options?: Options;
  /** For a file with named frames, such as an atlas. */
  readonly frames?: AssetFrames<NoInfer<Value>>;
  /** Returns the asset for a file, given the options that the scene file holds. */
  readonly load: (address: string, options: ValuesOf<Options>) => Asset<Value>;
}

/** Describes your own kind of file, for `property.asset`. */
export function defineAssetSchema<Value, const Options extends Properties = Record<never, never>>(
  type: string,
  settings: AssetSchemaOptions<Value, Options>,
): AssetSchema<Value> {
  const call = `defineAssetSchema("${checkTypeName('defineAssetSchema', type)}")`;
  checkKeys(call, settings, ['extends', 'extensions', 'options', 'frames', 'load']);
  const { extends: base, extensions, options = {}, frames } = settings;
  for (const key of ['address', 'frame'])
    if (key in options) throw new TypeError(`${call}: scene files use "${key}" themselves. Rename that option.`);
  const load = checkFunction(`${call}: load`, settings.load);
  if (!Array.isArray(extensions))
    throw new TypeError(`${call}: extensions must be a list such as [".txt"], but got ${describe(extensions)}.`);
  return { role: 'asset', type, base, extensions, options: checkProperties(call, options), frames, load };
}

/** Whether a schema is one of some others, or extends one. */
export function isAmong(schema: AssetSchema | undefined, others: readonly AssetSchema[]): boolean {
  return schema !== undefined && (others.includes(schema) || isAmong(schema.base, others));
}
