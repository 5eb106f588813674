import { Affine } from '../../math/affine.js';
import { moveAddresses, relativeAddress } from '../../scene-files/addresses.js';
import {
  type ExpandedNode,
  type NodeRecord,
  type SceneData,
  SEPARATOR,
  topIdOf,
} from '../../scene-files/scene-data.js';
import type { JsonObject } from '../../schema/json.js';
import { recordsUnder } from './clipboard.js';
import { EditError } from './edit-error.js';
import { movableOf } from './node-edits.js';
import type { PatchBuilder } from './patch-builder.js';
import { checkedNode, inDocumentOrder, isInner, labelOf, poseOfNode, subtreeOf, worldTransformOf } from './queries.js';
import { subtreeRecords } from './record-store.js';
import { referencesIn, retargetAll, retargetRecord, retargetValue } from './references.js';
import type { SceneDocument } from './scene-document.js';

/** A new prefab file, and the instance that is to take the place of its nodes. */
export interface PrefabPlan {
  readonly data: SceneData;
  readonly instance: NodeRecord;
  readonly tops: readonly string[];
}

/**
 * Works out the prefab at `url` for some nodes, and changes nothing. One node becomes its root, and several get a new
 * root at the first one's position. References to nodes outside the prefab become overrides of the instance.
 */
export function planPrefab(document: SceneDocument, ids: readonly string[], url: string): PrefabPlan {
  const tops = inDocumentOrder(document, movableOf(document, ids, 'made a prefab'));
  if (tops.length === 0) throw new EditError('Select the nodes that the prefab is to hold.');
  const first = document.records.record(tops[0]) as NodeRecord;
  const { x, y } = poseOfNode(document, checkedNode(document, first.id));
  const records = tops.length === 1 ? subtreeRecords(document.records, first.id) : grouped(document, tops, x, y);
  const [root] = records;
  const inside = new Set(records.flatMap((node) => [node, ...node.components].map(({ id }) => id)));
  const isInside = (id: string): boolean => inside.has(topIdOf(id));
  const pathOf = (id: string): string => (isInside(id) && id !== root.id ? root.id + SEPARATOR + id : id);

  const overrides: Record<string, JsonObject> = {};
  for (const record of records) {
    const parts = [record, ...record.components].map(({ id, properties }) => [id, properties] as const);
    for (const [id, properties] of [
      ...parts,
      ...Object.entries(record.overrides ?? {}).map(([id, each]) => [record.id + SEPARATOR + id, each] as const),
    ]) {
      const outward = Object.entries(properties).filter(([, value]) =>
        referencesIn(value).some((target) => !isInside(target)),
      );
      if (outward.length > 0) overrides[id] = retargetValue(Object.fromEntries(outward), pathOf);
    }
  }
  const { [root.id]: rootOverrides, ...innerOverrides } = overrides;
  const { x: _x, y: _y, ...rootProperties } = root.properties;
  // A root that is an instance itself must not fall back on its own prefab's position.
  const origin: JsonObject = root.prefab === undefined ? {} : { x: 0, y: 0 };
  const nodes = [{ ...root, parent: undefined, properties: { ...rootProperties, ...origin } }, ...records.slice(1)];
  const closed = nodes.map((node) => retargetRecord(node, (id) => (isInside(id) ? id : undefined)));
  const position = Object.entries({ x, y }).filter(([, value]) => value !== 0);
  const properties = { ...rootOverrides, ...Object.fromEntries(position) };
  const prefab = relativeAddress(document.url, url);
  return {
    data: { scene: {}, nodes: moveAddresses(closed, document.url, url) },
    instance: { id: root.id, parent: first.parent, prefab, properties, components: [], overrides: innerOverrides },
    tops,
  };
}

/** Replaces a plan's nodes with its instance. The prefab's file must have been written and loaded. */
export function applyPrefabPlan(
  document: SceneDocument,
  patch: PatchBuilder,
  { data, instance, tops }: PrefabPlan,
): void {
  const siblings = patch.childrenOf(topIdOf(instance.parent as string));
  const leaving = new Set(tops);
  const before = siblings.slice(siblings.indexOf(tops[0])).find((id) => !leaving.has(id));
  patch.remove(tops);
  const inside = new Set(data.nodes.flatMap((node) => [node, ...node.components].map(({ id }) => id)));
  retargetAll(patch, document.rootId, (id) =>
    inside.has(topIdOf(id)) && id !== instance.id ? instance.id + SEPARATOR + id : id,
  );
  patch.put(instance);
  patch.link([instance.id], instance.parent as string, before);
}

/** Turns an instance into nodes of this file, prefabs within it included. They look and behave as before. */
export function unpackPrefab(document: SceneDocument, patch: PatchBuilder, id: string): void {
  const [node, record] = [checkedNode(document, id), patch.record(id)];
  if (record?.prefab === undefined) throw new EditError(`"${labelOf(node)}" is not the root of a prefab instance.`);
  if (!document.prefabOf(record.prefab))
    throw new EditError(`The prefab "${record.prefab}" has not loaded, so it cannot be unpacked.`);
  const { tree } = document;
  const nodes = subtreeOf(document, id)
    .filter((each) => topIdOf(each) === id)
    .map((each) => tree.node(each) as ExpandedNode);
  const innerIds = nodes.flatMap((each) => [each, ...each.components].map((item) => item.id)).filter(isInner);
  const ids = new Map(innerIds.map((inner) => [inner, document.createId()]));
  const renamed = (each: string): string => ids.get(each) ?? each;
  for (const { id: old, type, properties, components } of nodes) {
    const children = tree.childrenOf(old);
    const parent = old === id ? record.parent : renamed(tree.parentOf(old) as string);
    patch.put({
      id: renamed(old),
      parent,
      type,
      properties,
      components: components.map((item) => ({ ...item, id: renamed(item.id) })),
    });
    for (const child of children)
      if (!isInner(child)) patch.put({ ...(patch.record(child) as NodeRecord), parent: renamed(old) });
    patch.setChildren(renamed(old), children.map(renamed));
  }
  retargetAll(patch, document.rootId, renamed);
}

/** Removes an instance's overrides. Its name and position stay, and so do the nodes and components that it adds. */
export function revertPrefab(document: SceneDocument, patch: PatchBuilder, id: string): void {
  const record = patch.record(id);
  if (record?.prefab === undefined)
    throw new EditError(`"${labelOf(checkedNode(document, id))}" is not the root of a prefab instance.`);
  const kept = Object.entries(record.properties).filter(([key]) => ['name', 'x', 'y'].includes(key));
  patch.put({ ...record, properties: Object.fromEntries(kept), overrides: {} });
}

/** The records of several subtrees under a new root, which lies at a point of the first one's parent. */
function grouped(document: SceneDocument, tops: readonly string[], x: number, y: number): NodeRecord[] {
  const root: NodeRecord = { id: document.createId(), type: 'Node', properties: {}, components: [] };
  const space = worldTransformOf(document, document.tree.parentOf(tops[0]));
  return [root, ...recordsUnder(document, tops, root.id, space.multiply(space, new Affine().set(1, 0, 0, 1, x, y)))];
}
