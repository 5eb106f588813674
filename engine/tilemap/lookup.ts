import { describe } from '../checks/checks.js';

/** Finds the first item of a list that has a key. Each list is indexed at its first search. */
export class Lookup<Item, Key> {
  readonly #indices = new WeakMap<readonly Item[], Map<Key, number>>();

  constructor(readonly keyOf: (item: Item) => Key) {}

  find(items: readonly Item[], key: Key): Item | undefined {
    const item = items[this.#indexOf(items).get(key) ?? -1];
    // A program may have changed the list since it was indexed.
    return item && this.keyOf(item) === key ? item : items.find((each) => this.keyOf(each) === key);
  }

  #indexOf(items: readonly Item[]): Map<Key, number> {
    let indices = this.#indices.get(items);
    if (indices) return indices;
    indices = new Map();
    for (let index = items.length - 1; index >= 0; index--) indices.set(this.keyOf(items[index]), index);
    this.#indices.set(items, indices);
    return indices;
  }
}

const byName = /* @__PURE__ */ new Lookup(({ name }: { readonly name: string }) => name);

/** The first item with a name. It throws if there is none. */
export function findNamed<Item extends { readonly name: string }>(
  call: string,
  items: readonly Item[],
  name: string,
): Item {
  const found = typeof name === 'string' && byName.find(items, name.normalize());
  if (found) return found as Item;
  const names = [...new Set(items.map((item) => item.name))].filter(Boolean).slice(0, 20).map(describe);
  throw new RangeError(`${call}: none is named ${describe(name)}. The names are: ${names.join(', ') || 'none'}.`);
}
