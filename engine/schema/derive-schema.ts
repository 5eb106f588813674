import type { Manifest } from '../assets/asset.js';
import { checkFunction, checkKeys } from '../checks/checks.js';
import { checkProperties, withDefault } from './property.js';
import type { ClassOf, Properties } from './property-types.js';
import type { Schema } from './schema.js';

/** `SchemaOptions` without the types that tie them to a class. */
export interface SchemaSettings
  extends Partial<Pick<Schema, 'get' | 'set' | 'create' | 'children' | 'drives' | 'preview'>> {
  readonly extends?: Schema;
  readonly properties?: Properties;
  readonly defaults?: object;
  readonly omit?: readonly PropertyKey[];
  readonly assets?: Manifest;
}

const KEYS = [
  'extends',
  'properties',
  'defaults',
  'omit',
  'get',
  'set',
  'assets',
  'create',
  'children',
  'drives',
  'preview',
];

/** Merges the settings into what their base schema has. */
export function deriveSchema(
  role: Schema['role'],
  type: string,
  kind: ClassOf<object>,
  settings: SchemaSettings,
): Schema {
  const call = `defineSchema("${type}")`;
  checkKeys(call, settings, KEYS);
  const { extends: base, properties: own = {}, defaults = {}, omit = [], preview } = settings;
  const { create = base?.create, children = base?.children, drives = base?.drives } = settings;
  for (const [name, value] of Object.entries({ create, children, drives, preview, ...settings.get, ...settings.set }))
    if (value !== undefined && value !== true) checkFunction(`${call}: ${name}`, value);

  const properties = { ...base?.properties, ...checkProperties(call, own) };
  const checkKey = (option: string, key: PropertyKey): string => {
    if (Object.hasOwn(properties, key)) return key as string;
    throw new TypeError(`${call}: ${option} names "${String(key)}", which is not among the properties.`);
  };
  for (const option of ['get', 'set'] as const) for (const key in settings[option]) checkKey(option, key);
  for (const [key, value] of Object.entries(defaults))
    properties[key] = withDefault(`${call}: "${key}"`, properties[checkKey('defaults', key)], value);
  for (const key of omit) delete properties[checkKey('omit', key)];

  // A property that is declared again starts afresh, without the base's accessors.
  const inherit = <Accessors extends object>(accessors: Accessors | undefined): Accessors =>
    Object.fromEntries(Object.entries(accessors ?? {}).filter(([key]) => !Object.hasOwn(own, key))) as Accessors;
  const get = { ...inherit(base?.get), ...settings.get };
  const set = { ...inherit(base?.set), ...settings.set };
  const assets = { ...base?.assets, ...settings.assets };
  return { role, type, class: kind, base, properties, get, set, assets, create, children, drives, preview };
}
