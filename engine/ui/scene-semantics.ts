import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { SceneNode } from '../scene/scene-node.js';
import { isShown, lineageOf } from './nodes.js';
import { canFocus, semanticsOf } from './semantics.js';

/** One scene's share of the semantic tree, and of focus. */
export class SceneSemantics {
  readonly nodes = new Set<SceneNode>();
  /** Kept while a modal layer covers the scene, which is how focus comes back. */
  focus: SceneNode | undefined;
  /** Of the scenes that input reaches, the one with the highest holds the app's focus. */
  focusStamp = 0;
  /** The node on which an activating key is held. */
  armed: SceneNode | undefined;

  constructor(readonly scene: SceneLayer) {}

  /** Whether its focus is on something that can still have it. */
  get hasFocus(): boolean {
    return this.focus !== undefined && this.nodes.has(this.focus) && canFocus(this.focus);
  }

  /** The nodes that show, each before its children. */
  inOrder(): SceneNode[] {
    return [...this.nodes]
      .filter((node) => semanticsOf(node)?.role !== 'none' && isShown(node))
      .map((node) => ({ node, path: pathOf(node) }))
      .sort((first, second) => comparePaths(first.path, second.path))
      .map(({ node }) => node);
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

function pathOf(node: SceneNode): number[] {
  return lineageOf(node)
    .reverse()
    .map(({ _data: data }) => data.parent?.children?.sorted().indexOf(data) ?? 0);
}

function comparePaths(first: readonly number[], second: readonly number[]): number {
  const fork = first.findIndex((step, depth) => step !== second[depth]);
  return fork < 0 || fork >= second.length ? first.length - second.length : first[fork] - second[fork];
}
