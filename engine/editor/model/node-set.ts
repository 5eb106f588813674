import { Subscribers } from '../../events/subscribers.js';

/** An ordered set of node ids that tells its listeners which ids have joined or left. */
export class NodeSet {
  readonly changes = new Subscribers<readonly string[]>();
  #members = new Set<string>();
  #ids: readonly string[] = [];

  /** The array is replaced, never changed. */
  get ids(): readonly string[] {
    return this.#ids;
  }

  has(id: string): boolean {
    return this.#members.has(id);
  }

  set(ids: Iterable<string>): void {
    const [before, after] = [this.#members, new Set(ids)];
    const changed = [...this.#ids.filter((id) => !after.has(id)), ...[...after].filter((id) => !before.has(id))];
    if (changed.length === 0) return;
    this.#members = after;
    this.#ids = [...after];
    this.changes.emit(changed);
  }

  /** Adds the ids, or takes them out. */
  toggle(ids: readonly string[], isMember: boolean): void {
    const leaving = new Set(isMember ? [] : ids);
    this.set([...this.#ids, ...ids].filter((id) => !leaving.has(id)));
  }

  /** Returns whether any was a member. The caller tells the listeners, once the rest of its change is known. */
  deleteSilently(ids: readonly string[]): boolean {
    for (const id of ids) this.#members.delete(id);
    if (this.#members.size === this.#ids.length) return false;
    this.#ids = [...this.#members];
    return true;
  }
}
