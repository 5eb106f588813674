import type { Vector2 } from '../../math/vector.js';
import { Fields } from '../common/fields.js';
import { quote } from '../common/format-error.js';
import { resolvePath } from '../common/paths.js';
import type { LdtkFieldData, LdtkReferenceData, LdtkValue } from './ldtk-data.js';
import type { LdtkDefinitions } from './ldtk-definitions.js';
import { readColor, readOffset } from './ldtk-values.js';

/** What the values of fields are measured against. */
export interface FieldContext {
  readonly definitions: LdtkDefinitions;
  /** The size of the cells that points count in. */
  readonly gridSize: number;
  /** The top left of the first cell, with y up from the level's bottom left. */
  readonly origin: Readonly<Vector2>;
}

const KINDS = /* @__PURE__ */ new Map<string, LdtkFieldData['kind']>([
  ['Int', 'number'],
  ['Float', 'number'],
  ['Bool', 'boolean'],
  ['String', 'string'],
  ['Multilines', 'string'],
  ['Color', 'color'],
  ['FilePath', 'file'],
  ['LocalEnum', 'enum'],
  ['ExternEnum', 'enum'],
  ['Enum', 'enum'],
  ['Point', 'point'],
  ['Tile', 'tile'],
  ['EntityRef', 'reference'],
]);

/** Reads the custom fields of an entity or a level, by name. */
export function readFields(owner: Fields, context: FieldContext): Map<string, LdtkFieldData> {
  return new Map(
    owner.records('fieldInstances').map((field) => [field.name('__identifier'), readField(field, context)]),
  );
}

export function readReference(reference: Fields): LdtkReferenceData {
  return { iid: reference.string('entityIid'), levelIid: reference.string('levelIid') };
}

function readField(field: Fields, context: FieldContext): LdtkFieldData {
  const type = field.name('__type');
  const [, array, name] = /^(Array<)?(\w*)/.exec(type) as RegExpExecArray;
  const kind = KINDS.get(name) ?? field.fail(`The field type ${quote(type)} is not one that LDtk 1.5 has.`, '__type');
  if (!field.values.has('__value')) field.throwInvalid('__value', "the field's value");
  if (!array) return { type, kind, value: readValue(field, kind, context) };
  const items = field.list('__value').map((item) => new Fields(field.address, field.line).set('__value', item));
  return { type, kind, value: items.map((item) => readValue(item, kind, context)) };
}

function readValue(field: Fields, kind: LdtkFieldData['kind'], context: FieldContext): LdtkValue {
  const key = '__value';
  if (!field.has(key)) return null;
  const { definitions, gridSize, origin } = context;
  switch (kind) {
    case 'number':
      return field.number(key);
    case 'boolean':
      return field.boolean(key);
    case 'string':
      return field.string(key);
    case 'enum':
      return field.name(key);
    case 'color':
      return readColor(field, key);
    case 'file':
      return field.string(key) ? resolvePath(definitions.address, field.string(key)) : null;
    case 'tile':
      return definitions.readTileRect(field.record(key));
    case 'reference':
      return readReference(field.record(key));
    case 'point': {
      const [column, row] = ['cx', 'cy'].map((axis) => readOffset(field.record(key), axis));
      return { x: origin.x + (column + 0.5) * gridSize, y: origin.y - (row + 0.5) * gridSize, column, row };
    }
  }
}
