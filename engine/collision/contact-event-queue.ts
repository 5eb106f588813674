import type { Manifold } from './overlap.js';

/** For each event: its three sort keys (the time, then the two serials), its pair's index, the normal and the depth. */
const WORDS = 7;

/** A priority queue of contact events, earliest first and then oldest collider first. It makes no garbage. */
export class ContactEventQueue {
  #records = new Float64Array(16 * WORDS);
  /** A binary heap of offsets into the records. */
  #heap = new Int32Array(16);
  #size = 0;
  #written = 0;

  add(pair: number, firstSerial: number, secondSerial: number, manifold: Manifold): void {
    if (this.#size === 0) this.#written = 0;
    if (this.#size === this.#heap.length) this.#grow();
    const at = this.#written++ * WORDS;
    const records = this.#records;
    records[at] = manifold.time;
    records[at + 1] = firstSerial;
    records[at + 2] = secondSerial;
    records[at + 3] = pair;
    records[at + 4] = manifold.normalX;
    records[at + 5] = manifold.normalY;
    records[at + 6] = manifold.depth;

    const heap = this.#heap;
    let place = this.#size++;
    for (; place > 0 && this.#precedes(at, heap[(place - 1) >> 1]); place = (place - 1) >> 1)
      heap[place] = heap[(place - 1) >> 1];
    heap[place] = at;
  }

  /** Returns the next event's pair and fills `out`, or returns -1. After one call, add nothing until the queue is empty. */
  take(out: Manifold): number {
    if (this.#size === 0) return -1;
    const heap = this.#heap;
    const at = heap[0];
    const last = heap[--this.#size];
    let place = 0;
    for (let child = 1; child < this.#size; child = place * 2 + 1) {
      if (child + 1 < this.#size && this.#precedes(heap[child + 1], heap[child])) child++;
      if (!this.#precedes(heap[child], last)) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;

    const records = this.#records;
    out.time = records[at];
    out.normalX = records[at + 4];
    out.normalY = records[at + 5];
    out.depth = records[at + 6];
    return records[at + 3] | 0;
  }

  #precedes(first: number, second: number): boolean {
    const records = this.#records;
    return (
      (records[first] - records[second] ||
        records[first + 1] - records[second + 1] ||
        records[first + 2] - records[second + 2]) < 0
    );
  }

  #grow(): void {
    const records = new Float64Array(this.#records.length * 2);
    const heap = new Int32Array(this.#heap.length * 2);
    records.set(this.#records);
    heap.set(this.#heap);
    this.#records = records;
    this.#heap = heap;
  }
}
