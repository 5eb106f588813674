import type { Rect } from '../../math/rect.js';
import type { GlyphRun } from '../../renderer/glyph-run.js';
import type { Graphics } from '../../renderer/graphics.js';
import type { Triangles } from './triangles.js';

/** What a `Drawing` draws with. It is valid only during the call that receives it. */
export interface RetainedGraphics extends Graphics {
  /** How many of this view's pixels one unit covers. Reading it makes the drawing rebuild whenever it changes. */
  readonly pixelsPerUnit: number;
  /**
   * Whether `pixelsPerUnit` has just changed, as during a zoom, so that a rough result will do. If you read it as true,
   * the drawing is rebuilt once more in the next frame.
   */
  readonly isScaling: boolean;
  /**
   * The size of a texel in the drawing's units if this view's camera snaps to texels, and otherwise 0. The drawing snaps
   * as a whole, so only parts that move on their own need rounding to it.
   */
  readonly texelSize: number;
  /**
   * The upright rectangle of the drawing's space around all that this view shows, before the offset. Reading it makes
   * the drawing rebuild whenever it changes, and turns the drawing's own culling off. You may change the rectangle.
   */
  readonly visibleRect: Rect;
  /**
   * Shifts the whole drawing to the right in this view, in its own units, without rounding the corners that its quads
   * share. 0 by default.
   */
  offsetX: number;
  /** Shifts the whole drawing up in the same way. 0 by default. */
  offsetY: number;
  /** Draws images along a baseline, faster than a `drawTexture` for each. */
  drawGlyphs(run: GlyphRun): void;
  /** Draws textured, coloured triangles. */
  drawTriangles(triangles: Triangles): void;
}
