// The clipboard holds a scene file whose root stands for the world, with addresses from the project's folder.

import { Affine } from '../../math/affine.js';
import { moveAddresses } from '../../scene-files/addresses.js';
import { formatScene } from '../../scene-files/format-scene.js';
import { parseScene } from '../../scene-files/parse-scene.js';
import { groupByParent, type NodeRecord, topIdOf } from '../../scene-files/scene-data.js';
import { SceneText } from '../../scene-files/scene-text.js';
import { movableOf, movedPose, type Place } from './node-edits.js';
import type { PatchBuilder } from './patch-builder.js';
import { withProperties } from './property-edits.js';
import { checkedNode, inDocumentOrder, poseOfNode, worldTransformOf } from './queries.js';
import { subtreeRecords } from './record-store.js';
import { retargetRecord } from './references.js';
import type { SceneDocument } from './scene-document.js';

/** The records of some subtrees, with their tops as the children of `rootId`. `space` is that root's world transform. */
export function recordsUnder(
  document: SceneDocument,
  tops: readonly string[],
  rootId: string,
  space: Affine,
): NodeRecord[] {
  return tops.flatMap((id) => {
    const [top, ...rest] = subtreeRecords(document.records, id);
    const from = worldTransformOf(document, document.tree.parentOf(id));
    const pose = movedPose(poseOfNode(document, checkedNode(document, id)), from, space);
    return [withProperties(document, { ...top, parent: rootId }, pose), ...rest];
  });
}

export function copyNodes(document: SceneDocument, ids: readonly string[]): string {
  const root: NodeRecord = { id: document.createId(), type: 'Node', properties: {}, components: [] };
  const tops = inDocumentOrder(document, movableOf(document, ids, 'copied'));
  const nodes = moveAddresses(recordsUnder(document, tops, root.id, new Affine()), document.url, document.projectUrl);
  return formatScene({ scene: {}, nodes: [root, ...nodes] });
}

/** The records that a clipboard's text holds, with addresses for this document. Other text throws a `FormatError`. */
export function readClipboard(document: SceneDocument, text: string): NodeRecord[] {
  const { nodes } = parseScene(new SceneText(text, 'The clipboard'));
  return moveAddresses(nodes, document.projectUrl, document.url);
}

/** Adds the records from `readClipboard` under new ids, where they were in the world. Returns the ids of the top nodes. */
export function pasteNodes(
  document: SceneDocument,
  patch: PatchBuilder,
  [root, ...nodes]: readonly NodeRecord[],
  place: Place,
): string[] {
  const space = worldTransformOf(document, checkedNode(document, place.parent).id);
  const placed = nodes.map((node) => {
    if (topIdOf(node.parent as string) !== root.id) return node;
    const given = node.prefab === undefined ? undefined : document.prefabOf(node.prefab)?.[0];
    const item = {
      id: node.id,
      type: given?.type ?? node.type ?? '',
      properties: { ...given?.properties, ...node.properties },
    };
    return withProperties(document, node, movedPose(poseOfNode(document, item), new Affine(), space));
  });
  const tops = putCopies(document, patch, placed);
  patch.link(tops, place.parent, place.before);
  return tops;
}

/** Puts a copy of each node right after it. References among the nodes point to the copies. Returns the copies' ids. */
export function duplicateNodes(document: SceneDocument, patch: PatchBuilder, ids: readonly string[]): string[] {
  const tops = inDocumentOrder(document, movableOf(document, ids, 'duplicated'));
  const records = tops.flatMap((id) => subtreeRecords(document.records, id));
  const copies = putCopies(document, patch, records);
  const copyOf = new Map(tops.map((id, index) => [id, copies[index]]));
  for (const owner of new Set(tops.map((id) => topIdOf(patch.record(id)?.parent as string))))
    patch.setChildren(
      owner,
      patch.childrenOf(owner).flatMap((id) => (copyOf.has(id) ? [id, copyOf.get(id) as string] : id)),
    );
  return copies;
}

/** Adds copies of whole subtrees under new ids, and returns the ids of their tops, which are in no list yet. */
function putCopies(document: SceneDocument, patch: PatchBuilder, records: readonly NodeRecord[]): string[] {
  const ids = new Map(records.flatMap((node) => [node, ...node.components]).map(({ id }) => [id, document.createId()]));
  const renamed = (id: string): string | undefined => {
    const top = ids.get(topIdOf(id));
    return top && top + id.slice(topIdOf(id).length);
  };
  const copies = records.map((record) => ({
    ...retargetRecord(record, (id) => renamed(id) ?? (document.tree.item(id) ? id : undefined)),
    id: renamed(record.id) as string,
    parent: renamed(record.parent as string) ?? record.parent,
  }));
  for (const copy of copies)
    patch.put({ ...copy, components: copy.components.map((item) => ({ ...item, id: renamed(item.id) as string })) });
  const isTop = (_copy: NodeRecord, index: number): boolean => !ids.has(topIdOf(records[index].parent as string));
  const descendants = copies.filter((copy, index) => !isTop(copy, index));
  for (const [id, children] of groupByParent(descendants, topIdOf))
    patch.setChildren(
      id,
      children.map((child) => child.id),
    );
  return copies.filter(isTop).map(({ id }) => id);
}
