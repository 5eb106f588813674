import type { Color } from '../../math/color.js';
import { distance, type Size, type Vector2 } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { addLateUpdate } from '../base/late-update.js';
import { onEachEnter } from '../base/lifecycle.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import { resolveSkin } from '../base/resolve-skin.js';
import type { SkinPart } from '../base/skin.js';
import { type Theme, themeOf } from '../base/theme.js';
import { themeLength } from '../base/theme-lengths.js';
import { isOperable } from '../focus/semantics.js';
import { type Widget, widgetStateOf } from '../layout/widget.js';
import { skinOf } from '../layout/widget-skin.js';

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

/** A control's skin is pressed for as long as the control has a touch, wherever that is. */
export function controlSkinOf(widget: Widget, part: SkinPart): ResolvedSkin | undefined {
  return skinOf(widget, part, { pressed: widgetStateOf(widget).touch !== undefined });
}

/** The size of a control's skin, or else a square of some control heights. */
export function controlSizeOf(theme: Theme, part: SkinPart, heights: number): Size {
  return resolveSkin(theme, part) ?? { width: heights * theme.controlHeight, height: heights * theme.controlHeight };
}

/** Draws the control's skin, or else a disc, which is half transparent because it lies over the game. */
export function drawDisc(graphics: Graphics, widget: Widget, part: SkinPart, color: Color): void {
  const [theme, box, skin] = [themeOf(widget), localBoundsOf(widget), controlSkinOf(widget, part)];
  if (skin) return skin.draw(graphics, box);
  const { contentOpacity } = widgetStateOf(widget);
  const { x, y } = box.center;
  graphics.drawCircle(x, y, radiusOf(widget), color, 0.5 * contentOpacity);
  graphics.drawRing(x, y, radiusOf(widget), themeLength(theme, 2), theme.text, 0.45 * contentOpacity);
}
