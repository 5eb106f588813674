import { cropTexture } from '../../gl/crop-texture.js';
import type { TextureLike } from '../../gl/texture-region.js';
import type { Color } from '../../math/color.js';
import { type Insets, Rect, type RectLike } from '../../math/rect.js';
import type { Graphics } from '../../renderer/graphics.js';
import { cellsOf, NineSlice } from './nine-slice.js';
import type { SkinPicture } from './skin.js';

/** How a skin's picture is drawn. */
export interface PictureStyle {
  /** The size of a texel, in the widget's units. */
  readonly scale: number;
  readonly tile: boolean;
  readonly tint: Color;
  readonly opacity: number;
}

export const sourceOf = (picture: SkinPicture): TextureLike =>
  picture instanceof NineSlice ? picture._source : picture;

/**
 * Fills a share of an area from the left. A stretched texture is cut off there, so that it does not squash as a bar
 * fills. A nine-slice is drawn narrower, but keeps room for its corners.
 */
export function drawPicture(
  graphics: Graphics,
  picture: SkinPicture,
  { x, y, width, height }: Readonly<RectLike>,
  style: PictureStyle,
  share: number,
): void {
  if (!(width > 0 && height > 0 && share > 0)) return;
  const filled = new Rect(x, y, width * Math.min(1, share), height);
  if (picture instanceof NineSlice) {
    const insets = insetsOf(picture._insets, style.scale);
    filled.width = Math.min(width, Math.max(filled.width, insets.left + insets.right));
    for (const [index, cell] of cellsOf(filled, insets).entries())
      drawPiece(graphics, picture._pieces[index], cell, style);
  } else if (share >= 1 || style.tile) drawPiece(graphics, picture, filled, style);
  else drawPiece(graphics, cropTexture(picture, new Rect(0, 0, picture.width * share, picture.height)), filled, style);
}

function drawPiece(graphics: Graphics, piece: TextureLike | undefined, cell: Rect, style: PictureStyle): void {
  const { center, width, height } = cell;
  if (!piece || width <= 0 || height <= 0) return;
  const { scale, tint, opacity } = style;
  const [tileWidth, tileHeight] = [piece.width * scale, piece.height * scale];
  if (!style.tile || (width === tileWidth && height === tileHeight))
    graphics.drawTexture(piece, center.x, center.y, width, height, tint, opacity);
  else if (isTrimmed(piece)) drawEachTile(graphics, piece, cell, style);
  else graphics.drawTiled(piece, center.x, center.y, width, height, { tileWidth, tileHeight, tint, opacity });
}

/** A trimmed region lacks one of two opposite corners. */
function isTrimmed(piece: TextureLike): boolean {
  const hasTexel = (x: number, y: number): boolean => cropTexture(piece, new Rect(x, y, 1, 1)) !== undefined;
  return !hasTexel(0, 0) || !hasTexel(piece.width - 1, piece.height - 1);
}

/** The shader cannot repeat a region that an atlas has trimmed, so each repeat is a quad. */
function drawEachTile(
  graphics: Graphics,
  piece: TextureLike,
  cell: Rect,
  { scale, tint, opacity }: PictureStyle,
): void {
  for (let y = cell.y; y < cell.top; y += piece.height * scale)
    for (let x = cell.x; x < cell.right; x += piece.width * scale) {
      const width = Math.min(piece.width * scale, cell.right - x);
      const height = Math.min(piece.height * scale, cell.top - y);
      const part = cropTexture(piece, new Rect(0, 0, width / scale, height / scale));
      if (part) graphics.drawTexture(part, x + width / 2, y + height / 2, width, height, tint, opacity);
    }
}

export function insetsOf(padding: number | Readonly<Insets>, scale = 1): Insets {
  const at = (side: keyof Insets): number => scale * (typeof padding === 'number' ? padding : padding[side]);
  return { left: at('left'), right: at('right'), top: at('top'), bottom: at('bottom') };
}
