import type { SceneNode } from './scene-node.js';

const transientNodes = /* @__PURE__ */ new WeakSet<SceneNode>();

/**
 * Keeps a node and its descendants out of scene files and clones, and returns it. Use it on a node that your code will
 * add again, as in `onEnter`.
 */
export function asTransient<Kind extends SceneNode>(node: Kind): Kind {
  transientNodes.add(node);
  return node;
}

export const isTransient = (node: SceneNode): boolean => transientNodes.has(node);
