import { describe } from '../checks/checks.js';

/** A point or a direction in 3D, as an array of x, y and z. */
export type Vector3 = [x: number, y: number, z: number];

type Triple = ArrayLike<number>;

export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const lengthOf = (vector: Triple): number => Math.sqrt(dot(vector, vector));

export const subtract = (a: Triple, b: Triple): Vector3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export function cross(a: Triple, b: Triple): Vector3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** Returns `start + direction * amount`. */
export function addScaled(start: Triple, direction: Triple, amount: number): Vector3 {
  return [start[0] + direction[0] * amount, start[1] + direction[1] * amount, start[2] + direction[2] * amount];
}

/** Returns the vector at length 1, or undefined if it is no longer than `minLength`. */
export function normalize(vector: Triple, minLength = 0): Vector3 | undefined {
  const length = lengthOf(vector);
  return length > minLength ? [vector[0] / length, vector[1] / length, vector[2] / length] : undefined;
}

/** Returns the unit vector at right angles to the unit vector `axis` that is nearest to the x axis. */
export function perpendicularTo(axis: Triple): Vector3 {
  return normalize(addScaled([1, 0, 0], axis, -axis[0]), 1e-6) ?? [0, 0, -axis[0]];
}

/** Throws unless `vector` holds three finite numbers. `what` names the call and the argument. */
export function checkVector3(what: string, vector: Triple): void {
  if (vector && Number.isFinite(vector[0]) && Number.isFinite(vector[1]) && Number.isFinite(vector[2])) return;
  const got = Array.isArray(vector) ? `[${vector.join(', ')}]` : describe(vector);
  throw new TypeError(`${what} must be [x, y, z], with finite numbers, but got ${got}.`);
}

/** Throws unless `matrix` has 16 items. `call` names the caller. */
export function checkMatrix4(call: string, matrix: ArrayLike<number>): void {
  if (matrix?.length !== 16 || typeof matrix[0] !== 'number')
    throw new TypeError(`${call}: expected a Matrix4 or 16 numbers in column order, but got ${describe(matrix)}.`);
}
