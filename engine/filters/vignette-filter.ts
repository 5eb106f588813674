import vignetteSource from '../../shaders/filter-vignette.frag.glsl';
import { checkFraction, checkNonNegative } from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { colorUniform } from './color-uniform.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `VignetteFilter`. */
export type VignetteFilterOptions = Partial<
  Pick<VignetteFilter, 'amount' | 'start' | 'softness' | 'color' | 'enabled'>
>;

const SETTINGS: Settings<VignetteFilterOptions> = {
  amount: [0.6, checkFraction],
  start: [0.4, checkNonNegative],
  softness: [0.6, checkNonNegative],
  color: [0x000000, checkColor],
};

/** Darkens towards the corners, in an ellipse. On a view it also covers the clear parts, and on a node only what is drawn. */
export class VignetteFilter extends SettingsFilter {
  /** The colour's greatest opacity, from 0 to 1. The default is 0.6. */
  declare amount: number;
  /** Where the colour begins, as a share of the way from the centre to a corner. The default is 0.4. */
  declare start: number;
  /** How much further it takes to reach `amount`, as a share of the same. The default is 0.6. */
  declare softness: number;
  /** The colour in the corners, as 0xrrggbb. The default is black. */
  declare color: Color;

  constructor(options: VignetteFilterOptions = {}) {
    super('VignetteFilter', SETTINGS, options);
  }

  /** @internal */
  _createPasses(_pixelsPerUnit: number, isOnNode: boolean): FilterPass[] {
    if (this.amount === 0) return [];
    const uniforms = {
      u_color: colorUniform(this.color, this.amount),
      u_start: this.start,
      u_softness: this.softness,
      u_isOnNode: isOnNode,
    };
    return [{ fragment: vignetteSource, uniforms }];
  }
}
