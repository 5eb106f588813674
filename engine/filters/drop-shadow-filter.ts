import shadowSource from '../../shaders/filter-shadow.frag.glsl';
import { checkFinite, checkFraction, checkNonNegative } from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import { magnitude } from '../math/vector.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { colorUniform } from './color-uniform.js';
import { BLUR_REACH, gaussianPasses } from './gaussian.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `DropShadowFilter`. */
export type DropShadowFilterOptions = Partial<
  Pick<DropShadowFilter, 'offsetX' | 'offsetY' | 'radius' | 'color' | 'opacity' | 'enabled'>
>;

const SETTINGS: Settings<DropShadowFilterOptions> = {
  offsetX: [4, checkFinite],
  offsetY: [-4, checkFinite],
  radius: [3, checkNonNegative],
  color: [0x000000, checkColor],
  opacity: [0.5, checkFraction],
};

/** Draws a blurred copy of a shape behind it, as CSS's `drop-shadow()` does. */
export class DropShadowFilter extends SettingsFilter {
  /** How far the shadow lies to the right, in units. The default is 4. */
  declare offsetX: number;
  /** How far the shadow lies upwards, in units. The default is -4. */
  declare offsetY: number;
  /** The blur's standard deviation, in units. The default is 3, and 0 gives a hard shadow. */
  declare radius: number;
  /** The shadow's colour, as 0xrrggbb. The default is black. */
  declare color: Color;
  /** The shadow's opacity, from 0 to 1. The default is 0.5. */
  declare opacity: number;

  constructor(options: DropShadowFilterOptions = {}) {
    super('DropShadowFilter', SETTINGS, options);
  }

  /** How far the filter draws or reads beyond a point, in units. */
  override get padding(): number {
    return magnitude(this.offsetX, this.offsetY) + BLUR_REACH * this.radius;
  }

  /** @internal */
  _createPasses(pixelsPerUnit: number, isOnNode: boolean): FilterPass[] {
    if (this.opacity === 0) return [];
    const uniforms = { u_offset: [this.offsetX, this.offsetY] };
    const values = colorUniform(this.color, this.opacity);
    return [...gaussianPasses(this.radius * pixelsPerUnit, isOnNode), { fragment: shadowSource, uniforms, values }];
  }
}
