import { checkPositive, describe, warnOfUnknownKeys } from '../checks/checks.js';
import type { RectLike } from '../math/rect.js';
import { BatchCacheEntry } from './batch-cache-entry.js';
import { type Edges, Texture, TextureFrame, WHOLE } from './texture.js';

/** How a packed atlas stores a frame. */
export interface TextureRegionOptions {
  /** Whether the image is stored turned a quarter clockwise. The region is drawn upright. */
  rotated?: boolean;
  /** For an image whose clear margins were cut off: the full image's size, and the stored part's position within it. */
  trim?: RectLike;
}

/** A part of a texture. Drawing a region never shows the pixels around it. */
export class TextureRegion extends BatchCacheEntry {
  /** The texture that the region is a part of. */
  readonly texture: Texture;
  /** The upright width before any trimming, in the texture's units. */
  readonly width: number;
  /** The upright height before any trimming, in the texture's units. */
  readonly height: number;
  /** @internal */
  readonly _frame: TextureFrame;

  /** @param area The part of the texture to show, measured from the texture's bottom left. */
  constructor(texture: Texture, area: Readonly<RectLike>, options: TextureRegionOptions = {}) {
    super();
    const { rotated = false, trim } = options;
    warnOfUnknownKeys('TextureRegion', options, ['rotated', 'trim']);
    if (!(texture instanceof Texture))
      throw new TypeError(`TextureRegion: expected a Texture, but got ${describe(texture)}.`);
    frameOf('TextureRegion', texture); // This throws for a texture of integers.
    const { x, y, width, height } = area;
    checkPositive('TextureRegion: width', width);
    checkPositive('TextureRegion: height', height);
    if (!(x >= 0 && y >= 0 && x + width <= texture.width && y + height <= texture.height)) {
      throw new RangeError(
        `TextureRegion: ${width}x${height} at (${x}, ${y}) lies outside the ${texture.width}x${texture.height} texture.`,
      );
    }
    const upright = rotated ? { width: height, height: width } : { width, height };
    this.texture = texture;
    this.width = trim?.width ?? upright.width;
    this.height = trim?.height ?? upright.height;
    const covered = trim ? edgesOf({ ...trim, ...upright }, trim.width, trim.height) : WHOLE;
    this._frame = new TextureFrame(texture, edgesOf(area, texture.width, texture.height), covered, rotated);
  }
}

/** A whole texture or a region of one. Either can be drawn. */
export type TextureLike = Texture | TextureRegion;

/**
 * Cuts a sheet into cells of one size, in reading order: left to right from the top row down. The sizes, `margin` and
 * `spacing` are in the texture's units, and the last two are 0 by default.
 */
export function sliceTexture(
  texture: Texture,
  cellWidth: number,
  cellHeight: number,
  options: { margin?: number; spacing?: number } = {},
): TextureRegion[] {
  const { margin = 0, spacing = 0 } = options;
  warnOfUnknownKeys('sliceTexture', options, ['margin', 'spacing']);
  const stepX = checkPositive('sliceTexture: cellWidth plus spacing', cellWidth + spacing);
  const stepY = checkPositive('sliceTexture: cellHeight plus spacing', cellHeight + spacing);
  const regions: TextureRegion[] = [];
  for (let y = texture.height - margin - cellHeight; y >= 0; y -= stepY) {
    for (let x = margin; x + cellWidth <= texture.width; x += stepX) {
      regions.push(new TextureRegion(texture, { x, y, width: cellWidth, height: cellHeight }));
    }
  }
  return regions;
}

/** @internal Returns the texture's frame, or throws an error that names `call`. */
export function frameOf(call: string, texture: { readonly _frame: TextureFrame }): TextureFrame {
  if (texture?._frame) return texture._frame;
  throw new TypeError(`${call}: expected a Texture or a TextureRegion, but got ${describe(texture)}.`);
}

function edgesOf({ x, y, width, height }: Readonly<RectLike>, fullWidth: number, fullHeight: number): Edges {
  return [x / fullWidth, y / fullHeight, (x + width) / fullWidth, (y + height) / fullHeight];
}
