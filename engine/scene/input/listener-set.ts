import type { Listener } from '../graph/listener.js';

const NONE: readonly Listener[] = [];

/** Listeners in the order that they were added. Adding, finding and deleting one take constant time. */
export class ListenerSet {
  /** Made by the first `add`, because most presses have no interceptor, and many have no claimant. */
  #members: Set<Listener> | undefined;
  #list: readonly Listener[] | undefined = NONE;

  get size(): number {
    return this.#members?.size ?? 0;
  }

  /** The array is replaced, never changed, so a loop over it may add and delete listeners. */
  get list(): readonly Listener[] {
    return (this.#list ??= Array.from(this.#members ?? NONE));
  }

  has(listener: Listener): boolean {
    return this.#members?.has(listener) ?? false;
  }

  add(listener: Listener): void {
    (this.#members ??= new Set()).add(listener);
    this.#list = undefined;
  }

  /** Returns whether the listener was in the set. */
  delete(listener: Listener): boolean {
    if (!this.#members?.delete(listener)) return false;
    this.#list = undefined;
    return true;
  }

  clear(): void {
    this.#members = undefined;
    this.#list = NONE;
  }

  /** The members in the order of `order`. Those that are missing from it come first. */
  sortedLike(order: readonly Listener[]): readonly Listener[] {
    if (this.size < 2) return this.list;
    const sorted = new Set(order.filter((listener) => this.has(listener)));
    return [...this.list.filter((listener) => !sorted.has(listener)), ...sorted];
  }
}
