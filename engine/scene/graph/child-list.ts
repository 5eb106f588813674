export interface Sibling {
  readonly zOrder: number;
  /** The child's index in its scene's packed arrays. */
  readonly slot: number;
  /** Rises with each addition to the list, and so orders children of equal z. */
  insertionOrder: number;
}

// What the list keeps of each child, so that sorting and walking need not visit the children themselves.
const Z = 0;
const INSERTION = 1;
const SLOT = 2;
const KEY_WORDS = 3;

/** Siblings, sorted by z and then by insertion order. A change costs little, and the next read sorts all the changes in. */
export class ChildList<Child extends Sibling> {
  size = 0;
  /** How many children lie behind their parent, as of the last `sorted()`. */
  behind = 0;
  /** A removed child leaves a hole here, and its key stays in `#keys`. */
  readonly #items: (Child | undefined)[] = [];
  readonly #keys: number[] = [];
  #insertions = 0;
  /** The children before this index are in order. The rest are in the order that they were added. */
  #sortedEnd = 0;
  /** There is no hole before this index. */
  #cleanEnd = 0;

  /** A child's z must not change while the child is in the list. */
  add(child: Child): void {
    // Holes must not pile up where nothing ever reads the order.
    if (this.#items.length > 2 * this.size + 16) this.sorted();
    child.insertionOrder = this.#insertions++;
    this.#items.push(child);
    this.#keys.push(child.zOrder, child.insertionOrder, child.slot);
    this.size++;
  }

  remove(child: Child): void {
    const index = this.#indexOf(child);
    this.#items[index] = undefined;
    this.#cleanEnd = Math.min(this.#cleanEnd, index);
    this.size--;
  }

  /** Records that a child has a new slot. */
  noteSlot(child: Child): void {
    this.#keys[this.#indexOf(child) * KEY_WORDS + SLOT] = child.slot;
  }

  /** Returns the children in order. The array is valid until the next change. */
  sorted(): readonly Child[] {
    if (this.#cleanEnd < this.#items.length) this.#sort();
    return this.#items as Child[];
  }

  /** The slot of a child, by its index in `sorted()`. */
  slotAt(index: number): number {
    return this.#keys[index * KEY_WORDS + SLOT] | 0;
  }

  #indexOf({ zOrder, insertionOrder }: Child): number {
    const unsorted = this.#items.length - (this.#insertions - insertionOrder);
    return unsorted >= this.#sortedEnd ? unsorted : this.#search(zOrder, insertionOrder);
  }

  /** Returns the index of the first sorted key that is not below the given z and insertion order. */
  #search(zOrder: number, insertionOrder: number): number {
    const keys = this.#keys;
    let low = 0;
    for (let high = this.#sortedEnd; low < high; ) {
      const middle = (low + high) >> 1;
      const z = keys[middle * KEY_WORDS + Z];
      if (z < zOrder || (z === zOrder && keys[middle * KEY_WORDS + INSERTION] < insertionOrder)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Closes the holes, then merges the newcomers in from the back. */
  #sort(): void {
    const items = this.#items;
    const keys = this.#keys;
    const newItems = items.slice(this.#sortedEnd);
    const newKeys = keys.slice(this.#sortedEnd * KEY_WORDS);
    const newcomers = newItems.map((_, index) => index).filter((index) => newItems[index] !== undefined);
    newcomers.sort((first, second) => newKeys[first * KEY_WORDS + Z] - newKeys[second * KEY_WORDS + Z]);
    let kept = this.#closeHoles();
    for (let waiting = newcomers.length; waiting > 0; waiting--) {
      const from = newcomers[waiting - 1];
      const zOrder = newKeys[from * KEY_WORDS + Z];
      for (; kept > 0 && keys[(kept - 1) * KEY_WORDS + Z] > zOrder; kept--)
        move(items, keys, kept - 1, kept - 1 + waiting);
      const index = kept + waiting - 1;
      items[index] = newItems[from];
      for (let word = 0; word < KEY_WORDS; word++) keys[index * KEY_WORDS + word] = newKeys[from * KEY_WORDS + word];
    }
    items.length = this.#sortedEnd = this.#cleanEnd = this.size;
    keys.length = this.size * KEY_WORDS;
    this.behind = this.#search(0, 0);
  }

  /** Returns how many sorted children are left. */
  #closeHoles(): number {
    const items = this.#items;
    const keys = this.#keys;
    let kept = this.#cleanEnd;
    for (let index = kept, end = this.#sortedEnd; index < end; index++)
      if (items[index] !== undefined) move(items, keys, index, kept++);
    return kept;
  }
}

function move(items: unknown[], keys: number[], from: number, to: number): void {
  items[to] = items[from];
  keys[to * KEY_WORDS + Z] = keys[from * KEY_WORDS + Z];
  keys[to * KEY_WORDS + INSERTION] = keys[from * KEY_WORDS + INSERTION];
  keys[to * KEY_WORDS + SLOT] = keys[from * KEY_WORDS + SLOT];
}
