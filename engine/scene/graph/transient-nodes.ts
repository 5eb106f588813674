import type { SceneNode } from './scene-node.js';

const transientNodes = /* @__PURE__ */ new WeakSet<SceneNode>();

/** Keeps a node out of scene files and clones, because the code that adds it will add it again. Returns the node. */
export function asTransient<Kind extends SceneNode>(node: Kind): Kind {
  transientNodes.add(node);
  return node;
}

export const isTransient = (node: SceneNode): boolean => transientNodes.has(node);
