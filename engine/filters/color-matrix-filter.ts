import matrixSource from '../../shaders/filter-color-matrix.frag.glsl';
import { checkFinite, checkFraction, checkNonNegative, describe } from '../checks/checks.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { concatenate, grayscale, hueRotate, IDENTITY, linear, partOf, saturate, sepia } from './color-matrices.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `ColorMatrixFilter`. */
export type ColorMatrixFilterOptions = Partial<
  Pick<
    ColorMatrixFilter,
    | 'brightness'
    | 'contrast'
    | 'saturation'
    | 'hue'
    | 'grayscale'
    | 'sepia'
    | 'invert'
    | 'matrix'
    | 'amount'
    | 'enabled'
  >
>;

const SETTINGS: Settings<ColorMatrixFilterOptions> = {
  brightness: [1, checkNonNegative],
  contrast: [1, checkNonNegative],
  saturation: [1, checkNonNegative],
  hue: [0, checkFinite],
  grayscale: [0, checkFraction],
  sepia: [0, checkFraction],
  invert: [0, checkFraction],
  matrix: [IDENTITY, checkMatrix],
  amount: [1, checkFraction],
};

/** Adjusts colours as CSS's filter functions do, in the order of its properties. Each default changes nothing. */
export class ColorMatrixFilter extends SettingsFilter {
  /** Multiplies each channel, so 0 is black. The default is 1. */
  declare brightness: number;
  /** Multiplies each channel's distance from mid grey. The default is 1. */
  declare contrast: number;
  /** Multiplies the saturation: 0 is grey, and above 1 is more vivid. The default is 1. */
  declare saturation: number;
  /** Turns the hues, in radians. The default is 0. */
  declare hue: number;
  /** How far the colours turn grey, from 0 (the default) to 1. */
  declare grayscale: number;
  /** How far the colours turn sepia, from 0 (the default) to 1. */
  declare sepia: number;
  /** How far the colours are inverted, from 0 (the default) to 1. */
  declare invert: number;
  /** Your own 20 numbers, as in SVG's `feColorMatrix`. The filter keeps a frozen copy, so assign to change it. */
  declare matrix: readonly number[];
  /** How much of the whole adjustment applies, from 0 to 1. The default is 1. */
  declare amount: number;

  constructor(options: ColorMatrixFilterOptions = {}) {
    super('ColorMatrixFilter', SETTINGS, options);
  }

  /** @internal */
  _createPasses(): FilterPass[] {
    const steps = [
      linear(this.brightness, 0),
      linear(this.contrast, (1 - this.contrast) / 2),
      saturate(this.saturation),
      hueRotate(this.hue),
      grayscale(this.grayscale),
      sepia(this.sepia),
      linear(1 - 2 * this.invert, this.invert),
      this.matrix,
    ];
    const matrix = partOf(steps.reduce(concatenate), this.amount);
    const uniforms = {
      u_weights: matrix.filter((_, index) => index % 5 < 4),
      u_offsets: matrix.filter((_, index) => index % 5 === 4),
    };
    return [{ fragment: matrixSource, uniforms }];
  }
}

function checkMatrix(what: string, matrix: readonly number[]): readonly number[] {
  if (matrix?.length !== 20) {
    const got = Array.isArray(matrix) ? `${matrix.length} of them` : describe(matrix);
    throw new TypeError(`${what} must be 20 numbers, in four rows of five, but got ${got}.`);
  }
  return Object.freeze(Array.from(matrix, (value, index) => checkFinite(`${what}[${index}]`, value)));
}
