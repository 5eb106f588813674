import type { Application } from '../../core/application.js';
import type { KeyEvent } from '../../events/key-events.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addAppSystem, canvasWindowOf } from '../base/app-utils.js';
import { ancestorsOf, weakRefTo } from '../base/node-utils.js';
import { appFocusOf, clearFocus, focusedNode, focusNode, focusOrderOf } from './focus.js';
import { fallbackFocus, neighbourOf, type Place, placeOf } from './navigation.js';
import { type SceneSemantics, semanticScenesOf } from './scene-semantics.js';
import { type Direction, isFocusable, isOperable, semanticsOf } from './semantics.js';

/** Moves focus to the next or previous node. Returns false if focus left the app, so that the browser handles the Tab. */
export function tab(app: Application, key: KeyEvent): boolean {
  const state = appFocusOf(app);
  if (state.leftBy === key) return false;
  const order = focusOrderOf(semanticScenesOf(app));
  const at = order.indexOf(focusedNode(app) as SceneNode);
  const isTrapped = [...app.layers].some(({ modal }) => modal);
  const index = at < 0 ? (key.shiftKey ? order.length - 1 : 0) : at + (key.shiftKey ? -1 : 1);
  const next = isTrapped ? order.at(index % order.length) : order[index];
  if (next) return focusNode(next);
  if (at < 0) return false;
  state.leftBy = key;
  clearFocus(app);
  canvasWindowOf(app)?.canvas.focus({ preventScroll: true });
  return false;
}

/** Adjusts the focused node, or moves focus. Returns false if the direction is left to the game. */
export function moveFocus(sceneSemantics: SceneSemantics, direction: Direction): boolean {
  const { app } = sceneSemantics.scene;
  const from = focusedNode(app);
  if (!from) {
    const [first] = sceneSemantics.isMenu ? focusOrderOf([sceneSemantics]) : [];
    return first !== undefined && focusNode(first);
  }
  if (semanticsOf(from)?.onDirection?.(direction)) return true;
  const scenes = semanticScenesOf(app).filter((each) => each.scene === from.scene || each.isMenu);
  const next = neighbourOf(from, direction, focusOrderOf(scenes));
  if (next) focusNode(next);
  return true;
}

/** Returns the late update that moves focus off a node that has lost it, and onto a menu that has just appeared. */
export function createFocusKeeper(sceneSemantics: SceneSemantics): () => void {
  const { scene, nodes } = sceneSemantics;
  let wasShown: WeakRef<SceneNode>[] = [];
  let knownStamp = 0;
  let place: Place | undefined;
  return () => {
    if (scene.app.layers.isCovered(scene)) return;
    const before = wasShown;
    const isLost = sceneSemantics.hasLostFocus;
    if (isLost) sceneSemantics.focus = undefined;
    const shown: SceneNode[] = [];
    for (const entry of nodes) if (entry[1].autoFocus && isOperable(entry[0])) shown.push(entry[0]);
    wasShown = shown.map(weakRefTo);
    // Focus that the game has just placed itself outranks autoFocus.
    const appeared =
      sceneSemantics.focus && sceneSemantics.focusStamp !== knownStamp
        ? []
        : shown.filter((_, at) => !before.includes(wasShown[at]));
    if (appeared.length > 0 || (isLost && sceneSemantics.isMenu) || (scene.modal && !focusedNode(scene.app))) {
      const order = focusOrderOf([sceneSemantics]);
      const firstIn = (tops: SceneNode[]): SceneNode | undefined =>
        order.find((node) => ancestorsOf(node).some((each) => tops.includes(each)));
      const fallback = isLost && place ? fallbackFocus(place, order) : undefined;
      const first = firstIn(appeared) ?? sceneSemantics.focus ?? fallback ?? firstIn(shown) ?? order[0];
      if (first) focusNode(first);
    }
    knownStamp = sceneSemantics.focusStamp;
    place = sceneSemantics.focus && placeOf(sceneSemantics.focus);
    offerTabStop(sceneSemantics);
  };
}

/** Makes the canvas a tab stop, so that focus can come in from the rest of the page. */
function offerTabStop({ scene, nodes }: SceneSemantics): void {
  const canvas = canvasWindowOf(scene.app)?.canvas;
  if (!canvas || canvas.hasAttribute('tabindex') || ![...nodes.keys()].some(isFocusable)) return;
  addAppSystem(scene.app, { onClose: () => canvas.removeAttribute('tabindex') });
  canvas.tabIndex = 0;
}
