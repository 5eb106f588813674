import { TRANSFORM_STRIDE, type TransformStore } from '../../math/transform-store.js';
import type { NodeData } from './node-data.js';
import { SlotQueue } from './slot-queue.js';

/** Below this many slots, spare ones are not worth giving back. */
const MIN_REPACKED = 4096;

export const NO_GROUP = -1;

/** Gives each node of a tree a slot: its index in the packed arrays, whatever the draw order. */
export class SlotAllocator {
  nodes: (NodeData | undefined)[] = [];
  /** By slot. A node whose world transform the renderer needs, such as a parent, is also a group with a number of its own. */
  groups: number[] = [];
  hasGlobalZ: boolean[] = [];
  groupCount = 0;
  /** Changes when every node has been given a new slot. */
  generation = 0;
  /** Changes with the tree's shape, its z orders and its groups. */
  treeVersion = 0;
  /** Slots whose appearance has changed, or that were freed, since the tables were last refreshed. */
  dirty = new SlotQueue();
  /** Slots whose drawing was invalidated since then. */
  dirtyDrawings = new SlotQueue();
  /** By the slot of a sprite that tops a texture view, a second slot that holds its quad without its own transform. */
  readonly untransformed = new Map<number, number>();
  #free: number[] = [];
  #freeGroups: number[] = [];

  constructor(private readonly transforms: TransformStore) {}

  /** The node's parent must have a slot already. */
  add(data: NodeData): void {
    const slot = this.#allocate();
    this.nodes[slot] = data;
    this.hasGlobalZ[slot] = data.globalZOrder !== 0;
    data.enterSlot(this.transforms, slot);
    this.dirty.add(slot);
    data.parent?.children?.noteSlot(data);
    if (data.parent) this.makeGroup(data.parent.slot);
    if (data.drawing || data.callback || data.isMask) this.makeGroup(slot);
  }

  remove(data: NodeData): void {
    const { slot } = data;
    data.leaveSlot();
    this.nodes[slot] = undefined;
    this.#release(slot);
    if (this.groups[slot] === NO_GROUP) return;
    this.#freeGroups.push(this.groups[slot]);
    this.groups[slot] = NO_GROUP;
    const second = this.untransformed.get(slot);
    if (second === undefined) return;
    this.untransformed.delete(slot);
    this.#release(second);
  }

  makeGroup(slot: number): void {
    if (this.groups[slot] !== NO_GROUP) return;
    this.groups[slot] = this.#freeGroups.pop() ?? this.groupCount++;
    this.dirty.add(slot);
    this.treeVersion++;
  }

  /** Gives a group's quad its entry in `untransformed`. */
  addUntransformed(slot: number): void {
    if (this.untransformed.has(slot)) return;
    const second = this.#allocate();
    this.untransformed.set(slot, second);
    this.transforms.values.fill(0, second * TRANSFORM_STRIDE, (second + 1) * TRANSFORM_STRIDE);
    this.transforms.markMoved(second);
    this.dirty.add(slot);
  }

  get isMostlyEmpty(): boolean {
    return this.nodes.length >= MIN_REPACKED && this.#free.length >= 0.75 * this.nodes.length;
  }

  /** Moves into smaller arrays. `living` is every node, parents first. */
  repack(living: readonly NodeData[]): void {
    for (const data of living) this.remove(data);
    this.nodes = [];
    this.groups = [];
    this.hasGlobalZ = [];
    this.dirty = new SlotQueue();
    this.dirtyDrawings = new SlotQueue();
    this.#free = [];
    this.#freeGroups = [];
    this.groupCount = 0;
    this.transforms.reset();
    this.generation++;
    for (const data of living) this.add(data);
  }

  #allocate(): number {
    const free = this.#free.pop();
    if (free !== undefined) return free;
    this.groups.push(NO_GROUP);
    this.hasGlobalZ.push(false);
    this.transforms.addSlot();
    return this.nodes.push(undefined) - 1;
  }

  #release(slot: number): void {
    this.dirty.add(slot);
    this.#free.push(slot);
  }
}
