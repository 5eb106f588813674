import type { Color } from '../../math/color.js';
import { Fields, type Value } from '../common/fields.js';
import { resolvePath } from '../common/paths.js';
import type { TiledImageData, TiledProperties, TiledValue } from './tiled-data.js';

/** Reads `#RRGGBB` or `#AARRGGBB`. Returns null when the field is absent or empty. */
export function readColor(fields: Fields, key: string): { color: Color; opacity: number } | null {
  const text = fields.string(key, '').trim();
  if (text === '') return null;
  const [, alpha = 'ff', rgb] =
    /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? fields.throwInvalid(key, 'a colour like #rrggbb');
  return { color: Number.parseInt(rgb, 16), opacity: Number.parseInt(alpha, 16) / 255 };
}

export function readImage(fields: Fields): TiledImageData | null {
  const file = fields.string('image', '');
  if (file === '') return null;
  return { address: resolvePath(fields.address, file), colorKey: readColor(fields, 'transparentcolor')?.color ?? null };
}

/** Reads the `type` field, which Tiled 1.9 alone calls `class`. */
export function readType(fields: Fields): string {
  return fields.name('type', '') || fields.name('class', '');
}

/** Later records override earlier ones. */
export function mergeProperties(...records: (TiledProperties | undefined)[]): TiledProperties {
  return Object.assign(Object.create(null), ...records);
}

export function readProperties(owner: Fields): TiledProperties {
  const stored = owner.get('properties');
  if (!(stored instanceof Fields)) return readList(owner.records('properties'));
  // Before Tiled 1.2, JSON kept values and types in two objects.
  const types = owner.optionalRecord('propertytypes');
  return readList(
    [...stored.values].map(([name, value]) =>
      new Fields(owner.address, stored.line).set('name', name).set('value', value).set('type', types.get(name)),
    ),
  );
}

function readList(properties: readonly Fields[]): TiledProperties {
  return recordOf(properties.map((property) => [property.string('name'), readValue(property)]));
}

function readValue(property: Fields): TiledValue {
  const value = property.get('value');
  switch (property.string('type', '')) {
    case 'int':
    case 'float':
    case 'object':
      return value === '' ? 0 : property.number('value', 0);
    case 'bool':
      return value !== '' && property.boolean('value');
    case 'color':
      return readColor(property, 'value');
    case 'file':
      return value ? resolvePath(property.address, property.string('value')) : '';
    case 'list':
      return Array.isArray(value) ? property.records('value').map(readValue) : [];
    case 'class':
      // XML gives each member a type, while JSON gives only its value.
      if (value instanceof Fields) return readMember(value);
      return readList(Array.isArray(value) ? property.records('value') : []);
    default:
      return plain(value ?? '');
  }
}

/** Reads a JSON class value or one of its members. Members have no types, but the items of a list member do. */
function readMember(value: Value): TiledValue {
  if (value instanceof Fields) return recordOf([...value.values].map(([name, member]) => [name, readMember(member)]));
  return Array.isArray(value) && value.every(isListItem) ? value.map(readValue) : plain(value);
}

function isListItem(item: Value): item is Fields {
  const keys = item instanceof Fields ? [...item.values.keys()] : [];
  return keys.includes('value') && keys.every((key) => key === 'value' || key === 'type' || key === 'propertytype');
}

function plain(value: Value): TiledValue {
  if (value instanceof Fields) return recordOf([...value.values].map(([name, member]) => [name, plain(member)]));
  return Array.isArray(value) ? value.map(plain) : value;
}

function recordOf(entries: readonly (readonly [string, TiledValue])[]): TiledProperties {
  const record: Record<string, TiledValue> = Object.create(null);
  for (const [name, value] of entries) record[name.normalize()] = value;
  return record;
}
