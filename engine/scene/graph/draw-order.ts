import { withRoom } from '../../math/arrays.js';
import type { NodeData } from './node-data.js';
import { NO_GROUP, type SlotAllocator } from './slot-allocator.js';

/**
 * The slots of a subtree's nodes, back to front: children below z 0, the node, its other children; then by global z.
 * Working it out visits the objects of inner nodes only, and keeps a stack, so that a tree may be of any depth.
 */
export class DrawOrder {
  slots = new Int32Array(0);
  length = 0;
  /** Every group, parents first. */
  groups = new Int32Array(0);
  groupCount = 0;
  /** Changes each time that the order is worked out again. */
  version = 0;
  #treeVersion = -1;
  /** The `TransformStore`'s version when the y-sorted nodes were last brought up to date. */
  #ySortedVersion = -1;
  #ranks = new Int32Array(0);
  #rankedVersion = -1;
  readonly #withGlobalZ: NodeData[] = [];

  constructor(
    private readonly root: NodeData,
    private readonly allocator: SlotAllocator,
  ) {}

  get isStale(): boolean {
    return this.#treeVersion !== this.allocator.treeVersion;
  }

  update(): void {
    if (this.allocator.ySorters.size > 0) this.#sortByY();
    if (!this.isStale) return;
    this.#treeVersion = this.allocator.treeVersion;
    this.version++;
    this.slots = withRoom(this.slots, this.allocator.nodes.length);
    this.groups = withRoom(this.groups, this.allocator.groupCount);
    this.length = this.groupCount = 0;
    this.#walk();
    if (this.#withGlobalZ.length > 0) this.#applyGlobalZ();
  }

  /** Returns a node's index in the order. */
  rankOf(slot: number): number {
    this.update();
    if (this.#rankedVersion !== this.version) {
      this.#rankedVersion = this.version;
      this.#ranks = withRoom(this.#ranks, this.allocator.nodes.length);
      for (let rank = 0; rank < this.length; rank++) this.#ranks[this.slots[rank]] = rank;
    }
    return this.#ranks[slot];
  }

  #sortByY(): void {
    const version = this.allocator.transforms.consumeVersion();
    if (version === this.#ySortedVersion) return;
    this.#ySortedVersion = version;
    for (const sorter of this.allocator.ySorters) sorter.update();
  }

  #walk(): void {
    // Pairs of a slot and the index of its next child.
    const stack = [this.root.slot, 0];
    while (stack.length > 0) {
      const next = stack.pop() as number;
      const slot = stack.pop() as number;
      const group = this.allocator.groups[slot];
      if (next === 0 && group !== NO_GROUP) {
        const shiftGroup = this.allocator.parallax?.shiftGroups.get(slot);
        if (shiftGroup !== undefined) this.groups[this.groupCount++] = shiftGroup;
        this.groups[this.groupCount++] = group;
      }
      this.#visit(slot, next, stack);
    }
  }

  /** Lists a node's children from `next` on, and the node among them. A child that is a group continues on the stack. */
  #visit(slot: number, next: number, stack: number[]): void {
    const { children, ySorter } = this.allocator.nodes[slot] as NodeData;
    if (!children) return this.#emit(slot);
    const { length } = children.sorted();
    const { groups } = this.allocator;
    const order = ySorter?.order;
    for (let index = next; index <= length; index++) {
      if (index === children.behind) this.#emit(slot);
      if (index === length) return;
      const child = children.slotAt(order ? order[index] : index);
      if (groups[child] !== NO_GROUP) return void stack.push(slot, index + 1, child, 0);
      this.#emit(child);
    }
  }

  #emit(slot: number): void {
    if (this.allocator.hasGlobalZ[slot]) this.#withGlobalZ.push(this.allocator.nodes[slot] as NodeData);
    else this.slots[this.length++] = slot;
  }

  #applyGlobalZ(): void {
    const sorted = this.#withGlobalZ.splice(0).sort((first, second) => first.globalZOrder - second.globalZOrder);
    const behind = sorted.filter(({ globalZOrder }) => globalZOrder < 0).length;
    this.slots.copyWithin(behind, 0, this.length);
    sorted.forEach(({ slot }, index) => (this.slots[index < behind ? index : this.length + index] = slot));
    this.length += sorted.length;
  }
}
