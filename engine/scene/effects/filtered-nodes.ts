import type { NodeData } from '../graph/node-data.js';
import type { Filter } from './filter.js';
import { enabledFiltersOf, type FilterObserver, paddingOf } from './filter-chain.js';

/** The nodes of a tree that have an enabled filter, as their lists stood at one moment. */
export class FilteredNodes {
  /** The furthest that any node's filters reach, together with those of its ancestors, in units. */
  readonly maxPadding: number = 0;
  readonly #slots: number[] = [];
  readonly #bySlot: ({ readonly filters: readonly Filter[]; readonly padding: number } | undefined)[] = [];

  constructor(nodes: Iterable<NodeData>, observer: WeakRef<FilterObserver>, onError: (error: unknown) => void) {
    const nested: NodeData[] = [];
    for (const node of nodes) {
      const filters = enabledFiltersOf(node.filters, observer);
      if (filters.length === 0) continue;
      try {
        const padding = paddingOf(filters);
        this.#bySlot[node.slot] = { filters, padding };
        this.#slots.push(node.slot);
        this.maxPadding = Math.max(this.maxPadding, padding);
        if (filteredAncestorOf(node)) nested.push(node);
      } catch (error) {
        onError(error);
      }
    }
    for (const node of nested) {
      let sum = 0;
      for (let data: NodeData | undefined = node; data; data = filteredAncestorOf(data))
        sum += this.paddingOf(data.slot);
      this.maxPadding = Math.max(this.maxPadding, sum);
    }
  }

  has(slot: number): boolean {
    return this.#bySlot[slot] !== undefined;
  }

  filtersOf(slot: number): readonly Filter[] {
    return this.#bySlot[slot]?.filters ?? [];
  }

  /** In units. */
  paddingOf(slot: number): number {
    return this.#bySlot[slot]?.padding ?? 0;
  }

  hasSameSlots(other: FilteredNodes): boolean {
    return this.#slots.length === other.#slots.length && this.#slots.every((slot) => other.has(slot));
  }
}

function filteredAncestorOf({ parent }: NodeData): NodeData | undefined {
  let ancestor = parent;
  while (ancestor && !ancestor.filters) ancestor = ancestor.parent;
  return ancestor;
}
