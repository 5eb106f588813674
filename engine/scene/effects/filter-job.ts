import type { Texture } from '../../gl/texture.js';
import { Affine } from '../../math/affine.js';
import type { RectLike } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { Filter } from './filter.js';
import { type ChainPass, chainOf } from './filter-chain.js';

/** Where a copy of a job's area lies in a texture. */
export interface Placement {
  readonly texture: Texture;
  /** The area's bottom left, in texels. */
  readonly x: number;
  readonly y: number;
  /** Texels for each pixel of the view. */
  readonly resolution: number;
}

/** One area that goes through one chain of passes. Rectangles are in the view's pixels. */
export interface FilterJob {
  /** The whole pixels that the passes cover. */
  readonly area: Readonly<RectLike>;
  /** Where `v_uv` runs from 0 to 1. */
  readonly bounds: Readonly<RectLike>;
  /** From `v_position` to the view's pixels. */
  readonly fromPosition: Readonly<Affine>;
  /** From the units of the filters' lengths to the view's pixels. Only the matrix counts. */
  readonly fromUnits: Readonly<Affine>;
  /** 1 if all beyond the area is clear, which a border of one texel provides. At 0 the area's edge repeats. */
  readonly border: 0 | 1;
  readonly chain: readonly ChainPass[];
  /** What the next pass reads. It is undefined before the job has begun, and after it has failed or ended. */
  input: Placement | undefined;
  /** What the present filter's first pass read. */
  original: Placement | undefined;
  /** What the chain's first pass read. It is kept only if the last pass asks for it. */
  source: Placement | undefined;
}

/** Returns a job for all of a viewport, which has one size in pixels and another in the units of the filters' lengths. */
export function wholeViewJob(pixels: Readonly<Size>, units: Readonly<Size>, filters: readonly Filter[]): FilterJob {
  const { width, height } = pixels;
  const area = { x: 0, y: 0, width, height };
  const scale = new Affine().set(width / units.width, 0, 0, height / units.height, 0, 0);
  const chain = chainOf(filters, Math.max(scale.a, scale.d), false);
  return {
    area,
    bounds: area,
    fromPosition: scale,
    fromUnits: scale,
    border: 0,
    chain,
    input: undefined,
    original: undefined,
    source: undefined,
  };
}
