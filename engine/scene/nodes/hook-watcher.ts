import type { HookWatcher } from '../graph/appearance.js';

/** What the watcher needs of a `DrawNode`. */
interface HookedNode {
  readonly onDraw?: unknown;
  readonly onRender?: unknown;
  readonly _slot: number;
}

/** A node's place in a watcher. */
export interface WatchEntry {
  watchIndex: number;
}

// Each entry has three items: the node, and the hooks that it was last seen with.
const ON_DRAW = 1;
const ON_RENDER = 2;
const ITEMS = 3;

/** Compares the hooks of a tree's draw nodes on each frame. One flat array keeps that to a nanosecond or two a node. */
export class DrawHookWatcher implements HookWatcher {
  readonly #items: unknown[] = [];
  readonly #entries: WatchEntry[] = [];

  add(entry: WatchEntry, node: HookedNode): void {
    entry.watchIndex = this.#entries.push(entry) - 1;
    this.#items.push(node, undefined, undefined);
  }

  /** Records the hooks that the renderer now knows a node to have. */
  note({ watchIndex }: WatchEntry, { onDraw, onRender }: HookedNode): void {
    this.#items[watchIndex * ITEMS + ON_DRAW] = onDraw;
    this.#items[watchIndex * ITEMS + ON_RENDER] = onRender;
  }

  /** The last entry takes the removed one's place. */
  delete({ watchIndex }: WatchEntry): void {
    const last = this.#entries.length - 1;
    (this.#entries[watchIndex] = this.#entries[last]).watchIndex = watchIndex;
    for (let item = 0; item < ITEMS; item++) this.#items[watchIndex * ITEMS + item] = this.#items[last * ITEMS + item];
    this.#entries.length = last;
    this.#items.length = last * ITEMS;
  }

  poll(dirty: { add(slot: number): void }): void {
    const items = this.#items;
    for (let at = 0; at < items.length; at += ITEMS) {
      const node = items[at] as HookedNode;
      if (node.onDraw !== items[at + ON_DRAW] || node.onRender !== items[at + ON_RENDER]) dirty.add(node._slot);
    }
  }
}
