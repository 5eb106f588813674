import { GridLevels } from './grid-levels.js';

/** Cell coordinates stop here, where neighbours are still 1 apart. */
const FARTHEST_CELL = 0x10000000000000;

/**
 * Finds the boxes that overlap, in time that grows with their number. Each box lives in the cell of its bottom-left
 * corner, in a grid whose cells are at least its size, so it can only meet boxes in the cells next to that one or in a
 * coarser grid. Cells wrap around one table, so the world has no bounds. The boxes are copied into the table's order,
 * which makes a row of cells one stretch of memory.
 */
export class BroadPhase {
  /** Left, bottom, right and top of each box. Fill these and `filters` after `reserve`. */
  boxes = new Float64Array(0);
  /** Each box's group and mask. */
  filters = new Int32Array(0);
  /** The indices of each pair found, the lower first. */
  pairs = new Int32Array(64);
  pairCount = 0;
  private readonly grids = new GridLevels();
  private buckets = new Int32Array(0);
  /** For each bucket, where its boxes start in the sorted order. */
  private starts = new Int32Array(0);
  private sortedBoxes = new Float64Array(0);
  /** For each sorted box: its index, bucket and level. */
  private sortedKeys = new Int32Array(0);
  private rowStride = 1;
  private count = 0;

  reserve(count: number): void {
    if (count < this.buckets.length && count * 8 + 64 >= this.buckets.length) return;
    const capacity = 1 << (32 - Math.clz32(count | 31));
    this.boxes = new Float64Array(capacity * 4);
    this.sortedBoxes = new Float64Array(capacity * 4);
    this.filters = new Int32Array(capacity * 2);
    this.sortedKeys = new Int32Array(capacity * 3);
    this.buckets = new Int32Array(capacity);
    this.starts = new Int32Array(capacity * 2);
    this.rowStride = Math.floor(Math.sqrt(capacity * 2) * 1.13) | 1;
    this.grids.reserve(capacity);
  }

  findPairs(count: number): void {
    this.count = count;
    this.pairCount = 0;
    this.grids.assign(this.boxes, count);
    this.sort();
    this.pairWithinLevels();
    for (let level = 1; level <= this.grids.top; level++) if (this.grids.scales[level] > 0) this.pairWithLevel(level);
  }

  /** A counting sort by bucket. */
  private sort(): void {
    const { boxes, buckets, starts, sortedBoxes, sortedKeys, count } = this;
    const { levels } = this.grids;
    starts.fill(0);
    for (let box = 0; box < count; box++) starts[(buckets[box] = this.bucketOf(boxes, box, levels[box]))]++;
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    for (let box = 0; box < count; box++) {
      const place = --starts[buckets[box]];
      for (let edge = 0; edge < 4; edge++) sortedBoxes[place * 4 + edge] = boxes[box * 4 + edge];
      sortedKeys[place * 3] = box;
      sortedKeys[place * 3 + 1] = buckets[box];
      sortedKeys[place * 3 + 2] = levels[box];
    }
  }

  /** Half of the neighbours is enough: the rest of its cell, the next cell, and the three above. */
  private pairWithinLevels(): void {
    const { sortedKeys, rowStride, count } = this;
    for (let place = 0; place < count; place++) {
      const bucket = sortedKeys[place * 3 + 1];
      const level = sortedKeys[place * 3 + 2];
      this.scan(place, level, place + 1, this.startOf(bucket + 2));
      this.scan(place, level, this.startOf(bucket + rowStride - 1), this.startOf(bucket + rowStride + 2));
    }
  }

  /** Each smaller box looks at the nine cells around it in that level's grid. */
  private pairWithLevel(level: number): void {
    const { sortedKeys, sortedBoxes, rowStride, count } = this;
    for (let place = 0; place < count; place++) {
      if (sortedKeys[place * 3 + 2] >= level) continue;
      const corner = (this.bucketOf(sortedBoxes, place, level) - rowStride - 1) & (this.starts.length - 1);
      for (let row = corner; row <= corner + 2 * rowStride; row += rowStride)
        this.scan(place, level, this.startOf(row), this.startOf(row + 3));
    }
  }

  /** Past the table's end it counts on into a second lap of the sorted order. */
  private startOf(bucket: number): number {
    const { starts } = this;
    return bucket < starts.length ? starts[bucket] : starts[bucket - starts.length] + this.count;
  }

  private scan(place: number, level: number, from: number, to: number): void {
    const { sortedBoxes: boxes, count } = this;
    for (let next = from; next < to; next++) {
      const other = next < count ? next : next - count;
      const across = +(boxes[other * 4] <= boxes[place * 4 + 2]) & +(boxes[other * 4 + 2] >= boxes[place * 4]);
      const up = +(boxes[other * 4 + 1] <= boxes[place * 4 + 3]) & +(boxes[other * 4 + 3] >= boxes[place * 4 + 1]);
      // One branch for all four tests, since each alone is a coin toss.
      if (across & up && this.sortedKeys[other * 3 + 2] === level)
        this.addPair(this.sortedKeys[place * 3], this.sortedKeys[other * 3]);
    }
  }

  private bucketOf(boxes: Float64Array, box: number, level: number): number {
    const scale = this.grids.scales[level];
    const column = Math.floor(Math.min(Math.max(boxes[box * 4] * scale, -FARTHEST_CELL), FARTHEST_CELL)) | 0;
    const row = Math.floor(Math.min(Math.max(boxes[box * 4 + 1] * scale, -FARTHEST_CELL), FARTHEST_CELL)) | 0;
    return (column + Math.imul(row, this.rowStride) + level * 7919) & (this.starts.length - 1);
  }

  private addPair(first: number, second: number): void {
    const { filters } = this;
    if (!(filters[first * 2] & filters[second * 2 + 1]) || !(filters[second * 2] & filters[first * 2 + 1])) return;
    if (this.pairCount * 2 === this.pairs.length) {
      const pairs = new Int32Array(this.pairs.length * 2);
      pairs.set(this.pairs);
      this.pairs = pairs;
    }
    this.pairs[this.pairCount * 2] = Math.min(first, second);
    this.pairs[this.pairCount++ * 2 + 1] = Math.max(first, second);
  }
}
