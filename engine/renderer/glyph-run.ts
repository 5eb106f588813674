import type { TextureLike } from '../gl/texture-region.js';
import type { Color } from '../math/color.js';
import type { Graphics } from './graphics.js';
import type { ProgramExtension } from './program-extension.js';
import type { QuadBatcher } from './quad-batcher.js';

/** A glyph's image, and its box relative to the pen position on the baseline, with y up. */
export interface GlyphImage {
  readonly texture: TextureLike;
  /** How far the box's centre lies to the right of the pen, in units. */
  readonly centerX: number;
  /** How far the box's centre lies above the baseline, in units. */
  readonly centerY: number;
  /** The box's width, in units. */
  readonly width: number;
  /** The box's height, in units. */
  readonly height: number;
  /** Whether the image has its own colours, as an emoji does, and so takes no tint. */
  readonly isColored: boolean;
  /** @internal Present if the texture holds distances to the glyph's edge, and not its colours. */
  readonly _field?: GlyphField;
}

/** @internal How to draw an image of distances. It brings the shaders along, so that other apps do not bundle them. */
export interface GlyphField {
  /** What `field.vert.glsl` unpacks, as the float that has those bits. */
  readonly paint: number;
  readonly sceneExtension: ProgramExtension;
  readonly worldExtension: ProgramExtension;
  /** Queues one glyph of a run in a `Renderer2D`. */
  queue(batcher: QuadBatcher, run: GlyphRun, index: number): void;
}

/** Images along one baseline, such as letters or a row of hearts. */
export interface GlyphRun {
  /** Only the first `count` images and pens are read, so the arrays can be reused. */
  readonly count: number;
  readonly images: readonly GlyphImage[];
  /** Each image's pen position, from the start of the baseline. */
  readonly pens: ArrayLike<number>;
  /** The x of the start of the baseline, in the drawing's units. */
  readonly x: number;
  /** The y of the start of the baseline, in the drawing's units. */
  readonly y: number;
  /** Multiplies the box of each image, but not the pens. */
  readonly scale: number;
  /** A colour, as 0xrrggbb, that multiplies the images. */
  readonly tint: Color;
  /** The opacity, from 0 to 1. */
  readonly opacity: number;
}

/** Draws one glyph of a run as a texture, which is slower than `drawGlyphs`. */
export function drawGlyph(to: Pick<Graphics, 'drawTexture'>, run: GlyphRun, index: number): void {
  const { texture, centerX, centerY, width, height, isColored } = run.images[index];
  const { scale } = run;
  const x = run.x + run.pens[index] + centerX * scale;
  const tint = isColored ? 0xffffff : run.tint;
  to.drawTexture(texture, x, run.y + centerY * scale, width * scale, height * scale, tint, run.opacity);
}
