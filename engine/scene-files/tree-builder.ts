import type { Component } from '../scene/graph/component.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import type { Decoder } from '../schema/decode.js';
import { isKindOf } from '../schema/define-schema.js';
import {
  assignStored,
  assignValues,
  checkReadOnlyKeys,
  construct,
  decodeValues,
  lateKeysOf,
} from '../schema/instances.js';
import type { AssetLink, JsonObject } from '../schema/json.js';
import type { ClassOf, Property } from '../schema/property-types.js';
import type { CreateContext, Schema } from '../schema/schema.js';
import type { SchemaSet } from '../schema/schema-set.js';
import { ValueError } from '../schema/value-error.js';
import { type Identity, identities } from './identity.js';
import { noteAdded, noteOwnParts } from './own-parts.js';
import { type ExpandedNode, groupByParent, type Item } from './scene-data.js';

/** What a tree is built from. */
export interface TreeSource {
  /** Checked nodes, each before its children. */
  readonly nodes: readonly ExpandedNode[];
  readonly schemas: SchemaSet;
  readonly assets: ReadonlyMap<AssetLink, unknown>;
  readonly schemaAssets?: ReadonlyMap<Schema, Record<string, unknown>>;
  identityOf(item: Item): Identity;
  errorIn(item: Item, cause: unknown): Error;
}

/** Creates the nodes and components of one tree. An instance is created early if another's constructor needs it. */
export class TreeBuilder implements Decoder {
  readonly #source: TreeSource;
  readonly #instances: Map<string, object>;
  /** Each item, and for a component the id of its node. */
  readonly #items = new Map<string, [Item, string | undefined]>();
  readonly #children: Map<string, ExpandedNode[]>;
  /** The results of `componentsOf`. */
  readonly #byClass = new Map<unknown, object[]>();
  readonly #created = new Set<object>();
  readonly #inProgress = new Set<string>();
  /** Assignments that wait until every instance exists. */
  readonly #late: (() => void)[] = [];
  /** The item that is being created or assigned. */
  #current: Item | undefined;
  #error: Error | undefined;

  /** @param existing Instances that are not to be created, by their ids. */
  constructor(source: TreeSource, existing: Iterable<[string, object]> = []) {
    this.#source = source;
    this.#instances = new Map(existing);
    this.#children = groupByParent(source.nodes);
    for (const node of source.nodes) {
      this.#items.set(node.id, [node, undefined]);
      for (const item of node.components) this.#items.set(item.id, [item, node.id]);
    }
  }

  /**
   * Builds the tree and returns its root. An existing root may be in a running scene, so it gets its children last, when
   * they are complete. `beforeRoot` runs once all the other nodes and their components exist.
   */
  build(beforeRoot?: () => void): SceneNode {
    const [root, ...others] = this.#source.nodes;
    const waitsForRoot = this.#instances.has(root.id);
    const top = this.node(root.id);
    for (const node of others) this.node(node.id);
    for (const node of others) if (!waitsForRoot || node.parent !== root.id) this.#link(node);
    for (const node of others) this.#addComponents(node);
    beforeRoot?.();
    this.#addComponents(root);
    this.#assignLate();
    if (waitsForRoot) for (const node of this.#children.get(root.id) ?? []) this.#link(node);
    return top;
  }

  node(id: string): SceneNode {
    return this.reference(id) as SceneNode;
  }

  /** Gives an instance that the builder has not created the properties that an item has, and no defaults. */
  assign(item: Item, schema: Schema, instance: object): void {
    this.#within(item, () => {
      for (const key in schema.properties)
        if (Object.hasOwn(item.properties, key)) assignStored(schema, instance, key, item.properties[key], this);
    });
    this.#assignLate();
  }

  asset(link: AssetLink): unknown {
    return this.#source.assets.get(link);
  }

  reference(id: string): object {
    const known = this.#instances.get(id);
    if (known) return known;
    if (this.#inProgress.has(id)) throw new ValueError('is needed to create an instance that it needs itself.');
    const [item, owner] = this.#items.get(id) as [Item, string | undefined];
    this.#inProgress.add(id);
    const instance = this.#within(item, () => {
      const children = (): SceneNode[] => (this.#children.get(id) ?? []).map((child) => this.node(child.id));
      return this.#create(item.type, item.properties, owner === undefined ? { children } : { node: this.node(owner) });
    });
    identities.set(instance, this.#source.identityOf(item));
    if (owner === undefined) noteOwnParts(instance as SceneNode, this.#source.schemas.named(item.type), this.#created);
    this.#created.add(instance);
    this.#instances.set(id, instance);
    return instance;
  }

  object(type: string, properties: JsonObject, { needsNode }: Property): object {
    if (needsNode) return (node: SceneNode) => this.#create(type, properties, { node });
    return this.#create(type, properties, {});
  }

  #create(type: string, stored: JsonObject, context: Partial<CreateContext<object>>): object {
    const schema = this.#source.schemas.named(type);
    const values = decodeValues(schema, stored, this);
    checkReadOnlyKeys(schema, stored);
    const instance = construct(schema, values, {
      ...context,
      componentsOf: this.#componentsOf,
      assets: this.#source.schemaAssets?.get(schema) ?? {},
    });
    assignValues(schema, instance, values, stored);
    const item = this.#current as Item;
    for (const key of lateKeysOf(schema, stored))
      this.#late.push(() => this.#within(item, () => assignStored(schema, instance, key, stored[key], this)));
    return instance;
  }

  readonly #componentsOf = <Kind extends Component>(kind: ClassOf<Kind>): readonly Kind[] => {
    const { nodes, schemas } = this.#source;
    if (!this.#byClass.has(kind)) {
      const items = nodes.flatMap((node) =>
        node.components.filter(({ type }) => isKindOf(schemas.named(type).class, kind)),
      );
      this.#byClass.set(
        kind,
        items.map(({ id }) => this.reference(id)),
      );
    }
    return this.#byClass.get(kind) as Kind[];
  };

  /** An assignment may create an object that has references of its own. */
  #assignLate(): void {
    while (this.#late.length > 0) for (const assign of this.#late.splice(0)) assign();
  }

  #link(node: ExpandedNode): void {
    const child = this.node(node.id);
    noteAdded(child, this.node(node.parent as string));
    if (!child.parent) this.#within(node, () => this.node(node.parent as string).addChild(child));
  }

  #addComponents(node: ExpandedNode): void {
    for (const item of node.components) {
      const component = this.reference(item.id) as Component;
      noteAdded(component, this.node(node.id));
      if (!component.isAdded) this.#within(item, () => this.node(node.id).addComponent(component));
    }
  }

  /** Runs a step for an item. The innermost item takes the blame for an error. */
  #within<Result>(item: Item, step: () => Result): Result {
    const outer = this.#current;
    this.#current = item;
    try {
      return step();
    } catch (error) {
      throw (this.#error ??= this.#source.errorIn(item, error));
    } finally {
      this.#current = outer;
    }
  }
}
