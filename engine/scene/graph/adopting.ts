import { SceneNode } from './scene-node.js';

/**
 * Runs the part of a constructor that adds the caller's `nodes`. If it throws, the nodes are detached again. Call it
 * from a function of its own: beside a closure that lasts, `construct` would keep the nodes alive after their removal.
 */
export function adopting(nodes: readonly (SceneNode | undefined)[], construct: () => void): void {
  const free = nodes.filter((node) => node instanceof SceneNode && !node.parent);
  try {
    construct();
  } catch (error) {
    for (const node of free) if (node?.parent) node.detach();
    throw error;
  }
}
