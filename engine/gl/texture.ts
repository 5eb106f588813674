import { checkChoice, warnOfUnknownKeys } from '../checks/checks.js';
import type { Size } from '../math/vector.js';
import { BatchCacheEntry } from './batch-cache-entry.js';
import { GpuCache } from './gpu-cache.js';
import { measureSource, pixelSizeOf, type TextureSource, uploadSource } from './texture-source.js';

/** How a texture is sampled. */
export interface TextureOptions {
  /** `linear` by default. Use `nearest` for pixel art. */
  filter?: 'linear' | 'nearest';
  /** What your own shaders get outside 0 to 1. `clamp` by default. */
  wrap?: 'clamp' | 'repeat' | 'mirror';
  /** Smooths a picture that is drawn much smaller than it is. Off by default. */
  mipmaps?: boolean;
}

/** Left, bottom, right and top, from 0 to 1. */
export type Edges = readonly [number, number, number, number];

export const WHOLE: Edges = [0, 0, 1, 1];

/** Which part of which texture a picture shows, and how. */
export class TextureFrame {
  readonly isPlain: boolean;

  /**
   * @param texture Undefined for a plain colour.
   * @param uv The part of the texture.
   * @param trim The part of the quad that it covers.
   * @param rotated Whether it lies in the texture turned a quarter clockwise.
   * @param tiling Repeats across and up, then their offset in repeats.
   */
  constructor(
    readonly texture: Texture | undefined,
    readonly uv: Edges,
    readonly trim: Edges,
    readonly rotated: boolean,
    readonly tiling?: readonly number[],
  ) {
    this.isPlain = trim === WHOLE && !rotated && !tiling;
  }
}

interface Uploaded {
  readonly object: WebGLTexture;
  version: number;
  bytes: number;
}

/** A picture. On the GPU it has premultiplied alpha, and v = 0 at the bottom. It keeps its source for re-uploads. */
export class Texture extends BatchCacheEntry {
  /** @internal */
  readonly _frame: TextureFrame = new TextureFrame(this, WHOLE, WHOLE, false);
  /** @internal The draw call of a scene that was last planned with it, and its unit there. */
  _step = 0;
  /** @internal */
  _unit = 0;
  /** @internal */
  _pixelSize: Size;
  /** @internal */
  readonly _options: Required<TextureOptions>;
  readonly #uploaded = new GpuCache<Uploaded>(
    (gl) => ({ object: gl.createTexture(), version: -1, bytes: 0 }),
    deleteTexture,
  );
  #source: TextureSource;
  #size: Size;
  #version = 0;

  constructor(source: TextureSource, options: TextureOptions = {}) {
    super();
    const { filter = 'linear', wrap = 'clamp', mipmaps = false } = options;
    warnOfUnknownKeys('Texture', options, ['filter', 'wrap', 'mipmaps']);
    checkChoice('Texture: filter', filter, ['linear', 'nearest']);
    checkChoice('Texture: wrap', wrap, ['clamp', 'repeat', 'mirror']);
    this._options = { filter, wrap, mipmaps };
    this.#size = measureSource(source);
    this._pixelSize = pixelSizeOf(source, this.#size);
    this.#source = source;
  }

  get width(): number {
    return this.#size.width;
  }

  get height(): number {
    return this.#size.height;
  }

  /** @internal Its source and a number that changes with each update. */
  get _content(): { source: TextureSource; version: number } {
    return { source: this.#source, version: this.#version };
  }

  /** Uploads it again before its next use: from a new source, or from the same one after that has changed. */
  update(source: TextureSource = this.#source): void {
    this.#size = measureSource(source);
    this._pixelSize = pixelSizeOf(source, this.#size);
    this.#source = source;
    this.#version++;
  }

  /** Binds it to a texture unit, which is left active. */
  bind(gl: WebGL2RenderingContext, unit = 0): void {
    const object = this.handle(gl);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, object);
    gl.bindSampler(unit, null);
  }

  /** The raw texture, up to date, and valid until the context is lost. */
  handle(gl: WebGL2RenderingContext): WebGLTexture {
    const uploaded = this.#uploaded.get(gl);
    if (uploaded.version !== this.#version && !gl.isContextLost()) {
      const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
      gl.bindTexture(gl.TEXTURE_2D, uploaded.object);
      this._upload(gl, uploaded.version);
      gl.bindTexture(gl.TEXTURE_2D, bound);
      uploaded.version = this.#version;
      uploaded.bytes = Math.floor(
        this._pixelSize.width * this._pixelSize.height * (this._options.mipmaps ? 16 / 3 : 4),
      );
    }
    return uploaded.object;
  }

  /** Frees its GL objects now. Using it again makes new ones. */
  dispose(): void {
    this.#uploaded.dispose();
  }

  /** @internal Fills the bound texture, which holds an older version, or -1 for nothing. */
  _upload(gl: WebGL2RenderingContext, _heldVersion: number): void {
    const { width, height } = this._pixelSize;
    const limit: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (Math.max(width, height) > limit) {
      throw new RangeError(
        `Texture: ${width}x${height} pixels is over this device's limit of ${limit}. Use a smaller picture.`,
      );
    }
    uploadSource(gl, this.#source, this._pixelSize);

    const { filter, wrap, mipmaps } = this._options;
    const sampling = filter === 'linear' ? gl.LINEAR : gl.NEAREST;
    const wrapping = { clamp: gl.CLAMP_TO_EDGE, repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT }[wrap];
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, sampling);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : sampling);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapping);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapping);
    if (mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
  }
}

function deleteTexture(gl: WebGL2RenderingContext, { object }: Uploaded): void {
  gl.deleteTexture(object);
}
