import type { SceneNode } from '../../scene/graph/scene-node.js';
import { reorder } from '../../scene/graph/tree.js';

/** Gives a node these children, in this order wherever their `zOrder`s tie. Each is its child already, or has no parent. */
export function restoreOrder(parent: SceneNode, children: readonly SceneNode[]): void {
  for (const child of children) {
    if (child.parent) reorder(child._data, child.zOrder);
    else parent.addChild(child);
  }
}
