// Scenery that reaches the edges of whatever view is drawing it.
import type { RetainedGraphics, TextureLike } from 'hazel-web';

/** Repeats a texture from the view's left edge to its right. One copy has its bottom left corner at (0, `bottom`). */
export function tileAcross(graphics: RetainedGraphics, texture: TextureLike, bottom: number): void {
  const { x, width } = graphics.visibleRect;
  graphics.drawTiled(texture, x + width / 2, bottom + texture.height / 2, width, texture.height, { offsetX: -x });
}

/** Repeats a texture over all that the view shows below `top`. */
export function tileBelow(graphics: RetainedGraphics, texture: TextureLike, top: number): void {
  const { x, y, width } = graphics.visibleRect;
  if (y < top) graphics.drawTiled(texture, x + width / 2, (y + top) / 2, width, top - y, { offsetX: -x, offsetY: -y });
}

export function fillAbove(graphics: RetainedGraphics, bottom: number, color: number): void {
  const { center, width, top } = graphics.visibleRect;
  if (top > bottom) graphics.drawQuad(center.x, (top + bottom) / 2, width, top - bottom, color);
}

export function fillBelow(graphics: RetainedGraphics, top: number, color: number): void {
  const { center, width, y } = graphics.visibleRect;
  if (y < top) graphics.drawQuad(center.x, (y + top) / 2, width, top - y, color);
}
