import type { Color } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { Graphics, RectStyle } from '../../renderer/graphics.js';
import type { Label } from '../../scene/nodes/label.js';
import type { Theme } from '../base/theme.js';

/** Gives a widget's label the theme's font, and returns the label's size. */
export function styleLabel(label: Label, theme: Theme, color: Color, opacity: number, scale = 1): Size {
  label.font = theme.font;
  label.fontSize = theme.fontSize * scale;
  label.color = color;
  label.opacity = opacity;
  return label;
}

export function drawBox(graphics: Graphics, box: Rect, color: Color, style: RectStyle): void {
  if (box.width > 0 && box.height > 0)
    graphics.drawRect(box.x + box.width / 2, box.y + box.height / 2, box.width, box.height, color, style);
}

/** Draws a rounded bar, filled from the left by a fraction from 0 to 1. */
export function drawTrack(graphics: Graphics, track: Rect, share: number, theme: Theme, opacity: number): void {
  const style = { cornerRadius: track.height / 2, opacity };
  drawBox(graphics, track, theme.control, style);
  if (share > 0)
    drawBox(
      graphics,
      new Rect(track.x, track.y, Math.max(track.height, track.width * share), track.height),
      theme.accent,
      style,
    );
}
