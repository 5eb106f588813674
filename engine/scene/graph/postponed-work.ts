import { checkFunction } from '../../checks/checks.js';
import type { Postponement } from './change-tracker.js';
import { checkNode } from './node-access.js';
import type { NodeData } from './node-data.js';
import type { SceneNode } from './scene-node.js';
import { subtreeOf } from './traversal.js';

/** Marks each node of a subtree until the work has run, so that reads of any other node cost nothing extra. */
class PostponedWork implements Postponement {
  readonly #covered: NodeData[] = [];

  constructor(
    readonly top: NodeData,
    readonly work: () => void,
    private readonly affects: (node: SceneNode) => boolean,
  ) {}

  cover(top: NodeData): void {
    // A node has room for one mark, and other work may change the subtree as it finishes.
    for (const { postponed } of subtreeOf(top)) if (postponed !== this) postponed?.finish();
    for (const data of subtreeOf(top)) {
      data.postponed = this;
      // Without its array, the node's `x` and `y` take the slow path, which looks for the mark.
      data.node._positions = undefined;
      this.#covered.push(data);
    }
  }

  finishFor(data: NodeData): void {
    if (this.affects(data.node)) this.finish();
  }

  finish(): void {
    this.top.store?.postponed.delete(this);
    for (const data of this.#covered.splice(0)) {
      if (data.postponed !== this) continue;
      data.postponed = undefined;
      data.node._positions = data.transforms?.positions;
    }
    this.work();
  }
}

/**
 * Puts off work that moves or resizes the nodes in and under `top`, so that many changes need it only once. It runs
 * once, just before the position or size of such a node is read or set, or the node is hit-tested, drawn or given
 * another parent, and at the latest at the end of the scene's update. A repeated call with the same `work` does nothing.
 * @param affects Return false for a node whose own position and size the work leaves alone.
 */
export function postponeWork(
  top: SceneNode,
  work: () => void,
  affects: (node: SceneNode) => boolean = () => true,
): void {
  checkNode('postponeWork', top);
  checkFunction('postponeWork: work', work);
  checkFunction('postponeWork: affects', affects);
  const waiting = top._data.postponed as PostponedWork | undefined;
  if (waiting?.top === top._data && waiting.work === work) return;
  const postponed = new PostponedWork(top._data, work, affects);
  postponed.cover(top._data);
  top._data.store?.postponed.add(postponed);
  top._data.transforms?.markChanged();
}

/** Runs the postponed work that affects a node, if there is any. Call it before reading other results of that work. */
export function finishPostponedWork(node: SceneNode): void {
  checkNode('finishPostponedWork', node);
  node._data.postponed?.finishFor(node._data);
}
