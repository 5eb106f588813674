import { checkChoice, warnOnce } from '../checks/checks.js';
import type { ScalarType } from './texture-formats.js';

const FLOAT = 0x1406;
const INT = 0x1404;
const UNSIGNED_INT = 0x1405;
const UNSIGNED_BYTE = 0x1401;

/** For each type: components in a column, columns, and the GL type of a component. */
// biome-ignore format: a table reads better than a column
const TYPES = {
  float: [1, 1, FLOAT], vec2: [2, 1, FLOAT], vec3: [3, 1, FLOAT], vec4: [4, 1, FLOAT],
  mat2: [2, 2, FLOAT], mat3: [3, 3, FLOAT], mat4: [4, 4, FLOAT],
  int: [1, 1, INT], ivec2: [2, 1, INT], ivec3: [3, 1, INT], ivec4: [4, 1, INT],
  uint: [1, 1, UNSIGNED_INT], uvec2: [2, 1, UNSIGNED_INT], uvec3: [3, 1, UNSIGNED_INT], uvec4: [4, 1, UNSIGNED_INT],
  rgba8: [4, 1, UNSIGNED_BYTE],
} as const;

/** A GLSL type, or `rgba8` for four bytes that the shader reads as a `vec4` from 0 to 1. */
export type AttributeType = 'float' | 'int' | 'uint' | `${'vec' | 'ivec' | 'uvec' | 'mat'}${2 | 3 | 4}` | 'rgba8';

/** The attributes of one vertex, by their names in the shader, in the order that they lie in memory. */
export type BufferLayout = Readonly<Record<string, AttributeType>>;

export function strideOf(layout: BufferLayout): number {
  const types = Object.entries(layout).map(([name, type]) =>
    checkChoice(`VertexBuffer: the type of ${name}`, type, Object.keys(TYPES)),
  );
  if (types.length === 0)
    throw new Error('VertexBuffer: the layout is empty. Name each attribute, as in { a_position: "vec2" }.');
  return types.reduce((sum, type) => sum + bytesOf(type), 0);
}

/** What a shader reads from an attribute of this type. */
export function scalarOf(type: AttributeType): ScalarType {
  const [, , component] = TYPES[type];
  return component === INT ? 'int' : component === UNSIGNED_INT ? 'uint' : 'float';
}

/** Stores each number of a plain array as its attribute's type. */
export function packVertices(numbers: readonly number[], layout: BufferLayout): Float32Array {
  const floats = new Float32Array(numbers);
  const words = new Int32Array(floats.buffer);
  const stride = strideOf(layout) / 4;
  let offset = 0;
  for (const [name, type] of Object.entries(layout)) {
    const end = offset + bytesOf(type) / 4;
    if (type === 'rgba8' && floats.length > 0)
      warnOnce(`VertexBuffer: a plain array cannot hold the bytes of "${name}". Pass a typed array, or use vec4.`);
    for (; offset < end; offset++) {
      if (scalarOf(type) !== 'float') for (let at = offset; at < words.length; at += stride) words[at] = numbers[at];
    }
  }
  return floats;
}

/** Points the program's attributes at the bound array buffer. */
export function pointAttributes(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  layout: BufferLayout,
  divisor: number,
): void {
  const stride = strideOf(layout);
  let offset = 0;
  for (const [name, type] of Object.entries(layout)) {
    const [size, columns, component] = TYPES[type];
    const location = gl.getAttribLocation(program, name);
    for (let column = 0; location >= 0 && column < columns; column++) {
      const start = offset + column * size * 4;
      gl.enableVertexAttribArray(location + column);
      gl.vertexAttribDivisor(location + column, divisor);
      if (component === INT || component === UNSIGNED_INT)
        gl.vertexAttribIPointer(location + column, size, component, stride, start);
      else gl.vertexAttribPointer(location + column, size, component, component === UNSIGNED_BYTE, stride, start);
    }
    offset += bytesOf(type);
  }
}

function bytesOf(type: AttributeType): number {
  const [size, columns, component] = TYPES[type];
  return size * columns * (component === UNSIGNED_BYTE ? 1 : 4);
}
