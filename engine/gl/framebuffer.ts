import { shadow } from '../checks/shadow.js';
import { getContextState } from '../core/context-state.js';
import { blueOf, type Color, greenOf, redOf } from '../math/color.js';
import type { RectLike } from '../math/rect.js';
import { channelsOf, clearAll, clearColorBuffer, formatAt, readColorBuffer, toClearValue } from './attachments.js';
import { BindStack, enterRenderTarget } from './bind-stack.js';
import { setDrawBuffers } from './draw-buffers.js';
import { checkSize, createAttachment, type FramebufferOptions, layoutOf } from './framebuffer-options.js';
import { GpuCache } from './gpu-cache.js';
import { createDepthTexture } from './raw-texture.js';
import {
  createRenderTarget,
  currentRenderTarget,
  deleteRenderTarget,
  type RenderTarget,
  rememberTarget,
  resolveRenderTarget,
  type TargetLayout,
} from './render-target.js';
import type { Texture } from './texture.js';
import type { TexelArray } from './texture-formats.js';

export type { FramebufferOptions };

/** Textures to draw into, with depth and stencil by default. A resize or a context loss leaves it clear. */
export class Framebuffer {
  /** What has been drawn to the first attachment, as of the last `unbind`. Without one, it is the depth texture. */
  readonly texture: Texture;
  readonly #layout: TargetLayout;
  readonly #colorTextures: readonly Texture[];
  /** The colour textures, then any depth texture. */
  readonly #textures: readonly Texture[];
  readonly #targets: GpuCache<RenderTarget>;
  readonly #binds = new BindStack();
  #lastBound: RenderTarget | undefined;

  constructor(options: FramebufferOptions) {
    const layout = (this.#layout = layoutOf(options));
    const size = checkSize('Framebuffer', options.width, options.height);
    const colors = Object.freeze(layout.formats.map((format) => createAttachment(size, format, options)));
    this.#colorTextures = colors;
    this.#textures = layout.depth === 'texture' ? [...colors, createDepthTexture(size)] : colors;
    this.texture = this.#textures[0];
    this.#targets = new GpuCache((gl) => {
      const handles = this.#textures.map((texture) => texture.handle(gl));
      return createRenderTarget(gl, layout, handles, this);
    }, deleteRenderTarget);
  }

  /** The width, in pixels. */
  get width(): number {
    return this.texture.width;
  }

  /** The height, in pixels. */
  get height(): number {
    return this.texture.height;
  }

  /** A texture for each colour attachment. */
  get textures(): readonly Texture[] {
    return this.#colorTextures;
  }

  /** @internal */
  set textures(value: readonly Texture[]) {
    shadow(this, 'textures', value);
  }

  /** With `depth: 'texture'`, the depth from 0 to 1, which a shader reads from the red channel. */
  get depthTexture(): Texture | undefined {
    return this.#textures[this.#colorTextures.length];
  }

  /** @internal */
  set depthTexture(value: Texture | undefined) {
    shadow(this, 'depthTexture', value);
  }

  /** Does nothing if the size is the same, so it is safe to call on every frame. If it is bound, it stays bound. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    const size = checkSize('Framebuffer.resize', width, height);
    const gl = this.#binds.context;
    const isCurrent = gl && this.#lastBound && currentRenderTarget(gl) === this.#lastBound;
    if (isCurrent) getContextState(gl).activeBatch?.flush();
    for (const texture of this.#textures) texture.update(size);
    this.#targets.dispose();
    this.#lastBound = undefined;
    if (isCurrent) this.#lastBound = enterRenderTarget(gl, this.#target(gl), this);
  }

  /** Whether the framebuffer needs drawing, because it is new, was resized, or lost its pixels with the context. */
  isBlank(gl: WebGL2RenderingContext): boolean {
    return !this.#isAttached(gl, this.#lastBound);
  }

  /**
   * Sends drawing here, with a full viewport and no clipping. Given a colour, it first clears the first attachment to
   * that colour, and clears the depth and stencil. The other attachments, and any that holds integers, become 0.
   */
  bind(gl: WebGL2RenderingContext, clearColor?: Color, clearOpacity = 1): void {
    getContextState(gl).activeBatch?.flush();
    const restoreTarget = rememberTarget(gl);
    this.#lastBound = enterRenderTarget(gl, this.#target(gl), this);
    this.#binds.push(gl, this.#layout, restoreTarget);
    if (clearColor === undefined) return;
    const color = [redOf(clearColor), greenOf(clearColor), blueOf(clearColor), 1].map((each) => each * clearOpacity);
    clearAll(gl, this.#layout.formats, color);
  }

  /** @internal Binds it for a scene to be drawn afresh. The attachments after the first keep their pixels. */
  _bindToRedraw(gl: WebGL2RenderingContext): void {
    const { formats } = this.#layout;
    if (formats.length <= 1) return this.bind(gl, 0x000000, 0);
    this.bind(gl);
    clearAll(gl, formats, [0, 0, 0, 0], 1);
  }

  /** Brings the textures up to date, and sends drawing back where it went before the matching `bind`. */
  unbind(gl: WebGL2RenderingContext): void {
    const restore = this.#binds.pop();
    if (!restore) throw new Error('Framebuffer.unbind: it is not bound. Call bind first.');
    try {
      getContextState(gl).activeBatch?.flush();
      resolveRenderTarget(gl, this.#target(gl), this);
    } finally {
      restore();
    }
  }

  /**
   * Fills one attachment, whether or not the framebuffer is bound. `value` is what a shader would write: an array of
   * the format's channels, or one number for all of them.
   */
  clearAttachment(gl: WebGL2RenderingContext, attachment: number, value: number | ArrayLike<number>): void {
    const call = 'Framebuffer.clearAttachment';
    const format = formatAt(call, this.#layout.formats, attachment);
    const channels = toClearValue(call, format, value);
    getContextState(gl).activeBatch?.flush();
    const restoreTarget = rememberTarget(gl);
    const target = this.#target(gl);
    const { drawBits } = target;
    enterRenderTarget(gl, target, this);
    gl.colorMask(true, true, true, true);
    clearColorBuffer(gl, attachment, format, channels);
    setDrawBuffers(gl, target, drawBits);
    if (!this.#binds.context) resolveRenderTarget(gl, target, this);
    restoreTarget();
  }

  /** Returns premultiplied RGBA bytes, bottom row first. The call waits for the GPU, so avoid it on every frame. */
  readPixels(gl: WebGL2RenderingContext, area?: Readonly<RectLike>): Uint8Array;
  /** Returns an attachment's values, laid out as a `RawTexture` of its format takes them. */
  readPixels(gl: WebGL2RenderingContext, area: Readonly<RectLike> | undefined, attachment: number): TexelArray;
  readPixels(gl: WebGL2RenderingContext, area?: Readonly<RectLike>, attachment = 0): TexelArray {
    const { width, height } = this;
    return this.#read(gl, 'Framebuffer.readPixels', area ?? { x: 0, y: 0, width, height }, attachment);
  }

  /** Returns the stored value of each channel of the pixel that holds the point. The call waits for the GPU. */
  readPixel(gl: WebGL2RenderingContext, x: number, y: number, attachment = 0): number[] {
    const area = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
    const texel = this.#read(gl, 'Framebuffer.readPixel', area, attachment);
    return channelsOf(this.#layout.formats[attachment], texel);
  }

  /** Frees the GL objects now. Using the framebuffer again creates new ones. */
  dispose(): void {
    this.#targets.dispose();
    for (const texture of this.#textures) texture.dispose();
  }

  #read(gl: WebGL2RenderingContext, call: string, area: Readonly<RectLike>, attachment: number): TexelArray {
    const { x, y, width, height } = area;
    const format = formatAt(call, this.#layout.formats, attachment);
    checkSize(call, width, height);
    if (!(x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height))
      throw new RangeError(`${call}: ${width}x${height} at (${x}, ${y}) lies outside ${this.width}x${this.height}.`);
    getContextState(gl).activeBatch?.flush();
    const restoreTarget = rememberTarget(gl);
    const target = this.#target(gl);
    resolveRenderTarget(gl, target, this);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.resolved);
    const texels = readColorBuffer(gl, attachment, format, area);
    restoreTarget();
    return texels;
  }

  #target(gl: WebGL2RenderingContext): RenderTarget {
    // A user may have disposed of a texture alone, which leaves the target attached to a deleted texture.
    if (!this.#isAttached(gl, this.#targets.get(gl))) this.#targets.dispose();
    return this.#targets.get(gl);
  }

  #isAttached(gl: WebGL2RenderingContext, target: RenderTarget | undefined): boolean {
    return this.#textures.every((texture, index) => texture.handle(gl) === target?.textures[index]);
  }
}
