import { checkKeys, describe } from '../checks/checks.js';
import type { Color } from '../math/color.js';
import type { Vector2 } from '../math/vector.js';
import type { Filter } from '../scene/effects/filter.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import type { AssetSchema } from './asset-schema.js';
import { encode, PLAIN_ENCODER } from './encode.js';
import { type Json, mapValues } from './json.js';
import type {
  Choice,
  ClassOf,
  Converter,
  NumberOptions,
  Properties,
  Property,
  PropertyOptions,
  PropertyType,
  ValueOf,
  ValuesOf,
} from './property-types.js';
import { messageOf } from './value-error.js';

/** Makes the properties of a schema. Where the first argument is a value, it is the default. */
export const property = {
  number: (initial: number, options?: NumberOptions): Property<number> =>
    plain({ kind: 'number' }, initial, options, ['min', 'max', 'integer', 'slider', 'isAngle']),

  boolean: (initial: boolean, options?: PropertyOptions): Property<boolean> =>
    plain({ kind: 'boolean' }, initial, options),

  text: (initial: string, options?: PropertyOptions & { readonly multiline?: boolean }): Property<string> =>
    plain({ kind: 'text' }, initial, options, ['multiline']),

  /** A colour, as 0xrrggbb. A file holds "#rrggbb". */
  color: (initial: Color, options?: PropertyOptions): Property<Color> => plain({ kind: 'color' }, initial, options),

  /** One of some words, numbers or booleans. The first is the default. */
  choice: <const Value extends Choice>(choices: readonly Value[], options?: PropertyOptions): Property<Value> =>
    plain({ kind: 'choice', choices }, choices?.[0], options),

  /** Any data that JSON can hold. */
  json: <Value = Json>(initial: NoInfer<Value>, options?: PropertyOptions): Property<NoInfer<Value>> =>
    plain({ kind: 'json' }, initial, options),

  vector: ({ x, y }: Readonly<Vector2> = { x: 0, y: 0 }, options?: PropertyOptions): Property<Vector2> =>
    property.record({ x: property.number(x), y: property.number(y) }, options),

  /** A value or undefined, which is the default. */
  optional: <Value>(of: Property<Value>, options?: PropertyOptions): Property<Value | undefined> =>
    make({ kind: 'optional', of: checkProperty('property.optional', of) }, null, { ...optionsOf(of), ...options }),

  /** An array, which is empty by default. */
  list: <Value>(of: Property<Value>, options?: PropertyOptions): Property<Value[]> =>
    make({ kind: 'list', of: checkProperty('property.list', of) }, [], options),

  /** A plain object with these properties. */
  record<const All extends Properties>(properties: All, options?: PropertyOptions): Property<ValuesOf<All>> {
    const defaults = Object.entries(mapValues(checkProperties('property.record', properties), (each) => each.default));
    const isComplete = defaults.every(([, json]) => json !== undefined);
    const initial = Object.fromEntries(defaults.filter(([, json]) => json !== null)) as Json;
    return make({ kind: 'record', properties }, isComplete ? initial : undefined, options);
  },

  /**
   * The first of some named alternatives that fits the value. The first one's default is the default. Tell records
   * apart by giving each a `type` with one choice.
   */
  oneOf: <const All extends Properties>(
    alternatives: All,
    options?: PropertyOptions,
  ): Property<ValueOf<All[keyof All]>> =>
    make(
      { kind: 'oneOf', alternatives },
      Object.values(checkProperties('property.oneOf', alternatives))[0]?.default,
      options,
    ),

  /** Another node or component of the same file, or undefined. Without a class it is any node. */
  reference: <Target extends object = SceneNode>(
    kind?: ClassOf<Target>,
    options?: PropertyOptions,
  ): Property<NoInfer<Target> | undefined> =>
    make({ kind: 'reference', class: checkClass('property.reference', kind ?? SceneNode) }, null, options),

  /** An object that its owner alone holds, and that has a schema of its own. It has no default. */
  object: <Value extends object>(kind: ClassOf<Value>, options?: PropertyOptions): Property<Value> =>
    make({ kind: 'object', class: checkClass('property.object', kind) }, undefined, options),

  /** Like `object(Filter)`, but it adds no filter code to a bundle. */
  filter: (options?: PropertyOptions): Property<Filter> => make({ kind: 'filter' }, undefined, options),

  /** The value of a file, which loads with the scene. It has no default. */
  asset<Value>(schema: AssetSchema<Value>, options?: PropertyOptions): Property<Value> {
    if (schema?.role !== 'asset')
      throw new TypeError(`property.asset: expected an asset schema, but got ${describe(schema)}.`);
    return make({ kind: 'asset', schemas: [schema] }, undefined, options);
  },

  /** A value that is stored in another form, such as an instance of a class that is stored as a record. */
  converted: <Stored, Value>(of: Property<Stored>, converter: Converter<Stored, Value>): Property<Value> =>
    make({ kind: 'converted', of: checkProperty('property.converted', of), converter }, of.default, optionsOf(of)),
};

export function checkProperties<All extends Properties>(call: string, properties: All): All {
  for (const [key, each] of Object.entries(properties)) {
    if (key.startsWith('$')) throw new TypeError(`${call}: "${key}" starts with "$", which scene files reserve.`);
    checkProperty(`${call}: "${key}"`, each);
  }
  return properties;
}

export function checkClass<Kind>(call: string, kind: Kind): Kind {
  if (typeof kind === 'function' && kind.prototype) return kind;
  throw new TypeError(`${call}: expected a class, but got ${describe(kind)}.`);
}

/** A copy of a property with another default. */
export function withDefault<Value>(call: string, base: Property<Value>, initial: unknown): Property<Value> {
  try {
    return { ...base, default: encode(base, initial, PLAIN_ENCODER) };
  } catch (error) {
    throw new TypeError(`${call}: the default ${messageOf(error)}`, { cause: error });
  }
}

function checkProperty<Kind extends Property>(what: string, value: Kind): Kind {
  if (typeof value?.kind === 'string') return value;
  throw new TypeError(`${what}: expected a property, such as property.number(0), but got ${describe(value)}.`);
}

const optionsOf = ({ readOnly, description }: PropertyOptions): PropertyOptions => ({ readOnly, description });

function make<Value>(type: PropertyType, initial?: Json, options: object = {}, keys: string[] = []): Property<Value> {
  checkKeys(`property.${type.kind}`, options, ['readOnly', 'description', ...keys]);
  return { ...type, ...options, default: initial };
}

function plain<Value>(type: PropertyType, initial: unknown, options?: object, keys?: string[]): Property<Value> {
  return withDefault(`property.${type.kind}`, make(type, undefined, options, keys), initial);
}
