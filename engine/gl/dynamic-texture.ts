import { resetUnpackState } from '../core/gl-state.js';
import type { Size } from '../math/vector.js';
import { Texture, type TextureOptions } from './texture.js';
import { premultiply } from './texture-source.js';

/** RGBA bytes with straight alpha and the top row first, as `getImageData` gives them. */
export interface Patch extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A texture that starts clear and is filled a piece at a time. It keeps its pixels, so it survives a context loss. */
export class DynamicTexture extends Texture {
  readonly #pixels: Uint8Array;
  /** A GPU copy of this version or a later one lacks only the rows from `#bottom` up to `#top`. */
  #baseVersion = 0;
  #bottom = 0;
  #top = 0;
  #isUploaded = true;

  constructor(width: number, height: number, options?: Pick<TextureOptions, 'filter'>) {
    const pixels = new Uint8Array(width * height * 4);
    super({ width, height, pixels }, options);
    this.#pixels = pixels;
  }

  /** Copies a patch in, at a position in whole pixels from the texture's bottom left to the patch's. */
  write(x: number, y: number, { width, height, data }: Patch): void {
    if (!(x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height)) {
      throw new RangeError(
        `DynamicTexture: ${width}x${height} at (${x}, ${y}) lies outside the ${this.width}x${this.height} texture.`,
      );
    }
    for (let row = 0; row < height; row++) {
      const from = (height - 1 - row) * width * 4;
      this.#pixels.set(data.subarray(from, from + width * 4), ((y + row) * this.width + x) * 4);
    }
    if (this.#isUploaded) this.#baseVersion = this._content.version;
    this.#bottom = this.#isUploaded ? y : Math.min(this.#bottom, y);
    this.#top = this.#isUploaded ? y + height : Math.max(this.#top, y + height);
    this.#isUploaded = false;
    this.update();
  }

  /** @internal */
  override _upload(gl: WebGL2RenderingContext, heldVersion: number): void {
    this.#isUploaded = true;
    if (heldVersion < this.#baseVersion) return super._upload(gl, heldVersion);
    const { width } = this;
    const rows = premultiply(this.#pixels.subarray(this.#bottom * width * 4, this.#top * width * 4));
    resetUnpackState(gl);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      this.#bottom,
      width,
      this.#top - this.#bottom,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      rows,
    );
  }
}
