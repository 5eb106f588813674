import { type NodeRecord, topIdOf } from '../../scene-files/scene-data.js';
import type { JsonObject } from '../../schema/json.js';
import type { Patch } from './change.js';
import { type RecordReader, subtreeRecords } from './record-store.js';

/** Collects the changes of one edit, and reads as if they were made. The document changes only if the whole edit works. */
export class PatchBuilder implements RecordReader {
  readonly #base: RecordReader;
  readonly #records = new Map<string, NodeRecord | null>();
  readonly #children = new Map<string, readonly string[]>();
  #settings: JsonObject | undefined;

  constructor(base: RecordReader) {
    this.#base = base;
  }

  get patch(): Patch {
    return { records: [...this.#records], children: [...this.#children], settings: this.#settings };
  }

  get settings(): JsonObject {
    return this.#settings ?? this.#base.settings;
  }

  set settings(settings: JsonObject) {
    this.#settings = settings;
  }

  record(id: string): NodeRecord | undefined {
    return this.#records.has(id) ? (this.#records.get(id) ?? undefined) : this.#base.record(id);
  }

  childrenOf(id: string): readonly string[] {
    return this.#children.get(id) ?? this.#base.childrenOf(id);
  }

  /** Adds or replaces a record, and leaves the lists of children alone. */
  put(record: NodeRecord): void {
    this.#records.set(record.id, record);
  }

  setChildren(id: string, children: readonly string[]): void {
    this.#children.set(id, children);
  }

  /** Makes records the children of a node, before the sibling `before` or else last. They must be in no list. */
  link(ids: readonly string[], parent: string, before?: string): void {
    for (const id of ids) this.put({ ...(this.record(id) as NodeRecord), parent });
    const siblings = this.childrenOf(topIdOf(parent));
    const found = before === undefined ? -1 : siblings.indexOf(before);
    const index = found < 0 ? siblings.length : found;
    this.setChildren(topIdOf(parent), [...siblings.slice(0, index), ...ids, ...siblings.slice(index)]);
  }

  /** Takes records out of their parents' lists. */
  unlink(ids: readonly string[]): void {
    const leaving = new Set(ids);
    for (const owner of new Set(ids.map((id) => topIdOf(this.record(id)?.parent as string))))
      this.setChildren(
        owner,
        this.childrenOf(owner).filter((id) => !leaving.has(id)),
      );
  }

  /** Removes records with all that they hold, and returns the removed ones. */
  remove(ids: readonly string[]): NodeRecord[] {
    const removed = ids.flatMap((id) => subtreeRecords(this, id));
    this.unlink(ids);
    for (const { id } of removed) {
      this.#records.set(id, null);
      if (this.childrenOf(id).length > 0) this.setChildren(id, []);
    }
    return removed;
  }
}
