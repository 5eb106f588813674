import { Rect } from '../../math/rect.js';
import type { Graphics } from '../../renderer/graphics.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { type DrawNode, retainOnDraw } from '../../scene/nodes/draw-node.js';
import { resolveSkin } from '../base/resolve-skin.js';
import { type Theme, themeOf } from '../base/theme.js';
import { rectOnPixels, roundToPixels, themeLength } from '../base/theme-lengths.js';
import { isDisabled } from '../focus/semantics.js';
import type { ScrollAxis } from './scroll-axis.js';
import { drawBox, roundEndOf } from './widget-drawing.js';

const THICKNESS = 4;
const OPACITY = 0.6;

/** A skinned bar is as thick as its picture's shorter side, so that one picture serves both axes. */
export function scrollBarThicknessOf(theme: Theme): number {
  const skin = resolveSkin(theme, 'scrollTrack') ?? resolveSkin(theme, 'scrollThumb');
  return skin ? Math.min(skin.width, skin.height) : Math.max(themeLength(theme, THICKNESS), 2 * (theme.pixelSize ?? 0));
}

/** The room to keep free for a bar. A skinned track lies beside the content, and any other bar over it. */
export const scrollGutterOf = (theme: Theme): number => (theme.skins?.scrollTrack ? scrollBarThicknessOf(theme) : 0);

/** Makes `overlay`, which has the rectangle of the node that scrolls, draw the bars of the two axes. */
export function drawScrollBarsOn(overlay: DrawNode, x: ScrollAxis, y: ScrollAxis): void {
  let drawn: { theme: Theme; versions: number; disabled: boolean } | undefined;
  const onDraw = (graphics: Graphics): void => {
    drawBar(graphics, overlay, x, false);
    drawBar(graphics, overlay, y, true);
  };
  const isStale = (): boolean => {
    const theme = themeOf(overlay);
    const versions = x.version + y.version;
    const disabled = theme.skins !== undefined && isDisabled(overlay);
    if (drawn?.theme === theme && drawn.versions === versions && drawn.disabled === disabled) return false;
    drawn = { theme, versions, disabled };
    return true;
  };
  overlay.onDraw = onDraw;
  retainOnDraw(overlay, onDraw, { isStale });
}

function drawBar(graphics: Graphics, overlay: SceneNode, axis: ScrollAxis, isVertical: boolean): void {
  if (axis.limit === 0) return;
  const [theme, box, state] = [themeOf(overlay), localBoundsOf(overlay), { disabled: isDisabled(overlay) }];
  const [trackSkin, thumbSkin] = [resolveSkin(theme, 'scrollTrack', state), resolveSkin(theme, 'scrollThumb', state)];
  const thickness = scrollBarThicknessOf(theme);
  const room = isVertical ? box.height : box.width;
  const partAt = (start: number, length: number): Rect =>
    isVertical
      ? new Rect(box.right - thickness, box.top - start - length, thickness, length)
      : new Rect(box.x + start, box.y, length, thickness);
  trackSkin?.draw(graphics, partAt(0, room));
  // A thumb is never shorter than its picture, whose ends would be squashed.
  const least = thumbSkin ? Math.min(room, isVertical ? thumbSkin.height : thumbSkin.width) : 0;
  const length = roundToPixels(theme, Math.max(least, axis.thumbLength(room)));
  const start = roundToPixels(theme, ((room - length) * axis.offset) / axis.limit);
  const thumb = rectOnPixels(theme, box, partAt(start, length));
  if (thumbSkin) thumbSkin.draw(graphics, thumb);
  else drawBox(graphics, thumb, theme.mutedText, { cornerRadius: roundEndOf(theme, thickness), opacity: OPACITY });
}
