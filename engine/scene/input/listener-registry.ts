import type { TransformStore } from '../../math/transform-store.js';
import type { Vector2 } from '../../math/vector.js';
import type { Listener } from '../graph/listener.js';
import type { ListenerGroup } from '../graph/listener-hooks.js';
import type { NodeData } from '../graph/node-data.js';
import { findUnpacked, PackedBounds } from './packed-bounds.js';

interface Group {
  readonly members: Set<Listener>;
  /** The array is replaced, never changed, so that an event keeps the order that it began with. */
  sorted: readonly Listener[] | undefined;
}

/** A scene's listeners, in the order that they hear events. */
export class ListenerRegistry {
  readonly #groups = new Map<ListenerGroup, Group>();
  readonly #bounds = new PackedBounds();
  /** The list and version that the bounds were packed for. */
  #packedList: readonly Listener[] | undefined;
  #packedVersion = -1;

  /** @param updateDrawOrder Brings each node's `order` up to date. */
  constructor(
    private readonly transforms: TransformStore,
    private readonly updateDrawOrder: () => void,
  ) {}

  add(listener: Listener): void {
    for (const name of listener._groups) this.#group(name).members.add(listener);
    this.reorder(listener);
  }

  delete(listener: Listener): void {
    for (const name of listener._groups) this.#group(name).members.delete(listener);
    this.reorder(listener);
  }

  reorder(listener: Listener): void {
    for (const name of listener._groups) this.#group(name).sorted = undefined;
    this.#packedList = undefined;
    this.transforms.markChanged();
  }

  /** Drops every sorted list, because the draw order has changed. */
  reorderAll(): void {
    this.#groups.forEach(forgetOrder);
    this.#packedList = undefined;
  }

  has(name: ListenerGroup): boolean {
    return this.#group(name).members.size > 0;
  }

  inOrder(name: ListenerGroup): readonly Listener[] {
    const group = this.#group(name);
    // This comes first, because a move can change the order of y-sorted nodes, which drops the sorted lists.
    if (group.members.size > 1) this.updateDrawOrder();
    return (group.sorted ??= [...group.members].sort(compareListeners));
  }

  /** The index, from `start` on, of the next listener whose node may contain a point of the world, or -1. */
  nextAt(list: readonly Listener[], point: Readonly<Vector2>, start: number): number {
    const version = this.transforms.consumeVersion();
    if (list !== this.#packedList || version !== this.#packedVersion) {
      // A callback has changed the scene in the middle of a pass. Packing after each callback would be quadratic.
      if (start > 0) return findUnpacked(list, hitAreaOf, point, start);
      this.#bounds.pack(list, hitAreaOf);
      this.#packedList = list;
      this.#packedVersion = version;
    }
    return this.#bounds.find(point, start);
  }

  #group(name: ListenerGroup): Group {
    let group = this.#groups.get(name);
    if (!group) {
      group = { members: new Set(), sorted: undefined };
      this.#groups.set(name, group);
    }
    return group;
  }
}

function forgetOrder(group: Group): void {
  group.sorted = undefined;
}

/** The node whose bounds hold all of a listener's hits. A node under parallax has other bounds in each view, so it is none. */
function hitAreaOf(listener: Listener): NodeData | undefined {
  const data = listener._hitTest ? listener._node : undefined;
  return data?.store?.slots.parallax?.affects(data) ? undefined : data;
}

function compareListeners(first: Listener, second: Listener): number {
  const byPriority = (first.priority ?? 0) - (second.priority ?? 0);
  if (byPriority !== 0) return byPriority;
  const byNode = first.priority === undefined ? (second._node?.order ?? 0) - (first._node?.order ?? 0) : 0;
  return byNode || second._sequence - first._sequence;
}
