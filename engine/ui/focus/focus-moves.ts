import type { Application } from '../../core/application.js';
import type { KeyEvent } from '../../events/key-events.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { canvasWindowOf } from '../base/app-utils.js';
import { ancestorsOf } from '../base/node-utils.js';
import { appFocusOf, clearFocus, focusedNode, focusNode, focusOrderOf } from './focus.js';
import { entryNodeFor } from './focus-entry.js';
import { neighbourOf } from './navigation.js';
import { type SceneSemantics, semanticScenesOf } from './scene-semantics.js';
import type { SemanticOrder } from './semantic-order.js';
import { canFocus, type Direction, type JumpKey, semanticsOf } from './semantics.js';

/** Moves focus to the next or previous node. Returns false if focus left the app, so that the browser handles the Tab. */
export function tab(app: Application, key: KeyEvent): boolean {
  const state = appFocusOf(app);
  if (state.leftBy === key) return false;
  const step = key.shiftKey ? -1 : 1;
  const focus = focusedNode(app);
  if (focus) prepareMove(focus, key.shiftKey ? 'previous' : 'next');
  const orders = semanticScenesOf(app).map(({ order }) => order);
  if (key.shiftKey) orders.reverse();
  const from = focus && orders.some((order) => order.indexOf(focus) >= 0) ? focus : undefined;
  const isTrapped = [...app.layers].some(({ modal }) => modal);
  const next = focusableAfter(from, orders, step) ?? (isTrapped ? focusableAfter(undefined, orders, step) : undefined);
  if (next) return focusNode(next);
  if (!from) return false;
  state.leftBy = key;
  clearFocus(app);
  canvasWindowOf(app)?.canvas.focus({ preventScroll: true });
  return false;
}

/** The first node after `from`, or from the start, that can take focus. A step of -1 reads each order backwards. */
function focusableAfter(from: SceneNode | undefined, orders: SemanticOrder[], step: number): SceneNode | undefined {
  for (const order of orders.slice(from ? orders.findIndex(({ scene }) => scene === from.scene) : 0)) {
    const { nodes } = order;
    let index = step > 0 ? 0 : nodes.length - 1;
    if (from?.scene === order.scene) index = order.indexOf(from) + step;
    for (; index >= 0 && index < nodes.length; index += step)
      if (canFocus(nodes[index])) return entryNodeFor(nodes[index], from);
  }
  return undefined;
}

/** Adjusts the focused node, or moves focus. Returns false if the direction is left to the game. */
export function moveFocus(sceneSemantics: SceneSemantics, direction: Direction): boolean {
  const { app } = sceneSemantics.scene;
  const from = focusedNode(app);
  if (!from) {
    const [first] = sceneSemantics.isMenu ? focusOrderOf([sceneSemantics]) : [];
    return first !== undefined && focusNode(entryNodeFor(first));
  }
  if (semanticsOf(from)?.onDirection?.(direction)) return true;
  prepareMove(from, direction);
  const scenes = semanticScenesOf(app).filter((each) => each.scene === from.scene || each.isMenu);
  const next = neighbourOf(
    from,
    direction,
    scenes.map(({ order }) => order),
  );
  if (next) focusNode(entryNodeFor(next, from));
  return true;
}

/** Gives a key to the innermost list around the focused node. Returns false if the key is left to the game. */
export function jumpFocus(from: SceneNode, key: JumpKey): boolean {
  const role = semanticsOf(from)?.role;
  // By convention, these keys belong to the value of a slider or a text box.
  if (role === 'slider' || role === 'textbox') return false;
  const list = ancestorsOf(from).find((node) => semanticsOf(node)?._jump !== undefined);
  if (list) semanticsOf(list)?._jump?.(from, key);
  return list !== undefined;
}

function prepareMove(from: SceneNode, move: Direction | 'next' | 'previous'): void {
  for (const ancestor of ancestorsOf(from).slice(1)) semanticsOf(ancestor)?._prepareMove?.(from, move);
}
