import { identities, type PrefabLink } from './identity.js';
import type { LiveItem, LiveNode } from './live-tree.js';
import { groupByParent, type Item } from './scene-data.js';

/**
 * Finds which of a subtree's nodes and components are the prefab's, and gives the id that each has in the prefab.
 * Returns undefined if overrides and additions cannot describe the subtree: one of the prefab's parts is gone, has
 * moved or has changed places, or one of its inner nodes has gained a component.
 */
export function matchPrefab(root: LiveNode, { file, prefix }: PrefabLink): Map<LiveItem, string> | undefined {
  const { expanded } = file;
  const children = groupByParent(expanded);
  const ids = new Map<LiveItem, string>([[root, expanded[0].id]]);
  const liveById = new Map([[expanded[0].id, root]]);
  const pathOf = (live: LiveItem): string | undefined => identities.get(live.instance)?.path;
  const claim = (live: LiveItem | undefined, { id, type }: Item): boolean => {
    if (!live || live.schema.type !== type || pathOf(live) !== prefix + id) return false;
    ids.set(live, id);
    return true;
  };

  for (const node of expanded) {
    const live = liveById.get(node.id) as LiveNode;
    if (live !== root && live.components.length > node.components.length) return undefined;
    if (!node.components.every((item, index) => claim(live.components[index], item))) return undefined;

    const byPath = new Map(live.children.toReversed().map((child) => [pathOf(child), child]));
    const given: LiveNode[] = [];
    for (const child of children.get(node.id) ?? []) {
      const found = byPath.get(prefix + child.id);
      if (!found || !claim(found, child)) return undefined;
      liveById.set(child.id, found);
      given.push(found);
    }
    const asLoaded = [...given, ...live.children.filter((child) => !ids.has(child))];
    asLoaded.sort((first, second) => first.instance.zOrder - second.instance.zOrder);
    if (asLoaded.some((child, index) => child !== live.children[index])) return undefined;
  }
  return ids;
}
