import { DataTexture } from '../gl/data-texture.js';
import { type Texture, type TextureFrame, WHOLE } from '../gl/texture.js';
import { type Color, packColor } from '../math/color.js';
import type { GlyphField } from '../renderer/glyph-run.js';
import type { ProgramExtension } from '../renderer/program-extension.js';
import { type FigureStyle, NO_ID } from './figure-style.js';

// A figure's record is seven texels:
//   0, 1, 2  its x axis, its y axis and its centre, as columns of a 4x4 matrix. A line has its two ends instead.
//   3        its colour, id, flags and depth bias
//   4        a texture's uv range, a circle's inner radius and fade, or a line's thickness
//   5        a tiled quad's repeats and offsets, or the paint of a glyph of a distance field, which is a textured circle
//   6        the point that it is sorted by: its transform's origin, or a line's middle
export const FIGURE_WORDS = 28;
const CENTER = 8;
export const COLOR = 12;
export const FLAGS = 14;
export const BIAS = 15;
export const DETAIL = 16;
export const TILING = 20;
export const ORIGIN = 24;

/** The bits of a record's flags. The shaders get them as `#define` lines. */
export const IS_LINE = 1;
export const IS_CIRCLE = 2;
export const IS_GLYPH = 4;
export const IS_TILED = 8;
export const IS_ROTATED = 16;
export const IS_ADDED = 32;

/** The records of the figures that are drawn together, in the order of the calls. */
export class FigureList {
  readonly records = new DataTexture();
  /** Each figure's texture. Only the first `count` items are in use. */
  readonly textures: (Texture | undefined)[] = [];
  count = 0;
  /** Set while the list has a glyph of a distance field. */
  fieldExtension: ProgramExtension | undefined = undefined;

  /** Adds a figure that covers the square of side 1 under a transform. Returns the index of its first word. */
  addFigure(transform: ArrayLike<number>, color: Color, flags: number, style: FigureStyle): number {
    const at = this.count * FIGURE_WORDS;
    this.records.reserve(at + FIGURE_WORDS);
    const { floats, ints } = this.records;
    for (let index = 0; index < 8; index++) floats[at + index] = transform[index];
    for (let row = 0; row < 4; row++) floats[at + CENTER + row] = floats[at + ORIGIN + row] = transform[12 + row];
    ints[at + COLOR] = packColor(color, style.opacity ?? 1);
    ints[at + COLOR + 1] = style.id ?? NO_ID;
    ints[at + FLAGS] = style.blendMode === 'add' ? flags | IS_ADDED : flags;
    floats[at + BIAS] = style.depthBias ?? (flags & (IS_LINE | IS_GLYPH) ? 2 : flags & IS_CIRCLE ? 1 : 0);
    this.textures[this.count++] = undefined;
    return at;
  }

  /** Shows a texture's frame on the figure that was added last. */
  setFrame({ texture, uv, trim, rotated }: TextureFrame): void {
    const at = (this.count - 1) * FIGURE_WORDS;
    this.textures[this.count - 1] = texture;
    for (let index = 0; index < 4; index++) this.records.floats[at + DETAIL + index] = uv[index];
    if (rotated) this.records.ints[at + FLAGS] |= IS_ROTATED;
    if (trim === WHOLE) return;
    this.setBox((trim[0] + trim[2] - 1) / 2, (trim[1] + trim[3] - 1) / 2, trim[2] - trim[0], trim[3] - trim[1]);
  }

  /** Makes the figure that was added last, which has its frame, a glyph of a distance field. */
  setField({ paint, worldExtension }: GlyphField): void {
    const at = (this.count - 1) * FIGURE_WORDS;
    this.records.floats[at + TILING] = paint;
    this.records.ints[at + FLAGS] |= IS_CIRCLE;
    this.fieldExtension = worldExtension;
  }

  /** Makes the figure that was added last cover a box of its own plane, with its centre at `x` and `y`. */
  setBox(x: number, y: number, width: number, height: number): void {
    const { floats } = this.records;
    for (let at = (this.count - 1) * FIGURE_WORDS, end = at + 4; at < end; at++) {
      floats[at + CENTER] += floats[at] * x + floats[at + 4] * y;
      floats[at] *= width;
      floats[at + 4] *= height;
    }
  }

  addLine(
    transform: ArrayLike<number>,
    from: ArrayLike<number>,
    to: ArrayLike<number>,
    color: Color,
    style: FigureStyle,
  ): number {
    const at = this.addFigure(transform, color, IS_LINE, style);
    const { floats } = this.records;
    for (let row = 0; row < 4; row++) {
      const x = transform[row];
      const y = transform[4 + row];
      const z = transform[8 + row];
      floats[at + row] = x * from[0] + y * from[1] + z * from[2] + transform[12 + row];
      floats[at + 4 + row] = x * to[0] + y * to[1] + z * to[2] + transform[12 + row];
      floats[at + ORIGIN + row] = (floats[at + row] + floats[at + 4 + row]) / 2;
    }
    return at;
  }

  /** Empties the list, and lets go of its textures. */
  clear(): void {
    // V8's `fill` would make a new backing store on each call.
    for (let figure = 0; figure < this.count; figure++) this.textures[figure] = undefined;
    this.count = 0;
    this.fieldExtension = undefined;
  }
}
