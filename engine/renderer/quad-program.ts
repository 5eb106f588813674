import fragmentSource from '../../shaders/quad.frag.glsl';
import commonSource from '../../shaders/quad-common.glsl';
import { resetRasterState, resetUnpackState } from '../core/gl-state.js';
import type { Program, UniformSetter } from '../gl/program.js';
import { Shader } from '../gl/shader.js';
import type { Texture } from '../gl/texture.js';
import { applyBlendMode, type BlendMode } from './blend-mode.js';

/** Pictures in one draw call. With the data textures that stays within the 16 units that WebGL2 promises. */
export const MAX_TEXTURES = 12;
export const FIRST_DATA_UNIT = MAX_TEXTURES;
/** In place of a unit, for a plain colour. */
export const NO_TEXTURE = 15;

/** Flags that switch on parts of the shaders. */
export const EXTRAS = 1;
export const CUTOUT = 2;

const SAMPLER_COUNTS = [0, 1, 4, MAX_TEXTURES];

/** A quad vertex shader with the shared fragment shader, built in the leanest variant that each batch allows. */
export class QuadProgram {
  readonly #vertexSource: string;
  readonly #name: string;
  readonly #variants: Shader[] = [];
  readonly #halfTexels = new Float32Array(MAX_TEXTURES * 2);
  readonly #units = SAMPLER_COUNTS.map((length) => Int32Array.from({ length }, (_, unit) => unit));

  constructor(name: string, vertexSource: string) {
    this.#name = name;
    this.#vertexSource = commonSource + vertexSource;
  }

  /** Binds the first `count` textures and a variant for them. Returns its setters, for the caller's own uniforms. */
  use(
    gl: WebGL2RenderingContext,
    textures: readonly Texture[],
    count: number,
    flags: number,
    viewProjection: Float32Array,
  ): Program['setters'] {
    let size = 0;
    while (SAMPLER_COUNTS[size] < count) size++;
    const { object, setters } = this.#variant(size, flags)._program(gl);
    gl.useProgram(object);
    // Spare samplers get a texture too: what was left on their units might be the one being drawn into.
    for (let unit = 0; unit < SAMPLER_COUNTS[size]; unit++) textures[unit < count ? unit : 0].bind(gl, unit);
    if (setters.u_textures) gl.uniform1iv(setters.u_textures.location, this.#units[size]);
    this.#setUniforms(setters, textures, count, viewProjection);
    return setters;
  }

  #setUniforms(
    setters: Program['setters'],
    textures: readonly Texture[],
    count: number,
    viewProjection: Float32Array,
  ): void {
    for (let unit = 0; unit < count; unit++) {
      this.#halfTexels[unit * 2] = 0.5 / textures[unit]._pixelSize.width;
      this.#halfTexels[unit * 2 + 1] = 0.5 / textures[unit]._pixelSize.height;
    }
    setters.u_halfTexels?.(this.#halfTexels);
    setters.u_viewProjection?.(viewProjection);
  }

  #variant(size: number, flags: number): Shader {
    const key = size * 4 + flags;
    this.#variants[key] ??= new Shader({
      name: this.#name,
      vertex: this.#vertexSource,
      fragment: fragmentSource,
      defines: { TEXTURES: SAMPLER_COUNTS[size], EXTRAS: flags & EXTRAS, CUTOUT: flags & CUTOUT },
    });
    return this.#variants[key];
  }
}

/** Points a sampler at a unit. twgl's own setter would choose the unit itself. */
export function setSamplerUnit(gl: WebGL2RenderingContext, setter: UniformSetter | undefined, unit: number): void {
  if (setter) gl.uniform1i(setter.location, unit);
}

/** Sets everything that quads depend on, but for the target, the viewport and clipping. A cutout marks only stencil. */
export function prepareQuadState(gl: WebGL2RenderingContext, blendMode: BlendMode, cutout: boolean): void {
  resetRasterState(gl);
  resetUnpackState(gl);
  applyBlendMode(gl, blendMode);
  gl.colorMask(!cutout, !cutout, !cutout, !cutout);
}
