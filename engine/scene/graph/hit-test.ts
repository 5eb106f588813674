import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { NodeData } from './node-data.js';
import { rectangleOf, worldBoundsOf, worldTransformOf } from './world-transform.js';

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

/** World bounds for a list of nodes, packed so that a scan of thousands takes microseconds. */
export class PackedBounds {
  /** Four numbers for each entry: the centre and the half size. */
  #boxes = new Float64Array(0);
  #count = 0;

  /** An entry with no node contains every point. */
  pack<Item>(items: readonly Item[], nodeOf: (item: Item) => NodeData | undefined): void {
    this.#count = items.length;
    if (this.#boxes.length < items.length * 4) this.#boxes = new Float64Array(items.length * 8);
    const boxes = this.#boxes;
    for (let index = 0; index < items.length; index++) {
      const data = nodeOf(items[index]);
      const { x, y, width, height } = data ? worldBoundsOf(data, scratch) : scratch;
      const at = index * 4;
      boxes[at] = data ? x + width / 2 : 0;
      boxes[at + 1] = data ? y + height / 2 : 0;
      // The box is a little too large, which is harmless because the exact test follows.
      boxes[at + 2] = data ? width * 0.5001 + 0.001 : Infinity;
      boxes[at + 3] = data ? height * 0.5001 + 0.001 : Infinity;
    }
  }

  /** The first entry from `start` on that may hold the point, or -1. */
  find({ x, y }: Readonly<Vector2>, start: number): number {
    const boxes = this.#boxes;
    for (let at = start * 4, end = this.#count * 4; at < end; at += 4) {
      if (Math.abs(boxes[at] - x) <= boxes[at + 2] && Math.abs(boxes[at + 1] - y) <= boxes[at + 3]) return at / 4;
    }
    return -1;
  }
}
