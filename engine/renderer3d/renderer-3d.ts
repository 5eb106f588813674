import { checkFinite, checkNonNegative, describe } from '../checks/checks.js';
import { getContextState, type RenderStats } from '../core/context-state.js';
import { forgetTarget } from '../core/gl-target.js';
import { WHOLE } from '../gl/texture.js';
import { frameOf, type TextureLike } from '../gl/texture-region.js';
import { type Color, checkColor, isColor } from '../math/color.js';
import { checkMatrix4, checkVector3, type Vector3 } from '../math/vector3.js';
import type { Camera } from '../renderer/camera.js';
import type { FigureBatch } from './figure-batch.js';
import { FigureBatcher } from './figure-batcher.js';
import { DETAIL, IS_CIRCLE, IS_TILED, TILING } from './figure-list.js';
import {
  CIRCLE_KEYS,
  type CircleFigureStyle,
  checkStyle,
  FIGURE_KEYS,
  type FigureStyle,
  LINE_KEYS,
  type LineFigureStyle,
  NO_STYLE,
  TEXTURE_KEYS,
  type TextureFigureStyle,
  TILED_KEYS,
  type TilingFigureStyle,
} from './figure-style.js';
import type { Picker } from './picker.js';

const renderers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Renderer3D>();
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const CORNERS = [
  [-0.5, -0.5, 0],
  [0.5, -0.5, 0],
  [0.5, 0.5, 0],
  [-0.5, 0.5, 0],
];

/**
 * Draws flat figures and lines in 3D, depth-tested and in few draw calls. A figure is 1 by 1, centred on the origin of
 * the xy plane, and shows from both sides. Its `transform` is any 4x4 matrix in column order, and is copied at the call.
 */
export class Renderer3D {
  /** @internal */
  readonly _figures: FigureBatcher;

  private constructor(
    /** The context that the renderer draws in. */
    readonly gl: WebGL2RenderingContext,
  ) {
    this._figures = new FigureBatcher(gl);
  }

  /** Returns the context's renderer. Each context has exactly one. */
  static for(gl: WebGL2RenderingContext): Renderer3D {
    if (!gl?.texStorage2D)
      throw new TypeError(`Renderer3D.for: expected the gl that onRender receives, but got ${describe(gl)}.`);
    if (!renderers.has(gl)) renderers.set(gl, new Renderer3D(gl));
    return renderers.get(gl) as Renderer3D;
  }

  /** The draw calls and quads in this context since the last `resetStats()`. `Renderer2D` shares the counts. */
  get stats(): Readonly<RenderStats> {
    return getContextState(this.gl).stats;
  }

  /** Sets the counts of `stats` to 0. */
  resetStats(): void {
    Object.assign(getContextState(this.gl).stats, { drawCalls: 0, quads: 0 });
  }

  /** Starts drawing through a camera. With a `picker`, the scene's ids can be picked until the next frame. */
  beginScene(camera: Camera, picker?: Picker): void {
    if (this._figures.isOpen) throw new Error('beginScene: a scene is already open. Call endScene() first.');
    if (!(camera instanceof Object && 'viewProjection' in camera))
      throw new TypeError(`beginScene: expected a camera, but got ${describe(camera)}.`);
    if (picker !== undefined && !picker?._keeper)
      throw new TypeError(`beginScene: expected a Picker, but got ${describe(picker)}.`);
    this._figures.begin(camera, picker?._keeper);
  }

  /** Draws the queued figures and closes the scene. */
  endScene(): void {
    if (!this._figures.isOpen) throw new Error('endScene: no scene is open. Call beginScene(camera) first.');
    try {
      this._figures.flush();
    } finally {
      this._figures.end();
    }
  }

  /** Draws the queued figures. Call it before raw `gl` calls within a scene. Figures are not sorted across a flush. */
  flush(): void {
    this._figures.flush();
    forgetTarget(this.gl);
  }

  /** Draws a plain quad of one colour. */
  drawQuad(transform: ArrayLike<number>, color: Color, style: FigureStyle = NO_STYLE): void {
    this.#check('drawQuad', transform, color, style, FIGURE_KEYS).addFigure(transform, color, 0, style);
  }

  /** Stretches a texture or a region over a quad. */
  drawTexture(texture: TextureLike, transform: ArrayLike<number>, style: TextureFigureStyle = NO_STYLE): void {
    const frame = frameOf('drawTexture', texture);
    const batch = this.#check('drawTexture', transform, style?.tint ?? 0xffffff, style, TEXTURE_KEYS);
    batch.addFigure(transform, style.tint ?? 0xffffff, 0, style);
    batch.setFrame(frame);
  }

  /** Fills a quad with `columns` by `rows` repeats of a texture, which may be a region of an atlas. */
  drawTiled(
    texture: TextureLike,
    transform: ArrayLike<number>,
    columns: number,
    rows: number,
    style: TilingFigureStyle = NO_STYLE,
  ): void {
    const frame = frameOf('drawTiled', texture);
    if (frame.trim !== WHOLE) throw new Error('drawTiled: the region is trimmed. Export tiles without trimming.');
    const batch = this.#check('drawTiled', transform, style?.tint ?? 0xffffff, style, TILED_KEYS);
    checkFinite('drawTiled: columns', columns);
    checkFinite('drawTiled: rows', rows);
    const offsetX = checkFinite('drawTiled: offsetX', style.offsetX ?? 0);
    const offsetY = checkFinite('drawTiled: offsetY', style.offsetY ?? 0);
    const at = batch.addFigure(transform, style.tint ?? 0xffffff, IS_TILED, style) + TILING;
    batch.setFrame(frame);
    const { floats } = batch.records;
    floats[at] = columns;
    floats[at + 1] = rows;
    floats[at + 2] = offsetX % 1;
    floats[at + 3] = offsetY % 1;
  }

  /** Draws a filled circle of diameter 1, with a smooth edge. */
  drawCircle(transform: ArrayLike<number>, color: Color, style: CircleFigureStyle = NO_STYLE): void {
    this.#addRing('drawCircle', transform, 0.5, color, style);
  }

  /** Draws a ring of outer diameter 1. `thickness` is in the ring's own units, so 0.5 fills it. */
  drawRing(transform: ArrayLike<number>, thickness: number, color: Color, style: CircleFigureStyle = NO_STYLE): void {
    this.#addRing('drawRing', transform, checkNonNegative('drawRing: thickness', thickness), color, style);
  }

  /** Draws a line with smooth edges and round ends. `thickness` is in view units, at every distance. */
  drawLine(
    from: Readonly<Vector3>,
    to: Readonly<Vector3>,
    thickness: number,
    color: Color,
    style: LineFigureStyle = NO_STYLE,
  ): void {
    const transform = style?.transform ?? IDENTITY;
    const batch = this.#check('drawLine', transform, color, style, LINE_KEYS);
    checkVector3('drawLine: from', from);
    checkVector3('drawLine: to', to);
    checkNonNegative('drawLine: thickness', thickness);
    const at = batch.addLine(transform, from, to, color, style);
    batch.records.floats[at + DETAIL] = thickness;
  }

  /** Draws the outline of a quad as four lines. `thickness` is in view units. */
  drawRect(transform: ArrayLike<number>, thickness: number, color: Color, style: FigureStyle = NO_STYLE): void {
    const batch = this.#check('drawRect', transform, color, style, FIGURE_KEYS);
    checkNonNegative('drawRect: thickness', thickness);
    for (let side = 0; side < 4; side++) {
      const at = batch.addLine(transform, CORNERS[side], CORNERS[(side + 1) & 3], color, style);
      batch.records.floats[at + DETAIL] = thickness;
    }
  }

  #addRing(
    call: string,
    transform: ArrayLike<number>,
    thickness: number,
    color: Color,
    style: CircleFigureStyle,
  ): void {
    const batch = this.#check(call, transform, color, style, CIRCLE_KEYS);
    const fade = style.fade ?? 0;
    if (!(fade >= 0 && fade < Infinity)) checkNonNegative(`${call}: fade`, fade);
    const at = batch.addFigure(transform, color, IS_CIRCLE, style) + DETAIL;
    // A filled circle's inner radius lies beyond its centre, so that no inner edge shows.
    batch.records.floats[at] = thickness < 0.5 ? 0.5 - thickness : -0.5;
    batch.records.floats[at + 1] = fade;
  }

  /** Checks the arguments that all figures have, and returns the batch to add to. */
  #check(
    call: string,
    transform: ArrayLike<number>,
    color: Color,
    style: FigureStyle,
    keys: readonly string[],
  ): FigureBatch {
    checkMatrix4(call, transform);
    if (!isColor(color)) checkColor(`${call}: the colour`, color);
    checkStyle(call, style, keys);
    return this._figures.batchFor(call);
  }
}
