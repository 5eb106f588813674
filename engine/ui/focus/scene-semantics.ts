import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { isInSubtree, isShown, nodeInScene, weakRefTo } from '../base/node-utils.js';
import { noteUiChange, pollWatches, withoutUiChange } from '../base/ui-version.js';
import { SemanticOrder } from './semantic-order.js';
import { canFocus, type Semantics, semanticsOf } from './semantics.js';

let lastId = 0;

/** One scene's part of the semantic tree, and its focus. */
export class SceneSemantics {
  /** Tells scenes apart without keeping them alive. */
  readonly id = ++lastId;
  /** The scene's nodes that have semantics, in the order that they joined it. */
  readonly nodes = new Map<SceneNode, Semantics>();
  /** Those of them whose `autoFocus` may be true. */
  readonly autoFocusNodes = new Set<SceneNode>();
  /** Those of them that `setSemantics` gave a getter. */
  readonly nodesWithGetters = new Set<SceneNode>();
  /** The text fields that are shown as being edited. */
  readonly editedFields = new Set<SceneNode>();
  /** The nodes that a drag needs, such as its source. A list keeps their rows while they are out of sight. */
  readonly keptNodes = new Set<SceneNode>();
  /** Rises with each move of focus. Among the scenes that input reaches, the highest stamp holds the app's focus. */
  focusStamp = 0;
  /** The node on which an activating key is held. */
  pressedNode: SceneNode | undefined;
  #focus: WeakRef<SceneNode> | undefined;
  #order: SemanticOrder | undefined;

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

  /** The visible nodes that have a role. The result is kept until the scene changes. */
  get order(): SemanticOrder {
    const version = pollWatches(this.scene);
    if (this.#order?.version !== version) this.#order = new SemanticOrder(this.scene, this.nodes, version);
    return this.#order;
  }

  /** Brings up to date the text fields in or under a node that have or had focus. No other field changes by itself. */
  showCarets(top: SceneNode): void {
    const { focus } = this;
    if (focus && semanticsOf(focus)?._editor) this.editedFields.add(focus);
    for (const field of this.editedFields)
      if (isInSubtree(field, top)) withoutUiChange(field, () => semanticsOf(field)?._editor?.showCaret());
  }

  /** Lets go of a node that has left the scene or lost its semantics. */
  delete(node: SceneNode): void {
    for (const collection of [this.nodes, this.autoFocusNodes, this.nodesWithGetters, this.editedFields])
      collection.delete(node);
    if (this.pressedNode === node) this.pressedNode = undefined;
    this.#order = undefined;
    noteUiChange(this.scene.root);
  }

  /** In a menu, a direction starts focus when no node has it. In any other scene, the game gets the direction. */
  get isMenu(): boolean {
    return this.scene.modal || [...this.autoFocusNodes].some((node) => semanticsOf(node)?.autoFocus && isShown(node));
  }
}

export const semanticsByScene = /* @__PURE__ */ new WeakMap<Layer, SceneSemantics>();

/** The app's scenes that have semantics, bottom first. */
export function semanticScenesOf(app: Application, includeCovered = false): SceneSemantics[] {
  return [...app.layers].flatMap((layer) =>
    includeCovered || !app.layers.isCovered(layer) ? (semanticsByScene.get(layer) ?? []) : [],
  );
}
