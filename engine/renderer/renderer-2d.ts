import { ortho } from 'gl-matrix/esm/mat4.js';
import { checkChoice, checkPositive, describe } from '../checks/checks.js';
import { viewSizeOf } from '../core/context-state.js';
import { BatchCacheEntry } from '../gl/batch-cache-entry.js';
import { TextureFrame, WHOLE } from '../gl/texture.js';
import { frameOf, type TextureLike } from '../gl/texture-region.js';
import type { Affine } from '../math/affine.js';
import { type Color, packColor } from '../math/color.js';
import { clamp, narrowAngle } from '../math/scalar.js';
import { atan2 } from '../math/trigonometry.js';
import { magnitude } from '../math/vector.js';
import { SHAPE } from './batch.js';
import { applyBlendMode, BLEND_MODES, type BlendMode } from './blend-mode.js';
import type { Camera } from './camera.js';
import { QuadBatcher, type RenderStats } from './quad-batcher.js';
import { DETAIL_SHIFT, MAX_DETAIL, type Picture, pushQuad, pushShape } from './quad-buffer.js';

/** The rarer arguments of `drawRect`. */
export interface RectStyle {
  opacity?: number;
  rotation?: number;
  cornerRadius?: number;
  /** Draws only an outline this thick, inside the edge. */
  thickness?: number;
}

/** The rarer arguments of `drawTiled`. */
export interface TilingStyle {
  /** The picture's own size by default. */
  tileWidth?: number;
  tileHeight?: number;
  /** How far the pattern is shifted from the quad's bottom left. */
  offsetX?: number;
  offsetY?: number;
  tint?: Color;
  opacity?: number;
  rotation?: number;
}

const renderers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Renderer2D>();

/** Draws pictures and shapes in the order given, in as few draw calls as it can. Each is placed by its centre. */
export class Renderer2D {
  /** @internal */
  readonly _batcher: QuadBatcher;
  /** @internal */
  readonly _solid: Picture = pictureOf(new TextureFrame(undefined, WHOLE, WHOLE, false));

  private constructor(readonly gl: WebGL2RenderingContext) {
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
    this.flush();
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
    const frame = frameOf('drawTiled', picture);
    if (frame.trim !== WHOLE) throw new Error('drawTiled: the region is trimmed. Export tiles without trimming.');
    const { offsetX = 0, offsetY = 0, tint = 0xffffff, opacity = 1, rotation = 0 } = style;
    const across = checkPositive('drawTiled: tileWidth', style.tileWidth ?? picture.width);
    const up = checkPositive('drawTiled: tileHeight', style.tileHeight ?? picture.height);
    const tiling = [width / across, height / up, (offsetX / across) % 1, (offsetY / up) % 1];
    const tiled = pictureOf(new TextureFrame(frame.texture, frame.uv, WHOLE, frame.rotated, tiling));
    pushQuad(this._batcher, tiled, x, y, width, height, rotation, packColor(tint, opacity));
  }

  drawCircle(x: number, y: number, radius: number, color: Color, opacity = 1): void {
    this.drawRing(x, y, radius, radius, color, opacity);
  }

  /** `radius` is the outer one. */
  drawRing(x: number, y: number, radius: number, thickness: number, color: Color, opacity = 1): void {
    const depth = thickness < radius ? thickness : 2 * radius;
    pushShape(
      x,
      y,
      2 * radius,
      2 * radius,
      0,
      depth,
      packColor(color, opacity),
      shapeCode(1) | this._batcher.prepareShape(),
    );
  }

  /** A `round` cap reaches half the thickness past each end. */
  drawLine(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    thickness: number,
    color: Color,
    opacity = 1,
    cap: 'butt' | 'round' = 'butt',
  ): void {
    const length = magnitude(x2 - x1, y2 - y1) + (cap === 'round' ? thickness : 0);
    const code = shapeCode(cap === 'round' ? 1 : 0);
    const angle = atan2(y2 - y1, x2 - x1);
    const depth = Math.min(length, thickness);
    pushShape(
      (x1 + x2) / 2,
      (y1 + y2) / 2,
      length,
      thickness,
      angle,
      depth,
      packColor(color, opacity),
      code | this._batcher.prepareShape(),
    );
  }

  /** A rectangle with smooth edges: filled or outlined, and rounded if you like. */
  drawRect(x: number, y: number, width: number, height: number, color: Color, style?: RectStyle): void {
    const narrow = Math.min(Math.abs(width), Math.abs(height));
    const thickness = style?.thickness ?? narrow;
    const code = shapeCode((2 * (style?.cornerRadius ?? 0)) / narrow);
    const packed = packColor(color, style?.opacity ?? 1);
    const depth = 2 * thickness < narrow ? thickness : narrow;
    pushShape(
      x,
      y,
      width,
      height,
      narrowAngle(style?.rotation ?? 0),
      depth,
      packed,
      code | this._batcher.prepareShape(),
    );
  }
}

function pictureOf(_frame: TextureFrame): Picture {
  return Object.assign(new BatchCacheEntry(), { _frame });
}

/** `roundness` is the corner radius as a share of half the shorter side. */
function shapeCode(roundness: number): number {
  return SHAPE | (Math.round(clamp(roundness, 0, 1) * MAX_DETAIL) << DETAIL_SHIFT);
}
