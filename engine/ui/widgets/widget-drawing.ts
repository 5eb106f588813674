import type { Color } from '../../math/color.js';
import { type Insets, Rect } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';
import type { Graphics, RectStyle } from '../../renderer/graphics.js';
import { alignToTexels, type Label } from '../../scene/nodes/label.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import type { Theme } from '../base/theme.js';
import {
  anchorOnPixels,
  borderWidthOf,
  floorToPixels,
  insetRect,
  paddedSize,
  rectOnPixels,
  roundToPixels,
} from '../base/theme-lengths.js';

/** Gives a widget's label the theme's font, and returns the label's size. */
export function styleLabel(label: Label, theme: Theme, color: Color, opacity: number, fontSize = theme.fontSize): Size {
  label.font = theme.font;
  label.fontSize = fontSize;
  label.color = color;
  label.opacity = opacity;
  alignToTexels(label, theme.pixelSize !== undefined);
  return label;
}

/** As `styleLabel`, for text that lies on a part. The part's skin, if it has one, has the last word. */
export function styleLabelOn(
  skin: ResolvedSkin | undefined,
  label: Label,
  theme: Theme,
  color: Color,
  opacity: number,
): Size {
  return styleLabel(label, theme, skin?.textColor ?? color, skin?.textOpacity ?? opacity);
}

/** The size of a control around its text. `sideRoom` is the total width added when the skin has no padding. */
export function sizeAroundText(skin: ResolvedSkin | undefined, text: Size, theme: Theme, sideRoom: number): Size {
  const { width, height } = skin?.padding
    ? paddedSize(text, skin.padding)
    : { width: text.width + sideRoom, height: text.height + theme.spacing };
  return { width: Math.max(theme.controlHeight, width), height: Math.max(theme.controlHeight, height) };
}

/** Centres a label within a skin's padding, and lowers it while the skin is pressed. */
export function centerLabelOn(skin: ResolvedSkin | undefined, label: Label, theme: Theme, box: Rect): void {
  const { x, y } = insetRect(box, skin?.padding).center;
  anchorOnPixels(theme, box, label, x, y - (skin?.textOffset ?? 0));
}

export function drawBox(graphics: Graphics, box: Rect, color: Color, style: RectStyle): void {
  if (box.width > 0 && box.height > 0 && style.thickness !== 0)
    graphics.drawRect(box.x + box.width / 2, box.y + box.height / 2, box.width, box.height, color, style);
}

/** Draws a box's outline, at the theme's border width. */
export function drawBorder(
  graphics: Graphics,
  box: Rect,
  color: Color,
  theme: Theme,
  style: RectStyle,
  usual = 1,
): void {
  drawBox(graphics, box, color, { ...style, thickness: borderWidthOf(theme, usual) });
}

/** The corner radius of a bar or a knob. It is square in a pixel-art theme, since a curve would be smoothed. */
export const roundEndOf = (theme: Theme, thickness: number): number => (theme.pixelSize ? 0 : thickness / 2);

/** The rectangle of a size around a point of a widget's box. */
export function rectAround(theme: Theme, box: Rect, { x, y }: Readonly<Vector2>, size: Readonly<Size>): Rect {
  const [width, height] = [roundToPixels(theme, size.width), roundToPixels(theme, size.height)];
  return rectOnPixels(theme, box, { x: x - width / 2, y: y - height / 2, width, height });
}

/** A plain knob. */
export interface Knob extends Vector2 {
  readonly radius: number;
  readonly color: Color;
  readonly opacity: number;
}

/** Draws a knob around a point of a widget's box: a skin at its own size, or else a disc, or a square in pixel art. */
export function drawKnob(
  graphics: Graphics,
  skin: ResolvedSkin | undefined,
  theme: Theme,
  box: Rect,
  knob: Knob,
): void {
  const { x, y, radius, color, opacity } = knob;
  const area = rectAround(theme, box, knob, skin ?? { width: 2 * radius, height: 2 * radius });
  if (skin) skin.draw(graphics, area);
  else if (theme.pixelSize) drawBox(graphics, area, color, { opacity });
  else graphics.drawCircle(x, y, radius, color, opacity);
}

/** The skins of a bar, either of which may be missing. */
export type TrackSkins = readonly [track: ResolvedSkin | undefined, fill: ResolvedSkin | undefined];

/** Draws a bar, filled from the left by a fraction from 0 to 1. The fill lies within the track skin's padding. */
export function drawTrack(
  graphics: Graphics,
  track: Rect,
  share: number,
  theme: Theme,
  opacity: number,
  [trackSkin, fillSkin]: TrackSkins,
): void {
  const style = { cornerRadius: trackSkin ? 0 : roundEndOf(theme, track.height), opacity };
  if (trackSkin) trackSkin.draw(graphics, track);
  else drawBox(graphics, track, theme.control, style);
  if (share <= 0) return;
  const room = insetRect(track, trackSkin?.padding);
  const length = Math.max(theme.pixelSize ?? 0, roundToPixels(theme, room.width * share));
  if (fillSkin) fillSkin.draw(graphics, room, length / room.width);
  else
    drawBox(
      graphics,
      new Rect(room.x, room.y, Math.max(2 * style.cornerRadius, length), room.height),
      theme.accent,
      style,
    );
}

/** The space around a row of content on a part: the skin's padding, or else one that follows the theme's spacing. */
export function paddingOf(skin: ResolvedSkin | undefined, theme: Theme): Readonly<Insets> {
  const half = floorToPixels(theme, theme.spacing / 2);
  return skin?.padding ?? { left: theme.spacing, right: theme.spacing, top: half, bottom: half };
}

/** Fills a box with an arrowhead that points down. In a pixel-art theme it is made of rows of pixels. */
export function drawDownArrow(graphics: Graphics, theme: Theme, box: Rect, color: Color, opacity: number): void {
  const { pixelSize } = theme;
  const { x, y, width, height, right, top, center } = box;
  if (!pixelSize) {
    for (const end of [x, right]) graphics.drawLine(end, top, center.x, y, 2, color, opacity, 'round');
    return;
  }
  for (let inset = 0; inset < height; inset += pixelSize)
    drawBox(graphics, new Rect(x + inset, top - inset - pixelSize, width - 2 * inset, pixelSize), color, { opacity });
}
