import { checkPositive } from '../../checks/checks.js';
import { clamp } from '../../math/scalar.js';

/** The length of each row along a list, or a function that gives it for an index. */
export type RowSize = number | ((index: number) => number);

/** Where each item of a list lies. A change that throws, for a bad size, changes nothing. */
export class ListSizes {
  count = 0;
  gap = 0;
  rowSize: RowSize = 1;
  /** By index, if the sizes differ. */
  #sizes: number[] = [];
  /** A Fenwick tree: entry `end` is the sum of the `end & -end` sizes before index `end`. */
  #sums: number[] = [0];

  /** The length of all the items and the gaps between them. */
  get total(): number {
    return this.count > 0 ? this.startOf(this.count) - this.gap : 0;
  }

  sizeOf(index: number): number {
    return typeof this.rowSize === 'number' ? this.rowSize : this.#sizes[index];
  }

  /** The distance from the start of the list to an item. */
  startOf(index: number): number {
    if (typeof this.rowSize === 'number') return index * (this.rowSize + this.gap);
    let start = index * this.gap;
    for (let end = index; end > 0; end -= end & -end) start += this.#sums[end];
    return start;
  }

  /** The last item that starts at or before a distance. It is 0 in an empty list. */
  indexAt(distance: number): number {
    let low = 0;
    for (let high = this.count - 1; low < high; ) {
      const middle = Math.ceil((low + high) / 2);
      if (this.startOf(middle) <= distance) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The nearest index that has an item, or -1 in an empty list. */
  clampIndex(index: number): number {
    return this.count > 0 ? clamp(index, 0, this.count - 1) : -1;
  }

  /** Reads every size afresh. */
  reset(count: number, rowSize: RowSize): void {
    this.#sizes = readSizes(rowSize, 0, count);
    this.count = count;
    this.rowSize = rowSize;
    this.#sumFrom(0);
  }

  /** Takes `removed` items out at an index, and puts `added` new ones there. It visits the items after them. */
  splice(index: number, removed: number, added: number): void {
    const sizes = this.#sizes;
    const tail = readSizes(this.rowSize, index, added).concat(sizes.slice(index + removed));
    this.count += added - removed;
    if (typeof this.rowSize === 'number') return;
    sizes.length = index;
    for (const size of tail) sizes.push(size);
    this.#sumFrom(index);
  }

  /** Reads one item's size afresh. */
  resize(index: number): void {
    const [size] = readSizes(this.rowSize, index, 1);
    if (size === undefined || size === this.#sizes[index]) return;
    this.#sizes[index] = size;
    for (let end = index + 1; end <= this.count; end += end & -end) this.#sum(end);
  }

  #sumFrom(index: number): void {
    this.#sums.length = index + 1;
    for (let end = index + 1; end <= this.#sizes.length; end++) this.#sum(end);
  }

  /** Adds the entry up from its parts, so that rounding errors never pile up over many changes. */
  #sum(end: number): void {
    let sum = this.#sizes[end - 1];
    for (let part = 1; part < (end & -end); part *= 2) sum += this.#sums[end - part];
    this.#sums[end] = sum;
  }
}

function readSizes(rowSize: RowSize, start: number, count: number): number[] {
  const sizes: number[] = [];
  if (typeof rowSize === 'number') return sizes;
  for (let index = start; index < start + count; index++) {
    const size = rowSize(index);
    sizes.push(
      Number.isFinite(size) && size > 0 ? size : checkPositive(`ListView: the result of rowSize(${index})`, size),
    );
  }
  return sizes;
}
