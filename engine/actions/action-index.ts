import type { RunningAction, Tag } from './running-action.js';

/** Counts one node's running actions and finds them by tag, in the same time however many there are. */
export class ActionIndex {
  size = 0;
  #byTag: Map<Tag, Set<RunningAction>> | undefined;

  add(running: RunningAction): void {
    const { tag } = running;
    this.size++;
    if (tag === undefined) return;
    this.#byTag ??= new Map();
    this.#byTag.set(tag, (this.#byTag.get(tag) ?? new Set<RunningAction>()).add(running));
  }

  delete(running: RunningAction): void {
    const { tag } = running;
    this.size--;
    if (tag === undefined) return;
    const tagged = this.#byTag?.get(tag);
    tagged?.delete(running);
    if (tagged?.size === 0) this.#byTag?.delete(tag);
  }

  /** The oldest comes first. */
  withTag(tag: Tag): ReadonlySet<RunningAction> | undefined {
    return this.#byTag?.get(tag);
  }
}
