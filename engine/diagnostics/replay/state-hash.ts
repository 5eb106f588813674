// What goes into a hash, and in which order, is part of the file format. Each version's rule is frozen: to cover more,
// add a version. The fixtures of each version hold its rule.

import { describe } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import { hashNumber, hashNumbers, hashText } from '../../math/hash.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { ownThemeOf } from '../../ui/base/theme.js';
import { semanticsByScene } from '../../ui/focus/scene-semantics.js';
import { semanticsOf } from '../../ui/focus/semantics.js';
import { textOf } from '../common/describe.js';
import { machinesOf } from '../common/find-state-machines.js';
import { snapshotJson } from '../common/snapshot-json.js';
import { layersOf, nodesOf } from '../common/state-walk.js';
import { type HashedItem, PRIME } from './checksum.js';
import type { Recording } from './recording.js';

const THEME_COLORS = [
  'text',
  'mutedText',
  'surface',
  'control',
  'border',
  'accent',
  'accentText',
  'focusRing',
] as const;

/** Hashes the state that a replay must repeat. Names of classes, fields and layers stay out: minifiers change them. */
export class StateHasher {
  /** A texture has no name that is the same on every platform, so each gets a number as it first shows up. */
  readonly #textureIds = new WeakMap<object, number>();
  #textureCount = 0;

  constructor(private readonly version: Recording['version']) {}

  itemsOf(app: Application): HashedItem[] {
    const isV2 = this.version >= 2;
    const random = hashNumbers(0, app.random._state);
    const items: HashedItem[] = [{ hash: finish(isV2 ? hashNumber(random, app.clearColor) : random) }];
    for (const layer of layersOf(app)) {
      const layerHash = hashLayerV1(layer);
      items.push({ hash: finish(isV2 ? hashLayerV2(layerHash, layer) : layerHash), layer });
      for (const node of nodesOf(layer)) {
        const nodeHash = hashNodeV1(node);
        items.push({ hash: finish(isV2 ? this.#hashNodeV2(nodeHash, node) : nodeHash), layer, node });
      }
    }
    return items;
  }

  /** Adds what a node looks like, its place in the tree, and a widget's state. */
  #hashNodeV2(hashV1: number, node: SceneNode): number {
    const { color, blendMode, texture: picture, isMask, children, ySorter, ySortOffset } = node._data;
    let hash = hashNumbers(hashV1, [color, Number(isMask), children?.size ?? 0]);
    hash = hashValues(hash, [blendMode, node.tag]);
    if (ySorter || ySortOffset !== 0) hash = hashNumbers(hash, [Number(ySorter !== undefined), ySortOffset]);
    if (picture) {
      const { texture, uv, rotated } = picture._frame;
      hash = hashNumbers(hash, [this.#idOf(texture as object), ...uv, Number(rotated)]);
    }
    const semantics = semanticsOf(node);
    if (semantics) {
      const { role, disabled, checked, selected, value } = semantics;
      const hasFocus = semanticsByScene.get(node.scene as Layer)?.focus === node;
      hash = hashValues(hash, [role, disabled, checked, selected, value, hasFocus]);
    }
    const theme = ownThemeOf(node);
    if (theme) for (const key of THEME_COLORS) hash = hashNumber(hash, theme[key]);
    const values = node._data.checksumValues ? node._data.checksumValues(node) : [];
    if (!Array.isArray(values))
      throw new TypeError(`setChecksumValues: the function must return an array, but gave ${describe(values)}.`);
    hash = hashValues(hash, values);
    return hashMachines(hash, node);
  }

  #idOf(texture: object): number {
    if (!this.#textureIds.has(texture)) this.#textureIds.set(texture, ++this.#textureCount);
    return this.#textureIds.get(texture) as number;
  }
}

const finish = (hash: number): number => (hash >>> 0) % PRIME;

function hashLayerV1(layer: Layer): number {
  const flags = hashNumbers(0, [Number(layer.modal), Number(layer.pausesBelow)]);
  const hash = hashText(flags, snapshotJson(layer.onSnapshot?.()));
  if (!(layer instanceof SceneLayer)) return hash;
  const { x, y, zoom, rotation } = layer.camera;
  return hashNumbers(hash, [x, y, zoom, rotation, layer.timeScale]);
}

function hashLayerV2(hashV1: number, layer: Layer): number {
  return hashMachines(hashNumber(hashV1, Number(layer.app.layers.isOverlay(layer))), layer);
}

function hashNodeV1(node: SceneNode): number {
  const { x, y, rotation, scaleX, scaleY, skewX, skewY, width, height } = node;
  let hash = hashNumbers(0, [x, y, rotation, scaleX, scaleY, skewX, skewY, width, height]);
  hash = hashNumbers(hash, [node.anchorX, node.anchorY, node.opacity, node.tint, node.zOrder, node.globalZOrder]);
  hash = hashNumbers(hash, [Number(node.visible), Number(node.paused), Number(node.flipX), Number(node.flipY)]);
  hash = hashText(hashText(hash, node.name), textOf(node));
  return hashText(hash, snapshotJson(node.onSnapshot?.()));
}

function hashMachines(hash: number, owner: object): number {
  return machinesOf(owner).reduce((result, [, { state }]) => hashText(result, state), hash);
}

/** False and undefined count as the same. */
function hashValues(hash: number, values: readonly (number | boolean | string | undefined)[]): number {
  let result = hash;
  for (const value of values) {
    if (typeof value === 'number') result = hashNumber(result, value);
    else result = hashText(result, value ? String(value) : '');
  }
  return result;
}
