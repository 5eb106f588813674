import { isReference, type Json, type JsonObject, mapLinks, ownValue } from '../schema/json.js';
import { type ExpandedNode, type Item, type NodeRecord, SEPARATOR, topIdOf } from './scene-data.js';

/**
 * Applies the prefabs of a file's nodes. Each node still comes before its children, and an instance's own children
 * follow those that the prefab gives it.
 *
 * @param prefabOf Gives a prefab's expanded nodes, with their addresses relative to this file.
 */
export function expandNodes(
  nodes: readonly NodeRecord[],
  prefabOf: (address: string) => readonly ExpandedNode[],
): ExpandedNode[] {
  const inner = new Set<string>();
  return nodes.flatMap((record) => {
    // A node stays in the instance when the prefab no longer has the node that it was added to.
    const { parent } = record;
    const node = parent?.includes(SEPARATOR) && !inner.has(parent) ? { ...record, parent: topIdOf(parent) } : record;
    if (node.prefab === undefined) return node as ExpandedNode;
    const expanded = expandInstance(node, prefabOf(node.prefab));
    for (const { id } of expanded) inner.add(id);
    return expanded;
  });
}

/**
 * The nodes of one instance, its root first. The prefab's root takes the instance's id, and the other ids become paths.
 * An override of an id that the prefab no longer has is ignored.
 */
export function expandInstance(instance: NodeRecord, prefab: readonly ExpandedNode[]): ExpandedNode[] {
  const [root] = prefab;
  const pathOf = (id: string): string => (id === root.id ? instance.id : instance.id + SEPARATOR + id);
  const override = ({ id, properties }: Item): JsonObject => ({
    ...mapLinks(properties, (link): Json => (isReference(link) ? { $ref: pathOf(link.$ref) } : link)),
    ...(id === root.id ? instance.properties : ownValue(instance.overrides, id)),
  });
  return prefab.map((node) => {
    const components = node.components.map((item) => ({
      id: pathOf(item.id),
      type: item.type,
      properties: override(item),
    }));
    const isRoot = node === root;
    return {
      id: pathOf(node.id),
      parent: isRoot ? instance.parent : pathOf(node.parent as string),
      type: node.type,
      prefab: isRoot ? instance.prefab : node.prefab,
      properties: override(node),
      components: isRoot ? [...components, ...instance.components] : components,
    };
  });
}
