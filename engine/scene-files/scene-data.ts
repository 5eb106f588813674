// A scene file as plain, immutable data. docs/scene-files.md describes the format.

import type { JsonObject } from '../schema/json.js';

export const FORMAT = 'hazel-web-scene';
export const VERSION = 1;

/** The asset type of a scene file that a property names. */
export const SCENE_TYPE = 'scene';

/** A file past one of these limits is refused before its nodes are made. */
export const SCENE_LIMITS = {
  /** Nodes and components in one scene, with its prefabs expanded. */
  items: 1_000_000,
  /** Levels of prefabs within prefabs. */
  prefabDepth: 32,
  /** Scene files that one scene names, directly or not. */
  files: 4096,
} as const;

/** Joins the id of a prefab instance and an id inside the prefab, as in "crate1/lid". */
export const SEPARATOR = '/';

/** A node or a component, with its prefab applied. */
export interface Item {
  readonly id: string;
  readonly type: string;
  readonly properties: JsonObject;
}

/** A node as a file holds it. It has either a `type` or a `prefab`. */
export interface NodeRecord {
  readonly id: string;
  /** Only the root has none. It may name a node inside a prefab instance. */
  readonly parent?: string;
  readonly type?: string;
  /** The prefab's URL, relative to this file. */
  readonly prefab?: string;
  /** For an instance, these override the properties of the prefab's root. */
  readonly properties: JsonObject;
  /** For an instance, these follow the components of the prefab's root. */
  readonly components: readonly Item[];
  /** Properties of the prefab's other nodes and components, by their ids in the prefab. */
  readonly overrides?: Readonly<Record<string, JsonObject>>;
}

export interface SceneData {
  /** The settings of the scene layer and its views. */
  readonly scene: JsonObject;
  /** The root is first, and each node comes before its children. Siblings of equal `zOrder` are back to front. */
  readonly nodes: readonly NodeRecord[];
}

/** A node with its prefab applied. The root of an instance keeps its `prefab`. */
export interface ExpandedNode extends Item {
  readonly parent?: string;
  readonly prefab?: string;
  readonly components: readonly Item[];
}

/** The id of the file's own item that an id stands for: the instance for a path into a prefab, or else the id itself. */
export function topIdOf(id: string): string {
  const end = id.indexOf(SEPARATOR);
  return end < 0 ? id : id.slice(0, end);
}

/** For a path into a prefab, the id that the item has in that prefab. */
export const innerIdOf = (id: string): string => id.slice(id.indexOf(SEPARATOR) + 1);

/** Groups nodes by their parents, and keeps their order. */
export function groupByParent<Node extends { readonly parent?: string }>(
  nodes: Iterable<Node>,
  keyOf: (parent: string) => string = (parent) => parent,
): Map<string, Node[]> {
  const groups = new Map<string, Node[]>();
  for (const node of nodes) {
    if (node.parent === undefined) continue;
    const key = keyOf(node.parent);
    const group = groups.get(key);
    if (group) group.push(node);
    else groups.set(key, [node]);
  }
  return groups;
}

/** A root and its descendants, each before its children. The walk keeps a stack, so a tree may be of any depth. */
export function inTreeOrder<Node>(root: Node, childrenOf: (node: Node) => readonly Node[] | undefined): Node[] {
  const ordered: Node[] = [];
  for (const stack = [root]; stack.length > 0; ) {
    const node = stack.pop() as Node;
    ordered.push(node);
    const children = childrenOf(node) ?? [];
    for (let index = children.length - 1; index >= 0; index--) stack.push(children[index]);
  }
  return ordered;
}
