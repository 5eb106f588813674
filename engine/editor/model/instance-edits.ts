// Edits of prefab instances. Each takes the ids of the instances' roots.

import { type ExpandedNode, type NodeRecord, topIdOf } from '../../scene-files/scene-data.js';
import { EditError } from './edit-error.js';
import type { PatchBuilder } from './patch-builder.js';
import { isInner, subtreeOf } from './queries.js';
import { retargetAll } from './references.js';
import type { SceneDocument } from './scene-document.js';

/** Turns instances into nodes of this file, prefabs within them included. They look and behave as before. */
export function unpackInstances(document: SceneDocument, patch: PatchBuilder, roots: readonly string[]): void {
  const { tree } = document;
  for (const id of roots) {
    const prefab = patch.record(id)?.prefab as string;
    if (!document.prefabOf(prefab))
      throw new EditError(`The prefab "${prefab}" has not loaded, so it cannot be unpacked.`);
  }
  const nodes = roots
    .flatMap((root) => subtreeOf(document, root).filter((id) => topIdOf(id) === root))
    .map((id) => tree.node(id) as ExpandedNode);
  const paths = nodes.flatMap((node) => [node, ...node.components].map(({ id }) => id)).filter(isInner);
  const ids = new Map(paths.map((path) => [path, document.createId()]));
  const renamed = (id: string): string => ids.get(id) ?? id;

  for (const { id, parent, type, properties, components } of nodes)
    patch.put({
      id: renamed(id),
      parent,
      type,
      properties,
      components: components.map((item) => ({ ...item, id: renamed(item.id) })),
    });
  for (const { id } of nodes) {
    const children = tree.childrenOf(id).map(renamed);
    for (const child of children) patch.put({ ...(patch.record(child) as NodeRecord), parent: renamed(id) });
    patch.setChildren(renamed(id), children);
  }
  retargetAll(patch, document.rootId, renamed);
}

/** Removes the overrides of instances. Their names and positions stay, and so do the nodes and components that they add. */
export function revertInstances(patch: PatchBuilder, roots: readonly string[]): void {
  for (const record of roots.map((id) => patch.record(id) as NodeRecord)) {
    const kept = Object.entries(record.properties).filter(([key]) => ['name', 'x', 'y'].includes(key));
    patch.put({ ...record, properties: Object.fromEntries(kept), overrides: {} });
  }
}
