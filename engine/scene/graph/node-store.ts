import type { TextureFrame } from '../../gl/texture.js';
import { TransformStore } from '../../math/transform-store.js';
import type { Effect } from './appearance.js';
import type { ChangeTracker, Postponement } from './change-tracker.js';
import { DrawOrder } from './draw-order.js';
import type { NodeData } from './node-data.js';
import { NO_GROUP, SlotAllocator } from './slot-allocator.js';
import { subtreeOf } from './traversal.js';

/**
 * The packed arrays of one tree, and the record of what has changed in it. Each scene has one. A tree outside any
 * scene gets one when it is drawn into a texture.
 */
export class NodeStore implements ChangeTracker {
  readonly transforms: TransformStore;
  readonly slots: SlotAllocator;
  readonly order: DrawOrder;
  /** The work that must finish before the tree is drawn. */
  readonly postponed = new Set<Postponement>();
  /** Called along with `onChange`, for texture views that show this tree in another scene. */
  observers: Set<() => void> | undefined = undefined;
  /** Set by `setLightMap`. */
  lightMap: Effect | undefined = undefined;

  /**
   * @param onChange Called on the first change of any kind after `transforms.consumeVersion()`.
   * @param onOrderChange Called when the draw order goes out of date.
   */
  constructor(
    readonly root: NodeData,
    onChange: () => void,
    private readonly onOrderChange: () => void,
  ) {
    this.transforms = new TransformStore(() => {
      onChange();
      if (this.observers) for (const observer of this.observers) observer();
    });
    this.slots = new SlotAllocator(this.transforms);
    this.order = new DrawOrder(root, this.slots);
  }

  add(data: NodeData): void {
    this.#changeTree();
    data.store = this;
    this.slots.add(data);
    if (data.postponed?.top === data) this.postponed.add(data.postponed);
  }

  remove(data: NodeData): void {
    this.#changeTree();
    this.slots.remove(data);
    if (data.postponed?.top === data) this.postponed.delete(data.postponed);
    data.store = data.worldTransform = undefined;
  }

  markAppearanceDirty(data: NodeData): void {
    this.slots.dirty.add(data.slot);
    this.#changeRectangle(data);
  }

  markDrawingDirty(data: NodeData): void {
    this.slots.dirtyDrawings.add(data.slot);
    this.#changeRectangle(data);
  }

  changeFrame(data: NodeData, frame: TextureFrame): void {
    const { slots } = this;
    const { slot } = data;
    // A group may have a drawing or a second quad, which must change too.
    if (slots.groups[slot] !== NO_GROUP) return data.markAppearanceDirty();
    slots.newFrames[slot] = frame;
    slots.reframed.add(slot);
    this.transforms.markSlotChanged(slot);
  }

  orderChanged(data: NodeData): void {
    this.#changeTree();
    this.slots.hasGlobalZ[data.slot] = data.globalZOrder !== 0;
  }

  makeGroup(data: NodeData): void {
    this.#changeTree();
    this.slots.makeGroup(data.slot);
    this.slots.dirty.add(data.slot);
  }

  finishPostponed(): void {
    if (this.postponed.size > 0) for (const postponed of this.postponed) postponed.finish();
  }

  /** Every node, back to front. */
  inDrawOrder(): NodeData[] {
    const { order, slots } = this;
    order.update();
    return Array.from(order.slots.subarray(0, order.length), (slot) => slots.nodes[slot] as NodeData);
  }

  /** Gives every node a new slot, in smaller arrays. */
  repack(): void {
    this.#changeTree();
    this.slots.repack(subtreeOf(this.root));
  }

  invalidateOrder(): void {
    if (!this.order.isStale) this.onOrderChange();
    this.slots.treeVersion++;
  }

  /** The node's rectangle may have changed. */
  #changeRectangle(data: NodeData): void {
    if (this.slots.ySorters.size > 0) data.parent?.ySorter?.invalidate();
    this.transforms.markSlotChanged(data.slot);
  }

  #changeTree(): void {
    this.invalidateOrder();
    this.transforms.markChanged();
  }
}
