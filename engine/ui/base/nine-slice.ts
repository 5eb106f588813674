import { checkNonNegative, describe } from '../../checks/checks.js';
import { cropTexture } from '../../gl/crop-texture.js';
import { Texture } from '../../gl/texture.js';
import { type TextureLike, TextureRegion } from '../../gl/texture-region.js';
import { type Insets, Rect, type RectLike } from '../../math/rect.js';
import type { Graphics } from '../../renderer/graphics.js';

/** A texture cut into nine pieces, so that it can fill any rectangle while its corners keep their size. */
export class NineSlice {
  /** @internal */
  readonly _source: TextureLike;
  /** @internal */
  readonly _insets: Insets;
  /** @internal In rows from the bottom. A piece that trimming or an inset of 0 leaves empty is undefined. */
  readonly _pieces: (TextureRegion | undefined)[];

  /** @param insets How far the cuts lie from the texture's edges, in pixels. One number serves for all four. */
  constructor(texture: TextureLike, insets: number | Readonly<Insets>) {
    if (!(texture instanceof Texture || texture instanceof TextureRegion))
      throw new TypeError(`NineSlice: expected a Texture or a TextureRegion, but got ${describe(texture)}.`);
    const { left, right, top, bottom } =
      typeof insets === 'number' ? { left: insets, right: insets, top: insets, bottom: insets } : insets;
    this._source = texture;
    this._insets = { left, right, top, bottom };
    for (const [edge, inset] of Object.entries(this._insets)) checkNonNegative(`NineSlice: the ${edge} inset`, inset);
    const { width, height } = texture;
    if (left + right >= width || top + bottom >= height)
      throw new RangeError(`NineSlice: the insets leave no middle in a ${width}x${height} picture. Make them smaller.`);
    this._pieces = cellsOf(new Rect(0, 0, width, height), this._insets).map((cell) => cropTexture(texture, cell));
  }

  /** Fills a rectangle, with a `Renderer2D` or in a retained drawing. The corners shrink if they would not fit. */
  draw(graphics: Graphics, area: Readonly<RectLike>): void {
    for (const [index, { center, width, height }] of cellsOf(area, this._insets).entries()) {
      const piece = this._pieces[index];
      if (piece) graphics.drawTexture(piece, center.x, center.y, width, height);
    }
  }
}

/** The nine rectangles of an area, in rows from the bottom. */
export function cellsOf({ x, y, width, height }: Readonly<RectLike>, { left, right, top, bottom }: Insets): Rect[] {
  const cuts = (start: number, length: number, low: number, high: number): number[] => {
    const fit = Math.min(1, length / (low + high || 1));
    return [start, start + low * fit, start + length - high * fit, start + length];
  };
  const [xs, ys] = [cuts(x, width, left, right), cuts(y, height, bottom, top)];
  return [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((column) => new Rect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])),
  );
}
