/** Finds the nodes that need an id or a URL, without a search. */
export class Dependents {
  readonly #byNeed = new Map<string, Set<string>>();
  readonly #needs = new Map<string, Iterable<string>>();

  of(need: string): Iterable<string> {
    return this.#byNeed.get(need) ?? [];
  }

  /** Replaces what a node needs. */
  set(nodeId: string, needs: ReadonlySet<string>): void {
    for (const need of this.#needs.get(nodeId) ?? []) {
      const nodes = this.#byNeed.get(need);
      if (nodes?.delete(nodeId) && nodes.size === 0) this.#byNeed.delete(need);
    }
    for (const need of needs) this.#byNeed.set(need, (this.#byNeed.get(need) ?? new Set<string>()).add(nodeId));
    if (needs.size > 0) this.#needs.set(nodeId, needs);
    else this.#needs.delete(nodeId);
  }
}
