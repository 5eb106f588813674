// Edits of the tree. Each adds to a patch, so that several can make one step.

import { Affine } from '../../math/affine.js';
import { invertInto } from '../../math/invert.js';
import { type Pose, transformPose } from '../../math/pose.js';
import { type NodeRecord, topIdOf } from '../../scene-files/scene-data.js';
import { type JsonObject, mapValues } from '../../schema/json.js';
import { EditError } from './edit-error.js';
import type { PatchBuilder } from './patch-builder.js';
import { setProperties, withProperties } from './property-edits.js';
import {
  ancestorsOf,
  checkedNode,
  inDocumentOrder,
  isInner,
  labelOf,
  poseOfNode,
  topmostOf,
  worldTransformOf,
} from './queries.js';
import { retargetAll } from './references.js';
import type { SceneDocument } from './scene-document.js';

/** A place among a node's children: before the sibling `before`, or else last. */
export interface Place {
  readonly parent: string;
  readonly before?: string;
}

/** A node to add. It has a `type`, or the address of a `prefab` that has loaded. */
export interface NewNode {
  readonly type?: string;
  readonly prefab?: string;
  readonly properties?: JsonObject;
}

/** Returns the new node's id. */
export function addNode(
  document: SceneDocument,
  patch: PatchBuilder,
  node: NewNode,
  { parent, before }: Place,
): string {
  checkedNode(document, parent);
  const { type, prefab, properties = {} } = node;
  if (prefab === undefined && document.schemas.byType.get(type as string)?.role !== 'node')
    throw new EditError(`The project has no kind of node with the type "${type}".`);
  const id = document.createId();
  const kind = prefab === undefined ? { type } : { prefab, overrides: {} };
  patch.put(withProperties(document, { id, ...kind, properties: {}, components: [] }, properties));
  patch.link([id], parent, before);
  return id;
}

/** Removes nodes with their descendants, and clears the references to all of them. */
export function removeNodes(document: SceneDocument, patch: PatchBuilder, ids: readonly string[]): void {
  const removed = patch.remove(movableOf(document, ids, 'deleted'));
  const gone = new Set(removed.flatMap((record) => [record, ...record.components].map(({ id }) => id)));
  retargetAll(patch, document.rootId, (id) => (gone.has(topIdOf(id)) ? undefined : id));
}

/** Reorders or reparents nodes. They stay where they are in the world. */
export function moveNodes(document: SceneDocument, patch: PatchBuilder, ids: readonly string[], place: Place): void {
  const moving = inDocumentOrder(document, movableOf(document, ids, 'moved'));
  const { parent } = place;
  const [isMoving, parentNode] = [new Set(moving), checkedNode(document, parent)];
  if ([parent, ...ancestorsOf(document, parent)].some((id) => isMoving.has(id)))
    throw new EditError(`A node cannot be moved into "${labelOf(parentNode)}", which is itself or inside it.`);
  const siblings = document.tree.childrenOf(parent);
  const later = siblings.includes(place.before as string)
    ? siblings.slice(siblings.indexOf(place.before as string))
    : [];
  for (const id of moving) {
    const from = document.tree.parentOf(id);
    if (from !== parent)
      setProperties(document, patch, id, poseIn(document, id, worldTransformOf(document, from), parent));
  }
  patch.unlink(moving);
  patch.link(
    moving,
    parent,
    later.find((id) => !isMoving.has(id) && !isInner(id)),
  );
}

/** The pose that keeps a node in place under another parent. `from` is the world transform of its present parent. */
function poseIn(document: SceneDocument, id: string, from: Affine, parent: string): JsonObject {
  return movedPose(poseOfNode(document, checkedNode(document, id)), from, worldTransformOf(document, parent));
}

/** The properties that keep a pose in place when it goes from one space to another. They hold only what changes. */
export function movedPose(pose: Pose, from: Affine, to: Affine): JsonObject {
  if (to.a * to.d === to.b * to.c) return {};
  const change = invertInto(new Affine(), to);
  const moved = mapValues({ ...transformPose(pose, change.multiply(change, from)) }, tidy);
  return Object.fromEntries(Object.entries(moved).filter(([key, value]) => value !== tidy(pose[key as keyof Pose])));
}

/** Drops the last digits, which hold only the rounding of transforms, so that files stay readable. */
export const tidy = (value: number): number => Number(value.toFixed(9)) + 0;

/** The topmost of some nodes. It throws for the root, and for a part of a prefab instance. */
export function movableOf(document: SceneDocument, ids: readonly string[], verb: string): string[] {
  const tops = topmostOf(document, ids);
  for (const id of tops) {
    const label = labelOf(checkedNode(document, id));
    if (id === document.rootId) throw new EditError(`The root cannot be ${verb}.`);
    if (isInner(id))
      throw new EditError(
        `"${label}" is part of a prefab, so it cannot be ${verb} here. Open the prefab, or unpack it.`,
      );
  }
  return tops;
}

/** Returns the new component's id. */
export function addComponent(
  document: SceneDocument,
  patch: PatchBuilder,
  nodeId: string,
  type: string,
  properties: JsonObject = {},
): string {
  const node = checkedNode(document, nodeId);
  if (document.schemas.byType.get(type)?.role !== 'component')
    throw new EditError(`The project has no component with the type "${type}".`);
  if (isInner(nodeId))
    throw new EditError(`"${labelOf(node)}" is part of a prefab. Add the component in the prefab, or unpack it.`);
  const [record, id] = [patch.record(nodeId) as NodeRecord, document.createId()];
  patch.put({ ...record, components: [...record.components, { id, type, properties }] });
  return id;
}

export function removeComponents(document: SceneDocument, patch: PatchBuilder, ids: readonly string[]): void {
  for (const id of ids) {
    const owner = document.tree.ownerOf(id);
    if (!owner) throw new EditError(`The scene has no component with the id "${id}".`);
    if (isInner(id))
      throw new EditError('The component is part of a prefab. Disable it here, or remove it in the prefab.');
    const record = patch.record(owner.id) as NodeRecord;
    patch.put({ ...record, components: record.components.filter((item) => item.id !== id) });
  }
  const gone = new Set(ids);
  retargetAll(patch, document.rootId, (id) => (gone.has(id) ? undefined : id));
}
