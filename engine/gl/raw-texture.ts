import { checkKeys } from '../checks/checks.js';
import type { Size } from '../math/vector.js';
import { isFilterable, isFloat32, isNeverFilterable, isNeverRenderable, isRenderable } from './format-support.js';
import { checkRawSource, isTexels, type RawTextureSource, uploadRawSource } from './raw-source.js';
import { Texture, type TextureOptions } from './texture.js';
import { DEPTH_FORMAT, type FormatInfo, formatInfoOf, type TextureFormat } from './texture-formats.js';
import { bytesPerTexel } from './texture-memory.js';
import type { TextureSource } from './texture-source.js';

/** How a `RawTexture` is stored and sampled. `filter` is `nearest` by default for integers and 32-bit floats. */
export interface RawTextureOptions extends TextureOptions {
  /** `rgba8` by default. */
  format?: TextureFormat;
}

/** A texture whose values reach the GPU as they are, with no premultiplying or colour conversion. v = 0 is at the bottom. */
export class RawTexture extends Texture {
  /** @internal */
  readonly _format: FormatInfo;
  #source: RawTextureSource;

  /** Given a `Texture`, such as a loaded one, it takes the image or the pixels that the texture was made from. */
  constructor(given: RawTextureSource | Texture, options: RawTextureOptions = {}) {
    checkKeys('RawTexture', options, ['format', 'filter', 'wrap', 'mipmaps']);
    const format =
      options === DEPTH_OPTIONS ? DEPTH_FORMAT : formatInfoOf('RawTexture: format', options.format ?? 'rgba8');
    const source = given instanceof Texture ? RawTexture.#sourceOf(given) : given;
    checkRawSource('RawTexture', source, format);
    super(withoutTexels(source), samplingOf(format, options));
    this._format = format;
    this.#source = source;
    bytesPerTexel.set(this._options, format.bytes);
    // Sprites and Renderer2D get a texture's frame when they are given it, and their shaders can only sample floats.
    if (format.scalar !== 'float')
      Object.defineProperties(this, { _frame: { enumerable: false, get: () => throwNotDrawable(format) } });
  }

  /** @internal Unlike `_content`, it includes the texels. */
  get _rawSource(): RawTextureSource {
    return this.#source;
  }

  /** Uploads the texture again before its next use. Pass a new source, or nothing if the present source has changed. */
  override update(source: RawTextureSource = this.#source): void {
    checkRawSource('RawTexture.update', source, this._format);
    super.update(withoutTexels(source));
    this.#source = source;
  }

  /** @internal */
  override _fill(gl: WebGL2RenderingContext): void {
    const format = this._format;
    const { filter, mipmaps } = this._options;
    if ((filter === 'linear' || mipmaps) && !isFilterable(gl, format)) {
      throw new Error(
        `RawTexture: this device cannot filter ${format.name}. Use a 16f format, or filter "nearest" without mipmaps.`,
      );
    }
    if (mipmaps && !isRenderable(gl, format))
      throw new Error(`RawTexture: this device cannot make mipmaps of ${format.name}. Turn mipmaps off.`);
    uploadRawSource(gl, this.#source, this._pixelSize, format);
  }

  static #sourceOf(texture: Texture): RawTextureSource {
    return #source in texture ? texture.#source : texture._content.source;
  }
}

/** The constructor knows these options by their identity, which keeps the depth format out of the public API. */
const DEPTH_OPTIONS: RawTextureOptions = {};

export function createDepthTexture(size: Size): Texture {
  return new RawTexture(size, DEPTH_OPTIONS);
}

/** The base class would take texels for RGBA bytes, so it gets only their size. */
function withoutTexels(source: RawTextureSource): TextureSource {
  return isTexels(source) ? { width: source.width, height: source.height } : source;
}

function samplingOf(format: FormatInfo, options: TextureOptions): TextureOptions {
  const { wrap, mipmaps, filter = isNeverFilterable(format) || isFloat32(format) ? 'nearest' : 'linear' } = options;
  if (filter === 'linear' && isNeverFilterable(format))
    throw new RangeError(`RawTexture: ${format.name} holds integers, which cannot be filtered. Use filter "nearest".`);
  if (mipmaps && (isNeverFilterable(format) || isNeverRenderable(format)))
    throw new RangeError(`RawTexture: WebGL2 cannot make mipmaps of ${format.name}. Turn mipmaps off.`);
  return { filter, wrap, mipmaps };
}

function throwNotDrawable({ name, scalar }: FormatInfo): never {
  throw new TypeError(
    `A texture of format ${name} holds integers, so it cannot be drawn as an image. ` +
      `Read it in a Shader, with ${scalar === 'int' ? 'an isampler2D' : 'a usampler2D'}.`,
  );
}
