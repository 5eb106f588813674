import type { AssetSchema } from './asset-schema.js';
import type { Json } from './json.js';

/** The options that every kind of property takes. */
export interface PropertyOptions {
  /** Whether only the schema's `create` takes the value. The loader then never assigns it. */
  readonly readOnly?: boolean;
  /** A sentence that the editor shows beside the property. */
  readonly description?: string;
}

/** Options for `property.number`. */
export interface NumberOptions extends PropertyOptions {
  /** The least valid value. Infinity is valid only if `min` or `max` is infinite. */
  readonly min?: number;
  /** The greatest valid value. */
  readonly max?: number;
  /** Whether only whole numbers are valid. */
  readonly integer?: boolean;
  /** The usual range, for which the editor shows a slider. Other values stay valid. */
  readonly slider?: readonly [from: number, to: number];
  /** The editor shows an angle in degrees. Files and code have radians. */
  readonly isAngle?: boolean;
}

export type Choice = string | number | boolean;

/** What a property holds, by its `kind`. */
export type PropertyType =
  | ({ readonly kind: 'number' } & NumberOptions)
  | { readonly kind: 'boolean' | 'color' | 'json' }
  | { readonly kind: 'text'; readonly multiline?: boolean }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  | { readonly kind: 'optional' | 'list'; readonly of: Property }
  | { readonly kind: 'record'; readonly properties: Properties }
  | { readonly kind: 'oneOf'; readonly alternatives: Properties }
  | { readonly kind: 'reference' | 'object'; readonly class: ClassOf<object> }
  | { readonly kind: 'filter' }
  | { readonly kind: 'asset'; readonly schemas: readonly AssetSchema[]; readonly takesFrames?: boolean }
  | { readonly kind: 'converted'; readonly of: Property; readonly converter: Converter<unknown, unknown> };

/** The type, default and range of one property. The functions of `property` make them. */
export type Property<Value = unknown> = PropertyType &
  PropertyOptions & {
    /** The default, as a file would hold it. Without one, a file must give the value. */
    readonly default?: Json;
    /** @internal For a list of references: it leaves out those whose targets are not saved, instead of failing. */
    readonly skipsUnsaved?: boolean;
    /** @internal For an object that is a component: loading gives a function that creates it for a node. */
    readonly needsNode?: boolean;
    /** Never set. It carries the type of the value. */
    readonly valueType?: { readonly value: Value };
  };

/** Properties by name. */
export type Properties = Readonly<Record<string, Property>>;

/** Converts between a value in code and the plainer form that is stored. */
export interface Converter<Stored, Value> {
  /** Makes the value from its stored form. */
  fromStored(stored: Stored): Value;
  /** Makes the stored form of a value. */
  toStored(value: Value): Stored;
}

export type ClassOf<Instance> = abstract new (...parameters: never[]) => Instance;

export type ValueOf<Kind extends Property> = NonNullable<Kind['valueType']>['value'];

/** The values that some properties hold, by name. */
export type ValuesOf<All extends Properties> = Expanded<{ -readonly [Key in keyof All]: ValueOf<All[Key]> }>;

/** An object type that the compiler writes out member by member, so that a user's declarations need no alias of ours. */
export type Expanded<Type> = { [Key in keyof Type]: Type[Key] } & {};
