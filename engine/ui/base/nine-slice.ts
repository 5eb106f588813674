import { checkNonNegative } from '../../checks/checks.js';
import type { Edges, Texture } from '../../gl/texture.js';
import { frameOf, type TextureLike, TextureRegion } from '../../gl/texture-region.js';
import { type Insets, Rect, type RectLike } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';

/** A picture cut in nine, so that it can fill any rectangle while its corners keep their size. */
export class NineSlice {
  readonly #insets: Insets;
  /** In rows from the bottom. A piece that trimming or an inset of 0 leaves empty is missing. */
  readonly #pieces: (TextureRegion | undefined)[];

  /** @param insets How far the cuts lie from the picture's edges. One number serves for all four. */
  constructor(picture: TextureLike, insets: number | Readonly<Insets>) {
    frameOf('NineSlice', picture);
    const { left, right, top, bottom } =
      typeof insets === 'number' ? { left: insets, right: insets, top: insets, bottom: insets } : insets;
    this.#insets = { left, right, top, bottom };
    for (const [edge, inset] of Object.entries(this.#insets)) checkNonNegative(`NineSlice: the ${edge} inset`, inset);
    const { width, height } = picture;
    if (left + right >= width || top + bottom >= height)
      throw new RangeError(`NineSlice: the insets leave no middle in a ${width}x${height} picture. Make them smaller.`);
    this.#pieces = cellsOf(new Rect(0, 0, width, height), this.#insets).map((cell) => pieceOf(picture, cell));
  }

  /** Fills a rectangle. If that is too small for the corners, they shrink. */
  draw(renderer: Renderer2D, area: Readonly<RectLike>): void {
    for (const [index, { center, width, height }] of cellsOf(area, this.#insets).entries()) {
      const piece = this.#pieces[index];
      if (piece) renderer.drawTexture(piece, center.x, center.y, width, height);
    }
  }
}

function cellsOf({ x, y, width, height }: Readonly<RectLike>, { left, right, top, bottom }: Insets): Rect[] {
  const cuts = (start: number, length: number, low: number, high: number): number[] => {
    const fit = Math.min(1, length / (low + high || 1));
    return [start, start + low * fit, start + length - high * fit, start + length];
  };
  const [xs, ys] = [cuts(x, width, left, right), cuts(y, height, bottom, top)];
  return [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((column) => new Rect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])),
  );
}

/** A cell of the upright, untrimmed picture, as a region of its texture. */
function pieceOf(picture: TextureLike, cell: Rect): TextureRegion | undefined {
  const { uv, trim, rotated } = picture._frame;
  const texture = picture._frame.texture as Texture;
  // The frame keeps shares, and this undoes the rounding of getting pixels back from them.
  const pixels = (edges: Edges, { width, height }: Size): number[] =>
    edges.map((edge, at) => Math.round(edge * (at % 2 ? height : width) * 1024) / 1024);
  const [keptLeft, keptBottom, keptRight, keptTop] = pixels(trim, picture);
  const [sheetLeft, sheetBottom, , sheetTop] = pixels(uv, texture);
  const [left, bottom] = [Math.max(cell.x, keptLeft), Math.max(cell.y, keptBottom)];
  const [width, height] = [Math.min(cell.right, keptRight) - left, Math.min(cell.top, keptTop) - bottom];
  if (width <= 0 || height <= 0) return undefined;
  const [x, y] = [left - keptLeft, bottom - keptBottom];
  const area = rotated
    ? new Rect(sheetLeft + y, sheetTop - x - width, height, width)
    : new Rect(sheetLeft + x, sheetBottom + y, width, height);
  return new TextureRegion(texture, area, {
    rotated,
    trim: new Rect(left - cell.x, bottom - cell.y, cell.width, cell.height),
  });
}
