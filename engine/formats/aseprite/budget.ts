import type { Size } from '../../math/vector.js';
import { FormatError } from '../common/format-error.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import type { AsepriteDocument, Grid } from './document.js';

/** The largest texture that desktop GPUs commonly allow. */
const MAX_SIDE = 16_384;
/** Setting up a cel or a group takes about as long as drawing this many pixels. */
const PIXELS_PER_PART = 256;
/** A pixel in a blend mode takes up to this many times as long to draw as a normal pixel. */
const BLEND_COST = 8;

/** Adds up the memory and the work that flattening a file would take, and throws as soon as one is over its limit. */
export class Budget {
  readonly #grids = new Set<Grid>();
  #unpacked = 0;
  #flattened = 0;
  #drawn = 0;

  constructor(private readonly document: AsepriteDocument) {}

  addGrid(grid: Grid): void {
    if (!this.#grids.has(grid)) this.#unpacked += pixelsOf(grid);
    this.#grids.add(grid);
    this.#check('Its cels and tilesets have', this.#unpacked, FORMAT_LIMITS.asepritePixels);
  }

  addDrawn(area: Size, blendMode: string): void {
    this.#drawn += pixelsOf(area) * (blendMode === 'normal' ? 1 : BLEND_COST) + PIXELS_PER_PART;
    this.#check('Its layers draw', this.#drawn, FORMAT_LIMITS.imagePixels);
  }

  /** `groups` need memory only while the frame is drawn. */
  addFrame(area: Size, groups: readonly Size[]): void {
    const { width, height } = area;
    if (Math.max(width, height) > MAX_SIDE) {
      const reason = `A frame is ${width}x${height}, over the limit of ${MAX_SIDE} pixels for a side.`;
      throw new FormatError(this.document.address, reason);
    }
    this.#flattened += pixelsOf(area);
    const peak = groups.reduce((sum, group) => sum + pixelsOf(group), this.#flattened);
    this.#check('Its frames have', peak, FORMAT_LIMITS.asepritePixels);
  }

  #check(subject: string, pixels: number, limit: number): void {
    if (pixels <= limit) return;
    const reason = `${subject} more pixels than the limit of ${limit}. Split the file, or export it as a sprite sheet.`;
    throw new FormatError(this.document.address, reason);
  }
}

const pixelsOf = ({ width, height }: Size): number => width * height;
