import type { SceneNode } from '../../scene/graph/scene-node.js';
import { focusNode } from '../focus/focus.js';
import { entryNodeFor } from '../focus/focus-entry.js';
import type { JumpKey } from '../focus/semantics.js';
import { columnOf } from './list-columns.js';
import type { ListRecycler } from './list-recycler.js';
import type { ListSizes } from './list-sizes.js';
import type { ListWindow } from './list-window.js';
import type { ScrollAxis } from './scroll-axis.js';
import type { ScrollView } from './scroll-view.js';

/** Decides where focus goes as it enters a list, or jumps within it. */
export class ListNavigation<RowNode extends SceneNode> {
  constructor(
    private readonly list: ScrollView,
    private readonly axis: ScrollAxis,
    private readonly sizes: ListSizes,
    private readonly recycler: ListRecycler<RowNode>,
    private readonly window: ListWindow<RowNode>,
  ) {}

  /** For a node whose row is out of sight, the nearest node in sight that can take focus, if there is one. */
  redirectEntry(node: SceneNode): SceneNode | undefined {
    const [first, last] = this.window.visibleRange;
    const index = this.recycler.itemOf(node)?.index ?? first;
    const limit = last - first + 1;
    if (index < first) return this.window.findFocusable(first, 1, { limit });
    return index > last ? this.window.findFocusable(last, -1, { limit, column: Infinity }) : undefined;
  }

  /** Moves focus by a page or to an end, in the same column. A list that has focus itself only scrolls. */
  jump(from: SceneNode, key: JumpKey): void {
    const { axis, sizes, window } = this;
    const step = key === 'PageDown' || key === 'End' ? 1 : -1;
    const distance = key === 'Home' || key === 'End' ? sizes.total : window.room;
    const item = this.recycler.itemOf(from);
    if (!item) {
      axis.moveTo(axis.offset + step * distance);
      this.list._placeContent();
      return;
    }
    const column = columnOf(item.row, from);
    const target = this.#indexAway(item.index, step, distance);
    const limit = Math.abs(target - item.index);
    // The target comes into sight even if it cannot take focus, as a heading at the top cannot.
    axis.show(sizes.startOf(target), sizes.startOf(target) + sizes.sizeOf(target), window.room);
    this.list._placeContent();
    const node =
      window.findFocusable(target, -step, { limit, column }) ?? window.findFocusable(target + step, step, { column });
    if (node) focusNode(entryNodeFor(node, from));
  }

  /** The furthest item that starts within a distance of another, by steps of 1 or -1. It is at least the next item. */
  #indexAway(index: number, step: number, distance: number): number {
    const { sizes } = this;
    const position = sizes.startOf(index) + step * distance;
    const found = sizes.indexAt(position);
    if (step > 0) return sizes.clampIndex(Math.max(found, index + 1));
    return sizes.clampIndex(Math.min(sizes.startOf(found) < position ? found + 1 : found, index - 1));
  }
}
