import type { Emission } from '../graph/appearance.js';
import type { NodeData } from '../graph/node-data.js';
import type { ViewState } from '../render/view-state.js';

/** Each level draws within the call of the level above, and holds its own targets. */
const MAX_FILTER_DEPTH = 32;

/** A node whose filters apply, within the filters of its ancestors. */
export interface FilterScope {
  readonly slot: number;
  readonly parent: FilterScope | undefined;
  /** 0 for one that lies within no other. */
  readonly depth: number;
}

/** What applies to a command. Nodes to which the same applies get the same object. */
export interface Scope {
  readonly filter: FilterScope | undefined;
  readonly emission: Emission | undefined;
}

const PLAIN: Scope = { filter: undefined, emission: undefined };

/** Works out the scopes of a view's nodes, for one build of its render list. */
export class EffectScopes {
  /** The scopes of the inner nodes that have been visited. */
  readonly #known = new Map<NodeData, Scope>();
  readonly #shared = new Map<FilterScope | undefined, Map<Emission, Scope>>();

  /** @param filteredSlots The nodes that have an enabled filter. */
  constructor(
    private readonly view: ViewState & { onError(error: unknown): void },
    private readonly filteredSlots: { has(slot: number): boolean },
    private readonly isLit: boolean,
  ) {}

  of(slot: number): Scope {
    const { origin } = this.view.groups;
    const unknown: NodeData[] = [];
    let data = this.view.sprites.store.slots.nodes[slot];
    for (; data && !this.#known.has(data); data = data === origin ? undefined : data.parent) unknown.push(data);
    let scope = (data && this.#known.get(data)) ?? PLAIN;
    for (const each of unknown.reverse()) {
      scope = this.#enter(each, scope);
      if (each.children) this.#known.set(each, scope);
    }
    return scope;
  }

  #enter({ slot, emission: own }: NodeData, outer: Scope): Scope {
    const emission = (this.isLit && own) || outer.emission;
    const { filter } = outer;
    if (this.filteredSlots.has(slot)) {
      const depth = filter ? filter.depth + 1 : 0;
      if (depth < MAX_FILTER_DEPTH) return { filter: { slot, parent: filter, depth }, emission };
      this.view.onError(new RangeError(`node.filters: filtered nodes may be nested at most ${MAX_FILTER_DEPTH} deep.`));
    }
    if (!emission || emission === outer.emission) return outer;
    const byEmission = this.#shared.get(filter) ?? new Map<Emission, Scope>();
    const scope = byEmission.get(emission) ?? { filter, emission };
    this.#shared.set(filter, byEmission.set(emission, scope));
    return scope;
  }
}
