import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { NodeData, OwningView } from './node-data.js';
import { rectangleOf, worldTransformOf } from './world-transform.js';

/** Keeps a point on an edge inside the rectangle after the rounding of a transform and its inverse. */
const SLACK = 1e-9;

const scratch = /* @__PURE__ */ new Rect();

/** The view that hit tests go through, which matters only to parallax. Undefined stands for the scene's first. */
let testedView: OwningView | undefined;

/** Runs hit tests through a view. It is no argument of theirs, because a user's `hitTest` could not pass it on. */
export function throughView<Result>(view: OwningView, test: () => Result): Result {
  const outer = testedView;
  testedView = view;
  try {
    return test();
  } finally {
    testedView = outer;
  }
}

/** Adds to a point, or with a `sign` of -1 takes from it, the offset at which a view shows a node. The default is the first view. */
export function shiftByParallax(data: NodeData, point: Readonly<Vector2>, sign: 1 | -1, view?: OwningView): Vector2 {
  return data.store?.slots.parallax?.shift(data, point, sign, view) ?? point;
}

/** Takes a hit test's point back by the offset at which the tested view shows a node. */
export function withoutParallax(data: NodeData, point: Readonly<Vector2>): Readonly<Vector2> {
  return shiftByParallax(data, point, -1, testedView);
}

/** The point of a node's own space that shows at a point of the world. */
export function localPointOf(data: NodeData, point: Readonly<Vector2>): Vector2 {
  const unshifted = withoutParallax(data, point);
  return worldTransformOf(data).applyInverse(unshifted);
}

export function isInBounds(data: NodeData, point: Readonly<Vector2>): boolean {
  const { x, y, right, top } = rectangleOf(data, scratch);
  return point.x >= x - SLACK && point.x <= right + SLACK && point.y >= y - SLACK && point.y <= top + SLACK;
}

/** Whether the node contains a point of the world, even if it is hidden or clipped there. */
export function containsWorldPoint(data: NodeData, point: Readonly<Vector2>): boolean {
  return data.node.containsLocalPoint(localPointOf(data, point));
}

export function isHit(data: NodeData, point: Readonly<Vector2>): boolean {
  return containsWorldPoint(data, point) && isShownAt(data, point);
}

/** Whether the node is neither hidden nor clipped at a point of the world. */
export function isShownAt(data: NodeData, point: Readonly<Vector2>): boolean {
  for (let node: NodeData | undefined = data; node; node = node.parent) {
    if (!node.visible || node.isMask || node.parent?.clip?.contains(point) === false) return false;
  }
  return true;
}
