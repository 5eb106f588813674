import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import { atan2 } from '../../math/trigonometry.js';
import { magnitude, type Vector2 } from '../../math/vector.js';
import { listenersOf } from '../../scene/graph/listener.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import type { SceneView } from '../../scene/scene-view.js';
import { setTheme, themeOf } from './theme.js';
import { seeingViewOf } from './views.js';

/**
 * An overlay for what floats above a node of another scene: a drag's preview, a tooltip or a pop-up list. No clip, camera
 * or filter of that scene applies here. The world's units are view units, and the theme is the node's.
 */
export class FloatingLayer extends SceneLayer {
  constructor(name: string, owner: SceneNode, modal = false) {
    super({ name, modal });
    setTheme(this.root, themeOf(owner));
  }
}

/** Returns a new parent for a node that is only to be looked at. It pauses a node that could otherwise take input. */
export function holdInert(node: SceneNode): SceneNode {
  const takesInput = (each: SceneNode): boolean => listenersOf(each).length > 0;
  const holder = new SceneNode({ paused: takesInput(node) || node.findAll(takesInput).length > 0 });
  holder.addChild(node);
  return holder;
}

/** The scale and rotation with which a view shows a node. A mirrored node has a negative `scaleY`. */
export function viewPoseOf(
  node: SceneNode,
  view: SceneView | undefined = seeingViewOf(node),
): { scaleX: number; scaleY: number; rotation: number } {
  const toView = (x: number, y: number): Vector2 => view?.worldToView(node.localToWorld({ x, y })) ?? { x, y };
  const [origin, right, up] = [toView(0, 0), toView(1, 0), toView(0, 1)];
  const [a, b, c, d] = [right.x - origin.x, right.y - origin.y, up.x - origin.x, up.y - origin.y];
  // Rounding keeps a scale of 1 exact, wherever the node lies.
  const round = (value: number): number => Math.round(value * 1e6) / 1e6;
  const scaleX = magnitude(a, b);
  return { scaleX: round(scaleX), scaleY: round((a * d - b * c) / (scaleX || 1)), rotation: round(atan2(b, a)) };
}

/** The scenes that input would reach but for one floating layer, top first. */
export function reachableScenes(app: Application, own: Layer): SceneLayer[] {
  const layers = [...app.layers].filter((layer) => layer !== own).reverse();
  const modal = layers.findIndex((layer) => layer.modal);
  return layers
    .slice(0, modal < 0 ? undefined : modal + 1)
    .filter((layer): layer is SceneLayer => layer instanceof SceneLayer && !(layer instanceof FloatingLayer));
}
