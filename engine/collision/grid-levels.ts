/** Each level's cells are eight times as wide as those of the level below. */
const LEVEL_BITS = 3;
const LEVELS_BELOW_TYPICAL = 8;
/** The share of the boxes that the typical level, or one below it, must hold. */
const TYPICAL_SHARE = 0.9;
/** A float's exponent field for a size below 2^-26. Such a box is a point, and says nothing of the typical size. */
const POINT = 100;
const OVERFLOW = 255;

/** Sorts boxes by size into grids, such that each fits in one cell of its own grid. */
export class GridLevels {
  /** For each box, the float exponent of its size. `levelOf` maps an exponent to a level. */
  exponents = new Int32Array(0);
  readonly levelOf = new Int32Array(256);
  /** For each level: whether it holds a box, and its cells per world unit, which is a power of two. */
  readonly isUsed = new Uint8Array(128);
  readonly scales = new Float64Array(128);
  /** The lowest and highest levels in use. */
  bottom = 0;
  top = 0;
  private sizes = new Float32Array(0);
  private readonly histogram = new Int32Array(256);

  reserve(capacity: number): void {
    this.exponents = new Int32Array(capacity);
    // The two arrays share memory, so that each size's exponent can be read from its bits.
    this.sizes = new Float32Array(this.exponents.buffer);
  }

  assign(boxes: Float64Array, count: number): void {
    this.countSizes(boxes, count);
    const { scales, histogram, isUsed } = this;
    const finest = this.typicalExponent() - LEVELS_BELOW_TYPICAL * LEVEL_BITS;
    isUsed.fill(0);
    this.bottom = isUsed.length;
    this.top = 0;
    for (let exponent = 0; exponent <= OVERFLOW; exponent++) {
      if (histogram[exponent] === 0) continue;
      const level = Math.max(0, ((exponent - finest + LEVEL_BITS - 1) / LEVEL_BITS) | 0);
      // A box too large for a float gets a grid of one cell.
      scales[level] = exponent === OVERFLOW ? 0 : 1;
      for (let bits = finest + level * LEVEL_BITS - 126; bits !== 0; bits -= Math.sign(bits))
        scales[level] *= bits > 0 ? 0.5 : 2;
      isUsed[level] = 1;
      this.bottom = Math.min(this.bottom, level);
      this.levelOf[exponent] = this.top = level;
    }
  }

  private countSizes(boxes: Float64Array, count: number): void {
    const { exponents, sizes, histogram } = this;
    histogram.fill(0);
    for (let box = 0; box < count; box++) {
      sizes[box] = boxes[box * 4 + 2] - boxes[box * 4];
      const across = (exponents[box] >> 23) & 255;
      sizes[box] = boxes[box * 4 + 3] - boxes[box * 4 + 1];
      const excess = ((exponents[box] >> 23) & 255) - across;
      // This is the larger of the two exponents, found without a branch.
      histogram[(exponents[box] = across + (excess & ~(excess >> 31)))]++;
    }
  }

  private typicalExponent(): number {
    const { histogram } = this;
    let sized = 0;
    for (let exponent = POINT + 1; exponent <= OVERFLOW; exponent++) sized += histogram[exponent];
    let exponent = POINT;
    for (let held = 0; held < sized * TYPICAL_SHARE; ) held += histogram[++exponent];
    return exponent;
  }
}
