import type { Texture } from '../../gl/texture.js';
import { TextureRegion } from '../../gl/texture-region.js';
import type { RectLike } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';

/** A rectangle as LDtk measures it: from the top left, with y down. */
export type Box = Readonly<RectLike>;

/** A part of an image, and the box that it fills. */
export interface Quad {
  readonly texture: TextureRegion;
  readonly box: Box;
  /** If it is set, the image repeats at its own size, and one repeat has its top left here. */
  readonly patternOrigin?: Readonly<Vector2>;
}

/** The box that two boxes share, or undefined if it has no area. */
export function overlapOf(first: Box, second: Box): Box | undefined {
  const [x, y] = [Math.max(first.x, second.x), Math.max(first.y, second.y)];
  const width = Math.min(first.x + first.width, second.x + second.width) - x;
  const height = Math.min(first.y + first.height, second.y + second.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The part of `source` that lies inside a texture. Its edges are rounded to binary fractions, which add up exactly. */
export function clipToTexture({ width, height }: Texture, source: Box): Box | undefined {
  const round = (edge: number): number => Math.round(edge * 1024) / 1024;
  const rounded = { x: round(source.x), y: round(source.y), width: round(source.width), height: round(source.height) };
  return overlapOf(rounded, { x: 0, y: 0, width: Math.floor(width), height: Math.floor(height) });
}

/**
 * Stretches `source`, a part of a texture, over `box`. What lies outside the texture or outside `clip` is cut off. The
 * caller mirrors the result as `flips` says.
 */
export function stretchedQuad(
  texture: Texture,
  source: Box,
  box: Box,
  clip = box,
  flips = { flipX: false, flipY: false },
): Quad | undefined {
  const shown = overlapOf(box, clip);
  const kept = shown && clipToTexture(texture, remap(shown, box, source, flips));
  return kept && { texture: regionOf(texture, kept), box: remap(kept, source, box, flips) };
}

/** Fills `box` with repeats of `source`, a part of a texture. */
export function repeatedQuad(texture: Texture, source: Box, box: Box, patternOrigin: Vector2 = box): Quad | undefined {
  const kept = box.width > 0 && box.height > 0 ? clipToTexture(texture, source) : undefined;
  return kept && { texture: regionOf(texture, kept), box, patternOrigin };
}

/** Draws a quad whose box is measured from the point (left, top). */
export function drawQuad(graphics: Graphics, quad: Quad, left: number, top: number, opacity = 1): void {
  const { texture, box, patternOrigin } = quad;
  const [x, y] = [left + box.x + box.width / 2, top - box.y - box.height / 2];
  if (!patternOrigin) return graphics.drawTexture(texture, x, y, box.width, box.height, 0xffffff, opacity);
  const [offsetX, offsetY] = [patternOrigin.x - box.x, box.y + box.height - patternOrigin.y];
  graphics.drawTiled(texture, x, y, box.width, box.height, { offsetX, offsetY, opacity });
}

function regionOf(texture: Texture, area: Box): TextureRegion {
  return new TextureRegion(texture, { ...area, y: texture.height - area.y - area.height });
}

/** The part of `to` that matches a part of `from`. */
function remap(part: Box, from: Box, to: Box, { flipX, flipY }: { flipX: boolean; flipY: boolean }): Box {
  const [scaleX, scaleY] = [to.width / from.width, to.height / from.height];
  const across = flipX ? from.x + from.width - part.x - part.width : part.x - from.x;
  const down = flipY ? from.y + from.height - part.y - part.height : part.y - from.y;
  return {
    x: to.x + across * scaleX,
    y: to.y + down * scaleY,
    width: part.width * scaleX,
    height: part.height * scaleY,
  };
}
