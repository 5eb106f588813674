import { safeAreaOf } from '../../browser/safe-area.js';
import { checkChoice, checkFinite, checkKeys } from '../../checks/checks.js';
import { type Insets, Rect } from '../../math/rect.js';
import { lerp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import { Component } from '../../scene/graph/component.js';
import { isResizable } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import type { SceneView } from '../../scene/scene-view.js';
import { addComponent } from '../base/lifecycle.js';
import { checkNode, scaledSize } from '../base/node-utils.js';
import { StepGroup } from '../base/step-group.js';
import { themeOf } from '../base/theme.js';
import { floorToPixels, placeOnPixels } from '../base/theme-lengths.js';
import { placesVersionOf } from '../base/ui-version.js';
import { cropToViewport, mainViewOf, withoutParallax } from '../base/views.js';

/**
 * Distances from the edges, in view units. With neither edge of a pair, the node is centred. With both, the node
 * stretches, except that a label, whose text decides its size, is centred between them.
 */
export interface PinOptions extends Partial<Insets> {
  /** Whether to measure from the safe area, which is the default, or from the whole view. */
  area?: 'safe' | 'view';
}

/** A pin's place depends on its scene's nodes and views, and on the window. */
const pins = /* @__PURE__ */ new StepGroup('pins', (scene) => {
  const { window } = scene.app;
  const safe = scenesWithSafePins.has(scene) ? safeAreaOf(scene.app) : undefined;
  return [placesVersionOf(scene), window.width, window.height, safe?.x, safe?.y, safe?.width, safe?.height].join();
});

/** Asking for the safe area starts to track it, so only these scenes ask. */
const scenesWithSafePins = /* @__PURE__ */ new WeakSet<SceneLayer>();

/** Places its node after each update in which the scene or the window has changed. */
class Pin extends Component {
  readonly #place: () => void;
  #stop: (() => void) | undefined;

  constructor(place: () => void) {
    super();
    this.#place = place;
  }

  override onAddedToScene(scene: SceneLayer): void {
    this.#stop = pins.add(scene, this.#place);
    // This does nothing in a scene that is not attached yet. Its pins are placed after the nodes' `onEnter`.
    this.#place();
  }

  override onRemovedFromScene(): void {
    this.#stop?.();
  }
}

/** Keeps a node at a distance from the view's edges, as the view, the camera or its size changes. Returns the node. */
export function pin<Kind extends SceneNode>(node: Kind, options: PinOptions = {}): Kind {
  checkNode('pin', node);
  checkKeys('pin', options, ['left', 'right', 'top', 'bottom', 'area']);
  const { area = 'safe', ...insets } = options;
  checkChoice('pin: area', area, ['safe', 'view']);
  for (const [edge, inset] of Object.entries(insets)) checkFinite(`pin: ${edge}`, inset ?? 0);
  const place = (): void => {
    const { scene } = node;
    if (!scene?.isAttached) return;
    const { window } = scene.app;
    const view = mainViewOf(node) as SceneView;
    if (area === 'safe') scenesWithSafePins.add(scene);
    const whole = area === 'safe' ? safeAreaOf(scene.app) : new Rect(0, 0, window.width, window.height);
    placeWithin(node, view, cropToViewport(whole, view, window), insets);
  };
  place();
  unpin(node);
  addComponent(node, new Pin(place));
  return node;
}

/** Removes a node's pin, if it has one, and leaves the node where it is. */
export function unpin(node: SceneNode): void {
  if (node instanceof SceneNode) SceneNode.prototype.getComponent.call(node, Pin)?.remove();
}

function placeWithin(
  node: SceneNode,
  view: SceneView,
  area: Rect,
  { left, right, top, bottom }: Partial<Insets>,
): void {
  const { parent } = node;
  if (!parent) return;
  const toParent = (point: Vector2): Vector2 =>
    parent.worldToLocal(withoutParallax(node, view.viewToWorld(point), view));
  const low = toParent({ x: area.x + (left ?? 0), y: area.y + (bottom ?? 0) });
  const high = toParent({ x: area.right - (right ?? 0), y: area.top - (top ?? 0) });
  if (!Number.isFinite(low.x + low.y + high.x + high.y)) return; // The parent's scale is 0.
  const [canStretch, theme] = [isResizable(node), themeOf(node)];
  if (left !== undefined && right !== undefined && canStretch)
    node.width = floorToPixels(theme, Math.max(0, high.x - low.x) / (Math.abs(node.scaleX) || 1));
  if (bottom !== undefined && top !== undefined && canStretch)
    node.height = floorToPixels(theme, Math.max(0, high.y - low.y) / (Math.abs(node.scaleY) || 1));
  const { width, height } = scaledSize(node);
  const share = (start: number | undefined, end: number | undefined): number => {
    if (start === undefined) return end === undefined ? 0.5 : 1;
    return end !== undefined && !canStretch ? 0.5 : 0;
  };
  const [x, y] = [lerp(low.x, high.x - width, share(left, right)), lerp(low.y, high.y - height, share(bottom, top))];
  placeOnPixels(theme, toParent({ x: 0, y: 0 }), node, x, y);
}
