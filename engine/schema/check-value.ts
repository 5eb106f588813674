import { describe } from '../checks/checks.js';
import { quote } from '../formats/common/format-error.js';
import type { NumberOptions, Property } from './property-types.js';
import { ValueError } from './value-error.js';

/** Says what a property takes, to follow "must be". */
export function expectedOf(property: Property): string {
  switch (property.kind) {
    case 'number':
      return `a ${property.integer ? 'whole ' : ''}number${rangeOf(property)}`;
    case 'boolean':
      return 'true or false';
    case 'color':
      return 'a colour such as "#ff8800"';
    case 'text':
      return 'text';
    case 'choice':
      return property.choices.map((choice) => JSON.stringify(choice)).join(' or ');
    case 'optional':
    case 'converted':
      return expectedOf(property.of);
    case 'list':
      return 'a list';
    case 'record':
      return `a record of ${Object.keys(property.properties).join(', ')}`;
    case 'oneOf':
      return Object.values(property.alternatives).map(expectedOf).join(', or ');
    case 'reference':
      return `a reference to a ${property.class.name}`;
    case 'object':
      return `a ${property.class.name}`;
    case 'filter':
      return 'a filter';
    case 'asset':
      return `an asset of type ${property.schemas.map(({ type }) => type).join(' or ')}`;
    case 'json':
      return 'data that JSON can hold';
  }
}

export function throwMismatch(property: Property, value: unknown, remedy = ''): never {
  if (value === undefined) throw new ValueError(`is missing. It must be ${expectedOf(property)}.`);
  throw new ValueError(`must be ${expectedOf(property)}, but is ${describeValue(value)}.${remedy}`);
}

/** For a file that has text where a link belongs, a sentence that shows the link. Otherwise it is empty. */
export function linkHintOf(property: Property, json: unknown): string {
  if (typeof json !== 'string') return '';
  if (property.kind === 'optional' || property.kind === 'converted') return linkHintOf(property.of, json);
  if (property.kind === 'reference') return ` Write { "$ref": ${quote(json)} }.`;
  if (property.kind !== 'asset') return '';
  return ` Write { "$asset": "${property.schemas[0].type}", "address": ${quote(json)} }.`;
}

/** Whether a value fits a property whose values are the same in code and in a file. */
export function fitsPlainProperty(property: Property, value: unknown): boolean {
  if (property.kind === 'choice') return property.choices.some((choice) => choice === value);
  if (property.kind !== 'number') return typeof value === (property.kind === 'text' ? 'string' : 'boolean');
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, integer } = property;
  return typeof value === 'number' && value >= min && value <= max && (!integer || Math.floor(value) === value);
}

function rangeOf({ min = -Infinity, max = Infinity }: NumberOptions): string {
  if (max < Infinity) return min > -Infinity ? ` from ${min} to ${max}` : `, ${max} or less`;
  return min > -Infinity ? `, ${min} or more` : '';
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return value?.constructor === Object ? 'a record' : describe(value);
}
