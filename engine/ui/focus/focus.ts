import type { Application } from '../../core/application.js';
import type { EngineEvent } from '../../events/event.js';
import { tryCall } from '../../scene/graph/hooks.js';
import type { SceneContext } from '../../scene/graph/node-data.js';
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
  /** Lets the page's focus follow. */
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
  let holder: SceneSemantics | undefined;
  for (const each of semanticScenesOf(app))
    if (each.hasFocus && each.focusStamp > (holder?.focusStamp ?? 0)) holder = each;
  return holder?.focus;
}

export function hasFocus(node: SceneNode): boolean {
  const { scene } = node;
  return scene?.isAttached === true && semanticsByScene.get(scene)?.focus === node && focusedNode(scene.app) === node;
}

/**
 * Gives a node focus and scrolls it into sight. Under a modal layer, it gets focus once that has gone.
 * Returns false if it is in no scene, or is hidden, paused, disabled or not focusable.
 */
export function focusNode(node: SceneNode): boolean {
  checkNode('focusNode', node);
  const { scene } = node;
  const holder = scene && semanticsByScene.get(scene);
  if (!holder || !canFocus(node)) return false;
  if (scene.isAttached && focusedNode(scene.app) !== node) commitDraft(scene.app);
  holder.focus = node;
  holder.focusStamp = ++stamps;
  for (const ancestor of ancestorsOf(node).slice(1)) semanticsOf(ancestor)?._reveal?.(node);
  if (scene.isAttached) announce(scene.app);
  return true;
}

/** Takes focus from whatever has it. In a modal layer, it goes to the first node that can have it. */
export function clearFocus(app: Application): void {
  commitDraft(app);
  for (const each of semanticScenesOf(app)) each.focus = undefined;
  announce(app);
}

/** Has the focused text field, if there is one, keep what is half typed. */
export function commitDraft(app: Application): void {
  const focus = focusedNode(app);
  if (focus) tryCall(focus._data.context as SceneContext, () => semanticsOf(focus)?._editor?.commit());
}

/** The nodes that Tab visits, in its order. */
export function focusOrderOf(scenes: readonly SceneSemantics[]): SceneNode[] {
  return scenes.flatMap((each) => each.inOrder()).filter(canFocus);
}

function announce(app: Application): void {
  appFocusOf(app).onChange?.();
  app.requestFrame();
}
