import { checkFinite, checkKeys, describe } from '../checks/checks.js';
import { getContextState, viewSizeOf } from '../core/context-state.js';
import { currentViewport } from '../core/gl-target.js';
import { Affine } from '../math/affine.js';
import type { Vector2 } from '../math/vector.js';
import { drawGlyph, type GlyphRun } from '../renderer/glyph-run.js';
import { Graphics } from '../renderer/graphics.js';
import { pixelSizeOf } from '../renderer/pixel-size.js';
import type { Renderer2D } from '../renderer/renderer-2d.js';
import { Crowding } from './crowding.js';
import { TextLayout } from './text-layout.js';
import { observeLayout } from './text-observers.js';
import { TextQuads } from './text-quads.js';
import { checkText, resolveStyle, STYLE_KEYS, type TextStyle } from './text-style.js';

/** The style of `drawText`, and how the text is placed. */
export interface DrawTextOptions extends TextStyle {
  /** The point of the text that lies at `x`: 0 is its left, and 1 its right. The default is 0.5. */
  anchorX?: number;
  /** The point of the text that lies at `y`: 0 is its bottom, and 1 its top. The default is 0.5. */
  anchorY?: number;
  /** The opacity, from 0 to 1. */
  opacity?: number;
}

const MAX_SCALES = 64;

/**
 * The batch in which a renderer first drew text at each scale. A scale that recurs in a later batch has stopped
 * changing.
 */
const scalesSeen = /* @__PURE__ */ new WeakMap<Renderer2D, Map<number, number>>();

/** The quads of one call, whose text may differ each time. */
export class ImmediateQuads extends TextQuads {
  protected override isChanged = true;

  constructor(private readonly gl: WebGL2RenderingContext) {
    super();
  }

  protected findCrowding(): Crowding {
    return Crowding.of(this.gl, getContextState(this.gl).frame);
  }
}

/** Draws text in a renderer's open scene, in the same draw call as its textures. The text is laid out on each call. */
export function drawText(
  renderer: Renderer2D,
  text: string | number,
  x: number,
  y: number,
  options: DrawTextOptions = {},
): void {
  const batcher = renderer?._batcher;
  if (renderer instanceof Graphics && !batcher)
    throw new TypeError("drawText: a Drawing's graphics take no text. Add a Label as a child of the node.");
  if (!batcher) throw new TypeError(`drawText: expected a Renderer2D, but got ${describe(renderer)}.`);
  if (!batcher.isOpen) throw new Error('drawText: no scene is open. Call beginScene() first.');
  checkKeys('drawText', options, [...STYLE_KEYS, 'anchorX', 'anchorY', 'opacity']);
  const { anchorX = 0.5, anchorY = 0.5, opacity = 1 } = options;
  const anchor = {
    anchorX: checkFinite('drawText: anchorX', anchorX),
    anchorY: checkFinite('drawText: anchorY', anchorY),
  };
  const layout = new TextLayout(resolveStyle('drawText', options));
  layout.set(checkText('drawText', text), layout.style, observeLayout());
  const point = { x: checkFinite('drawText: x', x), y: checkFinite('drawText: y', y) };
  const origin = layout.face.scaleFreePasses ? point : snapToPixel(renderer, point);

  const pixelsPerUnit = Math.round(4096 / pixelSizeOf(renderer, origin)) / 4096;
  const drawGlyphs = (pass: GlyphRun): void => {
    const { count, images, pens, scale, tint } = pass;
    const run = {
      count,
      images,
      pens,
      scale,
      tint,
      x: origin.x + pass.x,
      y: origin.y + pass.y,
      opacity: pass.opacity * opacity,
    };
    for (let index = 0; index < count; index++) {
      const field = images[index]._field;
      if (field) field.queue(batcher, run, index);
      else drawGlyph(renderer, run, index);
    }
  };
  const sink = { pixelsPerUnit, isScaling: isZooming(renderer, pixelsPerUnit), drawGlyphs };
  new ImmediateQuads(renderer.gl).write(layout, anchor, sink);
}

function isZooming(renderer: Renderer2D, scale: number): boolean {
  const seen = scalesSeen.get(renderer) ?? new Map<number, number>();
  scalesSeen.set(renderer, seen);
  const batch = renderer._batcher.batch.id;
  if (seen.size >= MAX_SCALES) seen.clear();
  if (!seen.has(scale)) seen.set(scale, batch);
  const { gl } = renderer;
  const { width, height } = viewSizeOf(gl);
  const pixelRatio = Math.min(gl.drawingBufferWidth / width, gl.drawingBufferHeight / height);
  return seen.get(scale) === batch && Math.abs(scale / pixelRatio - 1) > 0.01;
}

/** Returns the pixel corner that is nearest to a point. */
function snapToPixel({ gl, _batcher: batcher }: Renderer2D, point: Vector2): Vector2 {
  const matrix = batcher.viewProjection;
  if (matrix[3] !== 0 || matrix[7] !== 0 || matrix[15] !== 1) return point;
  const { width, height } = currentViewport(gl);
  const toClip = new Affine().set(matrix[0], matrix[1], matrix[4], matrix[5], matrix[12], matrix[13]);
  const toPixels = new Affine().set(width / 2, 0, 0, height / 2, width / 2, height / 2);
  if (batcher.transform) toClip.multiply(toClip, Object.assign(new Affine(), batcher.transform));
  toPixels.multiply(toPixels, toClip);
  const { x, y } = toPixels.apply(point);
  return toPixels.applyInverse({ x: Math.round(x), y: Math.round(y) });
}
