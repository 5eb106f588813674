import { Subscribers } from '../../events/subscribers.js';

/** What is wrong with nodes and components: an unknown type, a value that does not fit, a failed asset or an error. */
export class Problems {
  /** Gives the ids of the items whose messages have changed, and of those items' nodes. */
  readonly changes = new Subscribers<ReadonlySet<string>>();
  readonly #byItem = new Map<string, string>();
  /** The messages of each node and its components, by their ids. */
  readonly #byNode = new Map<string, ReadonlyMap<string, string>>();
  #changed = new Set<string>();

  /** The number of items that have a problem. */
  get size(): number {
    return this.#byItem.size;
  }

  /** The message of a node or a component. */
  get(id: string): string | undefined {
    return this.#byItem.get(id);
  }

  /** The messages of a node and of its components. */
  ofNode(id: string): string[] {
    return [...(this.#byNode.get(id)?.values() ?? [])];
  }

  /** Replaces the messages of a node and its components. Listeners hear of it at the next `announce`. */
  set(nodeId: string, messages: ReadonlyMap<string, string>): void {
    const before = this.#byNode.get(nodeId);
    if (!before && messages.size === 0) return;
    for (const id of new Set([...(before?.keys() ?? []), ...messages.keys()])) {
      const message = messages.get(id);
      if (message === before?.get(id)) continue;
      if (message === undefined) this.#byItem.delete(id);
      else this.#byItem.set(id, message);
      this.#changed.add(id).add(nodeId);
    }
    if (messages.size > 0) this.#byNode.set(nodeId, new Map(messages));
    else this.#byNode.delete(nodeId);
  }

  announce(): void {
    const changed = this.#changed;
    if (changed.size === 0) return;
    this.#changed = new Set();
    this.changes.emit(changed);
  }
}
