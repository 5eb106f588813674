import { TRANSFORM_STRIDE, type TransformStore } from '../../math/transform-store.js';
import type { NodeData } from './node-data.js';

/** Below this many slots, spare ones are not worth giving back. */
const SMALL = 4096;

export const NO_GROUP = -1;

/** Gives each node of a scene, and each quad of a list, a place in the packed arrays, whatever the draw order. */
export class SlotAllocator {
  nodes: (NodeData | undefined)[] = [];
  /** A node that has had children or a list of quads is also a group, with a number of its own. */
  groups: number[] = [];
  /** Whether the node has a `globalZOrder`. */
  hasGlobalZ: boolean[] = [];
  groupCount = 0;
  /** Whether any node has had a list of quads. */
  hasLists = false;
  /** Changes when every node has been given a new slot. */
  generation = 0;
  /** Slots of nodes whose lists have changed since the last drawing. */
  staleLists: number[] = [];
  /** Slots whose look has changed since the last drawing. */
  #stale: number[] = [];
  #isStale: boolean[] = [];
  #free: number[] = [];
  #freeGroups: number[] = [];

  constructor(private readonly transforms: TransformStore) {}

  /** Its parent must have a slot already. */
  add(data: NodeData): void {
    const slot = this.#allocate();
    this.nodes[slot] = data;
    this.hasGlobalZ[slot] = data.globalZOrder !== 0;
    data.enterSlot(this.transforms, slot);
    this.markStale(slot);
    data.parent?.children?.noteSlot(data);
    if (data.parent) this.#makeGroup(data.parent.slot);
    if (!data.quads) return;
    this.#makeGroup(slot);
    this.hasLists = true;
  }

  remove(data: NodeData): void {
    const { slot } = data;
    data.leaveSlot();
    if (data.quads) {
      this.resize(data.quads.slots, 0);
      data.quads.isStale = true;
    }
    if (this.groups[slot] !== NO_GROUP) this.#freeGroups.push(this.groups[slot]);
    this.groups[slot] = NO_GROUP;
    this.nodes[slot] = undefined;
    this.#release(slot);
  }

  /** Lends a list of quads that many slots, each with a pose of zero. */
  resize(list: number[], length: number): void {
    while (list.length > length) this.#release(list.pop() as number);
    while (list.length < length) {
      const slot = this.#allocate();
      this.#isStale[slot] = false;
      this.transforms.values.fill(0, slot * TRANSFORM_STRIDE, (slot + 1) * TRANSFORM_STRIDE);
      list.push(slot);
    }
  }

  markStale(slot: number): void {
    if (this.#isStale[slot]) return;
    this.#isStale[slot] = true;
    this.#stale.push(slot);
  }

  /** The next slot whose look has changed or that has been freed, or -1. */
  takeStale(): number {
    // Popping keeps the array's memory for the next frame.
    for (let slot = this.#stale.pop(); slot !== undefined; slot = this.#stale.pop()) {
      if (!this.#isStale[slot]) continue;
      this.#isStale[slot] = false;
      return slot;
    }
    return -1;
  }

  get isMostlyEmpty(): boolean {
    return this.nodes.length >= SMALL && this.#free.length >= 0.75 * this.nodes.length;
  }

  /** Moves into smaller arrays. `living` is every node, parents first. */
  repack(living: readonly NodeData[]): void {
    for (const data of living) this.remove(data);
    this.nodes = [];
    this.groups = [];
    this.hasGlobalZ = [];
    this.staleLists = [];
    this.#stale = [];
    this.#isStale = [];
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
    this.#isStale.push(false);
    this.transforms.addSlot();
    return this.nodes.push(undefined) - 1;
  }

  #release(slot: number): void {
    this.markStale(slot);
    this.#free.push(slot);
  }

  #makeGroup(slot: number): void {
    if (this.groups[slot] !== NO_GROUP) return;
    this.groups[slot] = this.#freeGroups.pop() ?? this.groupCount++;
    this.markStale(slot);
  }
}
