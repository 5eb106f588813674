import { checkChoice, checkFinite, checkKeys, throwInvalidNumber } from '../checks/checks.js';
import type { Color } from '../math/color.js';

/** The id of a pixel where nothing with an id shows. */
export const NO_ID = -1;

/** The optional arguments of every figure of `Renderer3D`. */
export interface FigureStyle {
  /** The opacity, from 0 to 1. 1 by default. */
  opacity?: number;
  /** What picking finds where the figure shows: a 32-bit integer. The default, -1, stands for nothing. */
  id?: number;
  /** `add` brightens what lies behind, as a glow does, and writes no depth. */
  blendMode?: 'normal' | 'add';
  /** Of two figures in one plane, the one with the higher bias shows. It is 0 for quads, 1 for circles, and 2 for lines and text. */
  depthBias?: number;
}

/** The optional arguments of `Renderer3D.drawTexture`. */
export interface TextureFigureStyle extends FigureStyle {
  /** A colour, as 0xrrggbb, that multiplies the texture. White by default. */
  tint?: Color;
}

/** The optional arguments of `Renderer3D.drawTiled`. */
export interface TilingFigureStyle extends TextureFigureStyle {
  /** How far the pattern is shifted to the right of the quad's bottom left, in tiles. 0 by default. */
  offsetX?: number;
  /** How far the pattern is shifted up, in tiles. 0 by default. */
  offsetY?: number;
}

/** The optional arguments of `Renderer3D.drawCircle` and `drawRing`. */
export interface CircleFigureStyle extends FigureStyle {
  /** How far inward from each edge the colour fades in, in the figure's own units. 0.5 makes a soft spot of a circle. */
  fade?: number;
}

/** The optional arguments of `Renderer3D.drawLine`. */
export interface LineFigureStyle extends FigureStyle {
  /** A 4x4 matrix that both ends go through. */
  transform?: ArrayLike<number>;
}

/** The style of a call that gives none. */
export const NO_STYLE: FigureStyle = {};
export const FIGURE_KEYS = ['opacity', 'id', 'blendMode', 'depthBias'];
export const TEXTURE_KEYS = /* @__PURE__ */ FIGURE_KEYS.concat('tint');
export const TILED_KEYS = /* @__PURE__ */ TEXTURE_KEYS.concat('offsetX', 'offsetY');
export const CIRCLE_KEYS = /* @__PURE__ */ FIGURE_KEYS.concat('fade');
export const LINE_KEYS = /* @__PURE__ */ FIGURE_KEYS.concat('transform');

/** Checks the keys of a style, and the values that all figures share. A valid style makes no garbage. */
export function checkStyle(call: string, style: FigureStyle, keys: readonly string[]): void {
  if (style === NO_STYLE) return;
  if (typeof style !== 'object' || style === null) checkKeys(call, style, keys);
  for (const key in style) if (!keys.includes(key)) checkKeys(call, style, keys);
  const { id = NO_ID, blendMode = 'normal' } = style;
  if ((id | 0) !== id) throwInvalidNumber(`${call}: id`, 'a whole number that fits in 32 bits', id);
  if (blendMode !== 'normal' && blendMode !== 'add') checkChoice(`${call}: blendMode`, blendMode, ['normal', 'add']);
  if (style.opacity !== undefined && !Number.isFinite(style.opacity)) checkFinite(`${call}: opacity`, style.opacity);
  if (style.depthBias !== undefined && !Number.isFinite(style.depthBias))
    checkFinite(`${call}: depthBias`, style.depthBias);
}
