// What the author of a component, a system or a kind of node needs beyond a node's own members. These are functions
// because a subclass may already define a member of any new name.

import { checkFinite, checkNonNegative, describe } from '../../checks/checks.js';
import type { Affine } from '../../math/affine.js';
import { Rect, type RectLike } from '../../math/rect.js';
import { tryCall } from './hooks.js';
import type { ChecksumValues, OwningScene } from './node-data.js';
import type { SceneNode } from './scene-node.js';
import { cachedWorldTransform, computeLocalTransform, rectangleOf, worldTransformOf } from './world-transform.js';

export function checkNode(call: string, node: SceneNode): void {
  if (!node?._data) throw new TypeError(`${call}: expected a SceneNode, but got ${describe(node)}.`);
}

const scratch = /* @__PURE__ */ new Rect();

/** A node's rectangle in its own space, where the anchor point is (0, 0). Pass `out` to make no garbage. */
export function localBoundsOf(node: SceneNode, out: Rect = new Rect()): Rect {
  return rectangleOf(node._data, out);
}

/**
 * Replaces the rectangle that a node's size and anchor give, for a node whose content has an extent of its own.
 * Undefined goes back to that rectangle. The node's `Drawing`, if it has one, is built again.
 */
export function setLocalBounds(node: SceneNode, bounds: Readonly<RectLike> | undefined): void {
  const copy = bounds && new Rect(bounds.x, bounds.y, bounds.width, bounds.height);
  if (copy) checkFinite('setLocalBounds: x and y', copy.x + copy.y);
  if (copy) checkNonNegative('setLocalBounds: width and height', Math.min(copy.width, copy.height));
  node._data.setAppearance('extent', copy);
}

/** Writes `node.worldTransform` into `out`, which makes no garbage, and returns `out`. */
export function copyWorldTransform(node: SceneNode, out: Affine): Affine {
  const data = node._data;
  data.postponed?.finish();
  computeLocalTransform(data, out);
  return data.parent ? out.multiply(cachedWorldTransform(data.parent), out) : out;
}

/** Writes the transform from a node's own space to its parent's into `out`, and returns `out`. */
export function copyLocalTransform(node: SceneNode, out: Affine): Affine {
  return computeLocalTransform(node._data.placed, out);
}

/**
 * A number that changes whenever any node of this node's scene moves or changes its appearance, so that work which
 * depends on nodes can be skipped while it stays the same. It is -1 outside a scene.
 */
export function sceneVersionOf(node: SceneNode): number {
  checkNode('sceneVersionOf', node);
  return node._data.context?.transforms.consumeVersion() ?? -1;
}

/** Adds a kind of node's own state to the checksums of recordings, from version 2 on. */
export function setChecksumValues<Kind extends SceneNode>(node: Kind, read: (node: Kind) => ChecksumValues): void {
  node._data.checksumValues = read as (node: SceneNode) => ChecksumValues;
}

/**
 * The child at an index of `node.children`, or undefined past the end. Unlike `children`, it makes no garbage, and it
 * ignores `ySort`, so the order holds while you move the children.
 */
export function childAt(node: SceneNode, index: number): SceneNode | undefined {
  return node._data.children?.at(index)?.node;
}

/** A node's children in the order of `childAt`, which ignores `ySort`. */
export function childrenOf(node: SceneNode): SceneNode[] {
  const children: SceneNode[] = [];
  for (let child = childAt(node, 0); child; child = childAt(node, children.length)) children.push(child);
  return children;
}

/** Orders two children of one parent as `childAt` does, for `sort`. It takes the same time however many there are. */
export function compareSiblings(node: SceneNode, other: SceneNode): number {
  const first = node._data;
  const second = other._data;
  return first.zOrder - second.zOrder || first.insertionOrder - second.insertionOrder;
}

/** False if the node's content decides its size, as a label's text does, so that setting `width` or `height` throws. */
export function isResizable(node: SceneNode): boolean {
  return node._isResizable;
}

/**
 * Moves a node so that the bottom left corner of its rectangle lies at a point of its parent's space. This allows for
 * the node's anchor, scale and flips, but not for its rotation.
 */
export function placeCorner(node: SceneNode, left: number, bottom: number): void {
  const data = node._data;
  const { x, y, right, top } = rectangleOf(data, scratch);
  const scaleX = data.flipX ? -data.scaleX : data.scaleX;
  const scaleY = data.flipY ? -data.scaleY : data.scaleY;
  data.x = left - Math.min(x * scaleX, right * scaleX);
  data.y = bottom - Math.min(y * scaleY, top * scaleY);
}

/** A node's opacity multiplied by that of each ancestor, from 0 to 1. */
export function worldOpacityOf(node: SceneNode): number {
  return worldTransformOf(node._data).opacity;
}

/**
 * Calls a callback. If it throws, the scene's app gets the error as it would from any hook, and the caller carries on.
 * A system uses this so that one failing callback does not skip the others. If the scene has never been pushed, there
 * is no app, and the error reaches the caller.
 */
export function callGuarded(scene: OwningScene, callback: () => void): void {
  if (scene._host) tryCall(scene._context, callback);
  else callback();
}
