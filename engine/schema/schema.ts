import type { Loaded, Manifest } from '../assets/asset.js';
import type { Component } from '../scene/graph/component.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import type { AssetSchema } from './asset-schema.js';
import type { ClassOf, Expanded, Properties, ValueOf, ValuesOf } from './property-types.js';

/** Describes a class for saving, loading, cloning and the editor. Make one with `defineSchema`. */
export interface Schema<Instance extends object = object, Values = unknown> {
  /** Follows from the class. An `object` is held by a property of another instance. */
  readonly role: 'node' | 'component' | 'filter' | 'object';
  /** The name that files hold. It must never change. */
  readonly type: string;
  /** The class that the schema describes. */
  readonly class: ClassOf<Instance>;
  /** The schema that this one extends, if any. */
  readonly base?: Schema;
  /** All the properties, the inherited ones first. */
  readonly properties: Properties;
  /** See `SchemaOptions.get`. */
  readonly get: Readonly<Record<string, ((instance: never) => unknown) | undefined>>;
  /** See `SchemaOptions.set`. */
  readonly set: Readonly<Record<string, ((instance: never, value: never) => void) | undefined>>;
  /** See `SchemaOptions.assets`. */
  readonly assets: Manifest;
  /** See `SchemaOptions.preview`. */
  readonly preview?: true | ((values: never) => object | undefined);
  /** See `SchemaOptions.create`. */
  readonly create?: (values: never, context: never) => object;
  /** See `SchemaOptions.children`. */
  readonly children?: (node: never) => readonly SceneNode[];
  /** See `SchemaOptions.drives`. */
  readonly drives?: (instance: never, node: SceneNode) => readonly string[];
  /** Never set. It carries the types of the values. */
  readonly valuesType?: Values;
}

/** What the `schemas` option of saving and loading takes. */
export type SchemaList = readonly (Schema | AssetSchema)[];

/** What a schema's `create` gets beside the values. */
export interface CreateContext<Instance, Assets extends Manifest = Manifest> {
  /** The class to create. It is a subclass where another schema has inherited this `create`. */
  readonly class: new (
    ...parameters: unknown[]
  ) => Instance;
  /** For a component, the node that it is for. `create` may add the component to that node itself. */
  readonly node: SceneNode;
  /** The values of the schema's `assets`. A clone gets none. */
  readonly assets: Partial<Loaded<Assets>>;
  /** For a node, its children in the file. The loader adds those that have no parent after `create`. */
  children(): SceneNode[];
  /** The components of a class in the whole tree that is being created, in order. They may be on no node yet. */
  componentsOf<Kind extends Component>(kind: ClassOf<Kind>): readonly Kind[];
}

/** A property needs a member of the same name and a fitting type, unless `get` reads it. */
type Checked<Instance, Own extends Properties, Computed> = {
  readonly [Key in keyof Own]: Key extends Computed
    ? unknown
    : Key extends keyof Instance
      ? ValueOf<Own[Key]> extends Instance[Key]
        ? unknown
        : 'The member of this name has another type.'
      : 'The class has no public member of this name.';
};

/** The values of a schema that adds `Own` to those that it inherits. */
export type AllValues<Inherited, Own extends Properties> = Expanded<Omit<Inherited, keyof Own> & ValuesOf<Own>>;

/** Options for `defineSchema`. */
export interface SchemaOptions<
  Instance,
  Own extends Properties,
  Inherited,
  Computed extends keyof Own,
  Assets extends Manifest,
> {
  /** The schema of a base class. Any node, component or filter has the properties of its kind without this. */
  readonly extends?: Schema<object, Inherited>;
  /** The class's own properties, by the names of its members. `property` makes them. */
  readonly properties?: Own & NoInfer<Checked<Instance, Own, Computed>>;
  /** Other defaults for properties, such as an anchor that the constructor sets. */
  readonly defaults?: NoInfer<Partial<Instance & AllValues<Inherited, Own>>>;
  /** Inherited properties that the class works out by itself, and that are not stored. */
  readonly omit?: readonly NoInfer<keyof Instance | keyof Inherited>[];
  /** Reads the properties that are no member of the same name. */
  readonly get?: { readonly [Key in Computed]: (instance: NoInfer<Instance>) => unknown };
  /** Writes the properties that cannot be assigned. */
  readonly set?: NoInfer<{ readonly [Key in keyof Own]?: (instance: Instance, value: ValueOf<Own[Key]>) => void }>;
  /** Assets that load with any file that uses this kind. */
  readonly assets?: Assets;
  /**
   * Makes an instance. The default is the base schema's, or else `new Class()`. A property that holds a reference is
   * among the values only if it is `readOnly`, because the others are assigned once every instance exists.
   */
  readonly create?: NoInfer<(values: AllValues<Inherited, Own>, context: CreateContext<Instance, Assets>) => Instance>;
  /** For a node, the children to save, in order. The default is all but those that `create` has made. */
  readonly children?: (node: NoInfer<Instance>) => readonly SceneNode[];
  /**
   * The properties of a node that the instance works out, such as the position that a layout gives. They are not saved.
   * A node is asked about each of its children, and a component about its own node.
   */
  readonly drives?: (instance: NoInfer<Instance>, node: SceneNode) => readonly string[];
  /**
   * What the editor shows while no game runs. With `true` it uses the class itself, hooks and all, and a function
   * makes a stand-in. By default a node shows as its nearest base that has a preview, and anything else is left out.
   */
  readonly preview?: true | NoInfer<(values: AllValues<Inherited, Own>) => object | undefined>;
}
