import { describe } from '../checks/checks.js';
import { clampToLimit } from './limits.js';
import type { RawTexture } from './raw-texture.js';
import { Texture } from './texture.js';

/** A sampler uniform, or an array of them, in one program. */
export interface Sampler {
  readonly name: string;
  readonly location: WebGLUniformLocation | null;
  /** Its GLSL type, such as `isampler2D`. */
  readonly type: string;
  /** The kind of texture that it reads, such as `gl.TEXTURE_2D`. */
  readonly target: number;
  /** For each element, the unit that a texture takes unless the user has claimed that unit. */
  readonly units: readonly number[];
}

/** What is wrong with a uniform's value. */
export interface UniformFault {
  /** The end of a sentence about the uniform. */
  readonly text: string;
  /** Whether GL would refuse the value. */
  readonly isRefused?: boolean;
}

/** A raw texture, alone or with a sampler object. The types do not offer it, but JavaScript callers can pass it. */
export type RawEntry = { texture?: WebGLTexture; sampler?: WebGLSampler } | null | undefined;

/** Returns the GLSL name and the texture target of a sampler type, or undefined for any other type of uniform. */
export function samplerTypeOf(gl: WebGL2RenderingContext, type: number): [string, number] | undefined {
  // biome-ignore format: a table reads better than a column
  const shapes = [
    ['2D', gl.TEXTURE_2D, gl.SAMPLER_2D, gl.INT_SAMPLER_2D, gl.UNSIGNED_INT_SAMPLER_2D, gl.SAMPLER_2D_SHADOW],
    ['3D', gl.TEXTURE_3D, gl.SAMPLER_3D, gl.INT_SAMPLER_3D, gl.UNSIGNED_INT_SAMPLER_3D],
    ['Cube', gl.TEXTURE_CUBE_MAP, gl.SAMPLER_CUBE, gl.INT_SAMPLER_CUBE, gl.UNSIGNED_INT_SAMPLER_CUBE, gl.SAMPLER_CUBE_SHADOW],
    ['2DArray', gl.TEXTURE_2D_ARRAY, gl.SAMPLER_2D_ARRAY, gl.INT_SAMPLER_2D_ARRAY, gl.UNSIGNED_INT_SAMPLER_2D_ARRAY, gl.SAMPLER_2D_ARRAY_SHADOW],
  ] as [string, number, ...number[]][];
  for (const [shape, target, ...types] of shapes) {
    const names = [`sampler${shape}`, `isampler${shape}`, `usampler${shape}`, `sampler${shape}Shadow`];
    if (types.includes(type)) return [names[types.indexOf(type)], target];
  }
  return undefined;
}

/** Returns undefined if nothing is wrong with the value. An entry that is no texture and no unit binds nothing. */
export function samplerFaultOf(
  gl: WebGL2RenderingContext,
  { type }: Sampler,
  value: unknown,
): UniformFault | undefined {
  let fault: UniformFault | undefined;
  for (const entry of entriesOf(value)) {
    if (entry instanceof Texture) {
      const { name = 'rgba8', scalar = 'float' } = (entry as Partial<RawTexture>)._format ?? {};
      const wanted = `${scalar === 'float' ? '' : scalar[0]}sampler2D`;
      if (type !== wanted && !(type === 'sampler2DShadow' && name.startsWith('depth')))
        return {
          text: `is of type ${type}, but a texture of format ${name} needs the type ${wanted}.`,
          isRefused: true,
        };
    } else if (!isUnit(gl, entry) && !isRawEntry(entry)) {
      const isRefused = !!(entry as RawEntry)?.texture;
      const hint = isRefused ? ' Pass its texture.' : '';
      fault = {
        text: `takes a Texture or the number of a texture unit, but got ${describe(entry)}.${hint}`,
        isRefused,
      };
      if (isRefused) break;
    }
  }
  return fault;
}

/** Returns the value for each element of a sampler. */
export function entriesOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return ArrayBuffer.isView(value) ? Array.from(value as Int32Array) : [value];
}

export function isUnit(gl: WebGL2RenderingContext, entry: unknown): boolean {
  if (typeof entry !== 'number' || !Number.isInteger(entry) || entry < 0) return false;
  return entry < clampToLimit(gl, entry + 1, gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 32);
}

function isRawEntry(entry: unknown): boolean {
  if (entry === undefined || entry === null || entry === false) return true;
  return entry instanceof WebGLTexture || (entry as RawEntry)?.texture instanceof WebGLTexture;
}
