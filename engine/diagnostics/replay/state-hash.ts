// What goes into a hash, and in which order, is part of the file format. Each version's rule is frozen: to cover more,
// add a version. The fixtures of each version hold its rule.

import { describe } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import type { Layer } from '../../core/layer.js';
import { StateMachine } from '../../fsm/state-machine.js';
import { hashDoubles, hashNumber, hashNumbers, hashText } from '../../math/hash.js';
import type { ChecksumValues } from '../../scene/graph/node-data.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { ownThemeOf } from '../../ui/base/theme.js';
import { semanticsByScene } from '../../ui/focus/scene-semantics.js';
import { semanticsOf } from '../../ui/focus/semantics.js';
import { textOf } from '../common/describe.js';
import { snapshotJson } from '../common/snapshot-json.js';
import { layersOf, nodesOf } from '../common/state-walk.js';
import { type HashedItem, PRIME } from './checksum.js';
import { RESERVED_PREFIX } from './edit-members.js';
import { valuesOf } from './node-values.js';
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

const NO_VALUES: ChecksumValues = [];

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
    const data = node._data;
    const { color, blendMode, texture: picture, isMask, children, ySorter, ySortOffset } = data;
    let hash = hashNumber(hashNumber(hashNumber(hashV1, color), Number(isMask)), children?.size ?? 0);
    hash = hashValue(hashText(hash, blendMode), node.tag);
    if (ySorter || ySortOffset !== 0) hash = hashNumbers(hash, [Number(ySorter !== undefined), ySortOffset]);
    if (picture) {
      const { texture, uv, rotated } = picture._frame;
      hash = hashNumber(hashNumbers(hashNumber(hash, this.#idOf(texture as object)), uv), Number(rotated));
    }
    const semantics = semanticsOf(node);
    if (semantics) {
      const { role, disabled, checked, selected, value } = semantics;
      const hasFocus = semanticsByScene.get(node.scene as Layer)?.focus === node;
      hash = hashValues(hash, [role, disabled, checked, selected, value, hasFocus]);
    }
    const theme = ownThemeOf(node);
    if (theme) for (const key of THEME_COLORS) hash = hashNumber(hash, theme[key]);
    const { checksumValues } = data;
    const values = checksumValues ? checksumValues(node) : NO_VALUES;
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
  const hash = hashText(hashText(hashDoubles(0, valuesOf(node)), node.name), textOf(node));
  return hashText(hash, snapshotJson(node.onSnapshot?.()));
}

function hashMachines(hash: number, owner: object): number {
  let result = hash;
  // This runs for every node in every frame, so unlike `machinesOf` it makes no list, and skips internal members.
  for (const name in owner) {
    const value: unknown = name.charCodeAt(0) === RESERVED_PREFIX ? undefined : owner[name as keyof object];
    if (typeof value === 'object' && value instanceof StateMachine) result = hashText(result, value.state);
  }
  return result;
}

function hashValues(hash: number, values: ChecksumValues): number {
  let result = hash;
  for (let index = 0; index < values.length; index++) result = hashValue(result, values[index]);
  return result;
}

/** False and undefined count as the same. */
function hashValue(hash: number, value: ChecksumValues[number]): number {
  return typeof value === 'number' ? hashNumber(hash, value) : hashText(hash, value ? String(value) : '');
}
