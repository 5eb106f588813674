import { type Color, magnitude, setNormalMap, Texture } from 'hazel-web';

/** One point of a surface. */
export interface Point {
  /** Above the floor, in world units. */
  height: number;
  color: Color;
  opacity?: number;
}

/** Pixels for each world unit. */
const RESOLUTION = 1.25;

/** Repeats a function's values every `size` units, and works each one out only once. */
export function repeating<Value>(
  size: number,
  valueAt: (x: number, y: number) => Value,
): (x: number, y: number) => Value {
  const pixels = size * RESOLUTION;
  const values: (Value | undefined)[] = Array.from({ length: pixels * pixels });
  const pixelOf = (place: number): number => ((place * RESOLUTION) | 0) % pixels;
  return (x, y) => (values[pixelOf(y) * pixels + pixelOf(x)] ??= valueAt(x % size, y % size));
}

/**
 * A texture with a normal map, both made from a function that gives the surface at each point, with y down.
 *
 * @param cellSize The size of a sheet's cells. Slopes are not measured across their borders.
 */
export function relief(size: number, surfaceAt: (x: number, y: number) => Point, cellSize = size): Texture {
  const pixels = size * RESOLUTION;
  let images: ImageData[] | undefined;
  const [texture, normals] = [0, 1].map(
    (index) =>
      new Texture({
        width: size,
        height: size,
        resolution: RESOLUTION,
        paint: (brush) =>
          brush.putImageData((images ??= render(pixels, cellSize * RESOLUTION, surfaceAt))[index], 0, 0),
      }),
  );
  setNormalMap(texture, normals);
  return texture;
}

/** Returns the colours and the normals. */
function render(size: number, cellSize: number, surfaceAt: (x: number, y: number) => Point): ImageData[] {
  const [colors, normals] = [new ImageData(size, size), new ImageData(size, size)];
  const heights = new Float32Array(size * size);
  for (let at = 0; at < heights.length; at++) {
    const column = at % size;
    const row = Math.floor(at / size);
    const { height, color, opacity = 1 } = surfaceAt((column + 0.5) / RESOLUTION, (row + 0.5) / RESOLUTION);
    heights[at] = height;
    setPixel(colors, at, color >> 16, (color >> 8) & 255, color & 255, 255 * opacity);
  }
  const slope = (at: number, place: number, stride: number): number => {
    const before = place % cellSize > 0 ? 1 : 0;
    const after = (place + 1) % cellSize > 0 ? 1 : 0;
    return (RESOLUTION * (heights[at + after * stride] - heights[at - before * stride])) / (before + after);
  };
  for (let at = 0; at < heights.length; at++) {
    // A normal leans away from rising ground. Its green points up, while the rows run down.
    const x = -slope(at, at % size, 1);
    const y = slope(at, Math.floor(at / size), size);
    const scale = 127.5 / magnitude(magnitude(x, y), 1);
    setPixel(normals, at, 127.5 + x * scale, 127.5 + y * scale, 127.5 + scale, 255);
  }
  return [colors, normals];
}

function setPixel({ data }: ImageData, at: number, red: number, green: number, blue: number, alpha: number): void {
  data[4 * at] = red;
  data[4 * at + 1] = green;
  data[4 * at + 2] = blue;
  data[4 * at + 3] = alpha;
}
