import bloomSource from '../../shaders/filter-bloom.frag.glsl';
import brightSource from '../../shaders/filter-bright.frag.glsl';
import { checkFraction, checkNonNegative } from '../checks/checks.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { BLUR_REACH, gaussianPasses } from './gaussian.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `BloomFilter`. */
export type BloomFilterOptions = Partial<Pick<BloomFilter, 'threshold' | 'strength' | 'radius' | 'enabled'>>;

const SETTINGS: Settings<BloomFilterOptions> = {
  threshold: [0.5, checkFraction],
  strength: [1.5, checkNonNegative],
  radius: [20, checkNonNegative],
};

/** The narrow halo's radius, as a share of the wide one's. */
const NARROW = 0.25;
/** The wide halo's share of the light. */
const WIDE_SHARE = 0.6;

/** Spreads light from the bright parts, as a narrow halo within a wide one. */
export class BloomFilter extends SettingsFilter {
  /**
   * A pixel starts to bloom when its brightest channel, from 0 to 1, passes this. It blooms fully at 1. The default is
   * 0.5.
   */
  declare threshold: number;
  /** Multiplies the light that is added. The default is 1.5. */
  declare strength: number;
  /** The wide halo's standard deviation, in units. The default is 20. */
  declare radius: number;

  constructor(options: BloomFilterOptions = {}) {
    super('BloomFilter', SETTINGS, options);
  }

  /** How far the filter draws or reads beyond a point, in units. */
  override get padding(): number {
    return BLUR_REACH * this.radius;
  }

  /** @internal A pass can read only its input and the original. So the wide halo comes first, and is blurred again with the narrow one. */
  _createPasses(pixelsPerUnit: number, isOnNode: boolean): FilterPass[] {
    const { threshold, strength } = this;
    if (strength === 0 || threshold === 1) return [];
    const deviation = this.radius * pixelsPerUnit;
    const bright = (inputShare: number, inputResolution: number): FilterPass => ({
      fragment: brightSource,
      uniforms: { u_threshold: threshold, u_inputShare: inputShare, u_inputResolution: inputResolution },
      resolution: 0.5,
    });
    const wide = [bright(0, 1), ...gaussianPasses(deviation * Math.sqrt(1 - NARROW * NARROW), isOnNode, 0.5)];
    return [
      ...wide,
      bright(WIDE_SHARE, wide.at(-1)?.resolution ?? 1),
      ...gaussianPasses(deviation * NARROW, isOnNode, 0.5),
      { fragment: bloomSource, uniforms: { u_strength: strength } },
    ];
  }
}
