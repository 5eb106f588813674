import { checkKeys, checkNonNegative, describe } from '../checks/checks.js';
import type { Uniforms } from '../gl/shader.js';
import { Filter, type FilterPass } from '../scene/effects/filter.js';

/** Options for a `ShaderFilter`. */
export interface ShaderFilterOptions {
  /** Shown in errors. */
  name?: string;
  /** GLSL, as in `FilterPass`. */
  fragment: string;
  /** Starting values for the shader's uniforms. */
  uniforms?: Uniforms;
  /** How far the shader draws or reads beyond a point, in units. The default is 0. */
  padding?: number;
  /** Whether the filter applies. True by default. */
  enabled?: boolean;
}

/** A filter of your own, from one fragment shader. */
export class ShaderFilter<Values extends Uniforms = Uniforms> extends Filter {
  /** The name that errors show. */
  readonly name: string;
  /** The GLSL, as in `FilterPass`. */
  readonly fragment: string;
  /** Read on each drawing. In on-demand mode, call `invalidate` after changing one. */
  readonly uniforms: Values;
  #padding = 0;

  constructor(options: ShaderFilterOptions & { uniforms?: Values }) {
    super();
    checkKeys('ShaderFilter', options, ['name', 'fragment', 'uniforms', 'padding', 'enabled']);
    const { name = 'ShaderFilter', fragment, uniforms = {}, padding = 0, enabled = true } = options;
    if (typeof fragment !== 'string')
      throw new TypeError(`ShaderFilter: pass its GLSL as { fragment }, not ${describe(fragment)}.`);
    if (typeof uniforms !== 'object' || uniforms === null)
      throw new TypeError(`ShaderFilter: uniforms must be an object of values, but got ${describe(uniforms)}.`);
    this.name = name;
    this.fragment = fragment;
    this.uniforms = uniforms as Values;
    this.padding = padding;
    this.enabled = enabled;
  }

  /** How far the filter draws or reads beyond a point, in units. */
  override get padding(): number {
    return this.#padding;
  }

  override set padding(padding: number) {
    this.#padding = checkNonNegative('ShaderFilter.padding', padding);
    this.invalidate();
  }

  passes(): readonly FilterPass[] {
    return [{ fragment: this.fragment, uniforms: this.uniforms }];
  }
}
