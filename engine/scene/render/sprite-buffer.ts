import type { Texture } from '../../gl/texture.js';
import { withRoom } from '../../math/arrays.js';
import { BLEND_MODES } from '../../renderer/blend-mode.js';
import type { Material } from '../graph/appearance.js';
import type { NodeData } from '../graph/node-data.js';
import type { NodeStore } from '../graph/node-store.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import { SlotQueue } from '../graph/slot-queue.js';
import { ChangedSlots } from './changed-slots.js';
import type { Fills } from './fills.js';
import { QuadTable } from './quad-table.js';
import {
  BLEND_SHIFT,
  DRAWING,
  GROUP_SHIFT,
  HAS_EFFECT,
  HAS_MATERIAL,
  HAS_OFFSCREEN,
  HIDDEN,
  MASK,
  QUAD,
} from './slot-state.js';

/** A tree's nodes as the GPU gets them, by slot. Every view of the tree draws from this one copy. */
export class SpriteBuffer {
  readonly quads: QuadTable;
  /** By slot, in the layout of `slot-state.ts`. */
  states = new Int32Array(0);
  readonly textures: (Texture | undefined)[] = [];
  readonly materials = new Map<number, Material>();
  /** Undefined until the tree has a node with a fill. */
  fills: Fills | undefined;
  /** Counts the changes to states, textures and materials. Each one outdates the render lists. */
  stateChanges = 0;

  /** Counts the refreshes that found a change. A reader that has missed one must take everything as changed. */
  version = 0;
  // What the last such refresh found.
  restyled = new SlotQueue();
  redrawn = new SlotQueue();
  readonly moved = new ChangedSlots();
  /** The slots with a new scale or opacity. */
  readonly rescaled = new ChangedSlots();

  readonly generation: number;

  constructor(readonly store: NodeStore) {
    this.generation = store.slots.generation;
    this.quads = new QuadTable(store.slots);
  }

  /** Notices hooks that were assigned to draw nodes, or taken from them, since the last call. */
  pollCallbacks(): void {
    const { hookWatcher, dirty } = this.store.slots;
    hookWatcher?.poll(dirty);
  }

  /** Catches up with the nodes. It costs nearly nothing if they have not changed. */
  refresh(): void {
    const { slots, transforms } = this.store;
    const { dirty, dirtyDrawings } = slots;
    const { positions, scales } = transforms;
    transforms.consumeVersion(); // Changes from here on must ask for another frame.
    this.#reserve(slots.nodes.length);
    this.#copyFrames();
    if (dirty.length + dirtyDrawings.length + positions.dirtyCount + scales.dirtyCount === 0) return;
    this.version++;
    this.restyled.clear();
    this.redrawn.clear();
    slots.dirty = this.restyled;
    slots.dirtyDrawings = this.redrawn;
    this.restyled = dirty;
    this.redrawn = dirtyDrawings;
    this.moved.take(positions);
    this.rescaled.take(scales);

    for (let index = 0; index < dirty.length; index++) {
      const data = slots.nodes[dirty.items[index]];
      if (data) this.#writeNode(data);
      else this.#setState(dirty.items[index], 0, undefined, undefined);
      (this.fills ??= data?.fill?.createBuffer(slots) as Fills | undefined)?.write(dirty.items[index]);
    }
    this.#copyTransforms();
  }

  #reserve(length: number): void {
    if (length === this.textures.length) return;
    this.states = withRoom(this.states, length);
    this.quads.grow(length);
    while (this.textures.length < length) this.textures.push(undefined);
  }

  #writeNode(data: NodeData): void {
    const { slot, parent, callback, material } = data;
    const { groups, untransformed, parallax } = this.store.slots;
    const group = parallax?.shiftGroups.get(slot) ?? (parent ? groups[parent.slot] : 0);
    const flags =
      (data.isQuad ? QUAD : 0) |
      (callback ? callback.roles() : data.drawing ? DRAWING : 0) |
      (material ? HAS_MATERIAL : 0) |
      (data.offscreen ? HAS_OFFSCREEN : 0) |
      (data.filters || data.emission ? HAS_EFFECT : 0) |
      (data.visible ? 0 : HIDDEN) |
      (data.isMask ? MASK : 0);
    const blend = data.blendMode === 'normal' ? 0 : BLEND_MODES.indexOf(data.blendMode);
    const state = flags | (blend << BLEND_SHIFT) | (group << GROUP_SHIFT);
    this.#setState(slot, state, data.texture?._frame.texture, material);
    // A clip's rectangle is drawn too, but only into the stencil.
    if (!data.isQuad && !data.clip) return;
    this.quads.write(slot, data, group, false);
    const second = groups[slot] === NO_GROUP ? undefined : untransformed.get(slot);
    if (second !== undefined) this.quads.write(second, data, groups[slot], true);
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

  /** No view needs to know of these changes. They come first, because a node may have changed again since. */
  #copyFrames(): void {
    const { reframed, newFrames } = this.store.slots;
    for (let index = 0; index < reframed.length; index++) {
      const slot = reframed.items[index];
      const frame = newFrames[slot];
      if (frame) this.quads.writeFrame(slot, frame);
    }
    reframed.clear();
  }

  #copyTransforms(): void {
    const { quads, moved, rescaled } = this;
    quads.transforms.update(moved);
    if (rescaled.all) quads.copyScales(0, this.textures.length);
    for (let index = 0; index < rescaled.length; index++)
      quads.copyScales(rescaled.items[index], rescaled.items[index] + 1);
  }
}
