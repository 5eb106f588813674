import { safeAreaOf } from '../../browser/safe-area.js';
import { checkChoice, checkFinite, checkKeys } from '../../checks/checks.js';
import { type Insets, Rect } from '../../math/rect.js';
import { lerp } from '../../math/scalar.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addLateUpdate } from '../base/late-update.js';
import { checkNode, placeCorner, scaledSize, untilDestroyed } from '../base/node-utils.js';

/**
 * Distances from the edges, in view units. With neither of a pair, the node is centred. With both it stretches, except
 * that a label, whose text decides its size, is centred between them.
 */
export interface PinOptions extends Partial<Insets> {
  /** Whose edges: the safe area's, by default, or the whole view's. */
  area?: 'safe' | 'view';
}

const pins = /* @__PURE__ */ new WeakMap<SceneNode, () => void>();

/** Keeps a node at its distance from the view's edges, whatever the view, the camera and its size do. Returns it. */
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
    placeWithin(node, area === 'safe' ? safeAreaOf(scene.app) : new Rect(0, 0, window.width, window.height), insets);
  };
  place();
  unpin(node);
  // A scene that is attached later places its pins after the nodes' `onEnter`, along with its layouts.
  let joinedAttachedScene = false;
  const stop = untilDestroyed(
    node,
    (scene) => {
      joinedAttachedScene = scene.isAttached;
      return addLateUpdate(scene, 'pins', place);
    },
    { onStart: () => joinedAttachedScene && place() },
  );
  pins.set(node, stop);
  return node;
}

/** Leaves a pinned node where it is. */
export function unpin(node: SceneNode): void {
  pins.get(node)?.();
  pins.delete(node);
}

function placeWithin(node: SceneNode, area: Rect, { left, right, top, bottom }: Partial<Insets>): void {
  const { parent } = node;
  if (!parent) return;
  const low = parent.viewToLocal({ x: area.x + (left ?? 0), y: area.y + (bottom ?? 0) });
  const high = parent.viewToLocal({ x: area.right - (right ?? 0), y: area.top - (top ?? 0) });
  if (!Number.isFinite(low.x + low.y + high.x + high.y)) return; // A parent scaled to nothing has no such place.
  const isResizable = node._isResizable;
  if (left !== undefined && right !== undefined && isResizable)
    node.width = Math.max(0, high.x - low.x) / (Math.abs(node.scaleX) || 1);
  if (bottom !== undefined && top !== undefined && isResizable)
    node.height = Math.max(0, high.y - low.y) / (Math.abs(node.scaleY) || 1);
  const { width, height } = scaledSize(node);
  const share = (start: number | undefined, end: number | undefined): number => {
    if (start === undefined) return end === undefined ? 0.5 : 1;
    return end !== undefined && !isResizable ? 0.5 : 0;
  };
  placeCorner(node, lerp(low.x, high.x - width, share(left, right)), lerp(low.y, high.y - height, share(bottom, top)));
}
