import { withRoom } from '../../math/arrays.js';
import { sortByKey } from '../../math/sort-by-key.js';

export interface Sibling {
  readonly zOrder: number;
  /** The child's index in its scene's packed arrays. */
  readonly slot: number;
  /** Rises with each addition to the list, and so orders children of equal z. */
  insertionOrder: number;
  /** Where the list last put the child. Other children's changes can move it from there. */
  siblingIndex: number;
}

// What the list keeps of each child, so that sorting and walking need not visit the children themselves.
const Z = 0;
const INSERTION = 1;
const SLOT = 2;
const KEY_WORDS = 3;

// The newcomers of the list that is being sorted. All lists share these arrays, so that sorting makes no garbage.
const newItems: (Sibling | undefined)[] = [];
let newZs = /* @__PURE__ */ new Float64Array(0);
let newOrder = /* @__PURE__ */ new Int32Array(0);

/** Siblings, sorted by z and then by insertion order. A change costs little, and the next read sorts all the changes in. */
export class ChildList<Child extends Sibling> {
  size = 0;
  /** Counts the additions. */
  insertions = 0;
  /** How many children lie behind their parent. */
  behind = 0;
  /** The children that are in order. A removed child leaves a hole here, and its key stays in `#keys`. */
  readonly #items: (Child | undefined)[] = [];
  readonly #keys: number[] = [];
  /** There is no hole before this index. */
  #cleanEnd = 0;
  /** There are only holes before this index. */
  #start = 0;
  /** The first `#waitingCount` are the children that wait to be sorted in, oldest first. They have holes too. */
  #waiting: (Child | undefined)[] | undefined;
  #waitingCount = 0;
  /** No waiting child has a higher z. */
  #maxWaitingZ = -Infinity;

  /** A child's z must not change while the child is in the list. */
  add(child: Child): void {
    // Holes must not pile up where nothing ever reads the order.
    if (this.#items.length + this.#waitingCount > 3 * this.size + 16) this.#sort();
    child.insertionOrder = this.insertions++;
    this.size++;
    const items = this.#items;
    const keys = this.#keys;
    const { zOrder } = child;
    if (zOrder < 0) this.behind++;
    if (zOrder > this.#maxWaitingZ && (items.length === 0 || zOrder >= keys[keys.length - KEY_WORDS + Z])) {
      if (this.#cleanEnd === items.length) this.#cleanEnd++;
      child.siblingIndex = items.push(child) - 1;
      keys.push(zOrder, child.insertionOrder, child.slot);
    } else {
      (this.#waiting ??= [])[(child.siblingIndex = this.#waitingCount++)] = child;
      if (zOrder > this.#maxWaitingZ) this.#maxWaitingZ = zOrder;
    }
  }

  remove(child: Child): void {
    this.size--;
    if (child.zOrder < 0) this.behind--;
    if (this.#waiting?.[child.siblingIndex] === child) this.#waiting[child.siblingIndex] = undefined;
    else {
      const index = this.#indexOf(child);
      this.#items[index] = undefined;
      if (index < this.#cleanEnd) this.#cleanEnd = index;
    }
  }

  /** Records that a child has a new slot. */
  noteSlot(child: Child): void {
    if (this.#waiting?.[child.siblingIndex] !== child) this.#keys[this.#indexOf(child) * KEY_WORDS + SLOT] = child.slot;
  }

  /** Returns the children in order. The array is valid until the next change. */
  sorted(): readonly Child[] {
    if (!this.#isSorted) this.#sort();
    return this.#items as Child[];
  }

  /** The child at an index of `sorted()`. Removals from either end do not make it sort. */
  at(index: number): Child | undefined {
    this.#skipEndHoles();
    if (this.#waitingCount > 0 || this.#items.length - this.#start !== this.size) this.#sort();
    return index >= 0 && index < this.size ? this.#items[this.#start + index] : undefined;
  }

  /** The child in front. */
  last(): Child | undefined {
    this.#skipEndHoles();
    const last = this.#items.at(-1);
    return last && last.zOrder > this.#maxWaitingZ ? last : this.sorted().at(-1);
  }

  /** The slot of a child, by its index in `sorted()`. */
  slotAt(index: number): number {
    return this.#keys[index * KEY_WORDS + SLOT] | 0;
  }

  /** The z of a child, by its index in `sorted()`. */
  zAt(index: number): number {
    return this.#keys[index * KEY_WORDS + Z];
  }

  get #isSorted(): boolean {
    return this.#waitingCount === 0 && this.#cleanEnd === this.#items.length;
  }

  #skipEndHoles(): void {
    const items = this.#items;
    while (items.length > 0 && items[items.length - 1] === undefined) {
      items.pop();
      this.#keys.length -= KEY_WORDS;
    }
    this.#start = Math.min(this.#start, items.length);
    this.#cleanEnd = Math.min(this.#cleanEnd, items.length);
    while (this.#start < items.length && items[this.#start] === undefined) this.#start++;
  }

  #indexOf(child: Child): number {
    const { siblingIndex } = child;
    return this.#items[siblingIndex] === child ? siblingIndex : this.#search(child.zOrder, child.insertionOrder);
  }

  /** Returns the index of the first key that is not below the given z and insertion order. */
  #search(zOrder: number, insertionOrder: number): number {
    const keys = this.#keys;
    let low = 0;
    for (let high = this.#items.length; low < high; ) {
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
    let kept = this.#closeHoles();
    while (items.length < this.size) {
      items.push(undefined);
      keys.push(0, 0, 0);
    }
    for (let left = this.#sortNewcomers(); left > 0; left--) {
      const from = newOrder[left - 1];
      const zOrder = newZs[from];
      for (; kept > 0 && keys[(kept - 1) * KEY_WORDS + Z] > zOrder; kept--)
        move(items, keys, kept - 1, kept - 1 + left);
      const index = kept + left - 1;
      const child = (items[index] = newItems[from] as Child);
      newItems[from] = undefined;
      child.siblingIndex = index;
      keys[index * KEY_WORDS + Z] = zOrder;
      keys[index * KEY_WORDS + INSERTION] = child.insertionOrder;
      keys[index * KEY_WORDS + SLOT] = child.slot;
    }
    items.length = this.#cleanEnd = this.size;
    keys.length = this.size * KEY_WORDS;
    this.#start = 0;
  }

  /** Moves the waiting children to the shared arrays, sorts them there, and returns how many there are. */
  #sortNewcomers(): number {
    const waiting = this.#waiting;
    if (!waiting) return 0;
    const zs = (newZs = withRoom(newZs, this.#waitingCount));
    let count = 0;
    for (let index = 0; index < this.#waitingCount; index++) {
      const child = waiting[index];
      if (child === undefined) continue;
      waiting[index] = undefined;
      zs[count] = child.zOrder;
      newItems[count++] = child;
    }
    this.#waitingCount = 0;
    this.#maxWaitingZ = -Infinity;
    sortByKey((newOrder = withRoom(newOrder, count)), zs, 0, count);
    return count;
  }

  /** Returns how many sorted children are left. */
  #closeHoles(): number {
    const items = this.#items;
    const keys = this.#keys;
    let kept = this.#cleanEnd;
    for (let index = kept; index < items.length; index++)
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
