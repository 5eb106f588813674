import { withRoom } from '../../math/arrays.js';
import { sortByKey } from '../../math/sort-by-key.js';
import { STRIDE } from '../../math/tracked-array.js';
import { SCALE_Y, Y } from '../../math/transform-store.js';
import type { ChildList } from './child-list.js';
import type { NodeData } from './node-data.js';

// A row holds what the sorter needs of a child besides its y and its scale, so that most sorts visit no node.
const BOTTOM = 0;
const TOP = 1;
const OFFSET = 2;
const ROW_NUMBERS = 3;

/** Feet are rounded to this many steps, so that an offset that undoes a jump leaves equal feet equal. */
const STEPS_PER_UNIT = 1 << 20;

let sorted = /* @__PURE__ */ new Int32Array(0);

/**
 * Orders the children of a node that has `ySort`. The order depends only on the children's present state, never on
 * when it was last asked for, so a headless replay gets the order that a browser did.
 */
export class YSorter {
  /** Indices into the node's list of children, back to front. */
  order = new Int32Array(0);
  /** By index into that list, the sort key. Higher feet are further back, so it is their y negated. */
  #keys = new Float64Array(0);
  #rows = new Float64Array(0);
  #areRowsStale = true;
  /** The list that was sorted, by its count of additions and its size. An empty list is replaced by a new one. */
  #list: object | undefined;
  #insertions = 0;
  #size = 0;

  constructor(private readonly data: NodeData) {}

  /** A child's rectangle or offset may have changed. */
  invalidate(): void {
    this.#areRowsStale = true;
  }

  /** Sorts the children again if their feet have moved, and tells the store if their order has changed. */
  update(): void {
    this.data.store?.finishPostponed();
    const { children, store } = this.data;
    if (!children) return;
    const { length } = children.sorted();
    const isSameList = children === this.#list && children.insertions === this.#insertions && length === this.#size;
    // Without a store, nothing tells the sorter of changes.
    if (!isSameList || !store || this.#areRowsStale) this.#readRectangles(children.sorted());
    this.#areRowsStale = false;
    if (!this.#readFeet(children) && isSameList) return;
    this.#list = children;
    this.#insertions = children.insertions;
    this.#size = length;

    sorted = withRoom(sorted, length);
    for (let start = 0, end = 1; start < length; start = end++) {
      while (end < length && children.zAt(end) === children.zAt(start)) end++;
      sortByKey(sorted, this.#keys, start, end);
    }
    const order = (this.order = withRoom(this.order, length));
    let changes = 0;
    for (let index = 0; index < length; index++) {
      changes |= order[index] ^ sorted[index];
      order[index] = sorted[index];
    }
    if (changes !== 0) store?.invalidateOrder();
  }

  /** The node's children, back to front. */
  nodes(): readonly NodeData[] {
    this.update();
    return this.data.children?.sorted().map((_, index, all) => all[this.order[index]]) ?? [];
  }

  #readRectangles(children: readonly NodeData[]): void {
    const rows = (this.#rows = withRoom(this.#rows, children.length * ROW_NUMBERS));
    this.#keys = withRoom(this.#keys, children.length);
    for (let index = 0; index < children.length; index++) {
      const { extent, anchorY, height, flipY, ySortOffset } = children[index].placed;
      const bottom = extent ? extent.y : 0 - anchorY * height;
      const top = bottom + (extent ? extent.height : height);
      rows[index * ROW_NUMBERS + BOTTOM] = flipY ? -top : bottom;
      rows[index * ROW_NUMBERS + TOP] = flipY ? -bottom : top;
      rows[index * ROW_NUMBERS + OFFSET] = ySortOffset;
    }
  }

  /** Returns whether any key has changed. */
  #readFeet(list: ChildList<NodeData>): boolean {
    const children = list.sorted();
    const positions = this.data.transforms?.positions.values;
    const scales = this.data.transforms?.scales.values;
    const rows = this.#rows;
    const keys = this.#keys;
    let hasMoved = false;
    for (let index = 0; index < children.length; index++) {
      const at = list.slotAt(index) * STRIDE;
      const y = positions ? positions[at + Y] : children[index].y;
      const scale = scales ? scales[at + SCALE_Y] : children[index].scaleY;
      const lowest = rows[index * ROW_NUMBERS + (scale >= 0 ? BOTTOM : TOP)];
      const key = Math.floor(0.5 - STEPS_PER_UNIT * (y + lowest * scale + rows[index * ROW_NUMBERS + OFFSET]));
      hasMoved ||= key !== keys[index];
      keys[index] = key;
    }
    return hasMoved;
  }
}
