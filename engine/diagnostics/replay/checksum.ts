import type { Layer } from '../../core/layer.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';

// How a checksum is made from the items' hashes is item of the file format. A change here needs a new version.

/** The largest prime with five digits in base 36. The product of two numbers below it is exact in a double. */
export const PRIME = 60_466_169;
/** A detailed checksum covers this many items, so that a big scene does not make a big file. */
const MAX_DETAILED_ITEMS = 500;

/** The hash of a node, of a layer, or of the Application if `layer` and `node` are both absent. */
export interface HashedItem {
  readonly hash: number;
  readonly layer?: Layer;
  readonly node?: SceneNode;
}

const digits = (value: number, count: number): string => value.toString(36).padStart(count, '0').slice(-count);

/** Five digits for the sum of the hashes, five for their sum weighted by position, then perhaps two for each item. */
export function checksumOf(items: readonly HashedItem[], isDetailed: boolean): string {
  let sum = 0;
  let weighted = 0;
  for (let index = 0; index < items.length; index++) {
    sum = (sum + items[index].hash) % PRIME;
    weighted = (weighted + (index + 1) * items[index].hash) % PRIME;
  }
  const details = isDetailed ? items.slice(0, MAX_DETAILED_ITEMS).map(({ hash }) => digits(hash, 2)) : [];
  return digits(sum, 5) + digits(weighted, 5) + details.join('');
}

export const isDetailed = (checksum: string): boolean => checksum.length > 10;

/** The first item that differs from a recorded checksum, `missing` if the recording has more items, or undefined if unknown. */
export function findDifference(items: readonly HashedItem[], recorded: string): HashedItem | 'missing' | undefined {
  const actual = checksumOf(items, isDetailed(recorded));
  const gap = (at: number): number =>
    Number.parseInt(actual.slice(at, at + 5), 36) - Number.parseInt(recorded.slice(at, at + 5), 36);
  const [sumGap, weightedGap] = [gap(0), gap(5)];
  // When one item alone differs, the weighted sum is off by its position times what the plain sum is off by.
  const isOnlyOne = (_: HashedItem, index: number): boolean => ((index + 1) * sumGap - weightedGap) % PRIME === 0;
  const only = sumGap === 0 ? undefined : items.find(isOnlyOne);
  if (only || !isDetailed(recorded)) return only;
  for (let at = 10; at < actual.length; at += 2) {
    if (actual.slice(at, at + 2) !== recorded.slice(at, at + 2)) return items[(at - 10) / 2];
  }
  return recorded.length > actual.length ? 'missing' : undefined;
}
