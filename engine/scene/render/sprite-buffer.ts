import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { Texture } from '../../gl/texture.js';
import { Affine } from '../../math/affine.js';
import { withRoom } from '../../math/arrays.js';
import { multiplyColors, packColor } from '../../math/color.js';
import { BLEND_MODES } from '../../renderer/blend-mode.js';
import type { Material } from '../graph/appearance.js';
import type { NodeData } from '../graph/node-data.js';
import type { NodeStore } from '../graph/node-store.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import { SlotQueue } from '../graph/slot-queue.js';
import { setScaleSkew } from '../graph/world-transform.js';
import { APPEARANCE_WORDS, copyTransform, copyTransforms, TRANSFORM_WORDS, writeQuad } from './quad-layout.js';
import {
  BLEND_SHIFT,
  CALLBACK,
  DRAWING,
  GROUP_SHIFT,
  HAS_MATERIAL,
  HAS_OFFSCREEN,
  HIDDEN,
  MASK,
  QUAD,
} from './slot-state.js';

const IDENTITY = /* @__PURE__ */ new Affine();
const scaleSkew = /* @__PURE__ */ new Affine();

/** A tree's nodes as the GPU gets them, by slot. Every view of the tree draws from this one copy. */
export class SpriteBuffer {
  readonly transforms = new DirtyDataTexture();
  readonly appearances = new DirtyDataTexture();
  /** By slot, in the layout of `slot-state.ts`. */
  states = new Int32Array(0);
  readonly textures: (Texture | undefined)[] = [];
  readonly materials = new Map<number, Material>();
  /** Counts the changes to states, textures and materials. Each one outdates the render lists. */
  stateChanges = 0;

  /** Counts the refreshes that found a change. A reader that has missed one must take everything as changed. */
  version = 0;
  // What the last such refresh found. `moved` is empty when `allMoved` is true.
  restyled = new SlotQueue();
  redrawn = new SlotQueue();
  readonly moved = { items: new Int32Array(0), length: 0 };
  allMoved = false;

  /** The slots that have had a `DrawCallback`. */
  #polled = new SlotQueue();
  readonly generation: number;

  constructor(readonly store: NodeStore) {
    this.generation = store.slots.generation;
  }

  /** Notices hooks that were assigned to draw nodes, or taken from them, since the last call. */
  pollCallbacks(): void {
    const { nodes, dirty } = this.store.slots;
    const { items, length } = this.#polled;
    let live = 0;
    for (let index = 0; index < length; index++) {
      const callback = nodes[items[index]]?.callback;
      if (!callback) continue;
      live++;
      if (callback.roles() !== (this.states[items[index]] & (DRAWING | CALLBACK))) dirty.add(items[index]);
    }
    if (2 * live >= length) return;
    this.#polled = new SlotQueue();
    for (const slot of items.subarray(0, length)) if (nodes[slot]?.callback) this.#polled.add(slot);
  }

  /** Catches up with the nodes. It costs nearly nothing if they have not changed. */
  refresh(): void {
    const { slots, transforms } = this.store;
    const { dirty, dirtyDrawings } = slots;
    transforms.consumeVersion(); // Changes from here on must ask for another frame.
    if (dirty.length + dirtyDrawings.length + transforms.movedCount === 0) return;
    this.version++;
    this.restyled.clear();
    this.redrawn.clear();
    slots.dirty = this.restyled;
    slots.dirtyDrawings = this.redrawn;
    this.restyled = dirty;
    this.redrawn = dirtyDrawings;

    this.#reserve(slots.nodes.length);
    for (let index = 0; index < dirty.length; index++) {
      const data = slots.nodes[dirty.items[index]];
      if (data) this.#writeNode(data);
      else this.#setState(dirty.items[index], 0, undefined, undefined);
    }
    this.#copyTransforms();
  }

  dispose(): void {
    this.transforms.dispose();
    this.appearances.dispose();
  }

  #reserve(length: number): void {
    if (length === this.textures.length) return;
    this.states = withRoom(this.states, length);
    this.transforms.grow(length * TRANSFORM_WORDS);
    this.appearances.grow(length * APPEARANCE_WORDS);
    while (this.textures.length < length) this.textures.push(undefined);
  }

  #writeNode(data: NodeData): void {
    const { slot, parent, callback, material } = data;
    const { groups, untransformed } = this.store.slots;
    const group = parent ? groups[parent.slot] : 0;
    const flags =
      (data.isQuad ? QUAD : 0) |
      (callback ? callback.roles() : data.drawing ? DRAWING : 0) |
      (material ? HAS_MATERIAL : 0) |
      (data.offscreen ? HAS_OFFSCREEN : 0) |
      (data.visible ? 0 : HIDDEN) |
      (data.isMask ? MASK : 0);
    const state = flags | (BLEND_MODES.indexOf(data.blendMode) << BLEND_SHIFT) | (group << GROUP_SHIFT);
    this.#setState(slot, state, data.texture?._frame.texture, material);
    if (callback) this.#polled.add(slot);
    // A clip's rectangle is drawn too, but only into the stencil.
    if (!data.isQuad && !data.clip) return;
    setScaleSkew(data, scaleSkew);
    writeQuad(this, slot, data, scaleSkew, packColor(multiplyColors(data.color, data.tint), data.opacity), group);
    const second = groups[slot] === NO_GROUP ? undefined : untransformed.get(slot);
    if (second !== undefined) writeQuad(this, second, data, IDENTITY, packColor(data.color, 1), groups[slot]);
  }

  #setState(slot: number, state: number, texture: Texture | undefined, material: Material | undefined): void {
    const before = this.states[slot];
    const hadMaterial = before & HAS_MATERIAL ? this.materials.get(slot) : undefined;
    if (before === state && this.textures[slot] === texture && hadMaterial === material) return;
    this.states[slot] = state;
    this.textures[slot] = texture;
    if (material) this.materials.set(slot, material);
    else if (hadMaterial) this.materials.delete(slot);
    this.stateChanges++;
  }

  #copyTransforms(): void {
    const source = this.store.transforms;
    const target = this.transforms;
    const { moved } = this;
    this.allMoved = source.allDirty;
    moved.length = this.allMoved ? 0 : source.movedCount;
    moved.items = withRoom(moved.items, moved.length);
    if (this.allMoved) {
      copyTransforms(source.values, target.floats, this.textures.length);
      target.markRangeDirty(0, this.textures.length * TRANSFORM_WORDS);
    } else {
      for (let index = 0; index < source.movedCount; index++) {
        const slot = source.moved[index];
        copyTransform(source.values, target.floats, slot);
        target.markDirty(slot * TRANSFORM_WORDS, (slot + 1) * TRANSFORM_WORDS);
        moved.items[index] = slot;
      }
    }
    source.clearMoved();
  }
}
