import { shadow } from '../checks/shadow.js';
import { getContextState } from '../core/context-state.js';
import { setStencilTest, setTarget } from '../core/gl-target.js';
import { blueOf, type Color, greenOf, redOf } from '../math/color.js';
import type { RectLike } from '../math/rect.js';
import { channelsOf, clearColorBuffer, formatAt, readColorBuffer, toClearValue } from './attachments.js';
import { checkSize, createAttachment, type FramebufferOptions, layoutOf } from './framebuffer-options.js';
import { GpuCache } from './gpu-cache.js';
import { createDepthTexture } from './raw-texture.js';
import {
  createRenderTarget,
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
  #restoreTarget: (() => void) | undefined;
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

  get width(): number {
    return this.texture.width;
  }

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

  /** Does nothing if the size is the same, so it is safe to call on every frame. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    const size = checkSize('Framebuffer.resize', width, height);
    for (const texture of this.#textures) texture.update(size);
    this.#targets.dispose();
    this.#lastBound = undefined;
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
    this.#lastBound = this.#enter(gl);
    this.#restoreTarget = restoreTarget;
    if (clearColor === undefined) return;
    gl.colorMask(true, true, true, true);
    gl.depthMask(true);
    gl.stencilMask(0xff);
    const color = [redOf(clearColor), greenOf(clearColor), blueOf(clearColor), 1].map((each) => each * clearOpacity);
    for (const [index, format] of this.#layout.formats.entries())
      clearColorBuffer(gl, index, format, index === 0 && format.scalar === 'float' ? color : [0, 0, 0, 0]);
    if (this.#layout.depth) gl.clearBufferfi(gl.DEPTH_STENCIL, 0, 1, 0);
  }

  /** Brings the textures up to date, and sends drawing back where it went before `bind`. */
  unbind(gl: WebGL2RenderingContext): void {
    const restoreTarget = this.#restoreTarget;
    if (!restoreTarget) throw new Error('Framebuffer.unbind: it is not bound. Call bind first.');
    this.#restoreTarget = undefined;
    getContextState(gl).activeBatch?.flush();
    resolveRenderTarget(gl, this.#target(gl), this);
    restoreTarget();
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
    const target = this.#enter(gl);
    gl.colorMask(true, true, true, true);
    clearColorBuffer(gl, attachment, format, channels);
    if (!this.#restoreTarget) resolveRenderTarget(gl, target, this);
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

  /** Sends drawing to all of the target. */
  #enter(gl: WebGL2RenderingContext): RenderTarget {
    const target = this.#target(gl);
    setTarget(gl, {
      framebuffer: target.drawn,
      viewport: { x: 0, y: 0, width: this.width, height: this.height },
      scissor: undefined,
      isOpaque: false,
      isUntracked: !getContextState(gl).target,
    });
    setStencilTest(gl, false);
    return target;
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
