import { withRoom } from './arrays.js';

/** A run of up to this length is left to the insertion sort. */
const SHORT_RUN = 16;
/** Keys that are still bunched after this many rounds of buckets get a comparison sort, which bounds the worst case. */
const MAX_ROUNDS = 4;

let bucketEnds = /* @__PURE__ */ new Int32Array(0);
let unsorted = /* @__PURE__ */ new Int32Array(0);

/**
 * Sets `order` from `start` up to `end` to those same indices, by rising key. Equal keys keep their order. It is a
 * bucket sort, so keys such as places on the screen take linear time, however much they have changed.
 */
export function sortByKey(order: Int32Array, keys: Float64Array, start: number, end: number): void {
  for (let index = start; index < end; index++) order[index] = index;
  if (end - start > SHORT_RUN) sortIntoBuckets(order, keys, start, end, 1);
  for (let index = start + 1; index < end; index++) {
    const item = order[index];
    const key = keys[item];
    let to = index;
    for (; to > start && keys[order[to - 1]] > key; to--) order[to] = order[to - 1];
    order[to] = item;
  }
}

/** Sorts a range, except within short runs. */
function sortIntoBuckets(order: Int32Array, keys: Float64Array, start: number, end: number, round: number): void {
  const count = end - start;
  const items = (unsorted = withRoom(unsorted, count));
  let min = Infinity;
  let max = -Infinity;
  for (let index = 0; index < count; index++) {
    const key = keys[(items[index] = order[start + index])];
    if (key < min) min = key;
    if (key > max) max = key;
  }
  if (min === max) return;
  const bucketsPerUnit = (count - 1) / (max - min);
  if (round > MAX_ROUNDS || !(bucketsPerUnit > 0 && bucketsPerUnit < Infinity))
    return void order.subarray(start, end).sort((first, second) => keys[first] - keys[second] || first - second);

  // Each bucket's entry first counts its items, then becomes its start, and rises to its end as the items arrive.
  const ends = (bucketEnds = withRoom(bucketEnds, count).fill(0, 0, count));
  for (let index = 0; index < count; index++) ends[((keys[items[index]] - min) * bucketsPerUnit) | 0]++;
  const longRuns: number[] = [];
  for (let bucket = 0, at = start; bucket < count; bucket++) {
    const size = ends[bucket];
    if (size > SHORT_RUN) longRuns.push(at, at + size);
    ends[bucket] = at;
    at += size;
  }
  for (let index = 0; index < count; index++)
    order[ends[((keys[items[index]] - min) * bucketsPerUnit) | 0]++] = items[index];
  for (let run = 0; run < longRuns.length; run += 2)
    sortIntoBuckets(order, keys, longRuns[run], longRuns[run + 1], round + 1);
}
