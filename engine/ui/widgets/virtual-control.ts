import type { Color } from '../../math/color.js';
import { distance, type Size, type Vector2 } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { addLateUpdate } from '../base/late-update.js';
import { onEachEnter } from '../base/lifecycle.js';
import { themeOf } from '../base/theme.js';
import { isOperable } from '../focus/semantics.js';
import { type Widget, widgetStateOf } from '../layout/widget.js';

/** Keeps a widget's touch from its ancestors, and cancels the press as soon as the widget is hidden or disabled. */
export function captureTouch(widget: Widget): void {
  const state = widgetStateOf(widget);
  onEachEnter(widget, (scene) =>
    addLateUpdate(scene, 'time', () => (isOperable(widget) ? state.preventTakeOver() : state.cancelPress())),
  );
}

export const radiusOf = ({ width, height }: Size): number => Math.min(width, height) / 2;

export function isOnDisc(widget: Widget, point: Readonly<Vector2>): boolean {
  return distance(localBoundsOf(widget).center, point) <= radiusOf(widget);
}

/** Draws the control's disc, half transparent because it lies over the game. */
export function drawDisc(graphics: Graphics, widget: Widget, color: Color): void {
  const { contentOpacity } = widgetStateOf(widget);
  const { x, y } = localBoundsOf(widget).center;
  graphics.drawCircle(x, y, radiusOf(widget), color, 0.5 * contentOpacity);
  graphics.drawRing(x, y, radiusOf(widget), 2, themeOf(widget).text, 0.45 * contentOpacity);
}
