// What the author of a component, a system or a kind of node needs beyond a node's own members. These are functions
// because a subclass may already define a member of any new name.

import type { Affine } from '../../math/affine.js';
import { Rect } from '../../math/rect.js';
import type { ChecksumValues } from './node-data.js';
import type { SceneNode } from './scene-node.js';
import { rectangleOf, worldTransformOf } from './world-transform.js';

/** A node's rectangle in its own space, where the anchor point is (0, 0). Pass `out` to make no garbage. */
export function localBoundsOf(node: SceneNode, out: Rect = new Rect()): Rect {
  return rectangleOf(node._data, out);
}

/** Writes `node.worldTransform` into `out`, which makes no garbage, and returns `out`. */
export function copyWorldTransform(node: SceneNode, out: Affine): Affine {
  const { a, b, c, d, tx, ty } = worldTransformOf(node._data);
  out.a = a;
  out.b = b;
  out.c = c;
  out.d = d;
  out.tx = tx;
  out.ty = ty;
  return out;
}

/**
 * A number that changes whenever any node of this node's scene moves or changes its appearance, so that work which
 * depends on nodes can be skipped while it stays the same. It is -1 outside a scene, where changes are not tracked.
 */
export function sceneVersionOf(node: SceneNode): number {
  const data = node._data;
  return data.context ? data.context.transforms.consumeVersion() : -1;
}

/** Adds a kind of node's own state to the checksums of recordings, from version 2 on. */
export function setChecksumValues<Kind extends SceneNode>(node: Kind, read: (node: Kind) => ChecksumValues): void {
  node._data.checksumValues = read as (node: SceneNode) => ChecksumValues;
}
