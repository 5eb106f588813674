import type { RetainedGraphics } from '../scene/drawing/retained-graphics.js';
import type { GlyphPass } from '../text/glyph-pass.js';
import { imageHeightOf } from './rich-layout.js';
import type { RunFont } from './run-font.js';
import type { Segment } from './segments.js';

/** In ems: a line's thickness, and how far the tops of an underline and of a strike lie above the baseline. */
const [THICKNESS, UNDERLINE_TOP, STRIKE_TOP] = [0.06, -0.1, 0.32];

/** A font's passes in the order in which all the fonts of a text must draw them: shadow, outline, letters. */
type Layers = readonly (readonly GlyphPass[])[];

/** Draws all shadows, then all outlines, then all letters, so that no style's outline covers its neighbour's letters. */
export function drawSegments(
  graphics: RetainedGraphics,
  segments: readonly Segment[],
  passesOf: (font: RunFont) => readonly GlyphPass[],
): void {
  const layersByFont = new Map<RunFont, Layers>();
  for (const segment of segments) {
    const { run } = segment;
    // Pixel art moves by whole texels. Other text moves smoothly.
    if (segment.x !== 0 || segment.y !== 0) {
      const texel = texelOf(graphics, run.font);
      segment.x = roundTo(texel, segment.x);
      segment.y = roundTo(texel, segment.y);
    }
    if (!layersByFont.has(run.font)) layersByFont.set(run.font, layersOf(run.font, passesOf(run.font)));
  }
  for (let layer = 0; layer < 3; layer++) {
    const isLetters = layer === 2;
    if (isLetters) for (const segment of segments) if (segment.isUnderlined) drawLine(graphics, segment, UNDERLINE_TOP);
    for (const segment of segments)
      for (const pass of layersByFont.get(segment.run.font)?.[layer] ?? [])
        drawPass(graphics, segment, pass, isLetters);
  }
  for (const segment of segments) {
    if (segment.run.image) drawImage(graphics, segment);
    if (segment.run.style.strike) drawLine(graphics, segment, STRIKE_TOP);
  }
}

function layersOf({ style }: RunFont, passes: readonly GlyphPass[]): Layers {
  const shadowCount = style.shadow && passes.length > 1 ? 1 : 0;
  return [passes.slice(0, shadowCount), passes.slice(shadowCount, -1), passes.slice(-1)];
}

function drawPass(graphics: RetainedGraphics, segment: Segment, pass: GlyphPass, isLetters: boolean): void {
  pass.startLine(segment.left, segment.baseline);
  for (const { glyph, pen } of segment.pieces) if (glyph) pass.add(glyph, pen);
  const { count, images, pens, scale } = pass;
  const tint = isLetters ? segment.color : pass.tint;
  const opacity = pass.opacity * segment.opacity;
  graphics.drawGlyphs({ count, images, pens, scale, tint, opacity, x: pass.x + segment.x, y: pass.y + segment.y });
}

/** The size of a pixel-art font's texel, or else of the camera's in pixel-art mode, or else 0. */
const texelOf = (graphics: RetainedGraphics, { face, scale }: RunFont): number =>
  face.isPixelArt ? Math.max(scale, graphics.texelSize) : graphics.texelSize;

/** Rounds a length to a whole number of steps. A step of 0 leaves it as it is. */
const roundTo = (step: number, length: number, least = -Infinity): number =>
  step > 0 && step < Infinity ? Math.max(Math.round(length / step), least) * step : length;

/** Rounds a position to whole pixels, or to whole texels in pixel-art mode. */
const snap = (graphics: RetainedGraphics, position: number): number =>
  roundTo(graphics.texelSize || 1 / graphics.pixelsPerUnit, position);

function drawImage(graphics: RetainedGraphics, { run, pieces, left, baseline, x, y, opacity }: Segment): void {
  const piece = pieces.find(({ glyph }) => !glyph);
  if (!piece || !run.image) return;
  const height = imageHeightOf(run);
  const centerX = snap(graphics, left + piece.pen) + piece.width / 2 + x;
  const centerY = snap(graphics, baseline) + height / 2 + y;
  graphics.drawTexture(run.image.texture, centerX, centerY, piece.width, height, 0xffffff, opacity);
}

/** Draws an underline or a strike. It takes an effect's colour and opacity, but stays in place. */
function drawLine(graphics: RetainedGraphics, segment: Segment, topInEms: number): void {
  const { run, pieces, left, baseline, color, opacity } = segment;
  const { fontSize } = run.font;
  const start = snap(graphics, left + pieces[0].pen);
  const end = snap(graphics, left + segment.end);
  const step = texelOf(graphics, run.font) || 1 / graphics.pixelsPerUnit;
  const thickness = roundTo(step, THICKNESS * fontSize, 1);
  const top = snap(graphics, baseline) + roundTo(step, topInEms * fontSize);
  graphics.drawQuad((start + end) / 2, top - thickness / 2, end - start, thickness, color, opacity);
}
