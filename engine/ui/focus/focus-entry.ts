import type { SceneNode } from '../../scene/graph/scene-node.js';
import { ancestorsOf, isInSubtree } from '../base/node-utils.js';
import { semanticsOf } from './semantics.js';

/**
 * The node to focus in place of `node`. A list that focus enters swaps a row that is out of sight for one in sight.
 * @param from Where the move starts. Focus does not enter the lists around this node.
 */
export function entryNodeFor(node: SceneNode, from?: SceneNode): SceneNode {
  for (const ancestor of ancestorsOf(node).slice(1).reverse()) {
    if (from?.parent && isInSubtree(from.parent, ancestor)) continue;
    const other = semanticsOf(ancestor)?._redirectEntry?.(node);
    if (other) return entryNodeFor(other, from);
  }
  return node;
}
