import { checkFinite, checkKeys, describe } from '../checks/checks.js';
import { viewSizeOf } from '../core/context-state.js';
import { currentViewport } from '../core/gl-target.js';
import { Affine } from '../math/affine.js';
import type { Vector2 } from '../math/vector.js';
import { Graphics } from '../renderer/graphics.js';
import { pixelSizeOf } from '../renderer/pixel-size.js';
import type { Renderer2D } from '../renderer/renderer-2d.js';
import { TextLayout } from './text-layout.js';
import { observeLayout } from './text-observers.js';
import { type QuadSink, TextQuads } from './text-quads.js';
import { checkText, resolveStyle, STYLE_KEYS, type TextStyle } from './text-style.js';

/** The style of `drawText`, and how the text is placed. */
export interface DrawTextOptions extends TextStyle {
  /**
   * The point of the text that lies at `x` and `y`: 0 is its left or bottom, and 1 its right or top. The default is
   * 0.5.
   */
  anchorX?: number;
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
  const origin = snapToPixel(renderer, { x: checkFinite('drawText: x', x), y: checkFinite('drawText: y', y) });

  const quads = new TextQuads();
  quads.pixelsPerUnit = Math.round(4096 / pixelSizeOf(renderer)) / 4096;
  quads.isZooming = isZooming(renderer, quads.pixelsPerUnit);
  const drawTexture: QuadSink['drawTexture'] = (glyph, centerX, centerY, width, height, color, alpha) =>
    renderer.drawTexture(glyph, origin.x + centerX, origin.y + centerY, width, height, color, alpha * opacity);
  quads.write(layout, anchor, { drawTexture });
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
