import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import { compareSiblings } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { isShown, nodeInScene, weakRefTo } from '../base/node-utils.js';
import { canFocus, type Semantics } from './semantics.js';

/** One scene's part of the semantic tree, and its focus. */
export class SceneSemantics {
  /** The scene's nodes that have semantics, in the order that they joined it. */
  readonly nodes = new Map<SceneNode, Semantics>();
  /** Rises with each move of focus. Among the scenes that input reaches, the highest stamp holds the app's focus. */
  focusStamp = 0;
  /** The node on which an activating key is held. */
  pressedNode: SceneNode | undefined;
  #focus: WeakRef<SceneNode> | undefined;

  constructor(readonly scene: SceneLayer) {}

  /** The focused node. It is kept while a modal layer covers the scene, so that focus comes back afterwards. */
  get focus(): SceneNode | undefined {
    return nodeInScene(this.#focus);
  }

  set focus(node: SceneNode | undefined) {
    this.#focus = node && weakRefTo(node);
  }

  /** Whether the focused node has been removed, or can no longer have focus. */
  get hasLostFocus(): boolean {
    return this.#focus !== undefined && !this.hasFocus;
  }

  /** Whether the scene has a focused node that can still have focus. */
  get hasFocus(): boolean {
    return this.focus !== undefined && this.nodes.has(this.focus) && canFocus(this.focus);
  }

  /** The visible nodes that have a role, each before its children. */
  inOrder(): SceneNode[] {
    const branches = branchesTo(this.nodes.keys());
    const order: SceneNode[] = [];
    for (const stack = [this.scene.root]; stack.length > 0; ) {
      const node = stack.pop() as SceneNode;
      if (!node.visible) continue;
      if ((this.nodes.get(node)?.role ?? 'none') !== 'none') order.push(node);
      for (const child of branches.get(node)?.sort(frontFirst) ?? []) stack.push(child);
    }
    return order;
  }

  /** In a menu, a direction starts focus when no node has it. In any other scene, the game gets the direction. */
  get isMenu(): boolean {
    return this.scene.modal || [...this.nodes].some(([node, { autoFocus }]) => autoFocus && isShown(node));
  }
}

export const semanticsByScene = /* @__PURE__ */ new WeakMap<Layer, SceneSemantics>();

/** The app's scenes that have semantics, bottom first. */
export function semanticScenesOf(app: Application, includeCovered = false): SceneSemantics[] {
  return [...app.layers].flatMap((layer) =>
    includeCovered || !app.layers.isCovered(layer) ? (semanticsByScene.get(layer) ?? []) : [],
  );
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
