import { clamp } from '../math/scalar.js';

/**
 * Returns each sample's distance to the edge where the samples change sign, in cells and with the sample's own sign. The
 * edge is traced as line segments. Two sweeps then hand each cell's nearest segment on to its neighbours.
 */
export function distancesToEdge(samples: Float32Array, width: number): Float32Array {
  const height = samples.length / width;
  /** The x and y of each segment's two ends. */
  const segments: number[] = [];
  /** By cell, where its nearest segment starts in `segments`, and the square of the distance to it. */
  const nearest = new Int32Array(samples.length).fill(-1);
  const squares = new Float32Array(samples.length).fill(Infinity);
  const offer = (x: number, y: number, segment: number): void => {
    const at = y * width + x;
    if (segment < 0 || segment === nearest[at]) return;
    const square = squaredDistance(segments, segment, x, y);
    if (square >= squares[at]) return;
    squares[at] = square;
    nearest[at] = segment;
  };

  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const first = segments.length;
      traceSquare(samples, width, x, y, segments);
      for (let segment = first; segment < segments.length; segment += 4)
        for (let corner = 0; corner < 4; corner++) offer(x + (corner & 1), y + (corner >> 1), segment);
    }
  }
  for (const step of [1, -1]) {
    for (let y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
      const before = clamp(y - step, 0, height - 1) * width;
      for (let x = 0; x < width; x++) {
        for (let side = -1; side <= 1; side++) offer(x, y, nearest[before + clamp(x + side, 0, width - 1)]);
        if (x > 0) offer(x, y, nearest[y * width + x - 1]);
      }
      for (let x = width - 2; x >= 0; x--) offer(x, y, nearest[y * width + x + 1]);
    }
  }
  return squares.map((square, at) => (samples[at] > 0 ? 1 : -1) * Math.sqrt(square));
}

/** The corners of a square in order around it, with the first repeated. */
const CORNER_X = [0, 1, 1, 0, 0];
const CORNER_Y = [0, 0, 1, 1, 0];

/** Marching squares: adds the points at which the edge crosses a square's sides. They come in pairs. */
function traceSquare(samples: Float32Array, width: number, x: number, y: number, segments: number[]): void {
  for (let side = 0; side < 4; side++) {
    const from = samples[(y + CORNER_Y[side]) * width + x + CORNER_X[side]];
    const to = samples[(y + CORNER_Y[side + 1]) * width + x + CORNER_X[side + 1]];
    if (from > 0 === to > 0) continue;
    const along = from / (from - to);
    segments.push(
      x + CORNER_X[side] + along * (CORNER_X[side + 1] - CORNER_X[side]),
      y + CORNER_Y[side] + along * (CORNER_Y[side + 1] - CORNER_Y[side]),
    );
  }
}

function squaredDistance(segments: readonly number[], at: number, x: number, y: number): number {
  const alongX = segments[at + 2] - segments[at];
  const alongY = segments[at + 3] - segments[at + 1];
  const toX = x - segments[at];
  const toY = y - segments[at + 1];
  const share = clamp((toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY || 1), 0, 1);
  return (toX - share * alongX) * (toX - share * alongX) + (toY - share * alongY) * (toY - share * alongY);
}
