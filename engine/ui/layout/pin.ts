import { safeAreaOf } from '../../browser/safe-area.js';
import { checkChoice, checkFinite, checkKeys } from '../../checks/checks.js';
import { type Insets, Rect } from '../../math/rect.js';
import { Component } from '../../scene/graph/component.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import type { SceneView } from '../../scene/scene-view.js';
import { addComponent } from '../base/lifecycle.js';
import { checkNode } from '../base/node-utils.js';
import { StepGroup } from '../base/step-group.js';
import { placesVersionOf } from '../base/ui-version.js';
import { cropToViewport, mainViewOf, withoutParallax } from '../base/views.js';
import { placeWithin } from './pin-placement.js';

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
export class Pin extends Component {
  readonly options: Readonly<PinOptions>;
  readonly #place: () => void;
  #stop: (() => void) | undefined;

  constructor(options: PinOptions, place: () => void) {
    super();
    this.options = options;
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
    placeWithin(node, cropToViewport(whole, view, window), insets, (point) =>
      withoutParallax(node, view.viewToWorld(point), view),
    );
  };
  place();
  unpin(node);
  addComponent(node, new Pin({ ...insets, area }, place));
  return node;
}

/** Removes a node's pin, if it has one, and leaves the node where it is. */
export function unpin(node: SceneNode): void {
  if (node instanceof SceneNode) SceneNode.prototype.getComponent.call(node, Pin)?.remove();
}
