import crtSource from '../../shaders/filter-crt.frag.glsl';
import { checkFraction, checkPositive } from '../checks/checks.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `CrtFilter`. */
export type CrtFilterOptions = Partial<Pick<CrtFilter, 'curvature' | 'scanlines' | 'mask' | 'spacing' | 'enabled'>>;

const SETTINGS: Settings<CrtFilterOptions> = {
  curvature: [0.02, checkFraction],
  scanlines: [0.3, checkFraction],
  mask: [0.15, checkFraction],
  spacing: [3, checkPositive],
};

/** In units. How far the curve reads depends on a node's size, which a filter cannot know. This allows for one twice as wide. */
const MAX_HALF_SIZE = 512;

/** The look of a cathode-ray tube: a curved screen, scanlines, and stripes of red, green and blue. */
export class CrtFilter extends SettingsFilter {
  /** How far the corners move in, as a share of their distance from the centre. Clicks are not bent. The default is 0.02. */
  declare curvature: number;
  /** How dark the lower half of each line is, from 0 to 1. The default is 0.3. */
  declare scanlines: number;
  /** How much each stripe dims the other two channels, from 0 to 1. The default is 0.15. */
  declare mask: number;
  /** A line's height and the width of three stripes, in units. The default is 3. */
  declare spacing: number;

  constructor(options: CrtFilterOptions = {}) {
    super('CrtFilter', SETTINGS, options);
  }

  /** How far the filter draws or reads beyond a point, in units. */
  override get padding(): number {
    return this.curvature * MAX_HALF_SIZE;
  }

  /** @internal The lines are straight and repeat after a whole number of pixels, since any others would give moiré. */
  _createPasses(pixelsPerUnit: number, isOnNode: boolean): FilterPass[] {
    const uniforms = {
      u_curvature: this.curvature,
      u_scanlines: this.scanlines,
      u_mask: this.mask,
      u_period: Math.max(1, Math.round(this.spacing * pixelsPerUnit)),
      u_isOnNode: isOnNode,
    };
    return [{ fragment: crtSource, uniforms }];
  }
}
