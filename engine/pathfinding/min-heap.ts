/** A binary heap of whole numbers, which gives back first the one with the lowest priority. */
export class MinHeap {
  size = 0;
  #items = new Int32Array(256);
  #priorities = new Float64Array(256);

  push(item: number, priority: number): void {
    if (this.size === this.#items.length) this.#grow();
    const items = this.#items;
    const priorities = this.#priorities;
    let at = this.size++;
    // A new item passes its equals, so that a search follows one of several equal ways to its end.
    for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] >= priority; parent = (at - 1) >> 1) {
      items[at] = items[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  /** The heap must not be empty. */
  pop(): number {
    const items = this.#items;
    const priorities = this.#priorities;
    const first = items[0];
    const size = --this.size;
    const priority = priorities[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priority) break;
      items[at] = items[child];
      priorities[at] = priorities[child];
      at = child;
    }
    items[at] = items[size];
    priorities[at] = priority;
    return first;
  }

  #grow(): void {
    const [items, priorities] = [this.#items, this.#priorities];
    this.#items = new Int32Array(2 * items.length);
    this.#priorities = new Float64Array(2 * items.length);
    this.#items.set(items);
    this.#priorities.set(priorities);
  }
}
