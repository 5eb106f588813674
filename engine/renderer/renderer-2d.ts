import { checkChoice, describe } from '../checks/checks.js';
import { type RenderStats, viewSizeOf } from '../core/context-state.js';
import { forgetTarget } from '../core/gl-target.js';
import { BatchCacheEntry } from '../gl/batch-cache-entry.js';
import { TextureFrame, WHOLE } from '../gl/texture.js';
import type { TextureLike } from '../gl/texture-region.js';
import type { Affine } from '../math/affine.js';
import { type Color, packColor } from '../math/color.js';
import type { Size, Vector2 } from '../math/vector.js';
import { SHAPE, TRIANGLE } from './batch.js';
import { applyBlendMode, BLEND_MODES, type BlendMode } from './blend-mode.js';
import type { Camera } from './camera.js';
import { Graphics, type TilingStyle, tilingOf } from './graphics.js';
import { QuadBatcher } from './quad-batcher.js';
import { DETAIL_SHIFT, type FrameEntry, MAX_DETAIL, pushQuad, pushShape } from './quad-buffer.js';

const renderers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Renderer2D>();

/**
 * Draws textures and shapes in the order given, in as few draw calls as it can. `x` and `y` give a figure's centre. An
 * `opacity` runs from 0 to 1 and is 1 by default, and a `rotation` is in radians counter-clockwise.
 */
export class Renderer2D extends Graphics {
  /** @internal */
  readonly _batcher: QuadBatcher;
  /** @internal */
  readonly _solid: FrameEntry = entryOf(new TextureFrame(undefined, WHOLE, WHOLE, false));

  private constructor(
    /** The context that the renderer draws in. */
    readonly gl: WebGL2RenderingContext,
  ) {
    super();
    this._batcher = new QuadBatcher(gl);
  }

  /** Returns the context's renderer. Each context has exactly one. */
  static for(gl: WebGL2RenderingContext): Renderer2D {
    let renderer = renderers.get(gl);
    if (renderer) return renderer;
    if (!gl?.texStorage2D)
      throw new TypeError(`Renderer2D.for: expected the gl that onRender receives, but got ${describe(gl)}.`);
    renderer = new Renderer2D(gl);
    renderers.set(gl, renderer);
    return renderer;
  }

  /** The draw calls and quads in this context since the last `resetStats()`. */
  get stats(): Readonly<RenderStats> {
    return this._batcher.stats;
  }

  /** The blend mode of later drawing, until the scene ends. Each change costs a draw call. */
  get blendMode(): BlendMode {
    return this._batcher.blendMode;
  }

  set blendMode(mode: BlendMode) {
    if (mode === this._batcher.blendMode) return;
    checkChoice('Renderer2D.blendMode', mode, BLEND_MODES);
    this._batcher.drawBatch();
    this._batcher.blendMode = mode;
  }

  /** Sets the counts of `stats` to 0. */
  resetStats(): void {
    this._batcher.stats.drawCalls = 0;
    this._batcher.stats.quads = 0;
  }

  /** Starts drawing through a camera, or in view coordinates without one. */
  beginScene(camera?: Camera): void {
    const batcher = this._batcher;
    if (batcher.isOpen) throw new Error('beginScene: a scene is already open. Call endScene() first.');
    if (camera) batcher.viewProjection.set(camera.viewProjection);
    else projectView(batcher.viewProjection, viewSizeOf(this.gl));
    batcher.begin();
  }

  /** Draws the queued quads and closes the scene. It leaves normal blending on. */
  endScene(): void {
    if (!this._batcher.isOpen) throw new Error('endScene: no scene is open. Call beginScene() first.');
    try {
      this._batcher.flush();
    } finally {
      this._batcher.reset();
      applyBlendMode(this.gl, 'normal');
    }
  }

  /**
   * Draws the queued quads. Call it before raw `gl` calls within a scene, to keep the order. The depth test and culling
   * stay as you set them, but you must bind your program, vertex array and textures again.
   */
  flush(): void {
    this._batcher.flush();
    forgetTarget(this.gl);
  }

  /** Moves, tints and fades later drawing, at no cost in draw calls. Call it with no arguments to stop. */
  setTransform(transform?: Readonly<Affine>, tint: Color = 0xffffff, opacity = 1): void {
    this._batcher.setTransform(transform, packColor(tint, opacity));
  }

  /** Draws a plain quad. Its edges are hard, so that neighbours meet without a seam. */
  drawQuad(x: number, y: number, width: number, height: number, color: Color, opacity = 1, rotation = 0): void {
    pushQuad(this._batcher, this._solid, x, y, width, height, rotation, packColor(color, opacity));
  }

  /** Draws a texture or a region, at its own size by default. A negative size flips it. */
  drawTexture(
    texture: TextureLike,
    x: number,
    y: number,
    width = texture.width,
    height = texture.height,
    tint: Color = 0xffffff,
    opacity = 1,
    rotation = 0,
  ): void {
    pushQuad(this._batcher, texture, x, y, width, height, rotation, packColor(tint, opacity));
  }

  /** Fills a quad with repeats of a texture, which may be a region of an atlas. */
  drawTiled(texture: TextureLike, x: number, y: number, width: number, height: number, style: TilingStyle = {}): void {
    const tiling = tilingOf(texture, width, height, style);
    const { tint = 0xffffff, opacity = 1, rotation = 0 } = style;
    const frame = texture._frame;
    const tiled = entryOf(new TextureFrame(frame.texture, frame.uv, WHOLE, frame.rotated, tiling));
    pushQuad(this._batcher, tiled, x, y, width, height, rotation, packColor(tint, opacity));
  }

  /** @internal */
  _pushShape(
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    thickness: number,
    color: number,
    roundness: number,
  ): void {
    const code = SHAPE | (Math.round(roundness * MAX_DETAIL) << DETAIL_SHIFT) | this._batcher.prepareShape();
    pushShape(x, y, width, height, rotation, thickness, color, code);
  }

  /** @internal */
  _pushTriangle(a: Vector2, b: Vector2, c: Vector2, color: number, opaqueCornerBits: number): void {
    const code = TRIANGLE | (opaqueCornerBits << DETAIL_SHIFT) | this._batcher.prepareShape();
    pushShape(a.x, a.y, b.x, b.y, c.x, c.y, color, code);
  }
}

function entryOf(_frame: TextureFrame): FrameEntry {
  return Object.assign(new BatchCacheEntry(), { _frame });
}

/** Writes the orthographic matrix that maps the view onto clip space. */
function projectView(matrix: Float32Array, { width, height }: Readonly<Size>): void {
  matrix.fill(0);
  matrix[0] = 2 / width;
  matrix[5] = 2 / height;
  matrix[10] = matrix[12] = matrix[13] = -1;
  matrix[15] = 1;
}
