import vertexSource from '../../../shaders/filter.vert.glsl';
import inputSource from '../../../shaders/filter-input.glsl';
import { Shader, type Uniforms } from '../../gl/shader.js';
import { Texture } from '../../gl/texture.js';
import { uniformOf } from '../../gl/uniform-locations.js';
import { FIRST_DATA_UNIT } from '../../renderer/quad-program.js';
import { UniformDefaults } from '../render/uniform-defaults.js';

/** The least recently compiled program is dropped beyond this many. A filter that still uses it compiles it again. */
const MAX_PROGRAMS = 256;

/**
 * The prototypes come in as the second line of a `#define`, and their bodies follow the user's source. So that source
 * keeps its `#version` and its line numbers.
 */
const DEFINES = {
  HZ_FILTER: `1
highp vec4 sampleInput(highp vec2 uv); highp vec4 sampleOriginal(highp vec2 uv);
highp vec2 originUv(); highp vec2 texelSize(); highp vec2 unitsToUv(highp vec2 offset); highp vec4 passValues();`,
};

const programs = /* @__PURE__ */ new Map<string, FilterProgram>();

/** The filters' vertex shader with one fragment source. */
export class FilterProgram {
  readonly #shader: Shader;
  readonly #defaults = new UniformDefaults();
  readonly #readsOwnTexture: boolean;

  private constructor(name: string, fragment: string) {
    this.#shader = new Shader({
      name,
      vertex: vertexSource,
      fragment: `${fragment}\n${inputSource}`,
      defines: DEFINES,
    });
    this.#readsOwnTexture = /\bsampler2D\s+u_texture\b/.test(fragment);
  }

  static for(name: string, fragment: string): FilterProgram {
    let program = programs.get(fragment);
    if (program) return program;
    programs.set(fragment, (program = new FilterProgram(name, fragment)));
    for (const oldest of programs.keys()) if (programs.size > MAX_PROGRAMS) programs.delete(oldest);
    return program;
  }

  /** The vertex shader reads its areas from the texture on `FIRST_DATA_UNIT`. */
  use(gl: WebGL2RenderingContext, values: Readonly<Uniforms>, input: Texture, original: Texture): void {
    const shader = this.#shader;
    if (this.#readsOwnTexture && !(values.u_texture instanceof Texture))
      throw new Error(`Filter "${shader.name}": it has no value for u_texture. Read the input with sampleInput(v_uv).`);
    this.#defaults.bind(gl, shader, values, { hz_input: input, hz_original: original });
    gl.uniform1i(uniformOf(gl, shader.handle(gl), 'hz_regions'), FIRST_DATA_UNIT);
  }
}
