import type { Component } from '../scene/graph/component.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import type { Encoder } from '../schema/encode.js';
import { encodeInstance } from '../schema/instances.js';
import type { JsonObject } from '../schema/json.js';
import type { Schema } from '../schema/schema.js';
import type { SchemaSet } from '../schema/schema-set.js';
import { messageOf } from '../schema/value-error.js';
import type { Part } from './match-parts.js';
import { savedPartsOf } from './own-parts.js';
import { inTreeOrder } from './scene-data.js';
import { takeWarningsOf } from './warn-of-unsaved.js';

/** A node or a component that is to be saved or cloned. */
export interface LiveItem {
  readonly instance: SceneNode | Component;
  readonly schema: Schema;
  /** For a component, its node. */
  readonly parent: LiveNode | undefined;
}

export interface LiveNode extends LiveItem {
  readonly instance: SceneNode;
  readonly components: LiveItem[];
  readonly children: LiveNode[];
}

/** Options that saving and cloning share. */
export interface LiveTreeOptions {
  /** Return false to leave out a node and its descendants. */
  readonly filter?: (node: SceneNode) => boolean;
}

/** The nodes and components of a subtree that a file would hold. Its errors name the call and the node. */
export class LiveTree {
  /** Each node comes before its children. */
  readonly nodes: readonly LiveNode[];
  readonly #call: string;
  readonly #schemas: SchemaSet;

  constructor(call: string, root: SceneNode, schemas: SchemaSet, { filter }: LiveTreeOptions) {
    this.#call = call;
    this.#schemas = schemas;
    const nodeOf = (instance: SceneNode, parent?: LiveNode): LiveNode => {
      const schema = this.#guard(instance, () => schemas.of(instance));
      return { instance, schema, parent, components: [], children: [] };
    };
    this.nodes = inTreeOrder(nodeOf(root), (node) => {
      const { children, components, lost } = this.#guard(node.instance, () => savedPartsOf(node.instance, node.schema));
      const stray = lost.find((part) => !(part instanceof SceneNode) || filter?.(part) !== false);
      if (stray) this.#guard(node.instance, () => throwLost(stray, node.schema));
      for (const warning of takeWarningsOf(node.instance, node.schema))
        warn(root, `${call}: in ${pathOf(node.instance)}: ${warning}`);
      for (const instance of components)
        node.components.push({
          instance,
          schema: this.#guard(node.instance, () => schemas.of(instance)),
          parent: node,
        });
      for (const child of children) if (filter?.(child) !== false) node.children.push(nodeOf(child, node));
      return node.children;
    });
  }

  /** Each node, followed by its components. */
  get items(): LiveItem[] {
    return this.nodes.flatMap((node) => [node, ...node.components]);
  }

  /** Completes an encoder with the objects that have schemas of their own. */
  encoderWith(links: Omit<Encoder, 'object'>): Encoder {
    const encoder: Encoder = {
      ...links,
      object: (value) => {
        const schema = this.#schemas.of(value);
        return { $type: schema.type, ...encodeInstance(schema, value, encoder) };
      },
    };
    return encoder;
  }

  propertiesOf(item: LiveItem, encoder: Encoder): JsonObject {
    const { instance, schema, parent } = item;
    const isNode = schema.role === 'node';
    const node = (isNode ? instance : parent?.instance) as SceneNode;
    const encodeAll = (): JsonObject => encodeInstance(schema, instance, encoder);
    if (!isNode) return this.#guard(node, encodeAll, `the ${schema.type} of `);
    return this.#guard(node, () => withoutDriven(item as LiveNode, encodeAll()));
  }

  #guard<Result>(node: SceneNode, step: () => Result, part = ''): Result {
    try {
      return step();
    } catch (cause) {
      throw new Error(`${this.#call}: in ${part}${pathOf(node)}: ${messageOf(cause)}`, { cause });
    }
  }
}

/** Leaves out the properties that a node's parent and components work out, unless a file must give them. */
function withoutDriven({ instance, schema, parent, components }: LiveNode, stored: JsonObject): JsonObject {
  const driven = [parent, ...components].flatMap(
    (item) => item?.schema.drives?.(item.instance as never, instance) ?? [],
  );
  if (driven.length === 0) return stored;
  const isKept = (key: string): boolean => !driven.includes(key) || schema.properties[key].default === undefined;
  return Object.fromEntries(Object.entries(stored).filter(([key]) => isKept(key)));
}

function throwLost(part: Part, { type }: Schema): never {
  const name = part instanceof SceneNode ? pathOf(part) : `The ${part.constructor.name} of ${pathOf(part.node)}`;
  throw new Error(
    `${name} would be lost, because it was added to a node that the ${type} makes itself. Add it elsewhere, or leave that node out with asTransient.`,
  );
}

/** A node outside a running scene has no app to log to. */
function warn({ scene }: SceneNode, message: string): void {
  if (scene?.isAttached) scene.app.engineLog.warn(message);
  else console.warn('[engine]', message);
}

/** Names a node by itself and its nearest ancestors. */
function pathOf(node: SceneNode): string {
  const nearest = [node.parent?.parent, node.parent, node].filter((each) => each !== undefined);
  return `"${nearest.map((each) => each.name || each.constructor.name).join(' > ')}"`;
}
