import type { HookWatcher } from '../graph/appearance.js';
import { type HookedNode, hasReportingHooks, prototypeChanges } from './reporting-hooks.js';

/** A node's place in a watcher. */
export interface WatchEntry {
  watchList: HookList | undefined;
  watchIndex: number;
}

// Each entry has three items: the node, and the hooks that it was last seen with.
const ON_DRAW = 1;
const ON_RENDER = 2;
const ITEMS = 3;

/** Nodes that report assignments are still polled in turn, this many a frame, because `defineProperty` calls no setter. */
const TURN_LENGTH = 128;

/** Nodes with their hooks, in one flat array, which keeps a poll to a few nanoseconds a node. */
class HookList {
  readonly entries: WatchEntry[] = [];
  readonly #items: unknown[] = [];

  /** Adds the node if need be, and records its present hooks. */
  set(entry: WatchEntry, node: HookedNode): void {
    if (entry.watchList !== this) {
      entry.watchList?.delete(entry);
      entry.watchList = this;
      entry.watchIndex = this.entries.push(entry) - 1;
      this.#items.push(node, undefined, undefined);
    }
    this.#items[entry.watchIndex * ITEMS + ON_DRAW] = node.onDraw;
    this.#items[entry.watchIndex * ITEMS + ON_RENDER] = node.onRender;
  }

  /** The last entry takes the removed one's place. */
  delete(entry: WatchEntry): void {
    const { watchIndex } = entry;
    const last = this.entries.length - 1;
    (this.entries[watchIndex] = this.entries[last]).watchIndex = watchIndex;
    for (let item = 0; item < ITEMS; item++) this.#items[watchIndex * ITEMS + item] = this.#items[last * ITEMS + item];
    this.entries.length = last;
    this.#items.length = last * ITEMS;
    entry.watchList = undefined;
  }

  poll(dirty: { add(slot: number): void }, start = 0, end = this.entries.length): void {
    const items = this.#items;
    for (let at = start * ITEMS; at < end * ITEMS; at += ITEMS) {
      const node = items[at] as HookedNode;
      if (node.onDraw !== items[at + ON_DRAW] || node.onRender !== items[at + ON_RENDER]) dirty.add(node._slot);
    }
  }
}

/** Compares the hooks of a tree's draw nodes with those that the renderer knows. */
export class DrawHookWatcher implements HookWatcher {
  readonly #silent = new HookList();
  readonly #reporting = new HookList();
  #turnStart = 0;
  #prototypeChanges = prototypeChanges.count;

  /** Records the hooks that the renderer now knows a node to have. */
  note(entry: WatchEntry, node: HookedNode): void {
    (hasReportingHooks(node) ? this.#reporting : this.#silent).set(entry, node);
  }

  poll(dirty: { add(slot: number): void }): void {
    const { length } = this.#reporting.entries;
    const pollsAll = length <= TURN_LENGTH || this.#prototypeChanges !== prototypeChanges.count;
    const start = pollsAll || this.#turnStart >= length ? 0 : this.#turnStart;
    this.#prototypeChanges = prototypeChanges.count;
    this.#turnStart = pollsAll ? length : Math.min(length, start + TURN_LENGTH);
    this.#reporting.poll(dirty, start, this.#turnStart);
    this.#silent.poll(dirty);
  }
}
