import pixelateSource from '../../shaders/filter-pixelate.frag.glsl';
import { checkNonNegative } from '../checks/checks.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `PixelateFilter`. */
export type PixelateFilterOptions = Partial<Pick<PixelateFilter, 'size' | 'enabled'>>;

const SETTINGS: Settings<PixelateFilterOptions> = { size: [8, checkNonNegative] };

/** Fills each cell of a grid with the colour at its centre. The grid starts at the node's anchor, or the view's bottom left. */
export class PixelateFilter extends SettingsFilter {
  /** A cell's side, in units. The default is 8. A cell no larger than a pixel changes nothing. */
  declare size: number;

  constructor(options: PixelateFilterOptions = {}) {
    super('PixelateFilter', SETTINGS, options);
  }

  /** Half of a cell's diagonal, since a camera may turn the grid. */
  override get padding(): number {
    return this.size * Math.SQRT1_2;
  }

  /** @internal */
  _createPasses(pixelsPerUnit: number): FilterPass[] {
    return this.size * pixelsPerUnit > 1 ? [{ fragment: pixelateSource, uniforms: { u_size: this.size } }] : [];
  }
}
