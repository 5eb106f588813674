import { withRoom } from '../math/arrays.js';
import { markCrowd } from './crowd.js';
import { GridLevels } from './grid-levels.js';

// A box's sketch is a quantised copy in one integer: its left, bottom, negated right and negated top, one to a byte, in
// sixteenths of a cell and wrapped at 128. Its probe is the same with the edges swapped. Boxes in neighbouring cells are
// under 64 sixteenths apart, so one subtraction compares all four edges: if two boxes overlap, no byte of probe minus
// sketch has its sign bit set.
const STEP_BITS = 4;
const GUARDS = 0x80808080 | 0;
const SIGNS = 0x40404040;
/** With more close pairs than this for each box, the search starts again, and leaves out those that ignore each other. */
const CROWDED = 8;

/**
 * Finds the boxes that overlap, in time proportional to their number. Each box lives in the cell of its bottom-left
 * corner, in a grid whose cells are at least its size, so it can only meet boxes in the cells next to that one or in a
 * coarser grid. Cells wrap around one table, so the world has no bounds. Sketches of the boxes are sorted into the
 * table's order, which makes a row of cells one short stretch of memory.
 */
export class BroadPhase {
  /** Left, bottom, right and top of each box. Fill these and `filters` after `reserve`. */
  boxes = new Float64Array(0);
  /** Each box's group and mask. */
  filters = new Int32Array(0);
  /** The indices of each pair found, the lower first. */
  pairs = new Int32Array(0);
  pairCount = 0;
  private readonly grids = new GridLevels();
  /** For each box, its bucket and its sketch. */
  private keys = new Int32Array(0);
  /** For each bucket, where its boxes start in the sorted order. This and `sorted` repeat their first entries at the end. */
  private starts = new Int32Array(0);
  /** For each box in the sorted order: its sketch, index and bucket. */
  private sorted = new Int32Array(0);
  /** For each box, 1 if `markCrowd` picked it. */
  private crowd = new Uint8Array(0);
  private bucketCount = 0;
  private rowStride = 1;
  private count = 0;

  reserve(count: number): void {
    if (count < this.bucketCount && count * 8 + 64 >= this.bucketCount) return;
    const capacity = 1 << (32 - Math.clz32(count | 31));
    this.bucketCount = capacity;
    this.rowStride = Math.floor(Math.sqrt(capacity) * 1.03) | 1;
    this.boxes = new Float64Array(capacity * 4);
    this.filters = new Int32Array(capacity * 2);
    this.keys = new Int32Array(capacity * 2);
    this.sorted = new Int32Array(capacity * 6);
    this.starts = new Int32Array(capacity + 2 * this.rowStride + 3);
    this.crowd = new Uint8Array(capacity);
    this.grids.reserve(capacity);
  }

  findPairs(count: number): void {
    this.count = count;
    this.pairCount = 0;
    this.grids.assign(this.boxes, count);
    this.starts.fill(0);
    this.sketchAll();
    this.sort();
    if (!this.pairWithinLevels()) this.pairOutsideCrowd();
    this.keepTruePairs(0, undefined);
    for (let level = this.grids.bottom + 1; level <= this.grids.top; level++) {
      if (this.grids.isUsed[level]) this.pairWithLevel(level);
    }
  }

  private sketchAll(): void {
    const { boxes, keys, starts, count, rowStride } = this;
    const { exponents, levelOf, scales } = this.grids;
    const mask = this.bucketCount - 1;
    for (let box = 0; box < count; box++) {
      const level = levelOf[exponents[box]];
      const scale = scales[level] * (1 << STEP_BITS);
      const left = Math.floor(boxes[box * 4] * scale) | 0;
      const bottom = Math.floor(boxes[box * 4 + 1] * scale) | 0;
      const right = Math.floor(boxes[box * 4 + 2] * scale) | 0;
      const top = Math.floor(boxes[box * 4 + 3] * scale) | 0;
      const bucket = bucketOf(left, bottom, level, rowStride) & mask;
      keys[box * 2] = bucket;
      keys[box * 2 + 1] = sketchOf(left, bottom, right, top);
      starts[bucket]++;
    }
  }

  /** A counting sort by bucket. */
  private sort(): void {
    const { keys, starts, sorted, count, bucketCount } = this;
    for (let bucket = 0, sum = 0; bucket < bucketCount; bucket++) starts[bucket] = sum = (sum + starts[bucket]) | 0;
    for (let box = 0; box < count; box++) {
      const bucket = keys[box * 2];
      const at = --starts[bucket] * 3;
      sorted[at] = keys[box * 2 + 1];
      sorted[at + 1] = box;
      sorted[at + 2] = bucket;
    }
    for (let bucket = bucketCount; bucket < starts.length; bucket++)
      starts[bucket] = starts[bucket - bucketCount] + count;
    sorted.copyWithin(count * 3, 0, (starts[starts.length - 1] - count) * 3);
  }

  /**
   * Each box checks half of its neighbours: the rest of its own cell, the next cell, and the three cells above. Returns
   * false, with no pairs, if the boxes are crowded.
   */
  private pairWithinLevels(): boolean {
    const { sorted, starts, rowStride, count } = this;
    let { pairs } = this;
    let found = 0;
    for (let place = 0; place < count; place++) {
      const probe = probeOf(sorted[place * 3]);
      const box = sorted[place * 3 + 1];
      const bucket = sorted[place * 3 + 2];
      const besideEnd = starts[bucket + 2];
      const gap = starts[bucket + rowStride - 1] - besideEnd;
      const end = starts[bucket + rowStride + 2] - gap;
      if (found > CROWDED * count) return false;
      if ((found + end - place) * 2 > pairs.length) pairs = this.pairs = withRoom(pairs, (found + end - place) * 2);
      // One loop covers both ranges, with no branch inside, because a branch here could not be predicted.
      for (let next = place + 1; next < end; next++) {
        const at = (next + (gap & ((besideEnd - 1 - next) >> 31))) * 3;
        pairs[found * 2] = box;
        pairs[found * 2 + 1] = sorted[at + 1];
        found += +(((probe - sorted[at]) & SIGNS) === 0);
      }
    }
    this.pairCount = found;
    return true;
  }

  /** Only the boxes outside the crowd look around them, so no pair inside it is visited. */
  private pairOutsideCrowd(): void {
    const { crowd, count } = this;
    const { exponents, levelOf } = this.grids;
    markCrowd(this.filters, count, crowd);
    for (let box = 0; box < count; box++) if (crowd[box] === 0) this.pairAround(box, levelOf[exponents[box]], box + 1);
  }

  /** Each smaller box looks around it in that level's grid. */
  private pairWithLevel(level: number): void {
    const { count, pairCount } = this;
    const { exponents, levelOf } = this.grids;
    for (let box = 0; box < count; box++) if (levelOf[exponents[box]] < level) this.pairAround(box, level, 0);
    this.keepTruePairs(pairCount, level);
  }

  /** Pairs a box with those in the nine cells around it. Of the boxes before `first`, only the crowd's are taken. */
  private pairAround(box: number, level: number, first: number): void {
    const { boxes, sorted, starts, rowStride, crowd } = this;
    const scale = this.grids.scales[level] * (1 << STEP_BITS);
    const left = Math.floor(boxes[box * 4] * scale) | 0;
    const bottom = Math.floor(boxes[box * 4 + 1] * scale) | 0;
    const right = Math.floor(boxes[box * 4 + 2] * scale) | 0;
    const top = Math.floor(boxes[box * 4 + 3] * scale) | 0;
    const probe = probeOf(sketchOf(left, bottom, right, top));
    const corner = (bucketOf(left, bottom, level, rowStride) - rowStride - 1) & (this.bucketCount - 1);
    for (let row = corner; row <= corner + 2 * rowStride; row += rowStride) {
      for (let place = starts[row], end = starts[row + 3]; place < end; place++) {
        if ((probe - sorted[place * 3]) & SIGNS) continue;
        const other = sorted[place * 3 + 1];
        if (other < first && crowd[other] === 0) continue;
        this.pairs = withRoom(this.pairs, this.pairCount * 2 + 2);
        this.pairs[this.pairCount * 2] = box;
        this.pairs[this.pairCount++ * 2 + 1] = other;
      }
    }
  }

  /** Keeps the pairs from `from` on that really overlap. The second box must be in `level`, or else in the first box's. */
  private keepTruePairs(from: number, level: number | undefined): void {
    const { boxes, filters, pairs, pairCount } = this;
    const { exponents, levelOf } = this.grids;
    let kept = from;
    for (let pair = from; pair < pairCount; pair++) {
      const first = pairs[pair * 2];
      const second = pairs[pair * 2 + 1];
      const isTrue =
        +(boxes[first * 4] <= boxes[second * 4 + 2]) &
        +(boxes[first * 4 + 1] <= boxes[second * 4 + 3]) &
        +(boxes[first * 4 + 2] >= boxes[second * 4]) &
        +(boxes[first * 4 + 3] >= boxes[second * 4 + 1]) &
        +((filters[first * 2] & filters[second * 2 + 1]) !== 0) &
        +((filters[second * 2] & filters[first * 2 + 1]) !== 0) &
        +(levelOf[exponents[second]] === (level ?? levelOf[exponents[first]]));
      const swap = (first ^ second) & ((second - first) >> 31);
      pairs[kept * 2] = first ^ swap;
      pairs[kept * 2 + 1] = second ^ swap;
      kept += isTrue;
    }
    this.pairCount = kept;
  }
}

/** The bucket of a corner given in sixteenths of a cell. The caller wraps the result to the table's size. */
function bucketOf(left: number, bottom: number, level: number, rowStride: number): number {
  return (left >> STEP_BITS) + Math.imul(bottom >> STEP_BITS, rowStride) + level * 7919;
}

function sketchOf(left: number, bottom: number, right: number, top: number): number {
  return (left & 127) | ((bottom & 127) << 8) | ((~right & 127) << 16) | ((~top & 127) << 24);
}

/** Negating is by complement, so swapping the halves and complementing swaps the edges. */
function probeOf(sketch: number): number {
  return ~((sketch << 16) | (sketch >>> 16)) | GUARDS;
}
