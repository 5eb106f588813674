/** For each pair: the two serial numbers, then flags: a bit for each side that was notified of the beginning, and `PASSED`. */
const WORDS = 3;
const PASSED = 4;

/** The pairs that touch in one step. The set is emptied and refilled without making garbage. */
export class PairSet<Member> {
  size = 0;
  readonly firsts: (Member | undefined)[] = [];
  readonly seconds: (Member | undefined)[] = [];
  #records = new Int32Array(16 * WORDS);
  /** A hash table with open addressing. Each bucket holds a pair's index, or -1. */
  #buckets = new Int32Array(32);

  /** Chains of the pairs' sides, hashed by serial. A side is twice its pair's index, plus 0 or 1, and -1 ends a chain. */
  #firstSides = new Int32Array(0);
  #nextSides = new Int32Array(0);
  #areSidesChained = false;

  /** Empties the set, and makes room for `capacity` pairs. */
  restart(capacity: number): void {
    if (capacity * 2 > this.#buckets.length) {
      const room = 1 << (32 - Math.clz32(capacity));
      this.#records = new Int32Array(room * WORDS);
      this.#buckets = new Int32Array(room * 2);
    }
    this.#buckets.fill(-1);
    this.firsts.fill(undefined, 0, this.size);
    this.seconds.fill(undefined, 0, this.size);
    this.size = 0;
    this.#areSidesChained = false;
  }

  /** Adds a pair, and returns its index. */
  add(first: Member, firstSerial: number, second: Member, secondSerial: number): number {
    const index = this.size++;
    this.#buckets[this.#bucketOf(firstSerial, secondSerial)] = index;
    this.#records[index * WORDS] = firstSerial;
    this.#records[index * WORDS + 1] = secondSerial;
    this.#records[index * WORDS + 2] = 0;
    this.firsts[index] = first;
    this.seconds[index] = second;
    return index;
  }

  /** Drops the references to a pair's members. The pair still counts in `size`. */
  forgetMembers(index: number): void {
    this.firsts[index] = this.seconds[index] = undefined;
  }

  /** The pair's index, or -1 if there is no such pair. */
  indexOf(firstSerial: number, secondSerial: number): number {
    return this.size === 0 ? -1 : this.#buckets[this.#bucketOf(firstSerial, secondSerial)];
  }

  /** The indices of the pairs that have a serial on either side. Call it only once all the pairs have been added. */
  indicesWith(serial: number): number[] {
    if (!this.#areSidesChained) this.#chainSides();
    const indices: number[] = [];
    for (let side = this.#firstSides[serial & (this.#firstSides.length - 1)]; side >= 0; side = this.#nextSides[side])
      if (this.serial(side >> 1, side & 1) === serial) indices.push(side >> 1);
    return indices;
  }

  /** `side` is 0 for the first of the pair and 1 for the second. */
  serial(index: number, side: number): number {
    return this.#records[index * WORDS + side];
  }

  wasNotified(index: number, side: number): boolean {
    return (this.#records[index * WORDS + 2] & (1 << side)) !== 0;
  }

  markNotified(index: number, side: number): void {
    this.#records[index * WORDS + 2] |= 1 << side;
  }

  /** Notes that the two met during a sweep, and were apart again by the end of the step. */
  markPassed(index: number): void {
    this.#records[index * WORDS + 2] |= PASSED;
  }

  hasPassed(index: number): boolean {
    return (this.#records[index * WORDS + 2] & PASSED) !== 0;
  }

  /** Takes over a pair's flags from the previous step's set, so that the pair is not reported as ended there. */
  inherit(index: number, before: PairSet<Member>, indexBefore: number): void {
    this.#records[index * WORDS + 2] = before.#records[indexBefore * WORDS + 2];
    before.#records[indexBefore * WORDS + 2] = 0;
  }

  #chainSides(): void {
    const { length } = this.#buckets;
    if (this.#firstSides.length !== length) {
      this.#firstSides = new Int32Array(length);
      this.#nextSides = new Int32Array(length);
    }
    const firstSides = this.#firstSides.fill(-1);
    for (let side = 0; side < this.size * 2; side++) {
      const chain = this.serial(side >> 1, side & 1) & (length - 1);
      this.#nextSides[side] = firstSides[chain];
      firstSides[chain] = side;
    }
    this.#areSidesChained = true;
  }

  #bucketOf(firstSerial: number, secondSerial: number): number {
    const buckets = this.#buckets;
    const records = this.#records;
    let bucket =
      (Math.imul(Math.imul(firstSerial, 0x01000193) + secondSerial, 0x2c1b3c6d) >>> 8) & (buckets.length - 1);
    for (let index = buckets[bucket]; index >= 0; index = buckets[bucket]) {
      if (records[index * WORDS] === firstSerial && records[index * WORDS + 1] === secondSerial) break;
      bucket = (bucket + 1) & (buckets.length - 1);
    }
    return bucket;
  }
}
