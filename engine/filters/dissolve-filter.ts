import dissolveSource from '../../shaders/filter-dissolve.frag.glsl';
import { checkFraction, checkInteger, checkPositive } from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { colorUniform } from './color-uniform.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `DissolveFilter`. */
export type DissolveFilterOptions = Partial<
  Pick<DissolveFilter, 'amount' | 'size' | 'edge' | 'color' | 'seed' | 'enabled'>
>;

const SETTINGS: Settings<DissolveFilterOptions> = {
  amount: [0, checkFraction],
  size: [16, checkPositive],
  edge: [0.12, checkFraction],
  color: [0xff7a1a, checkColor],
  seed: [0, (what, seed) => checkInteger(what, seed, 0)],
};

/** Burns holes that spread as `amount` rises. The pattern moves, turns and scales with the node. */
export class DissolveFilter extends SettingsFilter {
  /** How much has burnt away: 0, the default, changes nothing, and 1 leaves nothing. */
  declare amount: number;
  /** About the size of a hole, in the node's own space or in view units. The default is 16. */
  declare size: number;
  /** How much of the shape burns at once, from 0 to 1. The default is 0.12. */
  declare edge: number;
  /** The burning edge's colour. The default is orange. */
  declare color: Color;
  /** A whole number that picks the pattern. The default is 0. */
  declare seed: number;

  constructor(options: DissolveFilterOptions = {}) {
    super('DissolveFilter', SETTINGS, options);
  }

  /** @internal */
  _createPasses(): FilterPass[] {
    const { amount, edge } = this;
    if (amount === 0) return [];
    const uniforms = {
      // The edge starts wholly below the noise, so that it comes in gradually.
      u_level: amount * (1 + edge) - edge,
      u_edge: edge,
      u_size: this.size,
      u_color: colorUniform(this.color),
      u_seed: this.seed >>> 0,
    };
    return [{ fragment: dissolveSource, uniforms }];
  }
}
