declare module '*.glsl' {
  const source: string;
  export default source;
}

// gl-matrix's deep paths bundle far smaller than its index, but have no types of their own.
declare module 'gl-matrix/esm/mat4.js' {
  export function create(): Float32Array;
  export function identity(out: Float32Array): Float32Array;
  export function multiply(out: Float32Array, a: ArrayLike<number>, b: ArrayLike<number>): Float32Array;
  export function perspective(out: Float32Array, fovY: number, aspect: number, near: number, far: number): Float32Array;
  export function ortho(
    out: Float32Array,
    left: number,
    right: number,
    bottom: number,
    top: number,
    near: number,
    far: number,
  ): Float32Array;
}

declare module '*.css' {
  const source: string;
  export default source;
}
