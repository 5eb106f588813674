import { checkFinite, checkKeys } from '../checks/checks.js';
import type { NodeData } from './graph/node-data.js';
import type { NodeStore } from './graph/node-store.js';
import { ParallaxTable } from './graph/parallax-table.js';
import { PropertyComponent } from './graph/property-component.js';
import type { SlotAllocator } from './graph/slot-allocator.js';

/** Starting values for a `Parallax`. */
export interface ParallaxOptions {
  /** The scroll factor along x: 1, the default, moves with the world, and 0 stays still on the screen. */
  factorX?: number;
  /** The scroll factor along y. 1 by default. */
  factorY?: number;
  /** See `Parallax.originX`. It is in the parent's units, and 0 by default. */
  originX?: number;
  /** See `Parallax.originY`. It is in the parent's units, and 0 by default. */
  originY?: number;
}

/**
 * Makes a node and its subtree scroll slower or faster than the world, in each view by that view's camera. It changes
 * where they are shown and hit, and leaves their positions, world transforms and colliders as they are.
 */
export class Parallax extends PropertyComponent {
  readonly #values = { factorX: 1, factorY: 1, originX: 0, originY: 0 };

  constructor(options: ParallaxOptions = {}) {
    super();
    const names = Object.keys(this.#values) as (keyof ParallaxOptions)[];
    checkKeys('Parallax', options, names);
    for (const name of names) this.#set(name, options[name] ?? this.#values[name]);
  }

  /** The scroll factor along the parent's x axis: 1, the default, moves with the world, and 0 stays still on the screen. */
  get factorX(): number {
    return this.#values.factorX;
  }

  set factorX(factor: number) {
    this.#set('factorX', factor);
  }

  /** The scroll factor along the parent's y axis. 1 by default. */
  get factorY(): number {
    return this.#values.factorY;
  }

  set factorY(factor: number) {
    this.#set('factorY', factor);
  }

  /**
   * The x of the point of the parent's space on which a view must be centred to show the node at its own position. 0 by
   * default.
   */
  get originX(): number {
    return this.#values.originX;
  }

  set originX(x: number) {
    this.#set('originX', x);
  }

  /** The y of that point. 0 by default. */
  get originY(): number {
    return this.#values.originY;
  }

  set originY(y: number) {
    this.#set('originY', y);
  }

  /** @internal */
  _check({ attachments }: NodeData): void {
    if (attachments?.find(Parallax))
      throw new Error('addComponent: this node has a Parallax already. Change its factors, or remove it first.');
  }

  /** @internal */
  _write(data: NodeData, isOn: boolean): void {
    const store = data.store as NodeStore | undefined;
    // The draw order lists the node's shift group.
    if (isOn !== (data.parallax === this)) store?.invalidateOrder();
    data.parallax = isOn ? this : undefined;
    if (!store) return;
    if (isOn) this._enterSlot(store.slots, data.slot);
    else store.slots.parallax?.delete(data.slot);
    store.markAppearanceDirty(data);
  }

  /** @internal */
  _enterSlot(slots: SlotAllocator, slot: number): void {
    (slots.parallax ??= new ParallaxTable(slots)).add(slot, this);
  }

  #set(name: keyof ParallaxOptions, value: number): void {
    if (value === this.#values[name]) return;
    this.#values[name] = checkFinite(`parallax.${name}`, value);
    this._sync();
  }
}
