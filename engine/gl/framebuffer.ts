import { checkInteger, warnOfUnknownKeys } from '../checks/checks.js';
import { getContextState } from '../core/context-state.js';
import { clearTarget, resetPackState } from '../core/gl-state.js';
import { setStencilTest, setTarget } from '../core/gl-target.js';
import { blueOf, type Color, greenOf, redOf } from '../math/color.js';
import type { RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import { GpuCache } from './gpu-cache.js';
import { createRenderTarget, deleteRenderTarget, type RenderTarget, rememberTarget } from './render-target.js';
import { Texture, type TextureOptions } from './texture.js';

/** A framebuffer's size in pixels, and how its texture is sampled. */
export interface FramebufferOptions extends Size, Omit<TextureOptions, 'mipmaps'> {
  /** A value above 1 turns on multisampling, as far as the device allows. */
  samples?: number;
}

/** A texture to draw into, with depth and stencil. A resize or a context loss leaves it clear. */
export class Framebuffer {
  /** What has been drawn, as of the last `unbind`. */
  readonly texture: Texture;
  readonly #targets: GpuCache<RenderTarget>;
  #restoreTarget: (() => void) | undefined;
  #lastBound: RenderTarget | undefined;

  constructor(options: FramebufferOptions) {
    const { width, height, samples = 1, filter, wrap } = options;
    warnOfUnknownKeys('Framebuffer', options, ['width', 'height', 'samples', 'filter', 'wrap']);
    checkInteger('Framebuffer: samples', samples, 0);
    this.texture = new Texture(checkSize('Framebuffer', width, height), { filter, wrap });
    this.#targets = new GpuCache(
      (gl) => createRenderTarget(gl, this.texture.handle(gl), this, samples),
      deleteRenderTarget,
    );
  }

  get width(): number {
    return this.texture.width;
  }

  get height(): number {
    return this.texture.height;
  }

  /** Does nothing if the size is the same, so it is safe to call on every frame. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    this.texture.update(checkSize('Framebuffer.resize', width, height));
    this.#targets.dispose();
    this.#lastBound = undefined;
  }

  /** Whether the framebuffer needs drawing, because it is new, was resized, or lost its pixels with the context. */
  isBlank(gl: WebGL2RenderingContext): boolean {
    return this.#lastBound?.color !== this.texture.handle(gl);
  }

  /** Sends drawing here, with a full viewport and no clipping. Given a colour, it first clears to that colour. */
  bind(gl: WebGL2RenderingContext, clearColor?: Color, clearOpacity = 1): void {
    getContextState(gl).activeBatch?.flush();
    this.#restoreTarget = rememberTarget(gl);
    this.#lastBound = this.#target(gl);
    setTarget(gl, {
      framebuffer: this.#lastBound.drawn,
      viewport: { x: 0, y: 0, width: this.width, height: this.height },
      scissor: undefined,
      isOpaque: false,
      isUntracked: !getContextState(gl).target,
    });
    setStencilTest(gl, false);
    if (clearColor === undefined) return;
    gl.colorMask(true, true, true, true);
    gl.depthMask(true);
    gl.stencilMask(0xff);
    const [red, green, blue] = [redOf, greenOf, blueOf].map((channelOf) => channelOf(clearColor) * clearOpacity);
    clearTarget(gl, red, green, blue, clearOpacity);
  }

  /** Brings `texture` up to date, and sends drawing back where it went before `bind`. */
  unbind(gl: WebGL2RenderingContext): void {
    const restoreTarget = this.#restoreTarget;
    if (!restoreTarget) throw new Error('Framebuffer.unbind: it is not bound. Call bind first.');
    this.#restoreTarget = undefined;
    getContextState(gl).activeBatch?.flush();
    this.#resolve(gl);
    restoreTarget();
  }

  /** Returns premultiplied RGBA bytes, bottom row first. The call waits for the GPU, so avoid it on every frame. */
  readPixels(gl: WebGL2RenderingContext, area?: Readonly<RectLike>): Uint8Array {
    const { x, y, width, height } = area ?? { x: 0, y: 0, ...checkSize('readPixels', this.width, this.height) };
    checkSize('Framebuffer.readPixels', width, height);
    if (!(x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height)) {
      throw new RangeError(
        `Framebuffer.readPixels: ${width}x${height} at (${x}, ${y}) lies outside ${this.width}x${this.height}.`,
      );
    }
    getContextState(gl).activeBatch?.flush();
    const restoreTarget = rememberTarget(gl);
    const pixels = new Uint8Array(width * height * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#resolve(gl));
    resetPackState(gl);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    restoreTarget();
    return pixels;
  }

  /** Frees the GL objects now. Using the framebuffer again creates new ones. */
  dispose(): void {
    this.#targets.dispose();
    this.texture.dispose();
  }

  #target(gl: WebGL2RenderingContext): RenderTarget {
    // A user may have disposed of the texture alone, which leaves the target attached to a deleted texture.
    if (this.#targets.get(gl).color !== this.texture.handle(gl)) this.#targets.dispose();
    return this.#targets.get(gl);
  }

  /** Copies multisampled pixels into the texture, and returns the framebuffer that has the texture attached. */
  #resolve(gl: WebGL2RenderingContext): WebGLFramebuffer {
    const { drawn, resolved } = this.#target(gl);
    if (drawn === resolved) return resolved;
    const { width, height } = this;
    gl.disable(gl.SCISSOR_TEST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    return resolved;
  }
}

function checkSize(call: string, width: number, height: number): Size {
  return { width: checkInteger(`${call}: width`, width, 1), height: checkInteger(`${call}: height`, height, 1) };
}
