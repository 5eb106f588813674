import type { Application } from '../../core/application.js';
import type { KeyEvent } from '../../events/key-events.js';
import { type NodeReference, referenceTo } from '../../scene/graph/node-reference.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addAppSystem, canvasWindowOf } from '../base/app-utils.js';
import { ancestorsOf } from '../base/node-utils.js';
import { appFocusOf, clearFocus, focusedNode, focusNode, focusOrderOf } from './focus.js';
import { fallbackFocus, neighbourOf, type Place, placeOf } from './navigation.js';
import { type SceneSemantics, semanticScenesOf } from './scene-semantics.js';
import { type Direction, isFocusable, isOperable, semanticsOf } from './semantics.js';

/** Moves focus on, or back. Returns false if it left the app instead, so that the browser's own Tab carries on. */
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
export function moveFocus(holder: SceneSemantics, direction: Direction): boolean {
  const { app } = holder.scene;
  const from = focusedNode(app);
  if (!from) {
    const [first] = holder.isMenu ? focusOrderOf([holder]) : [];
    return first !== undefined && focusNode(first);
  }
  if (semanticsOf(from)?.onDirection?.(direction)) return true;
  const reach = semanticScenesOf(app).filter((each) => each.scene === from.scene || each.isMenu);
  const next = neighbourOf(from, direction, focusOrderOf(reach));
  if (next) focusNode(next);
  return true;
}

/** Returns the step that keeps a scene's focus on something real, and gives it to a menu that has just appeared. */
export function createFocusKeeper(holder: SceneSemantics): () => void {
  const { scene, nodes } = holder;
  let wasShown: NodeReference[] = [];
  let knownStamp = 0;
  let place: Place | undefined;
  return () => {
    if (scene.app.layers.isCovered(scene)) return;
    const before = wasShown;
    const isLost = holder.hasLostFocus;
    if (isLost) holder.focus = undefined;
    const shown: SceneNode[] = [];
    for (const node of nodes) if (semanticsOf(node)?.autoFocus && isOperable(node)) shown.push(node);
    wasShown = shown.map(referenceTo);
    // Focus that the game has just placed itself outranks autoFocus.
    const appeared =
      holder.focus && holder.focusStamp !== knownStamp ? [] : shown.filter((_, at) => !before.includes(wasShown[at]));
    if (appeared.length > 0 || (isLost && holder.isMenu) || (scene.modal && !focusedNode(scene.app))) {
      const order = focusOrderOf([holder]);
      const firstIn = (tops: SceneNode[]): SceneNode | undefined =>
        order.find((node) => ancestorsOf(node).some((each) => tops.includes(each)));
      const heir = isLost && place ? fallbackFocus(place, order) : undefined;
      const first = firstIn(appeared) ?? holder.focus ?? heir ?? firstIn(shown) ?? order[0];
      if (first) focusNode(first);
    }
    knownStamp = holder.focusStamp;
    place = holder.focus && placeOf(holder.focus);
    offerTabStop(holder);
  };
}

/** The way back in from the rest of the page. */
function offerTabStop({ scene, nodes }: SceneSemantics): void {
  const canvas = canvasWindowOf(scene.app)?.canvas;
  if (!canvas || canvas.hasAttribute('tabindex') || ![...nodes].some(isFocusable)) return;
  addAppSystem(scene.app, { onClose: () => canvas.removeAttribute('tabindex') });
  canvas.tabIndex = 0;
}
