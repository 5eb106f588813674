import { Affine } from '../../math/affine.js';
import { moveAddresses, relativeAddress } from '../../scene-files/addresses.js';
import { type NodeRecord, type SceneData, SEPARATOR, topIdOf } from '../../scene-files/scene-data.js';
import type { JsonObject } from '../../schema/json.js';
import { recordsUnder } from './clipboard.js';
import { EditError } from './edit-error.js';
import { movableOf } from './node-edits.js';
import type { PatchBuilder } from './patch-builder.js';
import { withProperties } from './property-edits.js';
import { checkedNode, inDocumentOrder, poseOfNode, worldTransformOf } from './queries.js';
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

  const outward = records.flatMap(storedPartsOf).flatMap(([id, stored]) => {
    const entries = Object.entries(stored).filter(([, value]) => !referencesIn(value).every(isInside));
    return entries.length > 0 ? [[id, retargetValue(Object.fromEntries(entries), pathOf)] as const] : [];
  });
  const { [root.id]: rootOverrides, ...innerOverrides } = Object.fromEntries(outward);
  const nodes = [withProperties(document, { ...root, parent: undefined }, { x: 0, y: 0 }), ...records.slice(1)];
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

/** The records of several subtrees under a new root, which lies at a point of the first one's parent. */
function grouped(document: SceneDocument, tops: readonly string[], x: number, y: number): NodeRecord[] {
  const root: NodeRecord = { id: document.createId(), type: 'Node', properties: {}, components: [] };
  const space = worldTransformOf(document, document.tree.parentOf(tops[0]));
  return [root, ...recordsUnder(document, tops, root.id, space.multiply(space, new Affine().set(1, 0, 0, 1, x, y)))];
}

/** The properties that a record holds, by the id or the path of the item that they are for. */
function storedPartsOf(record: NodeRecord): [id: string, properties: JsonObject][] {
  return [
    ...[record, ...record.components].map(({ id, properties }): [string, JsonObject] => [id, properties]),
    ...Object.entries(record.overrides ?? {}).map(([id, each]): [string, JsonObject] => [
      record.id + SEPARATOR + id,
      each,
    ]),
  ];
}
