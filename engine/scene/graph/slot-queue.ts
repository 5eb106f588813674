import { withRoom } from '../../math/arrays.js';

/** Slot or group numbers, each at most once, in the order that they were added. It keeps its memory when cleared. */
export class SlotQueue {
  /** Only the first `length` count. */
  items = new Int32Array(0);
  length = 0;
  #isListed = new Uint8Array(0);

  add(item: number): void {
    if (item >= this.#isListed.length) this.#grow(item + 1);
    if (this.#isListed[item] !== 0) return;
    this.#isListed[item] = 1;
    this.items[this.length++] = item;
  }

  has(item: number): boolean {
    return item < this.#isListed.length && this.#isListed[item] !== 0;
  }

  clear(): void {
    while (this.length > 0) this.#isListed[this.items[--this.length]] = 0;
  }

  #grow(length: number): void {
    this.#isListed = withRoom(this.#isListed, length);
    this.items = withRoom(this.items, this.#isListed.length);
  }
}
