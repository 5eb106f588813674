/** Which slots of a `TransformStore` have changed since a version, in order. A slot may be listed more than once. */
export class ChangeLog {
  /** For each change, the slot and then the store's version. */
  readonly #entries: number[] = [];

  /** @param limit How many changes the log can hold. */
  constructor(
    readonly firstVersion: number,
    public limit: number,
  ) {}

  /** Returns false if the log is full, and so of no further use. */
  add(slot: number, version: number): boolean {
    return this.#entries.push(slot, version) <= 2 * this.limit;
  }

  /** The slots that changed after a version, which must not be before `firstVersion`. */
  slotsSince(version: number): Set<number> {
    const entries = this.#entries;
    const slots = new Set<number>();
    for (let at = entries.length - 2; at >= 0 && entries[at + 1] > version; at -= 2) slots.add(entries[at]);
    return slots;
  }
}
