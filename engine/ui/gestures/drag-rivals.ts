// What the listeners that compete for a dragging finger share.

import { distance } from '../../math/vector.js';
import type { Listener } from '../../scene/graph/listener.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import { themeOf } from '../base/theme.js';
import { themeLength } from '../base/theme-lengths.js';

/** How far a finger may move and still be a tap or a long press, in view units. */
const SLOP = 10;
export const LONG_PRESS_SECONDS = 0.5;

/** A listener that may turn a touch into a drag. */
export interface DraggingListener extends Listener {
  /** Whether the touch, as it is now, would start the listener's drag. */
  _wouldDrag?(press: ScenePress): boolean;
  /** A finger that the listener claims or intercepts has become a long press. Returns whether the listener took it. */
  _takeLongPress?(press: ScenePress, hasTooltip: boolean): boolean;
}

/** Whether a claimant would drag. An ancestor's listener then leaves the touch alone. */
export function hasInnerDrag(press: ScenePress): boolean {
  return press.claimants.some((inner: DraggingListener) => inner._wouldDrag?.(press));
}

/** The slop of touches on a node. It is smaller in a pixel-art theme. */
export const slopOf = (node: SceneNode): number => themeLength(themeOf(node), SLOP);

export const isPastSlop = ({ touch }: ScenePress, node: SceneNode): boolean =>
  distance(touch, touch.start) > slopOf(node);
