// Moves of nodes within a tree that can be undone exactly.

import { checkInteger, describe, throwInvalidNumber } from '../../checks/checks.js';
import { Affine } from '../../math/affine.js';
import { invertInto } from '../../math/invert.js';
import { type Pose, poseOf, transformPose } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { runChange } from './hooks.js';
import { checkNode } from './node-access.js';
import type { NodeData } from './node-data.js';
import type { SceneNode } from './scene-node.js';
import { isWithin } from './traversal.js';
import { reorder } from './tree.js';

/** Where a node is: all that `insertChild` and `reparent` change. */
export interface NodePlacement extends Pose {
  /** The node's parent, if it had one. */
  readonly parent: SceneNode | undefined;
  /** The node's place among the parent's children, as `childAt` counts them. */
  readonly index: number;
  /** The node's order among its siblings. */
  readonly zOrder: number;
}

/**
 * Makes a node the child at an index, as `childAt` counts them, and returns it. A node that has another parent is
 * detached first. Its `zOrder` changes only as far as its new neighbours' require.
 */
export function insertChild<Child extends SceneNode>(parent: SceneNode, child: Child, index: number): Child {
  const siblings = checkMove('insertChild', parent, child, index);
  move(parent, child, index, zOrderAt(siblings, index, child.zOrder));
  return child;
}

/**
 * Gives a node another parent, and changes its position, rotation, scale and skew so that it stays where it is in the
 * world. Without an `index` it is added as by `addChild`.
 */
export function reparent(node: SceneNode, parent: SceneNode, index?: number): void {
  const siblings = checkMove('reparent', parent, node, index ?? 0);
  const to = parent.worldTransform;
  if (to.a * to.d === to.b * to.c)
    throw new RangeError(
      'reparent: the new parent is scaled to nothing, so no child can stay in place. Use insertChild.',
    );
  const change = invertInto(new Affine(), to);
  const pose =
    node.parent === parent
      ? poseOf(node)
      : transformPose(node, change.multiply(change, node.parent?.worldTransform ?? new Affine()));
  const at = index ?? siblings.findLastIndex(({ zOrder }) => zOrder <= node.zOrder) + 1;
  move(parent, node, at, zOrderAt(siblings, at, node.zOrder), pose);
}

/** Records where a node is, for `restorePlacement`. */
export function placementOf(node: SceneNode): NodePlacement {
  checkNode('placementOf', node);
  const { parent, zOrder } = node;
  return { parent, index: parent?._data.children?.sorted().indexOf(node._data) ?? 0, zOrder, ...poseOf(node) };
}

/** Puts a node back. Undo moves in the reverse of their order, and the tree and its draw order are exactly as before. */
export function restorePlacement(node: SceneNode, placement: NodePlacement): void {
  checkNode('restorePlacement', node);
  if (!Number.isFinite(placement?.index + placement?.zOrder))
    throw new TypeError(`restorePlacement: expected a result of placementOf, but got ${describe(placement)}.`);
  const { parent, index, zOrder } = placement;
  if (parent) {
    checkMove('restorePlacement', parent, node, 0);
    return move(parent, node, index, zOrder, poseOf(placement));
  }
  if (node.parent) node.detach();
  Object.assign(node, poseOf(placement), { zOrder });
}

/** Returns the parent's other children. */
function checkMove(call: string, parent: SceneNode, child: SceneNode, index: number): NodeData[] {
  checkNode(call, parent);
  checkNode(call, child);
  if (isWithin(parent._data, child._data))
    throw new Error(`${call}: this would make a cycle. A node cannot hold itself or its ancestor.`);
  if (child.scene?.root === child)
    throw new Error(`${call}: a scene's root stays where it is. Use a child of the root instead.`);
  if (child._data.isMask) throw new Error(`${call}: the node is the mask of a ClipNode. Set that node's mask first.`);
  const siblings = othersOf(parent, child);
  if (checkInteger(`${call}: index`, index, 0) > siblings.length)
    throwInvalidNumber(`${call}: index`, `${siblings.length} or less`, index);
  return siblings;
}

const othersOf = (parent: SceneNode, child: SceneNode): NodeData[] =>
  parent._data.children?.sorted().filter((data) => data !== child._data) ?? [];

const zOrderAt = (siblings: readonly NodeData[], index: number, wanted: number): number =>
  clamp(wanted, siblings[index - 1]?.zOrder ?? -Infinity, siblings[index]?.zOrder ?? Infinity);

function move(parent: SceneNode, child: SceneNode, index: number, zOrder: number, pose?: Pose): void {
  // Errors from the node's hooks wait until it is in its place.
  runChange(parent._data.context ?? child._data.context, () => {
    if (child.parent && child.parent !== parent) child.detach();
    if (child.parent && child.parent !== parent) return; // An `onExit` has put the node elsewhere.
    Object.assign(child, pose);
    if (!child.parent) parent.addChild(child, zOrder);
    if (child.parent !== parent) return;
    // Of siblings with equal z the newest is in front, so those that are to follow the node are made newer.
    const following = othersOf(parent, child).filter((data, at) => at >= index && data.zOrder === zOrder);
    for (const data of [child._data, ...following]) reorder(data, zOrder);
  });
}
