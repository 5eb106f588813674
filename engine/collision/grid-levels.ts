/** Each level's cells are eight times as wide as those of the level below. */
const LEVEL_BITS = 3;
const LEVELS_BELOW_USUAL = 8;
/** The share of the boxes that the usual level, or one below it, must hold. */
const USUAL_SHARE = 0.9;
/** A float's exponent field for a size below 2^-26. Such a box is a point, and says nothing of the usual size. */
const POINT = 100;
const OVERFLOW = 255;

/** Sorts boxes by size into grids, such that each fits in one cell of its own grid. */
export class GridLevels {
  /** By box, the exponent of its size as a float; and by exponent, the level. */
  exponents = new Int32Array(0);
  readonly levelOf = new Int32Array(256);
  /** By level: whether it holds anything, and its cells for each world unit, a power of two. */
  readonly isUsed = new Uint8Array(128);
  readonly scales = new Float64Array(128);
  /** The lowest and highest levels in use. */
  bottom = 0;
  top = 0;
  private sizes = new Float32Array(0);
  private readonly census = new Int32Array(256);

  reserve(capacity: number): void {
    this.exponents = new Int32Array(capacity);
    // The same memory, so that each size's exponent can be read from its bits.
    this.sizes = new Float32Array(this.exponents.buffer);
  }

  assign(boxes: Float64Array, count: number): void {
    this.takeCensus(boxes, count);
    const { scales, census, isUsed } = this;
    const finest = this.usualExponent() - LEVELS_BELOW_USUAL * LEVEL_BITS;
    isUsed.fill(0);
    this.bottom = isUsed.length;
    this.top = 0;
    for (let exponent = 0; exponent <= OVERFLOW; exponent++) {
      if (census[exponent] === 0) continue;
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

  private takeCensus(boxes: Float64Array, count: number): void {
    const { exponents, sizes, census } = this;
    census.fill(0);
    for (let box = 0; box < count; box++) {
      sizes[box] = boxes[box * 4 + 2] - boxes[box * 4];
      const across = (exponents[box] >> 23) & 255;
      sizes[box] = boxes[box * 4 + 3] - boxes[box * 4 + 1];
      const excess = ((exponents[box] >> 23) & 255) - across;
      // The larger of the two, with no branch to guess.
      census[(exponents[box] = across + (excess & ~(excess >> 31)))]++;
    }
  }

  private usualExponent(): number {
    const { census } = this;
    let sized = 0;
    for (let exponent = POINT + 1; exponent <= OVERFLOW; exponent++) sized += census[exponent];
    let exponent = POINT;
    for (let held = 0; held < sized * USUAL_SHARE; ) held += census[++exponent];
    return exponent;
  }
}
