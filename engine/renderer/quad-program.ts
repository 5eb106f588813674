import quadSource from '../../shaders/quad.frag.glsl';
import commonSource from '../../shaders/quad-common.glsl';
import { getContextState } from '../core/context-state.js';
import { resetRasterState, resetUnpackState } from '../core/gl-state.js';
import { currentViewport } from '../core/gl-target.js';
import { DEFAULT_HEADER, link, Program } from '../gl/program.js';
import type { Texture } from '../gl/texture.js';
import { QuadIndices } from './quad-indices.js';

/** The most textures in one draw call. WebGL2 promises a fragment shader 16 samplers. */
export const MAX_TEXTURES = 12;
/** The units below this one stay free for textures and a user's samplers. WebGL2 promises 32 units in all. */
export const FIRST_DATA_UNIT = 24;
/** The unit number that stands for a plain colour. */
export const NO_TEXTURE = 15;

/** Flags that become `#define` lines and so switch on parts of the shaders. */
export const FULL_FEATURES = 1;
export const STENCIL_ONLY = 2;
/** Both of those flags. A scene's command may have others, which choose a `ProgramExtension`. */
export const VARIANT_FLAGS = 3;
export const DRAWINGS = 4;
/** A flag for a vertex shader that needs the viewport even for plain quads with linear textures. */
export const READS_VIEWPORT = 16;

const SAMPLER_COUNTS = [0, 1, 2, 4, 8, MAX_TEXTURES];

/** A variant's uniform locations, and the index of each. */
type Locations = (WebGLUniformLocation | null)[];
const VIEW_PROJECTION = 0;
const HALF_TEXELS = 1;
const NEAREST = 2;
const VIEWPORT = 3;

/** A quad vertex shader with the shared fragment shader, built in the smallest variant that each batch allows. */
export class QuadProgram {
  readonly indices = new QuadIndices();
  readonly #variants: Program<Locations>[] = [];
  readonly #halfTexels = new Float32Array(MAX_TEXTURES * 2);

  /** @param dataSamplers The vertex shader's own samplers. They read the units from `FIRST_DATA_UNIT` on. */
  constructor(
    private readonly name: string,
    readonly vertexSource: string,
    readonly dataSamplers: readonly string[],
    readonly fragmentSource = quadSource,
  ) {}

  /** Binds the first `count` textures, and uses and returns the variant for that count and the flags. */
  use(
    gl: WebGL2RenderingContext,
    textures: readonly Texture[],
    count: number,
    flags: number,
    viewProjection: Float32Array,
  ): WebGLProgram {
    let size = 0;
    while (SAMPLER_COUNTS[size] < count) size++;
    const variant = (this.#variants[size * 32 + flags] ??= this.#createVariant(size, flags));
    const { object, handles } = variant.get(gl);
    if (!handles) return object;
    getContextState(gl).selectOutputs?.(gl, object);
    gl.useProgram(object);
    let nearest = 0;
    for (let unit = 0; unit < SAMPLER_COUNTS[size]; unit++) {
      // Spare samplers get a texture too, because the texture left on their unit might be the render target.
      const texture = textures[unit < count ? unit : 0];
      texture.bind(gl, unit);
      this.#halfTexels[unit * 2] = 0.5 / texture._pixelSize.width;
      this.#halfTexels[unit * 2 + 1] = 0.5 / texture._pixelSize.height;
      if (texture._options.filter === 'nearest') nearest |= 1 << unit;
    }
    gl.uniform1i(handles[NEAREST], nearest);
    gl.uniform2fv(handles[HALF_TEXELS], this.#halfTexels);
    gl.uniformMatrix4fv(handles[VIEW_PROJECTION], false, viewProjection);
    // After raw GL calls the viewport takes a query, which plain quads with linear textures are spared.
    if (flags || nearest || getContextState(gl).target) {
      const { width, height } = currentViewport(gl);
      gl.uniform2f(handles[VIEWPORT], width, height);
    }
    return object;
  }

  #createVariant(size: number, flags: number): Program<Locations> {
    const samplers = SAMPLER_COUNTS[size];
    const header = `${DEFAULT_HEADER}
#define TEXTURES ${samplers}
#define FULL_FEATURES ${flags & FULL_FEATURES}
#define STENCIL_ONLY ${flags & STENCIL_ONLY}
#line 1
`;
    // The engine's GLSL is minified, so an error shows only the logs, without the numbered lines of a user's `Shader`.
    const compile = (gl: WebGL2RenderingContext, texts: readonly string[]): WebGLProgram =>
      link(
        gl,
        texts.map((text) => header + text),
        (shaders, program) => {
          const logs = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('');
          return `Shader "${this.name}" failed to build.\n${logs}${gl.getProgramInfoLog(program)}`;
        },
      );
    return new Program([commonSource + this.vertexSource, this.fragmentSource], compile, (gl, object) => {
      const find = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(object, `hz_${name}`);
      gl.useProgram(object);
      for (let unit = 0; unit < samplers; unit++) gl.uniform1i(find(`textures[${unit}]`), unit);
      this.dataSamplers.forEach((name, index) => gl.uniform1i(find(name), FIRST_DATA_UNIT + index));
      return ['viewProjection', 'halfTexels', 'nearest', 'viewport'].map(find);
    });
  }
}

/** Sets the state that quads depend on, except for the target, clipping and blending. `stencilOnly` writes no colour. */
export function prepareQuadState(gl: WebGL2RenderingContext, stencilOnly: boolean): void {
  resetRasterState(gl);
  resetUnpackState(gl);
  gl.colorMask(!stencilOnly, !stencilOnly, !stencilOnly, !stencilOnly);
}
