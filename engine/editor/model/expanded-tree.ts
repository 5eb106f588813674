import { expandInstance } from '../../scene-files/expand.js';
import { type ExpandedNode, groupByParent, type Item, type NodeRecord, topIdOf } from '../../scene-files/scene-data.js';
import { isSameJson, type Json } from '../../schema/json.js';
import type { RecordReader } from './record-store.js';

/** Gives a prefab's expanded nodes, with addresses relative to the document, or undefined if it has not loaded. */
export type PrefabLookup = (address: string) => readonly ExpandedNode[] | undefined;

/** A prefab that has not loaded shows as an empty node. */
const MISSING_PREFAB: readonly ExpandedNode[] = [{ id: '', type: 'Node', properties: {}, components: [] }];

/** The sets of a `DocumentChange`, while it is being worked out. */
export interface Changed {
  readonly nodes: Set<string>;
  readonly parents: Set<string>;
}

/** The document's nodes with their prefabs applied. A node's object stays the same until that node changes. */
export class ExpandedTree {
  readonly #records: RecordReader;
  readonly #prefabOf: PrefabLookup;
  readonly #nodes = new Map<string, ExpandedNode>();
  /** The id of each component's node. */
  readonly #owners = new Map<string, string>();
  /** The nodes that each record has given, its own first. */
  readonly #given = new Map<string, ExpandedNode[]>();
  /** The children that each node has from a prefab. */
  readonly #innerChildren = new Map<string, string[]>();

  constructor(records: RecordReader, prefabOf: PrefabLookup) {
    this.#records = records;
    this.#prefabOf = prefabOf;
  }

  get size(): number {
    return this.#nodes.size;
  }

  node(id: string): ExpandedNode | undefined {
    return this.#nodes.get(id);
  }

  /** A node or a component. */
  item(id: string): Item | undefined {
    return this.ownerOf(id)?.components.find((item) => item.id === id) ?? this.node(id);
  }

  /** The node that has the component with that id. */
  ownerOf(componentId: string): ExpandedNode | undefined {
    return this.#nodes.get(this.#owners.get(componentId) as string);
  }

  /** A node that was added to a part which its prefab has since lost is a child of the instance's root. */
  parentOf(id: string): string | undefined {
    const parent = this.node(id)?.parent;
    return parent === undefined || this.#nodes.has(parent) ? parent : topIdOf(parent);
  }

  /** In the file's order, with the children from a prefab first. `zOrder` plays no part. */
  childrenOf(id: string): readonly string[] {
    const own = this.#records.childrenOf(topIdOf(id));
    if (this.#records.record(topIdOf(id))?.prefab === undefined) return own;
    return [...(this.#innerChildren.get(id) ?? []), ...own.filter((child) => this.parentOf(child) === id)];
  }

  /** Brings the nodes of some records up to date. `before` has the records as they were, where they are known. */
  update(ids: Iterable<string>, before: ReadonlyMap<string, NodeRecord | null>, changed: Changed): void {
    for (const id of ids) {
      const [record, old, given] = [this.#records.record(id), before.get(id), this.#given.get(id) ?? []];
      if (record?.prefab === undefined) this.#replace(id, given, record ? [record as ExpandedNode] : [], changed);
      else if (old?.prefab !== record.prefab || old.overrides !== record.overrides)
        this.#replace(id, given, expandInstance(record, this.#prefabOf(record.prefab) ?? MISSING_PREFAB), changed);
      else {
        // Dragging an instance changes only its root, however large the prefab is.
        const [root] = expandInstance(record, [(this.#prefabOf(record.prefab) ?? MISSING_PREFAB)[0]]);
        this.#set(given[0], root, changed);
        given[0] = root;
      }
    }
  }

  #replace(id: string, old: readonly ExpandedNode[], fresh: ExpandedNode[], changed: Changed): void {
    const oldById = new Map(old.map((node) => [node.id, node]));
    const kept = fresh.map((node) => {
      const previous = oldById.get(node.id);
      oldById.delete(node.id);
      return previous && fresh.length > 1 && isSameNode(previous, node) ? previous : this.#set(previous, node, changed);
    });
    for (const node of oldById.values()) this.#set(node, undefined, changed);
    if (kept.length > 0) this.#given.set(id, kept);
    else this.#given.delete(id);
    if (old.length <= 1 && kept.length <= 1) return;

    const children = groupByParent(kept.slice(1));
    for (const node of new Set([...old, ...kept].map((each) => each.id))) {
      const list = children.get(node)?.map((child) => child.id);
      if (!isSameJson(list, this.#innerChildren.get(node))) changed.parents.add(node);
      if (list) this.#innerChildren.set(node, list);
      else this.#innerChildren.delete(node);
    }
    // Nodes that were added to the instance may have lost or regained their parents.
    if (old.length !== kept.length || oldById.size > 0) this.markParentsIn(id, changed);
  }

  /** Lists the nodes whose children depend on a record's list. */
  markParentsIn(id: string, changed: Changed): void {
    for (const node of this.#given.get(id) ?? []) changed.parents.add(node.id);
  }

  #set<Node extends ExpandedNode | undefined>(old: ExpandedNode | undefined, node: Node, changed: Changed): Node {
    const id = (node ?? old)?.id as string;
    for (const item of old?.components ?? []) if (this.#owners.get(item.id) === id) this.#owners.delete(item.id);
    for (const item of node?.components ?? []) this.#owners.set(item.id, id);
    if (node) this.#nodes.set(id, node);
    else this.#nodes.delete(id);
    changed.nodes.add(id);
    return node;
  }
}

function isSameNode(first: ExpandedNode, second: ExpandedNode): boolean {
  const partsOf = ({ parent = '', prefab = '', type, properties, components }: ExpandedNode): Json => [
    parent,
    prefab,
    type,
    properties,
    components as unknown as Json,
  ];
  return isSameJson(partsOf(first), partsOf(second));
}
