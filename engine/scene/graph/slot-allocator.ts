import type { TextureFrame } from '../../gl/texture.js';
import type { TransformStore } from '../../math/transform-store.js';
import type { HookWatcher } from './appearance.js';
import type { NodeData } from './node-data.js';
import type { ParallaxTable } from './parallax-table.js';
import { SlotQueue } from './slot-queue.js';
import type { YSorter } from './y-sorter.js';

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
  /** Slots whose quad only shows another part of its texture since then, and by slot that part. */
  reframed = new SlotQueue();
  newFrames: (TextureFrame | undefined)[] = [];
  /** By the slot of a sprite that tops a texture view, a second slot that holds its quad without its own transform. */
  readonly untransformed = new Map<number, number>();
  readonly ySorters = new Set<YSorter>();
  /** The nodes that have a list of filters, even an empty one, since no setter sees a change within the list. */
  readonly withFilters = new Set<NodeData>();
  /** The first `DrawNode` makes it. */
  hookWatcher: HookWatcher | undefined = undefined;
  /** The first node with parallax makes it. */
  parallax: ParallaxTable | undefined = undefined;
  /** Counts the groups that have been freed. */
  freedGroups = 0;
  #free: number[] = [];
  #freeGroups: number[] = [];

  constructor(readonly transforms: TransformStore) {}

  /** The node's parent must have a slot already. */
  add(data: NodeData): void {
    const slot = this.#allocate();
    this.nodes[slot] = data;
    this.hasGlobalZ[slot] = data.globalZOrder !== 0;
    data.enterSlot(this.transforms, slot);
    this.dirty.add(slot);
    data.parent?.children?.noteSlot(data);
    if (data.parent) this.makeGroup(data.parent.slot);
    if (data.drawing || data.callback || data.isMask || data.filters) this.makeGroup(slot);
    if (data.filters) this.withFilters.add(data);
    if (data.ySorter) this.ySorters.add(data.ySorter);
    data.ySorter?.invalidate();
    data.callback?.enter(this);
    data.parallax?._enterSlot(this, slot);
  }

  remove(data: NodeData): void {
    const { slot } = data;
    data.leaveSlot();
    this.nodes[slot] = this.newFrames[slot] = undefined;
    this.#release(slot);
    data.callback?.leave();
    if (data.ySorter) this.ySorters.delete(data.ySorter);
    if (this.groups[slot] === NO_GROUP) return;
    if (data.filters) this.withFilters.delete(data);
    this.parallax?.delete(slot);
    this.freeGroup(this.groups[slot]);
    this.groups[slot] = NO_GROUP;
    const second = this.untransformed.get(slot);
    if (second === undefined) return;
    this.untransformed.delete(slot);
    this.#release(second);
  }

  makeGroup(slot: number): void {
    if (this.groups[slot] !== NO_GROUP) return;
    this.groups[slot] = this.allocateGroup();
    this.dirty.add(slot);
  }

  allocateGroup(): number {
    this.treeVersion++;
    return this.#freeGroups.pop() ?? this.groupCount++;
  }

  freeGroup(group: number): void {
    this.freedGroups++;
    this.#freeGroups.push(group);
  }

  /** Gives a group's quad its entry in `untransformed`. */
  addUntransformed(slot: number): void {
    if (this.untransformed.has(slot)) return;
    const second = this.#allocate();
    this.untransformed.set(slot, second);
    this.transforms.positions.fill(second, 0, 0, 0);
    this.transforms.scales.fill(second, 1, 1, 1);
    this.transforms.positions.markDirty(second);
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
    this.reframed = new SlotQueue();
    this.newFrames = [];
    this.#free = [];
    this.#freeGroups = [];
    this.groupCount = 0;
    this.transforms.positions.reset();
    this.transforms.scales.reset();
    this.generation++;
    for (const data of living) this.add(data);
  }

  #allocate(): number {
    const free = this.#free.pop();
    if (free !== undefined) return free;
    this.groups.push(NO_GROUP);
    this.hasGlobalZ.push(false);
    this.newFrames.push(undefined);
    this.transforms.positions.addSlot();
    this.transforms.scales.addSlot();
    return this.nodes.push(undefined) - 1;
  }

  #release(slot: number): void {
    this.dirty.add(slot);
    this.#free.push(slot);
  }
}
