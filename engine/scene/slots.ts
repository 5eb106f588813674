import type { NodeData } from './node-data.js';
import { POSE_WORDS, type Poses } from './poses.js';

/** Below this many slots, spare ones are not worth giving back. */
const SMALL = 4096;

/** Gives each node of a scene a place in the packed arrays. The place has nothing to do with the draw order. */
export class Slots {
  nodes: (NodeData | undefined)[] = [];
  /** Changes when every node has been given a new slot. */
  generation = 0;
  /** Slots whose look has changed since the last drawing. */
  staleLooks: number[] = [];
  #isStale: boolean[] = [];
  #free: number[] = [];

  constructor(private readonly poses: Poses) {}

  admit(data: NodeData): void {
    const slot = this.#free.pop() ?? this.nodes.length;
    this.nodes[slot] = data;
    this.poses.open(slot, data);
    data.poses = this.poses;
    data.at = slot * POSE_WORDS;
    this.markStale(slot);
  }

  evict(data: NodeData): void {
    data.poses = undefined;
    this.nodes[data.at / POSE_WORDS] = undefined;
    this.#free.push(data.at / POSE_WORDS);
  }

  markStale(slot: number): void {
    if (this.#isStale[slot]) return;
    this.#isStale[slot] = true;
    this.staleLooks.push(slot);
  }

  /** Hands each stale look to `refresh`, and forgets them. */
  drainStale(refresh: (data: NodeData) => void): void {
    const { staleLooks } = this;
    // Popping keeps the array's memory for the next frame.
    for (let slot = staleLooks.pop(); slot !== undefined; slot = staleLooks.pop()) {
      this.#isStale[slot] = false;
      const data = this.nodes[slot];
      if (data) refresh(data);
    }
  }

  /** Moves into smaller arrays once most slots are empty. Returns whether it did. */
  shrink(): boolean {
    if (this.nodes.length < SMALL || this.#free.length < 0.75 * this.nodes.length) return false;
    const living = this.nodes.filter((data) => data !== undefined);
    this.nodes = [];
    this.staleLooks = [];
    this.#isStale = [];
    this.#free = [];
    this.poses.reset();
    this.generation++;
    for (const data of living) this.admit(data);
    return true;
  }
}
