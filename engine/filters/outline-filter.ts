import outlineSource from '../../shaders/filter-outline.frag.glsl';
import columnsSource from '../../shaders/filter-outline-columns.frag.glsl';
import halveSource from '../../shaders/filter-outline-halve.frag.glsl';
import rowsSource from '../../shaders/filter-outline-rows.frag.glsl';
import { checkChoice, checkFraction, checkNonNegative } from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { colorUniform } from './color-uniform.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for an `OutlineFilter`. */
export type OutlineFilterOptions = Partial<
  Pick<OutlineFilter, 'thickness' | 'color' | 'opacity' | 'corners' | 'enabled'>
>;

const SETTINGS: Settings<OutlineFilterOptions> = {
  thickness: [2, checkNonNegative],
  color: [0xffffff, checkColor],
  opacity: [1, checkFraction],
  corners: ['round', (what, corners) => checkChoice(what, corners, ['round', 'square'])],
};

/** In texels. A thicker outline is found at a lower resolution, which bounds its cost. */
const MAX_REACH = 48;
const MIN_RESOLUTION = 1 / 128;

/** Draws a line around a shape. The line is as opaque as the part of the shape that it follows. */
export class OutlineFilter extends SettingsFilter {
  /** The line's thickness, in units. The default is 2. */
  declare thickness: number;
  /** The line's colour, as 0xrrggbb. The default is white. */
  declare color: Color;
  /** The line's opacity, from 0 to 1. The default is 1. */
  declare opacity: number;
  /** The shape of the line's corners, `round` by default. `square` also keeps to whole pixels, for pixel art. */
  declare corners: 'round' | 'square';

  constructor(options: OutlineFilterOptions = {}) {
    super('OutlineFilter', SETTINGS, options);
  }

  /** How far the filter draws beyond a point, in units. It includes the soft edge that a low resolution gives. */
  override get padding(): number {
    return this.thickness * (1 + 2 / MAX_REACH);
  }

  /** @internal The shape grows along the rows and then along the columns, so every pixel in reach counts. */
  _createPasses(pixelsPerUnit: number): FilterPass[] {
    const isSquare = this.corners === 'square';
    const pixels = isSquare ? Math.round(this.thickness * pixelsPerUnit) : this.thickness * pixelsPerUnit;
    if (pixels === 0 || this.opacity === 0) return [];
    const passes: FilterPass[] = [];
    let resolution = 1;
    while (pixels * resolution > MAX_REACH && resolution > MIN_RESOLUTION)
      passes.push({ fragment: halveSource, resolution: (resolution /= 2) });
    // Halving has already grown the shape, by this much on average.
    const reach = Math.min(pixels * resolution - (1 - resolution) / 2, MAX_REACH);
    return [
      ...passes,
      { fragment: rowsSource, uniforms: { u_reach: reach }, resolution },
      { fragment: columnsSource, uniforms: { u_reach: reach, u_isSquare: isSquare }, resolution },
      { fragment: outlineSource, values: colorUniform(this.color, this.opacity) },
    ];
  }
}
