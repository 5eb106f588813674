import fragmentSource from '../../shaders/quad.frag.glsl';
import commonSource from '../../shaders/quad-common.glsl';
import { resetRasterState, resetUnpackState } from '../core/gl-state.js';
import { Program } from '../gl/program.js';
import type { Texture } from '../gl/texture.js';
import { applyBlendMode, type BlendMode } from './blend-mode.js';
import { QuadIndices } from './quad-indices.js';

/** Pictures in one draw call. With the data textures that stays within the 16 units that WebGL2 promises. */
export const MAX_TEXTURES = 12;
export const FIRST_DATA_UNIT = MAX_TEXTURES;
/** In place of a unit, for a plain colour. */
export const NO_TEXTURE = 15;

/** Flags that switch on parts of the shaders. */
export const EXTRAS = 1;
export const CUTOUT = 2;

const SAMPLER_COUNTS = [0, 1, 2, 4, 8, MAX_TEXTURES];

type Locations = Record<'viewProjection' | 'halfTexels' | 'viewport', WebGLUniformLocation | null>;

/** A quad vertex shader with the shared fragment shader, built in the leanest variant that each batch allows. */
export class QuadProgram {
  readonly indices = new QuadIndices();
  /** Width and height in pixels, as of the last `measureViewport`. */
  readonly viewport = new Float32Array(2);
  readonly #variants: Program<Locations>[] = [];
  readonly #halfTexels = new Float32Array(MAX_TEXTURES * 2);

  /** @param dataSamplers The vertex shader's own samplers. They read the units from `FIRST_DATA_UNIT` on. */
  constructor(
    private readonly name: string,
    private readonly vertexSource: string,
    private readonly dataSamplers: readonly string[],
  ) {}

  /** Browsers answer this query without waiting for the GPU. */
  measureViewport(gl: WebGL2RenderingContext): Float32Array {
    const viewport: Int32Array | null = gl.getParameter(gl.VIEWPORT);
    this.viewport[0] = viewport?.[2] ?? 1;
    this.viewport[1] = viewport?.[3] ?? 1;
    return this.viewport;
  }

  /** Binds the first `count` textures and a variant for them. */
  use(
    gl: WebGL2RenderingContext,
    textures: readonly Texture[],
    count: number,
    flags: number,
    viewProjection: Float32Array,
  ): void {
    let size = 0;
    while (SAMPLER_COUNTS[size] < count) size++;
    const { object, handles } = (this.#variants[size * 4 + flags] ??= this.#createVariant(size, flags)).get(gl);
    if (!handles) return;
    gl.useProgram(object);
    for (let unit = 0; unit < SAMPLER_COUNTS[size]; unit++) {
      // Spare samplers get a texture too: what was left on their units might be the one being drawn into.
      const texture = textures[unit < count ? unit : 0];
      texture.bind(gl, unit);
      this.#halfTexels[unit * 2] = 0.5 / texture._pixelSize.width;
      this.#halfTexels[unit * 2 + 1] = 0.5 / texture._pixelSize.height;
    }
    gl.uniform2fv(handles.halfTexels, this.#halfTexels);
    gl.uniformMatrix4fv(handles.viewProjection, false, viewProjection);
    if (handles.viewport) gl.uniform2fv(handles.viewport, this.viewport);
  }

  #createVariant(size: number, flags: number): Program<Locations> {
    const defines = { TEXTURES: SAMPLER_COUNTS[size], EXTRAS: flags & EXTRAS, CUTOUT: flags & CUTOUT };
    return new Program(this.name, [commonSource + this.vertexSource, fragmentSource], defines, (gl, object) => {
      const find = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(object, `u_${name}`);
      gl.useProgram(object);
      for (let unit = 0; unit < defines.TEXTURES; unit++) gl.uniform1i(find(`textures[${unit}]`), unit);
      this.dataSamplers.forEach((name, index) => gl.uniform1i(find(name), FIRST_DATA_UNIT + index));
      return { viewProjection: find('viewProjection'), halfTexels: find('halfTexels'), viewport: find('viewport') };
    });
  }
}

/** Sets everything that quads depend on, but for the target, the viewport and clipping. A cutout marks only stencil. */
export function prepareQuadState(gl: WebGL2RenderingContext, blendMode: BlendMode, cutout: boolean): void {
  resetRasterState(gl);
  resetUnpackState(gl);
  applyBlendMode(gl, blendMode);
  gl.colorMask(!cutout, !cutout, !cutout, !cutout);
}
