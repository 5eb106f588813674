import { compareSiblings, localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';

/** Orders two nodes of one tree back to front, for `sort`. It visits only their ancestors. */
export function compareDrawOrder(first: SceneNode, second: SceneNode): number {
  if (first.globalZOrder !== second.globalZOrder) return first.globalZOrder - second.globalZOrder;
  const [firstPath, secondPath] = [pathTo(first), pathTo(second)];
  let depth = 0;
  while (firstPath[depth] && firstPath[depth] === secondPath[depth]) depth++;
  const [one, other] = [firstPath[depth], secondPath[depth]];
  // Where one node holds the other, a child below z 0 lies behind it.
  if (!one) return other?.zOrder < 0 ? 1 : -1;
  if (!other) return one.zOrder < 0 ? -1 : 1;
  const byFeet = one.parent?.ySort && one.zOrder === other.zOrder ? feetOf(other) - feetOf(one) : 0;
  return byFeet || compareSiblings(one, other);
}

function pathTo(node: SceneNode): SceneNode[] {
  const path: SceneNode[] = [];
  for (let each: SceneNode | undefined = node; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** See `SceneNode.ySort`. */
function feetOf(node: SceneNode): number {
  const { y, top } = localBoundsOf(node);
  const scale = node.flipY ? -node.scaleY : node.scaleY;
  return node.y + Math.min(y * scale, top * scale) + node.ySortOffset;
}
