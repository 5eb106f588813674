import copySource from '../../shaders/filter-copy.frag.glsl';
import { checkNonNegative } from '../checks/checks.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { BLUR_REACH, gaussianPasses } from './gaussian.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `BlurFilter`. */
export type BlurFilterOptions = Partial<Pick<BlurFilter, 'radius' | 'enabled'>>;

const SETTINGS: Settings<BlurFilterOptions> = { radius: [4, checkNonNegative] };

/** A Gaussian blur. */
export class BlurFilter extends SettingsFilter {
  /** The standard deviation in units, as in CSS's `blur()`. The default is 4. */
  declare radius: number;

  constructor(options: BlurFilterOptions = {}) {
    super('BlurFilter', SETTINGS, options);
  }

  /** How far the filter draws or reads beyond a point, in units. */
  override get padding(): number {
    return BLUR_REACH * this.radius;
  }

  /** @internal */
  _createPasses(pixelsPerUnit: number, isOnNode: boolean): FilterPass[] {
    const passes = gaussianPasses(this.radius * pixelsPerUnit, isOnNode);
    // The next filter expects its input at full resolution.
    return passes.length > 2 ? [...passes, { fragment: copySource }] : passes;
  }
}
