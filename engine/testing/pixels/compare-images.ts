import type { RectLike } from '../../math/rect.js';
import type { RgbaImage } from './png.js';

export interface Comparison {
  /** How many pixels differ by more than the tolerance. */
  readonly count: number;
  /** The largest difference in a channel, from 0 to 255. */
  readonly largest: number;
  /** The stored image in pale grey, with the pixels that differ in red and those that are ignored in blue. */
  readonly diff: RgbaImage;
}

const DIFFERENT = [255, 0, 0, 255];
const IGNORED = [200, 220, 255, 255];

/**
 * Compares two images from their top left corners. A pixel that only one of them has counts as different.
 *
 * @param ignored Areas in pixels, with y down. A pixel that one of them touches is left out.
 */
export function compareImages(
  actual: RgbaImage,
  stored: RgbaImage,
  tolerance: number,
  ignored: readonly RectLike[],
): Comparison {
  const [width, height] = [Math.max(actual.width, stored.width), Math.max(actual.height, stored.height)];
  const [sharedWidth, sharedHeight] = [Math.min(actual.width, stored.width), Math.min(actual.height, stored.height)];
  const data = new Uint8Array(width * height * 4).fill(255);
  let [count, largest] = [0, 0];
  for (let y = 0; y < height; y++) {
    const areas = ignored.filter((area) => y + 1 > area.y && y < area.y + area.height);
    for (let x = 0; x < width; x++) {
      const [at, inActual, inStored] = [4 * (y * width + x), 4 * (y * actual.width + x), 4 * (y * stored.width + x)];
      if (areas.some((area) => x + 1 > area.x && x < area.x + area.width)) {
        data.set(IGNORED, at);
        continue;
      }
      let gap = x < sharedWidth && y < sharedHeight ? 0 : 255;
      for (let channel = 0; channel < 4 && gap < 255; channel++)
        gap = Math.max(gap, Math.abs(actual.data[inActual + channel] - stored.data[inStored + channel]));
      largest = Math.max(largest, gap);
      if (gap > tolerance) {
        data.set(DIFFERENT, at);
        count++;
      } else
        data.fill(
          191 + (stored.data[inStored] + stored.data[inStored + 1] + stored.data[inStored + 2]) / 12,
          at,
          at + 3,
        );
    }
  }
  return { count, largest, diff: { width, height, data } };
}
