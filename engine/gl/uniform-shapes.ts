import { describe, warnOnce } from '../checks/checks.js';

/** How many numbers each vector and matrix uniform of a program takes, by name. An array takes a multiple of that. */
export function uniformLengthsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Map<string, number> {
  const typesByLength: Record<number, number[]> = {
    2: [gl.FLOAT_VEC2, gl.INT_VEC2, gl.UNSIGNED_INT_VEC2, gl.BOOL_VEC2],
    3: [gl.FLOAT_VEC3, gl.INT_VEC3, gl.UNSIGNED_INT_VEC3, gl.BOOL_VEC3],
    4: [gl.FLOAT_VEC4, gl.INT_VEC4, gl.UNSIGNED_INT_VEC4, gl.BOOL_VEC4, gl.FLOAT_MAT2],
    9: [gl.FLOAT_MAT3],
    16: [gl.FLOAT_MAT4],
  };
  const lengths = new Map<string, number>();
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) - 1; index >= 0; index--) {
    const { name = '', type = 0 } = gl.getActiveUniform(program, index) ?? {};
    const length = Object.keys(typesByLength).find((key) => typesByLength[Number(key)].includes(type));
    if (length) lengths.set(name.replace(/\[0]$/, ''), Number(length));
  }
  return lengths;
}

/** Throws for a value that is no list. A list of the wrong length gets a warning, because GL only ignores it. */
export function checkUniform(shader: string, name: string, wanted: number, value: unknown): void {
  const { length } = Object(value) as Partial<ArrayLike<number>>;
  if (length && length % wanted === 0) return;
  const rule = `Shader "${shader}": the uniform "${name}" takes an array of ${wanted} numbers, but got`;
  if (length !== undefined) return warnOnce(`${rule} ${length}.`);
  const hint = typeof value === 'number' && wanted > 2 ? ' Give a colour as its channels, each from 0 to 1.' : '';
  throw new TypeError(`${rule} ${describe(value)}.${hint}`);
}
