export interface Sibling {
  readonly zOrder: number;
  /** Its place in the list that holds it. */
  siblingIndex: number;
}

/** Siblings by z, then by arrival. Changes cost little, and are sorted out together on the next read. */
export class ChildList<Child extends Sibling> {
  size = 0;
  /** A removed child leaves a hole. */
  #items: (Child | undefined)[] = [];
  /** The children before this index are in order. */
  #sortedEnd = 0;

  add(child: Child): void {
    // Holes must not pile up where nothing ever reads the order.
    if (this.#items.length > 2 * this.size + 16) this.sorted();
    child.siblingIndex = this.#items.push(child) - 1;
    this.size++;
  }

  remove(child: Child): void {
    this.#items[child.siblingIndex] = undefined;
    this.size--;
  }

  /** Valid until the next change. */
  sorted(): readonly Child[] {
    const items = this.#items;
    if (this.#sortedEnd === items.length && this.size === items.length) return items as Child[];

    const arrivals = items.slice(this.#sortedEnd).filter((child) => child !== undefined);
    arrivals.sort((first, second) => first.zOrder - second.zOrder);
    const merged: Child[] = [];
    let next = 0;
    for (let index = 0; index < this.#sortedEnd; index++) {
      const child = items[index];
      if (child === undefined) continue;
      while (next < arrivals.length && arrivals[next].zOrder < child.zOrder) append(merged, arrivals[next++]);
      append(merged, child);
    }
    while (next < arrivals.length) append(merged, arrivals[next++]);
    this.#items = merged;
    this.#sortedEnd = merged.length;
    return merged;
  }
}

function append<Child extends Sibling>(list: Child[], child: Child): void {
  child.siblingIndex = list.push(child) - 1;
}
