import { describe } from '../checks/checks.js';
import type { UniformBuffer } from './buffers.js';
import { type Sampler, samplerFaultOf, samplerTypeOf } from './sampler-types.js';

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
    const name = fullName.replace(/\[0]$/, '');
    const isArray = name !== fullName;
    const [type, target = 0] = samplerTypeOf(gl, code) ?? [];
    if (type) {
      const units = Array.from({ length: size }, () => nextUnit++);
      const sampler = { name, location: gl.getUniformLocation(program, fullName), type, target, units };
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

/** Throws for a value that GL could not set the uniform to. */
export function checkUniform(
  gl: WebGL2RenderingContext,
  shader: string,
  name: string,
  shape: UniformShape,
  value: unknown,
): void {
  let fault: string | undefined;
  if (shape.kind === 'numbers') fault = numbersFaultOf(shape.length, shape.isArray, value);
  else if (shape.kind === 'block') fault = blockFaultOf(shape.bytes, value);
  else if (!shape.isArray && Array.isArray(value) && value.length > 1)
    fault = `is no array, but got ${value.length} values.`;
  else fault = samplerFaultOf(gl, shape.sampler, value);
  if (fault) throw new TypeError(`Shader "${shader}": the uniform "${name}" ${fault}`);
}

/** An array may be given fewer or more elements than it has, because the compiler drops those at the end that go unused. */
function numbersFaultOf(wanted: number, isArray: boolean, value: unknown): string | undefined {
  if (wanted === 1 && !isArray) {
    const isNumber = typeof value !== 'object' || !Number.isNaN(Number(value));
    return isNumber ? undefined : `takes one number, but got ${describe(value)}.`;
  }
  const { length, 0: first } = Object(value) as Partial<ArrayLike<unknown>>;
  const isFlat = typeof value === 'object' && length !== undefined && !(first instanceof Object);
  if (isFlat && (isArray ? length % wanted === 0 : length === wanted)) return undefined;
  const rule = isArray ? `one flat array, with ${wanted} to an element` : `an array of ${wanted} numbers`;
  const given = isFlat ? length : first instanceof Object ? 'an array of objects' : describe(value);
  const hint = typeof value === 'number' && wanted > 2 ? ' Give a colour as its channels, each from 0 to 1.' : '';
  return `takes ${rule}, but got ${given}.${hint}`;
}

function blockFaultOf(bytes: number, value: unknown): string | undefined {
  const { bind, data } = Object(value) as Partial<UniformBuffer>;
  if (!bind || !data) return `is a block, which takes a UniformBuffer, but got ${describe(value)}.`;
  if (data.byteLength >= bytes) return undefined;
  return `is a block of ${bytes} bytes, with std140's padding, but its UniformBuffer has ${data.byteLength}.`;
}
