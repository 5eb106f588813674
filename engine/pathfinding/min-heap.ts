/**
 * A binary heap of whole numbers, which gives back first the one with the lowest priority. A pop leaves the root vacant,
 * because a search usually pushes next an item that belongs at or near the root.
 */
export class MinHeap {
  #items = new Int32Array(256);
  #priorities = new Float64Array(256);
  /** The places in use, with a vacant root among them. */
  #length = 0;
  #isRootVacant = false;

  get isEmpty(): boolean {
    return this.#length === (this.#isRootVacant ? 1 : 0);
  }

  clear(): void {
    this.#length = 0;
    this.#isRootVacant = false;
  }

  push(item: number, priority: number): void {
    if (this.#length === this.#items.length) this.#grow();
    const at = this.#isRootVacant ? this.#siftDown(priority) : this.#siftUp(priority);
    this.#isRootVacant = false;
    this.#items[at] = item;
    this.#priorities[at] = priority;
  }

  /** The heap must not be empty. */
  pop(): number {
    if (this.#isRootVacant) {
      const last = --this.#length;
      this.push(this.#items[last], this.#priorities[last]);
    }
    this.#isRootVacant = true;
    return this.#items[0];
  }

  /** Adds a vacant place at the end, moves it up to where a priority belongs, and returns its index. */
  #siftUp(priority: number): number {
    const items = this.#items;
    const priorities = this.#priorities;
    let at = this.#length++;
    for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] > priority; parent = (at - 1) >> 1) {
      items[at] = items[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    return at;
  }

  /** Moves the vacant root down to where a priority belongs, and returns its index. */
  #siftDown(priority: number): number {
    const items = this.#items;
    const priorities = this.#priorities;
    const length = this.#length;
    let at = 0;
    for (let child = 1; child < length; child = 2 * at + 1) {
      // Adding the comparison is quicker than a branch, which the processor cannot predict here.
      if (child + 1 < length) child += +(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      items[at] = items[child];
      priorities[at] = priorities[child];
      at = child;
    }
    return at;
  }

  #grow(): void {
    const [items, priorities] = [this.#items, this.#priorities];
    this.#items = new Int32Array(2 * items.length);
    this.#priorities = new Float64Array(2 * items.length);
    this.#items.set(items);
    this.#priorities.set(priorities);
  }
}
