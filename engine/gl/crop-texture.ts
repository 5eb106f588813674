import type { RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import type { Edges, Texture } from './texture.js';
import { frameOf, type TextureLike, TextureRegion } from './texture-region.js';

/**
 * A part of a texture or of a region, which may be rotated or trimmed. `area` is in pixels, from the bottom left of the
 * upright, untrimmed source. Returns undefined if the area holds none of the source's stored pixels.
 */
export function cropTexture(source: TextureLike, area: Readonly<RectLike>): TextureRegion | undefined {
  const frame = frameOf('cropTexture', source);
  const { rotated } = frame;
  const texture = frame.texture as Texture;
  const [keptLeft, keptBottom, keptRight, keptTop] = toPixels(frame.trim, source);
  const [sheetLeft, sheetBottom, , sheetTop] = toPixels(frame.uv, texture);
  const [left, bottom] = [Math.max(area.x, keptLeft), Math.max(area.y, keptBottom)];
  const width = Math.min(area.x + area.width, keptRight) - left;
  const height = Math.min(area.y + area.height, keptTop) - bottom;
  if (width <= 0 || height <= 0) return undefined;
  const [x, y] = [left - keptLeft, bottom - keptBottom];
  const stored = rotated
    ? { x: sheetLeft + y, y: sheetTop - x - width, width: height, height: width }
    : { x: sheetLeft + x, y: sheetBottom + y, width, height };
  const trim = { x: left - area.x, y: bottom - area.y, width: area.width, height: area.height };
  const isTrimmed =
    left > area.x || bottom > area.y || area.x + area.width > keptRight || area.y + area.height > keptTop;
  return new TextureRegion(texture, stored, isTrimmed ? { rotated, trim } : { rotated });
}

/** A frame stores its edges as fractions of a size. Rounding removes the error of multiplying them back. */
function toPixels(edges: Edges, { width, height }: Size): number[] {
  return edges.map((edge, index) => Math.round(edge * (index % 2 ? height : width) * 1024) / 1024);
}
