import { describe, warnOnce } from '../checks/checks.js';
import type { UniformBuffer } from './buffers.js';
import { type Sampler, samplerFaultOf, samplerTypeOf, type UniformFault } from './sampler-types.js';

/** What a uniform, or a uniform block, takes. */
export type UniformShape =
  | { readonly kind: 'numbers'; readonly length: number; readonly isArray: boolean }
  | { readonly kind: 'sampler'; readonly sampler: Sampler; readonly isArray: boolean }
  | { readonly kind: 'block'; readonly bindingPoint: number; readonly bytes: number };

/** Finds the uniforms that the compiler kept, by name. It also gives each block a binding point. */
export function uniformShapesOf(gl: WebGL2RenderingContext, program: WebGLProgram): Map<string, UniformShape> {
  const shapes = new Map<string, UniformShape>();
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  let nextUnit = 0;
  for (let index = 0; index < count; index++) {
    const { name: fullName = '', type: code = 0, size = 1 } = gl.getActiveUniform(program, index) ?? {};
    const location = gl.getUniformLocation(program, fullName);
    if (!location) continue; // It is a member of a block.
    const name = fullName.replace(/\[0]$/, '');
    const isArray = name !== fullName;
    const [type, target = 0] = samplerTypeOf(gl, code) ?? [];
    if (type) {
      const units = Array.from({ length: size }, () => nextUnit++);
      const sampler = { name, location, type, target, units };
      shapes.set(name, { kind: 'sampler', sampler, isArray });
    } else shapes.set(name, { kind: 'numbers', length: lengthOf(gl, code), isArray });
  }
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) - 1; index >= 0; index--) {
    gl.uniformBlockBinding(program, index, index);
    const bytes = gl.getActiveUniformBlockParameter(program, index, gl.UNIFORM_BLOCK_DATA_SIZE);
    shapes.set(gl.getActiveUniformBlockName(program, index) ?? '', { kind: 'block', bindingPoint: index, bytes });
  }
  return shapes;
}

/** How many numbers one value of a type has. */
function lengthOf(gl: WebGL2RenderingContext, type: number): number {
  const typesByLength: Record<number, number[]> = {
    2: [gl.FLOAT_VEC2, gl.INT_VEC2, gl.UNSIGNED_INT_VEC2, gl.BOOL_VEC2],
    3: [gl.FLOAT_VEC3, gl.INT_VEC3, gl.UNSIGNED_INT_VEC3, gl.BOOL_VEC3],
    4: [gl.FLOAT_VEC4, gl.INT_VEC4, gl.UNSIGNED_INT_VEC4, gl.BOOL_VEC4, gl.FLOAT_MAT2],
    6: [gl.FLOAT_MAT2x3, gl.FLOAT_MAT3x2],
    8: [gl.FLOAT_MAT2x4, gl.FLOAT_MAT4x2],
    9: [gl.FLOAT_MAT3],
    12: [gl.FLOAT_MAT3x4, gl.FLOAT_MAT4x3],
    16: [gl.FLOAT_MAT4],
  };
  return Number(Object.keys(typesByLength).find((key) => typesByLength[Number(key)].includes(type)) ?? 1);
}

/** Throws for a value that GL refuses. A mistake that GL lets pass gets a warning, because it has always been accepted. */
export function checkUniform(
  gl: WebGL2RenderingContext,
  shader: string,
  name: string,
  shape: UniformShape,
  value: unknown,
): void {
  let fault: UniformFault | undefined;
  if (shape.kind === 'numbers') fault = numbersFaultOf(shape.length, shape.isArray, value);
  else if (shape.kind === 'block') fault = blockFaultOf(shape.bytes, value);
  else if (!shape.isArray && Array.isArray(value) && value.length > 1)
    fault = samplerFaultOf(gl, shape.sampler, value[0]) ?? { text: `is no array, but got ${value.length} values.` };
  else fault = samplerFaultOf(gl, shape.sampler, value);
  if (!fault) return;
  const message = `Shader "${shader}": the uniform "${name}" ${fault.text}`;
  if (fault.isRefused) throw new TypeError(message);
  warnOnce(message);
}

/** An array may be given fewer or more elements than it has, because the compiler drops those at the end that go unused. */
function numbersFaultOf(wanted: number, isArray: boolean, value: unknown): UniformFault | undefined {
  if (wanted === 1 && !isArray) {
    const isNumber = typeof value !== 'object' || !Number.isNaN(Number(value));
    return isNumber ? undefined : { text: `takes one number, but got ${describe(value)}.` };
  }
  const list = (value && typeof value === 'object' ? value : {}) as Partial<ArrayLike<unknown>>;
  const { length, 0: first } = list;
  const isList = typeof length === 'number';
  // GL takes any iterable, such as another library's vector. Counting its numbers here could use it up.
  if (!isList && Symbol.iterator in list) return undefined;
  const fits = isList && (isArray ? length % wanted === 0 : length === wanted);
  const isNested = first instanceof Object;
  if (fits && !isNested) return undefined;
  const rule = isArray ? `one flat array, with ${wanted} to an element` : `an array of ${wanted} numbers`;
  const given = isNested ? 'an array of objects' : isList ? length : describe(value);
  const hint = typeof value === 'number' && wanted > 2 ? ' Give a colour as its channels, each from 0 to 1.' : '';
  return { text: `takes ${rule}, but got ${given}.${hint}`, isRefused: !fits };
}

/** A buffer that is too small is not refused, because it may still grow before the draw. */
function blockFaultOf(bytes: number, value: unknown): UniformFault | undefined {
  const { bind, data } = Object(value) as Partial<UniformBuffer>;
  if (!bind) return { text: `is a block, which takes a UniformBuffer, but got ${describe(value)}.`, isRefused: true };
  if (!data || data.byteLength >= bytes) return undefined;
  return { text: `is a block of ${bytes} bytes, with std140's padding, but its UniformBuffer has ${data.byteLength}.` };
}
