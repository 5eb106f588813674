import glowSource from '../../shaders/filter-glow.frag.glsl';
import { checkNonNegative } from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { BLUR_REACH, gaussianPasses } from './gaussian.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `GlowFilter`. */
export type GlowFilterOptions = Partial<
  Pick<GlowFilter, 'color' | 'radius' | 'strength' | 'innerStrength' | 'enabled'>
>;

const SETTINGS: Settings<GlowFilterOptions> = {
  color: [0xffffff, checkColor],
  radius: [6, checkNonNegative],
  strength: [2, checkNonNegative],
  innerStrength: [0, checkNonNegative],
};

/** A soft halo of one colour around a shape, within its edge, or both. */
export class GlowFilter extends SettingsFilter {
  /** The halo's colour, as 0xrrggbb. The default is white. */
  declare color: Color;
  /** The halo's standard deviation, in units. The default is 6. */
  declare radius: number;
  /** Multiplies the outer glow. At 2, the default, it is opaque where it meets a straight edge. */
  declare strength: number;
  /** Multiplies the inner glow. The default is 0. */
  declare innerStrength: number;

  constructor(options: GlowFilterOptions = {}) {
    super('GlowFilter', SETTINGS, options);
  }

  /** How far the filter draws or reads beyond a point, in units. */
  override get padding(): number {
    return BLUR_REACH * this.radius;
  }

  /** @internal */
  _createPasses(pixelsPerUnit: number, isOnNode: boolean): FilterPass[] {
    const { strength, innerStrength } = this;
    if (strength + innerStrength === 0) return [];
    // The strengths go with the colour, so that glows that pulse out of step still share their draw calls.
    const values = [this.color, strength, innerStrength, 0];
    return [...gaussianPasses(this.radius * pixelsPerUnit, isOnNode), { fragment: glowSource, values }];
  }
}
