import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { NodeData } from './node-data.js';
import { rectangleOf, worldTransformOf } from './world-transform.js';

/** Keeps a point on an edge inside the rectangle after the rounding of a transform and its inverse. */
const SLACK = 1e-9;

const scratch = /* @__PURE__ */ new Rect();

export function isInBounds(data: NodeData, point: Readonly<Vector2>): boolean {
  const { x, y, right, top } = rectangleOf(data, scratch);
  return point.x >= x - SLACK && point.x <= right + SLACK && point.y >= y - SLACK && point.y <= top + SLACK;
}

/** Whether the node contains a point of the world, even if it is hidden or clipped there. */
export function containsWorldPoint(data: NodeData, point: Readonly<Vector2>): boolean {
  return data.node.containsLocalPoint(worldTransformOf(data).applyInverse(point));
}

export function isHit(data: NodeData, point: Readonly<Vector2>): boolean {
  if (!containsWorldPoint(data, point)) return false;
  for (let node: NodeData | undefined = data; node; node = node.parent) {
    if (!node.visible || node.isMask || node.parent?.clip?.contains(point) === false) return false;
  }
  return true;
}
