import type { GlyphImage } from '../renderer/glyph-run.js';
import { glyphImage } from './glyph.js';
import { GlyphAtlas } from './glyph-atlas.js';
import { GlyphPainter, type PaintStyle } from './glyph-painter.js';
import { versions } from './platform-metrics.js';
import { Strike } from './strike.js';

const MAX_STRIKES = 2000;

/**
 * The painted glyphs of the whole page. A full cache is replaced by an empty one, and glyphs in use are painted again.
 */
export class GlyphCache {
  readonly #atlas = new GlyphAtlas();
  readonly #painter = new GlyphPainter();
  readonly #strikes = new Map<string, Strike>();
  readonly #fontsVersion = versions.fonts;

  /** One more than the `id` of the cache that this one replaced. */
  readonly id: number;
  /** How many strikes filled the cache that this one replaced, or 0 if that was not full. */
  readonly strikesBefore: number;
  /** Whether one digit brings the others. A crowded cache has no room for glyphs that nothing shows yet. */
  paintsAhead = true;

  constructor(replaced: GlyphCache | undefined) {
    this.id = replaced ? replaced.id + 1 : 1;
    this.strikesBefore = replaced && replaced.#fontsVersion === versions.fonts ? replaced.#strikes.size : 0;
  }

  get needsReplacing(): boolean {
    return this.#atlas.isFull || this.#strikes.size >= MAX_STRIKES || this.#fontsVersion !== versions.fonts;
  }

  strikeOf(paintStyle: PaintStyle, fontSize: number): Strike {
    const key = `${paintStyle.css} ${paintStyle.scale} ${paintStyle.layer} ${paintStyle.spread} ${paintStyle.blur}`;
    const strike = this.#strikes.get(key) ?? new Strike(this, paintStyle, fontSize * paintStyle.scale);
    this.#strikes.set(key, strike);
    return strike;
  }

  paint(text: string, paintStyle: PaintStyle, shift: number): GlyphImage | null {
    const painted = this.#painter.paint(text, paintStyle, shift);
    // An emoji gets no outline, because a canvas strokes an emoji by filling it again.
    if (!painted || (painted.isColored && paintStyle.layer === 'outline')) return null;
    const { left, bottom, width, height, scale } = painted;
    const box = { x: left / scale, y: bottom / scale, width: width / scale, height: height / scale };
    return glyphImage(this.#atlas.add(painted), box, painted.isColored);
  }

  dispose(): void {
    this.#atlas.dispose();
  }
}

let current: GlyphCache | undefined;
let previous: GlyphCache | undefined;

/** Returns the cache to paint into. `onDropped` runs if a full or outdated cache had to be replaced. */
export function glyphCache(onDropped: (() => void) | undefined): GlyphCache {
  if (current && !current.needsReplacing) return current;
  // The rest of this frame may still draw from the replaced cache, so only the cache before it is freed now.
  previous?.dispose();
  previous = current;
  current = new GlyphCache(previous);
  if (previous) onDropped?.();
  return current;
}
