import lookupSource from '../../shaders/filter-color-lookup.frag.glsl';
import { checkFraction } from '../checks/checks.js';
import type { TextureLike } from '../gl/texture-region.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { checkImage, imagePass } from './image-pass.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `ColorLookupFilter`. */
export type ColorLookupFilterOptions = Pick<ColorLookupFilter, 'table'> &
  Partial<Pick<ColorLookupFilter, 'amount' | 'enabled'>>;

const SETTINGS: Settings<ColorLookupFilterOptions> = { table: [undefined, checkTable], amount: [1, checkFraction] };

/** Grades colours with a look-up table (a LUT), which it interpolates along all three channels. */
export class ColorLookupFilter extends SettingsFilter {
  /**
   * N tiles of N x N pixels, such as a 256x16 strip or a 512x512 square. Red rises to the right in a tile, green rises
   * downwards, and blue rises from tile to tile in reading order.
   */
  declare table: TextureLike;
  /** How much of the grading applies, from 0 to 1. The default is 1. */
  declare amount: number;

  constructor(options: ColorLookupFilterOptions) {
    super('ColorLookupFilter', SETTINGS, options);
  }

  /** @internal */
  _createPasses(): FilterPass[] {
    const { table, amount } = this;
    if (amount === 0) return [];
    return [imagePass(lookupSource, table, { u_levels: levelsOf('ColorLookupFilter.table', table), u_amount: amount })];
  }
}

function checkTable(what: string, table: TextureLike): TextureLike {
  levelsOf(what, checkImage(what, table));
  return table;
}

/** Returns how many values of each channel a table has. */
function levelsOf(what: string, { width, height }: TextureLike): number {
  let levels = 2;
  while (levels * levels * levels < width * height) levels++;
  if (levels * levels * levels === width * height && width % levels === 0 && height % levels === 0) return levels;
  throw new RangeError(
    `${what} must be N tiles of NxN pixels, such as 256x16, 1024x32 or 512x512, but got ${width}x${height}.`,
  );
}
