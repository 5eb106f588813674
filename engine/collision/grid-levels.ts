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
  /** By box. */
  levels = new Int32Array(0);
  /** By level: cells for each world unit, a power of two, or 0 where the level holds nothing. */
  readonly scales = new Float64Array(128);
  top = 0;
  private sizes = new Float32Array(0);
  private readonly census = new Int32Array(256);

  reserve(capacity: number): void {
    this.levels = new Int32Array(capacity);
    // The same memory, so that each size's exponent can be read from its bits.
    this.sizes = new Float32Array(this.levels.buffer);
  }

  assign(boxes: Float64Array, count: number): void {
    const { levels, sizes, scales, census } = this;
    census.fill(0);
    for (let box = 0; box < count; box++) {
      sizes[box] = Math.max(boxes[box * 4 + 2] - boxes[box * 4], boxes[box * 4 + 3] - boxes[box * 4 + 1]);
      levels[box] = (levels[box] >> 23) & 255;
      census[levels[box]]++;
    }
    const finest = this.usualExponent() - LEVELS_BELOW_USUAL * LEVEL_BITS;

    // From here on the census maps an exponent to its level.
    scales.fill(0);
    this.top = 0;
    for (let exponent = 0; exponent <= OVERFLOW; exponent++) {
      if (census[exponent] === 0) continue;
      const level = Math.max(0, ((exponent - finest + LEVEL_BITS - 1) / LEVEL_BITS) | 0);
      // A box too large for a float gets a grid with next to no cells.
      scales[level] = exponent === OVERFLOW ? Number.MIN_VALUE : 1;
      for (
        let bits = exponent === OVERFLOW ? 0 : finest + level * LEVEL_BITS - 126;
        bits !== 0;
        bits -= Math.sign(bits)
      )
        scales[level] *= bits > 0 ? 0.5 : 2;
      census[exponent] = this.top = level;
    }
    for (let box = 0; box < count; box++) levels[box] = census[levels[box]];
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
