import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import type { NodeData } from '../../scene/graph/node-data.js';
import { type NodeReference, referenceTo } from '../../scene/graph/node-reference.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { isShown } from '../base/node-utils.js';
import { canFocus, semanticsOf } from './semantics.js';

/** One scene's share of the semantic tree, and of focus. */
export class SceneSemantics {
  readonly nodes = new Set<SceneNode>();
  /** Of the scenes that input reaches, the one with the highest holds the app's focus. */
  focusStamp = 0;
  /** The node on which an activating key is held. */
  armed: SceneNode | undefined;
  #focus: NodeReference | undefined;

  constructor(readonly scene: SceneLayer) {}

  /** Kept while a modal layer covers the scene, which is how focus comes back. */
  get focus(): SceneNode | undefined {
    return this.#focus?.node;
  }

  set focus(node: SceneNode | undefined) {
    this.#focus = node && referenceTo(node);
  }

  /** Whether focus was on a node that has since gone, or can no longer have it. */
  get hasLostFocus(): boolean {
    return this.#focus !== undefined && !this.hasFocus;
  }

  /** Whether its focus is on something that can still have it. */
  get hasFocus(): boolean {
    return this.focus !== undefined && this.nodes.has(this.focus) && canFocus(this.focus);
  }

  /** The nodes that show, each before its children. */
  inOrder(): SceneNode[] {
    const branches = branchesTo(this.nodes);
    const order: SceneNode[] = [];
    for (const stack = [this.scene.root._data]; stack.length > 0; ) {
      const data = stack.pop() as NodeData;
      if (!data.visible) continue;
      if (this.nodes.has(data.node) && semanticsOf(data.node)?.role !== 'none') order.push(data.node);
      for (const child of branches.get(data)?.sort(frontFirst) ?? []) stack.push(child);
    }
    return order;
  }

  /** In a menu, a direction takes focus when nothing has it. Elsewhere it is left to the game. */
  get isMenu(): boolean {
    return this.scene.modal || [...this.nodes].some((node) => semanticsOf(node)?.autoFocus && isShown(node));
  }
}

export const semanticsByScene = /* @__PURE__ */ new WeakMap<Layer, SceneSemantics>();

/** The app's scenes that have semantics, bottom first. */
export function semanticScenesOf(app: Application, includeCovered = false): SceneSemantics[] {
  return [...app.layers].flatMap((layer) =>
    includeCovered || !app.layers.isCovered(layer) ? (semanticsByScene.get(layer) ?? []) : [],
  );
}

/** By parent, the children that lead to the nodes. A walk of these alone passes the rest of a big scene by. */
function branchesTo(nodes: Iterable<SceneNode>): Map<NodeData, NodeData[]> {
  const branches = new Map<NodeData, NodeData[]>();
  const reached = new Set<NodeData>();
  for (const node of nodes) {
    for (let data = node._data; data.parent && !reached.has(data); data = data.parent) {
      reached.add(data);
      if (!branches.get(data.parent)?.push(data)) branches.set(data.parent, [data]);
    }
  }
  return branches;
}

const frontFirst = (first: NodeData, second: NodeData): number =>
  second.zOrder - first.zOrder || second.insertionOrder - first.insertionOrder;
