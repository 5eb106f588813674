import { describe } from '../../checks/checks.js';
import type { Vector2 } from '../../math/vector.js';
import { shiftByParallax, throughView } from './hit-test.js';
import { checkNode } from './node-access.js';
import type { OwningView } from './node-data.js';
import type { SceneNode } from './scene-node.js';

/**
 * How far from its place in the world a view shows a node, through the `Parallax` of the node and its ancestors. It is in
 * world units, and (0, 0) outside a scene.
 * @param view The scene's first view by default.
 */
export function parallaxOffsetOf(node: SceneNode, view?: OwningView): Vector2 {
  checkNode('parallaxOffsetOf', node);
  if (view !== undefined) checkView('parallaxOffsetOf', view);
  return shiftByParallax(node._data, { x: 0, y: 0 }, 1, view);
}

/**
 * Whether a node shows at a point of the world, as `node.hitTest` tells, but with the parallax of a view other than the
 * first.
 */
export function hitTestInView(node: SceneNode, view: OwningView, point: Readonly<Vector2>): boolean {
  checkNode('hitTestInView', node);
  checkView('hitTestInView', view);
  return throughView(view, () => node.hitTest(point));
}

function checkView(call: string, view: OwningView): void {
  if (view?._selectionVersion === undefined)
    throw new TypeError(`${call}: expected a view, such as touch.view, but got ${describe(view)}.`);
}
