import { checkFinite, describe } from '../checks/checks.js';
import { currentViewport } from '../core/gl-target.js';
import { clamp } from '../math/scalar.js';
import { checkMatrix4 } from '../math/vector3.js';
import type { GlyphRun } from '../renderer/glyph-run.js';
import { type DrawTextOptions, ImmediateQuads } from '../text/draw-text.js';
import { stepAbove } from '../text/scaled-style.js';
import { TextLayout } from '../text/text-layout.js';
import { observeLayout } from '../text/text-observers.js';
import { checkText, resolveStyle, STYLE_KEYS } from '../text/text-style.js';
import type { FigureBatch } from './figure-batch.js';
import { BIAS, IS_GLYPH } from './figure-list.js';
import { checkStyle, FIGURE_KEYS, type FigureStyle } from './figure-style.js';
import type { Renderer3D } from './renderer-3d.js';
import { pixelsPerUnitOf } from './text-scale.js';

/** The options of `drawText3D`. Lengths are in the transform's own units, and `fontSize` is 1 by default. */
export interface TextFigureStyle extends DrawTextOptions, FigureStyle {}

const TEXT_KEYS = /* @__PURE__ */ FIGURE_KEYS.concat(STYLE_KEYS, 'anchorX', 'anchorY');
/** Glyphs are painted this much larger than they show, because their texels cannot line up with the pixels. */
const OVERSAMPLING = 1.4;
/** The range of em sizes, in pixels, that glyphs are painted at. Nearer text is magnified. */
const MIN_EM = 8;
const MAX_EM = 512;

/** Draws text in the xy plane of a transform, in a renderer's open scene. The text is laid out on each call. */
export function drawText3D(
  renderer: Renderer3D,
  text: string | number,
  transform: ArrayLike<number>,
  style: TextFigureStyle = {},
): void {
  const call = 'drawText3D';
  if (!renderer?._figures) throw new TypeError(`${call}: expected a Renderer3D, but got ${describe(renderer)}.`);
  checkMatrix4(call, transform);
  checkStyle(call, style, TEXT_KEYS);
  const batch = renderer._figures.batchFor(call);
  const { fontSize = 1 } = style;
  const anchorX = checkFinite(`${call}: anchorX`, style.anchorX ?? 0.5);
  const anchorY = checkFinite(`${call}: anchorY`, style.anchorY ?? 0.5);
  const layout = new TextLayout(resolveStyle(call, { ...style, fontSize }));
  layout.set(checkText(call, text), layout.style, observeLayout());

  const { outline, shadow } = layout.style;
  const shadowReach = shadow ? Math.abs(shadow.x) + Math.abs(shadow.y) + 2 * shadow.blur : 0;
  const margin = fontSize / 2 + (outline?.width ?? 0) + shadowReach;
  const box = {
    x: -anchorX * layout.width - margin,
    y: -anchorY * layout.height - margin,
    width: layout.width + 2 * margin,
    height: layout.height + 2 * margin,
  };
  const shown = pixelsPerUnitOf(
    box,
    transform,
    batch.viewProjection,
    (batch.viewport ??= currentViewport(renderer.gl)),
  );
  if (!(shown > 0)) return;
  // The sizes come in steps, so that a moving camera paints no new glyphs on most frames.
  const pixelsPerUnit = stepAbove(clamp(OVERSAMPLING * shown * fontSize, MIN_EM, MAX_EM)) / fontSize;
  const sink = { pixelsPerUnit, isScaling: false, drawGlyphs: createGlyphWriter(batch, transform, style) };
  new ImmediateQuads(renderer.gl).write(layout, { anchorX, anchorY }, sink);
}

/** The shadow, the outline and the letters lie in one plane, so each of those passes gets a higher depth bias. */
function createGlyphWriter(
  batch: FigureBatch,
  transform: ArrayLike<number>,
  { id, blendMode, depthBias, opacity = 1 }: FigureStyle,
): (run: GlyphRun) => void {
  let pass: GlyphRun | undefined;
  let passIndex = -1;
  return (run) => {
    if (run !== pass) passIndex++;
    pass = run;
    const style = { id, blendMode, depthBias, opacity: opacity * run.opacity };
    const { scale } = run;
    for (let index = 0; index < run.count; index++) {
      const { texture, centerX, centerY, width, height, isColored, _field: field } = run.images[index];
      const at = batch.addFigure(transform, isColored ? 0xffffff : run.tint, IS_GLYPH, style);
      batch.records.floats[at + BIAS] += passIndex;
      batch.setBox(run.x + run.pens[index] + centerX * scale, run.y + centerY * scale, width * scale, height * scale);
      batch.setFrame(texture._frame);
      if (field) batch.setField(field);
    }
  };
}
