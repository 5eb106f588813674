import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SceneNode } from '../scene/scene-node.js';
import { textOf } from './names.js';
import { layersOf, nodesOf } from './state.js';

// What goes into a hash, and how, is part of the file format. A change here needs a new version.

/** The largest prime with five digits in base 36. The product of two numbers below it is exact in a double. */
const PRIME = 60_466_169;
/** A detailed checksum covers this many parts, so that a big scene does not make a big file. */
const MOST_DETAILED_PARTS = 500;

/** One thing with a hash of its own: a node, a layer, or with neither the random numbers. */
export interface Part {
  readonly hash: number;
  readonly layer?: Layer;
  readonly node?: SceneNode;
}

class Hasher {
  readonly #bytes = new DataView(new ArrayBuffer(8));
  #hash = 0;

  numbers(...values: number[]): this {
    for (const value of values) {
      this.#bytes.setFloat64(0, value + 0); // Adding 0 turns -0, which JSON cannot hold, into 0.
      this.#mix(this.#bytes.getInt32(0));
      this.#mix(this.#bytes.getInt32(4));
    }
    return this;
  }

  text(text = ''): this {
    this.#mix(text.length);
    for (let index = 0; index < text.length; index++) this.#mix(text.charCodeAt(index));
    return this;
  }

  /** The hash of all that it was given since the last call. */
  finish(): number {
    const hash = (this.#hash >>> 0) % PRIME;
    this.#hash = 0;
    return hash;
  }

  #mix(word: number): void {
    const product = Math.imul((this.#hash ^ word) + 1, 0x9e3779b1);
    this.#hash = product ^ (product >>> 15);
  }
}

/** The state that a replay must repeat. Class names stay out, and so do layers' names, since minifiers change them. */
export function partsOf(app: Application): Part[] {
  const hasher = new Hasher();
  const parts: Part[] = [{ hash: hasher.numbers(...app.random._state).finish() }];
  for (const layer of layersOf(app)) {
    hasher.numbers(Number(layer.modal), Number(layer.pausesBelow)).text(JSON.stringify(layer.onSnapshot?.()));
    if (layer instanceof SceneLayer) {
      const { x, y, zoom, rotation } = layer.camera;
      hasher.numbers(x, y, zoom, rotation, layer.timeScale);
    }
    parts.push({ hash: hasher.finish(), layer });
    for (const node of nodesOf(layer)) parts.push({ hash: hashNode(hasher, node), layer, node });
  }
  return parts;
}

function hashNode(hasher: Hasher, node: SceneNode): number {
  return hasher
    .numbers(node.x, node.y, node.rotation, node.scaleX, node.scaleY, node.skewX, node.skewY, node.width, node.height)
    .numbers(node.anchorX, node.anchorY, node.opacity, node.tint, node.zOrder, node.globalZOrder)
    .numbers(Number(node.visible), Number(node.paused), Number(node.flipX), Number(node.flipY))
    .text(node.name)
    .text(textOf(node))
    .text(JSON.stringify(node.onSnapshot?.()))
    .finish();
}

const digits = (value: number, count: number): string => value.toString(36).padStart(count, '0').slice(-count);

/** Five digits for the sum of the hashes, five for their sum weighted by position, then perhaps two for each part. */
export function checksumOf(parts: readonly Part[], isDetailed: boolean): string {
  let sum = 0;
  let weighted = 0;
  for (let index = 0; index < parts.length; index++) {
    sum = (sum + parts[index].hash) % PRIME;
    weighted = (weighted + (index + 1) * parts[index].hash) % PRIME;
  }
  const details = isDetailed ? parts.slice(0, MOST_DETAILED_PARTS).map(({ hash }) => digits(hash, 2)) : [];
  return digits(sum, 5) + digits(weighted, 5) + details.join('');
}

export const isDetailed = (checksum: string): boolean => checksum.length > 10;

/** The first part that differs from a recorded checksum, `missing` if all that are here agree, or undefined if unknown. */
export function findDifference(parts: readonly Part[], recorded: string): Part | 'missing' | undefined {
  const actual = checksumOf(parts, isDetailed(recorded));
  const gap = (at: number): number =>
    Number.parseInt(actual.slice(at, at + 5), 36) - Number.parseInt(recorded.slice(at, at + 5), 36);
  const [sumGap, weightedGap] = [gap(0), gap(5)];
  // When one part alone differs, the weighted sum is off by its position times what the plain sum is off by.
  const isOnlyOne = (_: Part, index: number): boolean => ((index + 1) * sumGap - weightedGap) % PRIME === 0;
  const only = sumGap === 0 ? undefined : parts.find(isOnlyOne);
  if (only || !isDetailed(recorded)) return only;
  for (let at = 10; at < actual.length; at += 2) {
    if (actual.slice(at, at + 2) !== recorded.slice(at, at + 2)) return parts[(at - 10) / 2];
  }
  return recorded.length > actual.length ? 'missing' : undefined;
}
