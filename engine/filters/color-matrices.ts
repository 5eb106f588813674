// The matrices of CSS's filter functions, as the Filter Effects specification gives them.
import { lerp } from '../math/scalar.js';
import { cos, sin } from '../math/trigonometry.js';

/** Four rows of five numbers. A row has the weights of red, green, blue and alpha, and then an offset. */
export type ColorMatrix = readonly number[];

export const IDENTITY: ColorMatrix = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0];

type Row = readonly [number, number, number];

/** The specification rounds the weights of luminance differently for `grayscale()` and for `saturate()`. */
const LUMINANCE: Row = [0.2126, 0.7152, 0.0722];
const ROUNDED_LUMINANCE: Row = [0.213, 0.715, 0.072];

function fromRows(red: Row, green: Row, blue: Row, offset = 0): ColorMatrix {
  return [...red, 0, offset, ...green, 0, offset, ...blue, 0, offset, 0, 0, 0, 1, 0];
}

/** Blends from no change (at 0) to `matrix` (at 1). */
export const partOf = (matrix: ColorMatrix, amount: number): ColorMatrix =>
  matrix.map((value, index) => lerp(IDENTITY[index], value, amount));

/** Returns the matrix that applies `first` and then `second`. */
export function concatenate(first: ColorMatrix, second: ColorMatrix): ColorMatrix {
  return second.map((value, index) => {
    const column = index % 5;
    let sum = column === 4 ? value : 0;
    for (let inner = 0; inner < 4; inner++) sum += second[index - column + inner] * first[inner * 5 + column];
    return sum;
  });
}

export const linear = (slope: number, offset: number): ColorMatrix =>
  fromRows([slope, 0, 0], [0, slope, 0], [0, 0, slope], offset);

export const grayscale = (amount: number): ColorMatrix => partOf(fromRows(LUMINANCE, LUMINANCE, LUMINANCE), amount);

export const saturate = (amount: number): ColorMatrix =>
  partOf(fromRows(ROUNDED_LUMINANCE, ROUNDED_LUMINANCE, ROUNDED_LUMINANCE), 1 - amount);

export const sepia = (amount: number): ColorMatrix =>
  partOf(fromRows([0.393, 0.769, 0.189], [0.349, 0.686, 0.168], [0.272, 0.534, 0.131]), amount);

export function hueRotate(radians: number): ColorMatrix {
  const sine = sin(radians);
  const turn = fromRows([-0.213, -0.715, 0.928], [0.143, 0.14, -0.283], [-0.787, 0.715, 0.072]);
  // Only the nine weights among red, green and blue turn.
  return saturate(cos(radians)).map((value, index) => (index < 15 ? value + sine * turn[index] : value));
}
