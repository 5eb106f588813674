import type { NodeData } from '../graph/node-data.js';
import type { Filter } from './filter.js';
import { enabledFiltersOf, type FilterObserver, paddingOf } from './filter-chain.js';

/** The nodes of a tree that have an enabled filter, as their lists stood at one moment. */
export class FilteredNodes {
  /** The furthest that any node's filters reach, together with those of its ancestors, in units. */
  readonly maxPadding: number = 0;
  readonly #bySlot = new Map<number, { readonly filters: readonly Filter[]; readonly padding: number }>();

  constructor(nodes: Iterable<NodeData>, observer: WeakRef<FilterObserver>, onError: (error: unknown) => void) {
    for (const { slot, filters: list } of nodes) {
      const filters = enabledFiltersOf(list, observer);
      try {
        if (filters.length > 0) this.#bySlot.set(slot, { filters, padding: paddingOf(filters) });
      } catch (error) {
        onError(error);
      }
    }
    for (const filtered of nodes) {
      if (!this.has(filtered.slot)) continue;
      let sum = 0;
      for (let data: NodeData | undefined = filtered; data; data = data.parent)
        if (data.filters) sum += this.paddingOf(data.slot);
      this.maxPadding = Math.max(this.maxPadding, sum);
    }
  }

  has(slot: number): boolean {
    return this.#bySlot.has(slot);
  }

  filtersOf(slot: number): readonly Filter[] {
    return this.#bySlot.get(slot)?.filters ?? [];
  }

  /** In units. */
  paddingOf(slot: number): number {
    return this.#bySlot.get(slot)?.padding ?? 0;
  }

  hasSameSlots(other: FilteredNodes): boolean {
    for (const slot of this.#bySlot.keys()) if (!other.has(slot)) return false;
    return this.#bySlot.size === other.#bySlot.size;
  }
}
