import { ortho } from 'gl-matrix/esm/mat4.js';
import { checkChoice, describe } from '../checks/checks.js';
import { type RenderStats, viewSizeOf } from '../core/context-state.js';
import { forgetTarget } from '../core/gl-target.js';
import { BatchCacheEntry } from '../gl/batch-cache-entry.js';
import { TextureFrame, WHOLE } from '../gl/texture.js';
import { type TextureLike } from '../gl/texture-region.js';
import type { Affine } from '../math/affine.js';
import { type Color, packColor } from '../math/color.js';
import type { Vector2 } from '../math/vector.js';
import { SHAPE, TRIANGLE } from './batch.js';
import { applyBlendMode, BLEND_MODES, type BlendMode } from './blend-mode.js';
import type { Camera } from './camera.js';
import { Graphics, type TilingStyle, tilingOf } from './graphics.js';
import { QuadBatcher } from './quad-batcher.js';
import { DETAIL_SHIFT, MAX_DETAIL, type Picture, pushQuad, pushShape } from './quad-buffer.js';

const renderers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Renderer2D>();

/** Draws pictures and shapes in the order given, in as few draw calls as it can. Each is placed by its centre. */
export class Renderer2D extends Graphics {
  /** @internal */
  readonly _batcher: QuadBatcher;
  /** @internal */
  readonly _solid: Picture = pictureOf(new TextureFrame(undefined, WHOLE, WHOLE, false));

  private constructor(readonly gl: WebGL2RenderingContext) {
    super();
    this._batcher = new QuadBatcher(gl);
  }

  /** The one renderer of that context. */
  static for(gl: WebGL2RenderingContext): Renderer2D {
    let renderer = renderers.get(gl);
    if (renderer) return renderer;
    if (!gl?.texStorage2D)
      throw new TypeError(`Renderer2D.for: expected the gl that onRender receives, but got ${describe(gl)}.`);
    renderer = new Renderer2D(gl);
    renderers.set(gl, renderer);
    return renderer;
  }

  get stats(): Readonly<RenderStats> {
    return this._batcher.stats;
  }

  /** Applies to what is drawn next, until the scene ends. Changing it costs a draw call. */
  get blendMode(): BlendMode {
    return this._batcher.blendMode;
  }

  set blendMode(mode: BlendMode) {
    if (mode === this._batcher.blendMode) return;
    checkChoice('Renderer2D.blendMode', mode, BLEND_MODES);
    this._batcher.flush();
    this._batcher.blendMode = mode;
  }

  resetStats(): void {
    this._batcher.stats.drawCalls = 0;
    this._batcher.stats.quads = 0;
  }

  /** Starts drawing through a camera, or in view coordinates without one. */
  beginScene(camera?: Camera): void {
    const queue = this._batcher;
    if (queue.isOpen) throw new Error('beginScene: a scene is already open. Call endScene() first.');
    if (camera) queue.viewProjection.set(camera.viewProjection);
    else ortho(queue.viewProjection, 0, viewSizeOf(this.gl).width, 0, viewSizeOf(this.gl).height, -1, 1);
    queue.begin();
  }

  endScene(): void {
    if (!this._batcher.isOpen) throw new Error('endScene: no scene is open. Call beginScene() first.');
    try {
      this.flush();
    } finally {
      this._batcher.reset();
      applyBlendMode(this.gl, 'normal');
    }
  }

  /** Draws what is queued. Call it before raw `gl` calls within a scene, to keep the order. */
  flush(): void {
    this._batcher.flush();
    forgetTarget(this.gl);
  }

  /** Moves, tints and fades what is drawn next, at no cost in draw calls. With no arguments it stops. */
  setTransform(transform?: Readonly<Affine>, tint: Color = 0xffffff, opacity = 1): void {
    this._batcher.setTransform(transform, packColor(tint, opacity));
  }

  /** A plain quad with hard edges, so that neighbours meet without a seam. */
  drawQuad(x: number, y: number, width: number, height: number, color: Color, opacity = 1, rotation = 0): void {
    pushQuad(this._batcher, this._solid, x, y, width, height, rotation, packColor(color, opacity));
  }

  /** A picture, at its own size unless given another. A negative size flips it. */
  drawTexture(
    picture: TextureLike,
    x: number,
    y: number,
    width = picture.width,
    height = picture.height,
    tint: Color = 0xffffff,
    opacity = 1,
    rotation = 0,
  ): void {
    pushQuad(this._batcher, picture, x, y, width, height, rotation, packColor(tint, opacity));
  }

  /** A quad filled with repeats of a picture, which may be a region of an atlas. */
  drawTiled(picture: TextureLike, x: number, y: number, width: number, height: number, style: TilingStyle = {}): void {
    const tiling = tilingOf(picture, width, height, style);
    const { tint = 0xffffff, opacity = 1, rotation = 0 } = style;
    const frame = picture._frame;
    const tiled = pictureOf(new TextureFrame(frame.texture, frame.uv, WHOLE, frame.rotated, tiling));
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

  /** @internal */
  _pixelSize(): number {
    return this._batcher.pixelSize();
  }
}

function pictureOf(_frame: TextureFrame): Picture {
  return Object.assign(new BatchCacheEntry(), { _frame });
}
