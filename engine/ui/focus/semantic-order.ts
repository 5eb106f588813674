import { compareSiblings } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { isInSubtree } from '../base/node-utils.js';
import type { Semantics } from './semantics.js';

/** A scene's visible nodes that have a role, each before its children, as of one UI version. */
export class SemanticOrder {
  readonly nodes: readonly SceneNode[];
  #indices: Map<SceneNode, number> | undefined;

  constructor(
    readonly scene: SceneLayer,
    semantics: ReadonlyMap<SceneNode, Semantics>,
    readonly version: number,
  ) {
    const branches = branchesTo(semantics.keys());
    const nodes: SceneNode[] = [];
    for (const stack = [scene.root]; stack.length > 0; ) {
      const node = stack.pop() as SceneNode;
      if (!node.visible) continue;
      if ((semantics.get(node)?.role ?? 'none') !== 'none') nodes.push(node);
      for (const child of branches.get(node)?.sort(frontFirst) ?? []) stack.push(child);
    }
    this.nodes = nodes;
  }

  /** The node's index in `nodes`, or -1. */
  indexOf(node: SceneNode): number {
    this.#indices ??= new Map(this.nodes.map((each, index) => [each, index]));
    return this.#indices.get(node) ?? -1;
  }

  /** The nodes in and under one of `nodes`, or under the scene's root. */
  within(top: SceneNode): readonly SceneNode[] {
    const { nodes } = this;
    if (top === this.scene.root) return nodes;
    const start = this.indexOf(top);
    let end = start;
    while (end >= 0 && end < nodes.length && isInSubtree(nodes[end], top)) end++;
    return nodes.slice(start, end);
  }
}

/** Maps each parent to its children that lead to the nodes. Walking only these skips the rest of a big scene. */
function branchesTo(nodes: Iterable<SceneNode>): Map<SceneNode, SceneNode[]> {
  const branches = new Map<SceneNode, SceneNode[]>();
  const reached = new Set<SceneNode>();
  for (let node of nodes) {
    for (let { parent } = node; parent && !reached.has(node); node = parent, parent = node.parent) {
      reached.add(node);
      if (!branches.get(parent)?.push(node)) branches.set(parent, [node]);
    }
  }
  return branches;
}

const frontFirst = (first: SceneNode, second: SceneNode): number => compareSiblings(second, first);
