/** Cell coordinates stop here, where adding 1 still makes a difference. */
const FARTHEST_CELL = 0x10000000000000;
/** Each level's cells are eight times as wide as those of the level below. */
const LEVEL_BITS = 3;
const LEVELS_BELOW_USUAL = 4;
/** A box this small is a point, and says nothing of the usual size. */
const POINT_SIZE = 1e-8;

const float = /* @__PURE__ */ new Float32Array(1);
const floatBits = /* @__PURE__ */ bitsOf(float);

function bitsOf({ buffer }: Float32Array): Int32Array {
  return new Int32Array(buffer);
}

/**
 * Finds the boxes that overlap, in time that grows with their number. Each goes into the few cells that it touches, in
 * a hashed grid whose cells are about its size, and then looks into the coarser grids. So the world has no bounds, and
 * sizes may be very uneven.
 */
export class BroadPhase {
  /** Left, bottom, right and top of each box. Fill these and `filters` after `reserve`. */
  boxes = new Float64Array(0);
  /** Each box's group and mask. */
  filters = new Int32Array(0);
  /** The indices of each pair found. */
  pairs = new Int32Array(64);
  pairCount = 0;
  private levels = new Int32Array(0);
  /** For each bucket, its first entry. An entry is a box and the next entry. */
  private heads = new Int32Array(0);
  private entries = new Int32Array(0);
  private entriesUsed = 0;
  private rowStride = 1;
  /** By level: cells for each world unit, or 0 where the level holds nothing. */
  private readonly scales = new Float64Array(128);

  reserve(count: number): void {
    if (count <= this.levels.length && count * 8 + 64 >= this.levels.length) return;
    const capacity = 1 << (32 - Math.clz32(count | 15));
    this.boxes = new Float64Array(capacity * 4);
    this.filters = new Int32Array(capacity * 2);
    this.levels = new Int32Array(capacity);
    this.heads = new Int32Array(capacity * 2);
    this.entries = new Int32Array(capacity * 8);
    this.rowStride = Math.floor(Math.sqrt(capacity * 2) * 1.13) | 1;
  }

  findPairs(count: number): void {
    const top = this.assignLevels(count);
    const { levels, scales } = this;
    this.heads.fill(-1);
    this.entriesUsed = this.pairCount = 0;
    for (let box = 0; box < count; box++) this.visit(box, levels[box]);
    for (let level = 1; level <= top; level++) {
      for (let box = scales[level] > 0 ? 0 : count; box < count; box++) if (levels[box] < level) this.visit(box, level);
    }
  }

  /** The levels are set so that the usual size falls in the middle of one. Returns the highest in use. */
  private assignLevels(count: number): number {
    const { boxes, levels, scales } = this;
    let sum = 0;
    let sized = 0;
    for (let box = 0; box < count; box++) {
      float[0] = Math.max(boxes[box * 4 + 2] - boxes[box * 4], boxes[box * 4 + 3] - boxes[box * 4 + 1]);
      // The size is below 2 to this power.
      levels[box] = ((floatBits[0] >> 23) & 255) - 126;
      if (float[0] < POINT_SIZE) continue;
      sum += levels[box];
      sized++;
    }
    const finest = Math.round(sum / Math.max(1, sized) + 0.75) - LEVELS_BELOW_USUAL * LEVEL_BITS;
    let top = 0;
    scales.fill(0);
    for (let box = 0; box < count; box++) {
      const level = Math.max(0, ((levels[box] - finest + LEVEL_BITS - 1) / LEVEL_BITS) | 0);
      // A box too large for a float is given a grid of a single cell.
      if (scales[level] === 0 || levels[box] > 128)
        scales[level] = levels[box] > 128 ? Number.MIN_VALUE : halved(finest + level * LEVEL_BITS);
      levels[box] = level;
      top = Math.max(top, level);
    }
    return top;
  }

  /** Pairs a box with those of a level in the cells that it touches, and joins them if that is its own level. */
  private visit(box: number, level: number): void {
    const { boxes, filters, levels, heads, entries, rowStride } = this;
    const scale = this.scales[level];
    const left = boxes[box * 4];
    const bottom = boxes[box * 4 + 1];
    const right = boxes[box * 4 + 2];
    const top = boxes[box * 4 + 3];
    const firstColumn = cellOf(left * scale);
    const firstRow = cellOf(bottom * scale);
    const columns = cellOf(right * scale) > firstColumn ? 2 : 1;
    const rows = cellOf(top * scale) > firstRow ? 2 : 1;
    const origin = (firstColumn | 0) + Math.imul(firstRow | 0, rowStride) + level * 7919;

    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const bucket = (origin + column + row * rowStride) & (heads.length - 1);
        for (let entry = heads[bucket]; entry >= 0; entry = entries[entry + 1]) {
          const other = entries[entry];
          const at = other * 4;
          // One branch for all four, since each alone is a coin toss.
          if (
            !(+(boxes[at] <= right) & +(boxes[at + 2] >= left) & +(boxes[at + 1] <= top) & +(boxes[at + 3] >= bottom))
          )
            continue;
          if (
            levels[other] !== level ||
            !(filters[box * 2] & filters[other * 2 + 1]) ||
            !(filters[other * 2] & filters[box * 2 + 1])
          )
            continue;
          // A pair counts only in the cell where its overlap begins.
          if (
            +(cellOf(boxes[at] * scale) > firstColumn) === column &&
            +(cellOf(boxes[at + 1] * scale) > firstRow) === row
          )
            this.addPair(box, other);
        }
        if (levels[box] !== level) continue;
        entries[this.entriesUsed] = box;
        entries[this.entriesUsed + 1] = heads[bucket];
        heads[bucket] = this.entriesUsed;
        this.entriesUsed += 2;
      }
    }
  }

  private addPair(first: number, second: number): void {
    if (this.pairCount * 2 === this.pairs.length) {
      const pairs = new Int32Array(this.pairs.length * 2);
      pairs.set(this.pairs);
      this.pairs = pairs;
    }
    this.pairs[this.pairCount * 2] = Math.min(first, second);
    this.pairs[this.pairCount++ * 2 + 1] = Math.max(first, second);
  }
}

function cellOf(scaled: number): number {
  return Math.floor(scaled > FARTHEST_CELL ? FARTHEST_CELL : scaled < -FARTHEST_CELL ? -FARTHEST_CELL : scaled);
}

/** 1 halved that many times, exactly. */
function halved(times: number): number {
  let result = 1;
  for (let left = Math.abs(times); left > 0; left--) result *= times > 0 ? 0.5 : 2;
  return result;
}
