import type { RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import type { Edges, Texture } from './texture.js';
import { frameOf, type TextureLike, TextureRegion } from './texture-region.js';

/**
 * A part of a texture or of a region, which may be rotated or trimmed. `area` is in view units, from the bottom left of the
 * upright, untrimmed source. Returns undefined if the area holds none of the source's stored pixels.
 */
export function cropTexture(source: TextureLike, area: Readonly<RectLike>): TextureRegion | undefined {
  const frame = frameOf('cropTexture', source);
  const { rotated } = frame;
  const texture = frame.texture as Texture;
  const [keptLeft, keptBottom, keptRight, keptTop] = toPixels(frame.trim, source);
  const [sheetLeft, sheetBottom, sheetRight, sheetTop] = toPixels(frame.uv, texture);
  const [left, bottom] = [Math.max(area.x, keptLeft), Math.max(area.y, keptBottom)];
  const keptWidth = Math.min(area.x + area.width, keptRight) - left;
  const keptHeight = Math.min(area.y + area.height, keptTop) - bottom;
  if (keptWidth <= 0 || keptHeight <= 0) return undefined;
  // In an atlas with a `resolution`, a view unit is not one pixel of the texture.
  const scale = (rotated ? sheetTop - sheetBottom : sheetRight - sheetLeft) / (keptRight - keptLeft);
  const inPixels = (...units: number[]): number[] => units.map((each) => each * scale);
  const [x, y, width, height] = inPixels(left - keptLeft, bottom - keptBottom, keptWidth, keptHeight);
  const stored = rotated
    ? { x: sheetLeft + y, y: Math.max(sheetTop - x - width, 0), width: height, height: width }
    : { x: sheetLeft + x, y: sheetBottom + y, width, height };
  // Rounding must not move an edge out of the texture.
  stored.width = Math.min(stored.width, texture.width - stored.x);
  stored.height = Math.min(stored.height, texture.height - stored.y);
  const [trimX, trimY, fullWidth, fullHeight] = inPixels(left - area.x, bottom - area.y, area.width, area.height);
  const trim = { x: trimX, y: trimY, width: fullWidth, height: fullHeight };
  const isTrimmed =
    left > area.x || bottom > area.y || area.x + area.width > keptRight || area.y + area.height > keptTop;
  const region = new TextureRegion(texture, stored, isTrimmed ? { rotated, trim } : { rotated });
  return Object.assign(region, { width: area.width, height: area.height });
}

/** A frame stores its edges as fractions of a size. Rounding removes the error of multiplying them back. */
function toPixels(edges: Edges, { width, height }: Size): number[] {
  return edges.map((edge, index) => Math.round(edge * (index % 2 ? height : width) * 1024) / 1024);
}
