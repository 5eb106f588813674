import { describe } from '../../checks/checks.js';
import type {
  LdtkFieldData,
  LdtkPoint,
  LdtkReferenceData,
  LdtkTileRect,
  LdtkValue,
} from '../../formats/ldtk/ldtk-data.js';
import type { Color } from '../../math/color.js';
import type { Tile } from '../../tilemap/tile.js';
import type { LdtkEntity } from './ldtk-entity.js';
import type { LdtkLevel } from './ldtk-level.js';
import type { LevelBuilder } from './level-builder.js';

/** An entity in any level of the project. `map.object(iid)` finds it in a map of that level. */
export interface LdtkReference {
  /** The entity's id, which is unique in the project. */
  readonly iid: string;
  /** The level that holds the entity. */
  readonly level: LdtkLevel;
}

/** What `field` gives for each kind of value. */
interface FieldKinds {
  number: number;
  boolean: boolean;
  string: string;
  color: Color;
  file: string;
  enum: string;
  point: LdtkPoint;
  tile: Tile;
  reference: LdtkReference;
  entity: LdtkEntity;
}

/** A kind of value, with `?` if it may be unset, and then `[]` for an array. */
export type FieldType = `${keyof FieldKinds}${'' | '?'}${'' | '[]'}`;

export type FieldValue<Type> = Type extends `${infer Item}[]`
  ? FieldValue<Item>[]
  : Type extends `${infer Kind}?`
    ? FieldValue<Kind> | undefined
    : FieldKinds[Type & keyof FieldKinds];

/** Reads a field as `type`, or throws an error that names `call` and the field's `owner`. */
export function readField<Type extends FieldType>(
  call: string,
  owner: { readonly name: string; readonly fields: ReadonlyMap<string, LdtkFieldData>; readonly builder: LevelBuilder },
  name: string,
  type: Type,
): FieldValue<Type> {
  const { fields, builder } = owner;
  const field = fields.get(typeof name === 'string' ? name.normalize() : name);
  const fail = (problem: string, Kind = RangeError): never => {
    throw new Kind(`${call}: the field ${describe(name)} of ${describe(owner.name)} ${problem}.`);
  };
  if (!field) return fail(`does not exist. The fields are: ${[...fields.keys()].map(describe).join(', ') || 'none'}`);

  const brackets = Array.isArray(field.value) ? '[]' : '';
  const [, kind, optional, givenBrackets] = /^(\w+)(\??)(.*)$/.exec(String(type)) ?? [];
  if ((kind === 'entity' ? 'reference' : kind) !== field.kind || givenBrackets !== brackets)
    fail(`is of the type ${field.type}. Ask for "${field.kind}${brackets}", not ${describe(type)}`, TypeError);

  const resolve = (value: LdtkValue): unknown => {
    if (value === null) return undefined;
    if (kind === 'tile') return builder.tiles.tileOf(value as LdtkTileRect);
    if (field.kind !== 'reference') return value;
    const { iid, levelIid } = value as LdtkReferenceData;
    const level = builder.findLevel(levelIid);
    if (kind === 'reference' || !level) return level && { iid, level };
    if (level === builder.level) return builder.entities.get(iid);
    return fail(`refers to an entity in the level ${describe(level.name)}. Ask for "reference${optional}${brackets}"`);
  };
  const read = (value: LdtkValue): unknown => {
    const resolved = resolve(value);
    if (resolved !== undefined || optional) return resolved;
    const lost = kind === 'tile' ? 'has a tile whose tileset has no image' : 'refers to an entity that is gone';
    return fail(`${value === null ? 'has an unset value' : lost}. Ask for "${kind}?${brackets}" to allow that`);
  };
  return (Array.isArray(field.value) ? field.value.map(read) : read(field.value as LdtkValue)) as FieldValue<Type>;
}
