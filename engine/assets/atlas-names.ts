import { describe } from '../checks/checks.js';

const MAX_HINTS = 16;

/** Normalises a name to NFC, because operating systems differ in how they store accented letters. */
export function normalizeName(name: string): string {
  return String(name).normalize('NFC');
}

/** Throws an error that lists the `known` names, or those among them that are like `name`. */
export function throwNotFound(call: string, kind: string, name: string | number, known: readonly string[]): never {
  const stem = String(name)
    .toLowerCase()
    .replace(/\.\w+$/, '');
  const similar = known.filter((each) => each.toLowerCase().includes(stem));
  const hints = similar.length > 0 ? similar : known;
  const list = hints.slice(0, MAX_HINTS).map(describe).join(', ') + (hints.length > MAX_HINTS ? ' and more' : '');
  throw new RangeError(`${call}: there is no ${kind} ${describe(name)}. The atlas has ${list || 'none'}.`);
}

/** Finds the names that start with a prefix. They lie together in alphabetical order, so a binary search finds them. */
export class PrefixIndex {
  /** The indices of the names in alphabetical order. */
  readonly #order: number[];

  constructor(private readonly names: readonly string[]) {
    this.#order = [...names.keys()].sort((a, b) => (names[a] < names[b] ? -1 : 1));
  }

  /** Returns the names in their original order. */
  startingWith(prefix: string): string[] {
    const { names } = this;
    const order = this.#order;
    let start = 0;
    for (let limit = order.length; start < limit; ) {
      const middle = (start + limit) >> 1;
      if (names[order[middle]] < prefix) start = middle + 1;
      else limit = middle;
    }
    let end = start;
    while (end < order.length && names[order[end]].startsWith(prefix)) end++;
    return order
      .slice(start, end)
      .sort((a, b) => a - b)
      .map((index) => names[index]);
  }
}
