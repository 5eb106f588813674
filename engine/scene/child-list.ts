export interface Sibling {
  readonly zOrder: number;
  /** Its place in its scene's packed arrays. */
  readonly slot: number;
  /** Its place in the list that holds it. */
  siblingIndex: number;
}

/** Siblings by z, then by arrival. Changes cost little, and are sorted out together on the next read. */
export class ChildList<Child extends Sibling> {
  size = 0;
  /** As of the last `sorted()`: each child's slot, and how many lie behind their parent. */
  readonly slots: number[] = [];
  behind = 0;
  /** A removed child leaves a hole. */
  readonly #items: (Child | undefined)[] = [];
  /** The children before this index are in order. */
  #sortedEnd = 0;
  /** Nothing before this index has changed. */
  #cleanEnd = 0;

  add(child: Child): void {
    // Holes must not pile up where nothing ever reads the order.
    if (this.#items.length > 2 * this.size + 16) this.sorted();
    child.siblingIndex = this.#items.push(child) - 1;
    this.size++;
  }

  remove(child: Child): void {
    this.#items[child.siblingIndex] = undefined;
    this.size--;
    this.noteChange(child);
  }

  /** The child has left, or has a new slot. */
  noteChange(child: Child): void {
    this.#cleanEnd = Math.min(this.#cleanEnd, child.siblingIndex);
  }

  /** Valid until the next change. */
  sorted(): readonly Child[] {
    if (this.#cleanEnd < this.#items.length) this.#merge();
    return this.#items as Child[];
  }

  #merge(): void {
    const items = this.#items;
    const arrivals = items.slice(this.#sortedEnd).filter((child) => child !== undefined);
    arrivals.sort((first, second) => first.zOrder - second.zOrder);
    let end = arrivals.length > 0 ? this.#firstAbove(arrivals[0].zOrder) : this.#cleanEnd;
    let next = 0;
    for (const child of items.slice(end, this.#sortedEnd)) {
      if (child === undefined) continue;
      while (next < arrivals.length && arrivals[next].zOrder < child.zOrder) this.#put(end++, arrivals[next++]);
      this.#put(end++, child);
    }
    while (next < arrivals.length) this.#put(end++, arrivals[next++]);
    items.length = this.slots.length = this.#sortedEnd = this.#cleanEnd = end;
    this.behind = this.#firstAbove(-Number.MIN_VALUE);
  }

  #put(index: number, child: Child): void {
    this.#items[index] = child;
    this.slots[index] = child.slot;
    child.siblingIndex = index;
  }

  /** The index of the first clean child with a higher z, or the end of the clean ones. */
  #firstAbove(zOrder: number): number {
    let low = 0;
    for (let high = this.#cleanEnd; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.#items[middle] as Child).zOrder > zOrder) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
