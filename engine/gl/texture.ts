import { checkChoice, warnOfUnknownKeys } from '../checks/checks.js';
import { getContextState } from '../core/context-state.js';
import type { Size } from '../math/vector.js';
import { BatchCacheEntry } from './batch-cache-entry.js';
import { GpuCache } from './gpu-cache.js';
import { clampToLimit } from './limits.js';
import { bindToUnit } from './texture-ring.js';
import { measureSource, pixelSizeOf, type TextureSource, uploadSource } from './texture-source.js';

/** How a texture is sampled. */
export interface TextureOptions {
  /** `linear` by default. Use `nearest` for pixel art. */
  filter?: 'linear' | 'nearest';
  /** What your own shaders sample at coordinates outside 0 to 1. `clamp` by default. */
  wrap?: 'clamp' | 'repeat' | 'mirror';
  /** Smooths a texture that is drawn much smaller than its own size. Off by default. */
  mipmaps?: boolean;
}

/** Left, bottom, right and top, from 0 to 1. */
export type Edges = readonly [number, number, number, number];

export const WHOLE: Edges = [0, 0, 1, 1];

/** Which part of which texture a quad shows, and how. */
export class TextureFrame {
  /** Whether the frame is neither trimmed, rotated nor tiled. */
  readonly isPlain: boolean;

  /**
   * @param texture Undefined for a plain colour.
   * @param uv The part of the texture that is shown.
   * @param trim The part of the quad that the image covers.
   * @param rotated Whether the image is stored turned a quarter clockwise.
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

/** The last of the 32 texture units that WebGL2 promises. No shader of the engine samples it. */
const UPLOAD_UNIT = 31;

/** A texture in one context. */
export interface Uploaded {
  readonly object: WebGLTexture;
  version: number;
  /** The size at the last upload. */
  size?: Size;
  readonly options: TextureOptions;
}

/** An image to draw. On the GPU it has premultiplied alpha, and v = 0 at the bottom. It keeps its source for re-uploads. */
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
    (gl) => ({ object: gl.createTexture(), version: -1, options: this._options }),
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

  /**
   * The width at which the texture is drawn by default, in units. A unit is a pixel, unless the texture was given a
   * `resolution`.
   */
  get width(): number {
    return this.#size.width;
  }

  /**
   * The height at which the texture is drawn by default, in units. A unit is a pixel, unless the texture was given a
   * `resolution`.
   */
  get height(): number {
    return this.#size.height;
  }

  /** @internal The texture's source, and a number that changes with each update. */
  get _content(): { source: TextureSource; version: number } {
    return { source: this.#source, version: this.#version };
  }

  /** Uploads the texture again before its next use. Pass a new source, or nothing if the present source has changed. */
  update(source: TextureSource = this.#source): void {
    this.#size = measureSource(source);
    this._pixelSize = pixelSizeOf(source, this.#size);
    this.#source = source;
    this.#version++;
  }

  /** Binds the texture to a texture unit, and leaves that unit active. */
  bind(gl: WebGL2RenderingContext, unit = 0): void {
    bindToUnit(gl, unit, this.handle(gl));
  }

  /** Returns the raw texture, up to date. It is valid until the context is lost. Your texture bindings stay as they are. */
  handle(gl: WebGL2RenderingContext): WebGLTexture {
    const uploaded = this.#uploaded.get(gl);
    if (uploaded.version !== this.#version && !gl.isContextLost()) {
      // Only a user's raw code relies on the binding, so the engine's own drawing uses a spare unit and asks nothing.
      const isRaw = !getContextState(gl).target;
      const bound = isRaw ? gl.getParameter(gl.TEXTURE_BINDING_2D) : null;
      if (!isRaw) gl.activeTexture(gl.TEXTURE0 + UPLOAD_UNIT);
      gl.bindTexture(gl.TEXTURE_2D, uploaded.object);
      this._upload(gl, uploaded.version);
      gl.bindTexture(gl.TEXTURE_2D, bound);
      if (!isRaw) gl.activeTexture(gl.TEXTURE0);
      uploaded.version = this.#version;
      uploaded.size = this._pixelSize;
    }
    return uploaded.object;
  }

  /** Frees the GL objects now. Using the texture again creates new ones. */
  dispose(): void {
    this.#uploaded.dispose();
  }

  /** @internal Fills the bound GL texture. `heldVersion` is the version that it holds now, or -1 if it is empty. */
  _upload(gl: WebGL2RenderingContext, _heldVersion: number): void {
    const { width, height } = this._pixelSize;
    const longest = Math.max(width, height);
    const limit = clampToLimit(gl, longest, gl.MAX_TEXTURE_SIZE, 2048);
    if (longest > limit) {
      throw new RangeError(
        `Texture: ${width}x${height} pixels is over this device's limit of ${limit}. Use a smaller image.`,
      );
    }
    this._fill(gl);

    const { filter, wrap, mipmaps } = this._options;
    const sampling = filter === 'linear' ? gl.LINEAR : gl.NEAREST;
    const wrapping = { clamp: gl.CLAMP_TO_EDGE, repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT }[wrap];
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, sampling);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : sampling);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapping);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapping);
    if (mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
  }

  /** @internal Gives the bound GL texture its texels. */
  _fill(gl: WebGL2RenderingContext): void {
    uploadSource(gl, this.#source, this._pixelSize);
  }
}

function deleteTexture(gl: WebGL2RenderingContext, { object }: Uploaded): void {
  gl.deleteTexture(object);
}
