import {
  checkFinite,
  checkInteger,
  checkKeys,
  checkNonNegative,
  describe,
  throwInvalidNumber,
} from '../../checks/checks.js';
import type { Color } from '../../math/color.js';
import type { RectLike } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { pathOf } from './node-apis.js';
import { PngCodec, type RgbaImage } from './png.js';
import { checkStoredPicture } from './stored-picture.js';

/** Options for `pixels.assertMatches`. */
export interface PictureMatchOptions {
  /** How far each channel of a pixel may be from the stored one, from 0 to 255. 2 by default. */
  tolerance?: number;
  /** How many pixels may be further off than that. None by default. */
  maxDifferentPixels?: number;
  /** Areas to leave out, in view coordinates, such as text in a system font. */
  ignore?: readonly RectLike[];
}

/** A frame that a browser has drawn. `pixelsOf` makes one. */
export class Pixels {
  /** The width in pixels: the view's, times the window's `pixelRatio`. */
  readonly width: number;
  /** The height in pixels: the view's, times the window's `pixelRatio`. */
  readonly height: number;
  /** Red, green, blue and alpha bytes, with the top row first, as in an image file. */
  readonly data: Uint8Array;
  readonly #view: Size;
  readonly #root: string;

  /** @internal */
  constructor(image: RgbaImage, view: Size, root: string) {
    this.width = image.width;
    this.height = image.height;
    this.data = image.data;
    this.#view = view;
    this.#root = root;
  }

  /** The colour at a point in view coordinates, which start at the bottom left, as 0xrrggbb. */
  colorAt(x: number, y: number): Color {
    const indexOf = (name: string, value: number, length: number, pixels: number): number =>
      Number.isFinite(value) && value >= 0 && value <= length
        ? Math.min(Math.floor((value * pixels) / length), pixels - 1)
        : throwInvalidNumber(`pixels.colorAt: ${name}`, `in the view, from 0 to ${length}`, value);
    const column = indexOf('x', x, this.#view.width, this.width);
    const at = 4 * ((this.height - 1 - indexOf('y', y, this.#view.height, this.height)) * this.width + column);
    return (this.data[at] << 16) | (this.data[at + 1] << 8) | this.data[at + 2];
  }

  /** The bytes of a PNG file. */
  toPng(): Uint8Array {
    return new PngCodec(this.#root).encode(this);
  }

  /**
   * Throws unless these pixels match a stored PNG, and then writes `name.actual.png` and `name.diff.png` beside that. A
   * missing picture fails too. Under `UPDATE_PICTURES=1` it stores these pixels instead of failing.
   *
   * @param file A path from the project's folder, or a `file:` URL.
   */
  assertMatches(file: string | URL, options: PictureMatchOptions = {}): void {
    const call = 'pixels.assertMatches';
    if (!(typeof file === 'string' || file instanceof URL) || !/\.png$/i.test(String(file)))
      throw new TypeError(`${call}: expected the path of a .png file, but got ${describe(file)}.`);
    checkKeys(call, options, ['tolerance', 'maxDifferentPixels', 'ignore']);
    const { tolerance = 2, maxDifferentPixels = 0, ignore = [] } = options;
    if (!(Number.isInteger(tolerance) && tolerance >= 0 && tolerance < 255))
      throwInvalidNumber(`${call}: tolerance`, 'a whole number from 0 to 254', tolerance);
    checkInteger(`${call}: maxDifferentPixels`, maxDifferentPixels, 0);
    if (!Array.isArray(ignore))
      throw new TypeError(`${call}: ignore must be an array of rectangles, but got ${describe(ignore)}.`);
    const ignored = ignore.map((area, index) => this.#toPixels(`${call}: ignore[${index}]`, area));
    const limits = { tolerance, maxDifferentPixels, ignored };
    checkStoredPicture(this, pathOf(file, this.#root), limits, new PngCodec(this.#root));
  }

  #toPixels(what: string, area: RectLike): RectLike {
    const [scaleX, scaleY] = [this.width / this.#view.width, this.height / this.#view.height];
    const [x, y] = [checkFinite(`${what}.x`, area?.x) * scaleX, checkFinite(`${what}.y`, area.y) * scaleY];
    const width = checkNonNegative(`${what}.width`, area.width) * scaleX;
    const height = checkNonNegative(`${what}.height`, area.height) * scaleY;
    return { x, y: this.height - y - height, width, height };
  }
}
