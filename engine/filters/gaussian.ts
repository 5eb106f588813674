import blurSource from '../../shaders/filter-blur.frag.glsl';
import copySource from '../../shaders/filter-copy.frag.glsl';
import type { Uniforms } from '../gl/shader.js';
import { exp } from '../math/powers.js';
import type { FilterPass } from '../scene/effects/filter.js';

/** A blur reaches this many standard deviations. What lies beyond adds less than half of a colour's last bit. */
export const BLUR_REACH = 3;

/** In texels. A wider blur runs at a lower resolution. `filter-blur.frag.glsl` has room for its taps. */
const MAX_DEVIATION = 4;
const MAX_TAPS = 6;
/** In pixels. A narrower blur changes no pixel. */
const MIN_DEVIATION = 0.25;
const MIN_RESOLUTION = 1 / 1024;

/** Many filters of one radius get the same object, which is quick to compare. */
let last: { readonly deviation: number; readonly kernel: Uniforms } | undefined;

/**
 * Returns the passes of a Gaussian blur. The last one may have a low resolution, and a blur too narrow to see has none.
 * @param deviation The standard deviation, in pixels.
 * @param isOnNode If false, the picture is mirrored beyond its edges. Repeating the edge would give a single row of pixels
 * half of the weight, which flickers as things move and jumps when the resolution halves.
 * @param resolution That of the input: 1, or a half.
 */
export function gaussianPasses(deviation: number, isOnNode: boolean, resolution = 1): FilterPass[] {
  const passes: FilterPass[] = [];
  while (deviation * resolution > MAX_DEVIATION && resolution > MIN_RESOLUTION)
    passes.push({ fragment: copySource, resolution: (resolution /= 2) });
  // Averaging down and interpolating up blur too, with a variance of a quarter of a texel squared.
  const texels = Math.min(deviation * resolution, MAX_DEVIATION);
  const rest = Math.sqrt(Math.max(0, texels * texels - (resolution < 1 ? 0.25 : 0)));
  if (rest < MIN_DEVIATION) return passes;
  const uniforms = kernelOf(rest);
  const mirror = isOnNode ? 0 : 1;
  passes.push(
    { fragment: blurSource, uniforms, values: [1, 0, mirror, 0], resolution },
    { fragment: blurSource, uniforms, values: [0, 1, mirror, 0], resolution },
  );
  return passes;
}

/** Each tap lies between two texels, where linear filtering gives both their weights. */
function kernelOf(deviation: number): Uniforms {
  if (last?.deviation === deviation) return last.kernel;
  const weightAt = (offset: number): number => exp((-offset * offset) / (2 * deviation * deviation));
  const count = Math.ceil((BLUR_REACH * deviation) / 2);
  const taps = new Array<number>(2 * MAX_TAPS).fill(0);
  for (let tap = 0; tap < count; tap++) {
    const near = 2 * tap + 1;
    const weight = weightAt(near) + weightAt(near + 1);
    taps[2 * tap] = near + weightAt(near + 1) / weight;
    taps[2 * tap + 1] = weight;
  }
  last = { deviation, kernel: { u_taps: taps, u_tapCount: count } };
  return last.kernel;
}
