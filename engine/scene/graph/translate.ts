import { checkFinite } from '../../checks/checks.js';
import { Affine } from '../../math/affine.js';
import type { Vector2 } from '../../math/vector.js';
import { checkNode } from './node-access.js';
import type { SceneNode } from './scene-node.js';
import { cachedWorldTransform } from './world-transform.js';

const IDENTITY = /* @__PURE__ */ new Affine();

/**
 * Moves a node by (x, y) in world units, whatever its ancestors' rotation and scale. If the node has no children, the
 * other nodes keep their `transformVersionOf`, so a crowd can move without making each other's transforms out of date.
 *
 * @param out Gets the node's new position in the world.
 */
export function translateInWorld(node: SceneNode, x: number, y: number, out?: Vector2): void {
  checkNode('translateInWorld', node);
  const data = node._data;
  data.postponed?.finish();
  const { a, b, c, d, tx, ty } = data.parent ? cachedWorldTransform(data.parent) : IDENTITY;
  const determinant = a * d - b * c;
  const newX = data.x + (d * x - c * y) / determinant;
  const newY = data.y + (a * y - b * x) / determinant;
  if (!Number.isFinite(newX + newY)) {
    checkFinite('translateInWorld: x and y', x + y);
    throw new RangeError(
      'translateInWorld: an ancestor of the node has a scale of 0, so it cannot move. Scale that up.',
    );
  }
  if (out) {
    out.x = a * newX + c * newY + tx;
    out.y = b * newX + d * newY + ty;
  }
  const { transforms } = data;
  const before = transforms?.consumeVersion() ?? 0;
  data.x = newX;
  data.y = newY;
  if (!transforms || data.children?.size) return;
  const count = transforms.consumeVersion() - before;
  transforms.leafMoves += count;
  data.leafMoves += count;
}

/** As `sceneVersionOf`, except that it stays the same when `translateInWorld` moves another node that has no children. */
export function transformVersionOf(node: SceneNode): number {
  checkNode('transformVersionOf', node);
  const { context, leafMoves } = node._data;
  return context ? context.transforms.consumeVersion() - context.transforms.leafMoves + leafMoves : -1;
}
