import type { ClassOf } from './component-index.js';

/** Up to this many entries, a search costs less than an index. */
const MAX_SEARCHED = 16;

/**
 * A node's attachments, oldest first. A `Set` would do, but V8 walks over its deleted entries, so finding and removing the
 * oldest again and again would take quadratic time.
 */
export class AttachmentList<Item extends object> {
  /** A removed item leaves a hole. There are only holes before `#start`. */
  #items: (Item | undefined)[];
  #start = 0;
  #size = 1;
  #indices: Map<Item, number> | undefined;

  constructor(first: Item) {
    this.#items = [first];
  }

  add(item: Item): void {
    if (this.#items.length > 2 * this.#size + 2) this.#closeHoles();
    this.#indices?.set(item, this.#items.length);
    this.#items.push(item);
    this.#size++;
  }

  delete(item: Item): void {
    const items = this.#items;
    if (!this.#indices && items.length > MAX_SEARCHED) {
      const indices = (this.#indices = new Map());
      items.forEach((each, index) => each && indices.set(each, index));
    }
    const index = this.#indices ? (this.#indices.get(item) ?? -1) : items.indexOf(item);
    if (index < 0) return;
    this.#indices?.delete(item);
    items[index] = undefined;
    this.#size--;
    while (this.#start < items.length && items[this.#start] === undefined) this.#start++;
    if (items.length > 2 * this.#size + MAX_SEARCHED) this.#closeHoles();
  }

  /** The oldest item of a class. */
  find<Kind>(kind: ClassOf<Kind>): Kind | undefined {
    for (let index = this.#start; index < this.#items.length; index++) {
      const item = this.#items[index];
      if (item instanceof kind) return item;
    }
    return undefined;
  }

  copy(): Item[] {
    return this.#items.filter((item) => item !== undefined);
  }

  #closeHoles(): void {
    this.#items = this.copy();
    this.#start = 0;
    this.#indices = undefined;
  }
}
