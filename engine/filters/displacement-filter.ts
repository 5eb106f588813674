import displacementSource from '../../shaders/filter-displacement.frag.glsl';
import { checkBoolean, checkFinite, checkPositive } from '../checks/checks.js';
import type { TextureLike } from '../gl/texture-region.js';
import { magnitude } from '../math/vector.js';
import type { FilterPass } from '../scene/effects/filter.js';
import { checkImage, imagePass } from './image-pass.js';
import { type Settings, SettingsFilter } from './settings-filter.js';

/** Options for a `DisplacementFilter`. */
export type DisplacementFilterOptions = Pick<DisplacementFilter, 'map'> &
  Partial<Pick<DisplacementFilter, 'strengthX' | 'strengthY' | 'offsetX' | 'offsetY' | 'scale' | 'repeat' | 'enabled'>>;

const SETTINGS: Settings<DisplacementFilterOptions> = {
  map: [undefined, checkImage],
  strengthX: [8, checkFinite],
  strengthY: [8, checkFinite],
  offsetX: [0, checkFinite],
  offsetY: [0, checkFinite],
  scale: [1, checkPositive],
  repeat: [true, checkBoolean],
};

/** Moves pixels by the colours of a map, for water, heat haze, glass and shock waves. */
export class DisplacementFilter extends SettingsFilter {
  /** Red above 128 moves the picture to the right, and green above 128 moves it up. 128 and clear pixels move nothing. */
  declare map: TextureLike;
  /** How far a red of 255 moves the picture, in units. The default is 8. */
  declare strengthX: number;
  /** How far a green of 255 moves the picture, in units. The default is 8. */
  declare strengthY: number;
  /**
   * The x of the map's bottom left, in the node's own space or in view units. Change it to scroll the map. The default
   * is 0.
   */
  declare offsetX: number;
  /** The y of the map's bottom left, in the same space. The default is 0. */
  declare offsetY: number;
  /** The size of one of the map's pixels, in that space. The default is 1. */
  declare scale: number;
  /** Whether the map repeats, as by default. Otherwise nothing moves outside the map. */
  declare repeat: boolean;

  constructor(options: DisplacementFilterOptions) {
    super('DisplacementFilter', SETTINGS, options);
  }

  /** How far the filter draws or reads beyond a point, in units. */
  override get padding(): number {
    return magnitude(this.strengthX, this.strengthY);
  }

  /** @internal */
  _createPasses(): FilterPass[] {
    const { map, scale, repeat } = this;
    // A map that has scrolled for hours would lose its precision in the shader.
    const offset = repeat
      ? [this.offsetX % (map.width * scale), this.offsetY % (map.height * scale)]
      : [this.offsetX, this.offsetY];
    const uniforms = {
      u_strength: [this.strengthX, this.strengthY],
      u_offset: offset,
      u_scale: scale,
      u_repeat: repeat,
    };
    return [imagePass(displacementSource, map, uniforms)];
  }
}
