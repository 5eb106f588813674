import type { GlyphRun } from '../renderer/glyph-run.js';
import { CanvasFace } from './canvas-face.js';
import { type Crowding, SETTLE_FRAMES } from './crowding.js';
import type { Glyph } from './glyph.js';
import { type GlyphCache, glyphCache } from './glyph-cache.js';
import type { GlyphPass } from './glyph-pass.js';
import { placePlainLine, type TextBox } from './plain-line.js';
import { ScaledStyle, stepAbove } from './scaled-style.js';
import { type Anchor, faceScaleOf, snapIndent, type TextLayout } from './text-layout.js';
import type { FullStyle } from './text-style.js';
import { notifyWatchers } from './watchers.js';

/** Receives runs of glyphs, back to front. The members mean what they do on `RetainedGraphics`. */
export interface GlyphSink {
  readonly pixelsPerUnit: number;
  readonly isScaling: boolean;
  /** In pixel-art mode, the grid that a bitmap font's lines start on. */
  readonly texelSize?: number;
  drawGlyphs(run: GlyphRun): void;
}

/**
 * The largest em size, in pixels, at which a text of up to `FEW_GLYPHS` distinct glyphs is painted. Larger text is
 * magnified.
 */
const MAX_EM = 1024;
const FEW_GLYPHS = 8;
const NO_PASSES: readonly GlyphPass[] = [];

/** The most recently created scaled style, which the next text is likely to need too. */
let latest: ScaledStyle | undefined;

const notifyDropped = (): void => notifyWatchers('glyphsDropped');

/** Turns a text into quads whose texels map one to one onto pixels, provided that the origin is on a pixel's corner. */
export abstract class TextQuads {
  /**
   * True when the text is redrawn only because the glyph cache was replaced. If that redraw replaces the cache again,
   * no watcher is notified, because the redraws would otherwise never end.
   */
  protected isRefilling = false;
  /** Whether the text has been set since it last chose between its own glyphs and shared ones. */
  protected isChanged = false;
  /** Whether the lines of a pixel-art face start on whole texels. */
  snapsIndents = false;
  #scaledStyle: ScaledStyle | undefined = undefined;
  /** The frame up to which the text counts as changing. It is kept up only while the glyph cache is crowded. */
  #changingUntil = -1;

  /** Returns the crowding of the app that draws the text, if that is known. */
  protected abstract findCrowding(): Crowding | undefined;

  /** Called when the text is drawn with shared glyphs. It must be written again in each frame to get its own back. */
  protected onShared(): void {}

  write(layout: TextLayout, anchor: Anchor, sink: GlyphSink): void {
    const passes = this.passesFor(layout.style, layout.glyphs, layout.glyphCount, sink);
    for (let index = 0; index < passes.length; index++)
      writeLayout(layout, anchor, passes[index], sink, this.snapsIndents);
  }

  /** Writes a text that `measurePlainLine` has accepted, with no layout. `box` holds the size that it measured. */
  writePlainLine(text: string, style: FullStyle, box: TextBox, sink: GlyphSink): void {
    const passes = this.passesFor(style, text, text.length, sink);
    for (let index = 0; index < passes.length; index++) {
      placePlainLine(text, style, box, passes[index]);
      sink.drawGlyphs(passes[index]);
    }
  }

  /** Drops the reference to the glyph cache, so that its pages can be freed. */
  protected release(): void {
    this.#scaledStyle = undefined;
  }

  protected passesFor(
    style: FullStyle,
    glyphs: Glyph[] | string,
    count: number,
    sink: GlyphSink,
  ): readonly GlyphPass[] {
    const { face } = style;
    // Reading the sink's scale would have a zoom rebuild the text.
    if (face.scaleFreePasses) return face.scaleFreePasses(style);
    let scale = sink.pixelsPerUnit;
    if (!(scale > 0 && scale < Infinity)) return NO_PASSES;
    let cache: GlyphCache | undefined;
    if (face instanceof CanvasFace) {
      if (sink.isScaling) {
        this.isRefilling = false;
        scale = stepAbove(scale);
      }
      const em = face.size * faceScaleOf(style, face);
      if (scale * em > largestEm(count)) scale = Math.min(scale, largestEm(distinctCount(glyphs, count)) / em);
      cache = glyphCache(this.isRefilling ? undefined : notifyDropped);
    } else if (sink.texelSize) scale = 1 / sink.texelSize;
    let scaled = this.#scaledStyle;
    if (!scaled?.fits(style, scale, cache) || scaled.sharedKey !== undefined)
      this.#scaledStyle = scaled = this.#findScaledStyle(style, scale, cache);
    return scaled.passes;
  }

  #findScaledStyle(style: FullStyle, scale: number, cache: GlyphCache | undefined): ScaledStyle {
    let known = this.#scaledStyle?.fits(style, scale, cache) ? this.#scaledStyle : undefined;
    if (!known && latest?.fits(style, scale, cache)) known = latest;
    const sharedKey = cache && this.#sharedKeyOf(style, scale, cache, known);
    this.isChanged = false;
    if (sharedKey !== undefined) this.onShared();
    return known && known.sharedKey === sharedKey ? known : (latest = new ScaledStyle(style, scale, cache, sharedKey));
  }

  /** Returns a key for the size of the text's glyphs if the text must share glyphs, and otherwise undefined. */
  #sharedKeyOf(style: FullStyle, scale: number, cache: GlyphCache, known?: ScaledStyle): string | undefined {
    const crowding = this.findCrowding();
    if (!crowding) return undefined;
    cache.paintsAhead = !crowding.isCrowded(cache);
    if (cache.paintsAhead) return undefined;
    if (this.isChanged) this.#changingUntil = crowding.frame + SETTLE_FRAMES;
    if (crowding.frame > this.#changingUntil) return undefined;
    const key = known?.sharedKey ?? sizeKeyOf(style, scale);
    return crowding.mustShare(key) ? key : undefined;
  }
}

function writeLayout(layout: TextLayout, anchor: Anchor, pass: GlyphPass, sink: GlyphSink, snaps: boolean): void {
  const { glyphs, pens, lines, lineHeight, face, faceScale } = layout;
  const left = -anchor.anchorX * layout.width;
  const top = (1 - anchor.anchorY) * layout.height;
  for (let row = 0, index = 0; row < layout.lineCount; row++) {
    const { width, alignment, glyphEnd } = lines[row];
    const indent = (layout.width - width) * alignment;
    pass.startLine(
      left + (snaps ? snapIndent(indent, face, faceScale) : indent),
      top - (row + 0.5) * lineHeight - face.baseline * faceScale,
    );
    for (; index < glyphEnd; index++) pass.add(glyphs[index], pens[index]);
    sink.drawGlyphs(pass);
  }
}

/** Texts with the same key paint the same strikes. */
const sizeKeyOf = ({ face, fontSize, outline, shadow }: FullStyle, scale: number): string =>
  `${(face as CanvasFace).css} ${fontSize} ${scale} ${outline?.width} ${shadow?.blur}`;

const distinctCount = (glyphs: Glyph[] | string, count: number): number =>
  new Set<Glyph | string>(glyphs.slice(0, count)).size;

/**
 * Returns the largest em size to paint. The size falls as the glyph count rises, so that no text overfills the cache.
 */
function largestEm(glyphCount: number): number {
  let em = MAX_EM;
  for (let count = FEW_GLYPHS; count < glyphCount; count *= 4) em >>= 1;
  return em;
}
