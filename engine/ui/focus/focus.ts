import type { Application } from '../../core/application.js';
import type { EngineEvent } from '../../events/event.js';
import { callGuarded } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { ancestorsOf, checkNode } from '../base/node-utils.js';
import { type SceneSemantics, semanticScenesOf, semanticsByScene } from './scene-semantics.js';
import { canFocus, semanticsOf } from './semantics.js';

/** What an app's scenes share about focus. */
export interface AppFocus {
  /** The ring hides once a pointer is used, and shows again with a key or a pad. */
  showsRing: boolean;
  /** The Tab that last took focus out of the app, so that no lower scene takes it back in. */
  leftBy?: EngineEvent;
  /** Called when focus moves, so that the page's focus can follow. */
  onChange?: () => void;
}

const apps = /* @__PURE__ */ new WeakMap<Application, AppFocus>();

/** Counts moves of focus. Only the order of the numbers matters, so apps can share it. */
let stamps = 0;

export function appFocusOf(app: Application): AppFocus {
  const state = apps.get(app) ?? { showsRing: true };
  apps.set(app, state);
  return state;
}

/** The node that keys and pads operate, if any. */
export function focusedNode(app: Application): SceneNode | undefined {
  let sceneSemantics: SceneSemantics | undefined;
  for (const each of semanticScenesOf(app))
    if (each.hasFocus && each.focusStamp > (sceneSemantics?.focusStamp ?? 0)) sceneSemantics = each;
  return sceneSemantics?.focus;
}

export function hasFocus(node: SceneNode): boolean {
  const { scene } = node;
  return scene?.isAttached === true && semanticsByScene.get(scene)?.focus === node && focusedNode(scene.app) === node;
}

/**
 * Gives a node focus and scrolls it into sight. Under a modal layer, the node gets focus when that layer leaves.
 * Returns false if the node is in no scene, or is hidden, paused, disabled or not focusable.
 */
export function focusNode(node: SceneNode): boolean {
  checkNode('focusNode', node);
  const { scene } = node;
  const sceneSemantics = scene && semanticsByScene.get(scene);
  if (!sceneSemantics || !canFocus(node)) return false;
  if (scene.isAttached && focusedNode(scene.app) !== node) commitComposition(scene.app);
  sceneSemantics.focus = node;
  sceneSemantics.focusStamp = ++stamps;
  for (const ancestor of ancestorsOf(node).slice(1)) semanticsOf(ancestor)?._reveal?.(node);
  if (scene.isAttached) notifyFocusChanged(scene.app);
  return true;
}

/** Takes focus from the focused node. In a modal layer, focus then goes to the first focusable node. */
export function clearFocus(app: Application): void {
  commitComposition(app);
  for (const each of semanticScenesOf(app)) each.focus = undefined;
  notifyFocusChanged(app);
}

/** Makes the focused text field, if any, accept its input method's unfinished text. */
export function commitComposition(app: Application): void {
  const focus = focusedNode(app);
  if (focus?.scene) callGuarded(focus.scene, () => semanticsOf(focus)?._editor?.commit());
}

/** The nodes that Tab visits, in order. */
export function focusOrderOf(scenes: readonly SceneSemantics[]): SceneNode[] {
  return scenes.flatMap((each) => each.order.nodes).filter(canFocus);
}

function notifyFocusChanged(app: Application): void {
  appFocusOf(app).onChange?.();
  app.requestFrame();
}
