import {
  checkChoice,
  checkFunction,
  checkInteger,
  checkKeys,
  checkNonNegative,
  checkPositive,
  describe,
} from '../../checks/checks.js';
import { Component } from '../../scene/graph/component.js';
import { setChecksumValues } from '../../scene/graph/node-access.js';
import { finishPostponedWork } from '../../scene/graph/postponed-work.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addComponent, onEachEnter } from '../base/lifecycle.js';
import { checkNode, requestFrameFor } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { watchValue } from '../base/ui-version.js';
import { focusNode } from '../focus/focus.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { finishWidget, Widget, type WidgetOptions } from '../layout/widget.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { ListNavigation } from './list-navigation.js';
import { ListRecycler, type RowCallbacks } from './list-recycler.js';
import { ListSizes, type RowSize } from './list-sizes.js';
import { ListWindow } from './list-window.js';
import type { ScrollAxis } from './scroll-axis.js';
import { ScrollView } from './scroll-view.js';

/** Starting values for a `ListView`. Set its `width` and `height`, or let a layout or a pin stretch it. */
export interface ListViewOptions<RowNode extends SceneNode = SceneNode> extends WidgetOptions, RowCallbacks<RowNode> {
  /** How many items there are. 0 by default. */
  count?: number;
  /** See `ListView.rowSize`. */
  rowSize: RowSize;
  /** The space between rows, in the list's own units. The theme's spacing by default. */
  gap?: number;
  /** The axis that the rows run along: downwards for `y`, the default, and to the right for `x`. */
  axis?: 'x' | 'y';
}

const SHARES = { start: 0, center: 0.5, end: 1 } as const;
const STEPS: Record<'x' | 'y', Partial<Record<string, number>>> = {
  x: { next: 1, previous: -1, right: 1, left: -1 },
  y: { next: 1, previous: -1, down: 1, up: -1 },
};
/** The items never decide the list's size, or a long list would have every row in sight. */
const CONTENT_HOOKS: WidgetHooks = {
  measure: ({ controlHeight }) => ({ width: 5 * controlHeight, height: 5 * controlHeight }),
};

/** A scroll view for any number of items. Only those in sight have rows, and a row that scrolls out is used again. */
export class ListView<RowNode extends SceneNode = SceneNode> extends ScrollView {
  readonly #sizes = new ListSizes();
  readonly #axis: ScrollAxis;
  readonly #recycler: ListRecycler<RowNode>;
  readonly #window: ListWindow<RowNode>;
  #gap: number | undefined;
  /** The last `scrollToIndex`. It is kept through a resize, for as long as nothing else has scrolled or changed the list. */
  #target: { readonly index: number; readonly share: number; offset: number } | undefined;

  constructor(options: ListViewOptions<RowNode>) {
    checkOptions(options);
    const { count = 0, rowSize, axis = 'y', createRow, bindRow, unbindRow, rowTypeOf, ...rest } = options;
    super(new Widget(CONTENT_HOOKS), { axis });
    this.#sizes.reset(checkInteger('ListView: count', count, 0), checkRowSize('ListView: rowSize', rowSize));
    this.#axis = this._axisOf(axis);
    this.#recycler = new ListRecycler(this.content, { createRow, bindRow, unbindRow, rowTypeOf });
    this.#window = new ListWindow(this, this.#axis, axis === 'y', this.#sizes, this.#recycler);
    this._placeRows = () => this.#placeRows();
    const navigation = new ListNavigation(this, this.#axis, this.#sizes, this.#recycler, this.#window);
    mergeSemantics(this, {
      role: 'list',
      _redirectEntry: (node) => navigation.redirectEntry(node),
      _jump: (from, key) => navigation.jump(from, key),
      _prepareMove: (from, move) => {
        const [index, step] = [this.#recycler.itemOf(from)?.index ?? -1, STEPS[axis][move]];
        if (index >= 0 && step) this.#window.findFocusable(index + step, step);
      },
    });
    setChecksumValues(this, (list) => [list.#sizes.count, list.#axis.offset]);
    this.#followScenes();
    finishWidget(this, rest);
  }

  /** How many items there are. Setting it also does what `refresh` does. */
  get count(): number {
    return this.#sizes.count;
  }

  set count(count: number) {
    this.#reload(checkInteger('listView.count', count, 0));
  }

  /** Each row's length along the list, in the list's own units, or a function that gives it for an index. */
  get rowSize(): RowSize {
    return this.#sizes.rowSize;
  }

  set rowSize(rowSize: RowSize) {
    checkRowSize('listView.rowSize', rowSize);
    this.#change(() => this.#sizes.reset(this.#sizes.count, rowSize));
  }

  /** The space between rows, in the list's own units. Undefined follows the theme. */
  get gap(): number | undefined {
    return this.#gap;
  }

  set gap(gap: number | undefined) {
    this.#gap = gap === undefined ? gap : checkNonNegative('listView.gap', gap);
    this._placeContent();
  }

  /** The first item that is at least partly in sight, or -1 if none is. */
  get firstVisibleIndex(): number {
    const [first, last] = this.#window.visibleRange;
    return first <= last ? first : -1;
  }

  /** The last item that is at least partly in sight, or -1 if none is. */
  get lastVisibleIndex(): number {
    const [first, last] = this.#window.visibleRange;
    return first <= last ? last : -1;
  }

  /** The row that shows an item now, if any does. Do not keep it, since it will show other items. */
  rowAt(index: number): RowNode | undefined {
    finishPostponedWork(this);
    return index >= 0 ? this.#recycler.itemAt(index)?.row : undefined;
  }

  /** The index of the item that a row, or a node within a row, shows now. It is -1 for any other node. */
  indexOf(node: SceneNode): number {
    checkNode('listView.indexOf', node);
    return this.#recycler.itemOf(node)?.index ?? -1;
  }

  /**
   * Jumps to an item, and stops the inertia. `align` is `start` by default, and `nearest` scrolls by the least amount
   * that shows the item. An empty list ignores index 0.
   */
  scrollToIndex(index: number, align: 'start' | 'center' | 'end' | 'nearest' = 'start'): void {
    if (index !== 0) this.#checkIndex('scrollToIndex', index);
    checkChoice('listView.scrollToIndex: align', align, ['start', 'center', 'end', 'nearest']);
    if (this.#sizes.count === 0) return;
    this._layout.layOutIfChanged();
    const start = this.#sizes.startOf(index);
    if (align === 'nearest') this.#axis.show(start, start + this.#sizes.sizeOf(index), this.#window.room);
    this.#target = align === 'nearest' ? undefined : { index, share: SHARES[align], offset: this.#axis.offset };
    this.#axis.velocity = 0;
    this._placeContent();
  }

  /** Focuses the first focusable node of an item's row, and scrolls it into sight. Returns false if the row has none, and for index 0 of an empty list. */
  focusItem(index: number): boolean {
    if (index !== 0) this.#checkIndex('focusItem', index);
    this._layout.layOutIfChanged();
    const node = this.#window.findFocusable(index, 1, { limit: 1 });
    return node !== undefined && focusNode(node);
  }

  /** Replaces all four of the callbacks for rows, and makes every row again. A list from a scene file has blank rows until then. */
  setRowCallbacks(callbacks: RowCallbacks<RowNode>): void {
    checkKeys('listView.setRowCallbacks', callbacks, ['createRow', 'bindRow', 'unbindRow', 'rowTypeOf']);
    checkCallbacks('listView.setRowCallbacks', callbacks);
    this.#recycler.replaceCallbacks({ ...callbacks });
    this.refresh();
  }

  /** Call this after any change to the items, such as a sort. It reads the sizes again, binds the rows and cancels their presses. */
  refresh(): void {
    this.#reload(this.#sizes.count);
  }

  /** Call this after one item's content or size has changed. It is still the same item, so a press on its row goes on. */
  refreshItem(index: number): void {
    this.#checkIndex('refreshItem', index);
    this.#change(() => {
      this.#sizes.resize(index);
      const item = this.#recycler.itemAt(index);
      if (item) item.due ??= 'bind';
    });
  }

  /** Call this after inserting items at an index. The items in sight stay where they are, with their presses and focus. */
  insertItems(index: number, count = 1): void {
    this.#checkIndex('insertItems', index, this.#sizes.count);
    this.#splice(index, 0, checkInteger('listView.insertItems: count', count, 0));
  }

  /** Call this after removing items from an index on. Focus on one of them passes to the next item, in the same column. */
  removeItems(index: number, count = 1): void {
    const total = this.#sizes.count;
    checkInteger('listView.removeItems: index', index, 0);
    if (index + checkInteger('listView.removeItems: count', count, 0) > total)
      throw new RangeError(
        `listView.removeItems: ${count} from index ${index} go past the list's ${total} items. Remove fewer.`,
      );
    this.#splice(index, count, 0);
  }

  #checkIndex(call: string, index: number, last = this.#sizes.count - 1): void {
    if (checkInteger(`listView.${call}: index`, index, 0) <= last) return;
    const advice = last < 0 ? 'Set count, or call insertItems, first.' : 'Give a lower index.';
    throw new RangeError(
      `listView.${call}: the index is ${index}, but the list has ${this.#sizes.count} items. ${advice}`,
    );
  }

  #reload(count: number): void {
    this.#change(() => {
      this.#sizes.reset(count, this.#sizes.rowSize);
      this.#window.renumber((index) => (index < count ? index : -1), count);
      for (const item of this.#recycler.items.values()) item.due = 'replace';
    });
  }

  #splice(start: number, removed: number, added: number): void {
    const newIndexOf = (index: number): number => {
      if (index < start) return index;
      return index < start + removed ? -1 : index + added - removed;
    };
    const wasEmpty = this.#sizes.count === 0;
    const splice = (): void => {
      this.#sizes.splice(start, removed, added);
      this.#window.renumber(newIndexOf, start);
    };
    this.#change(splice, (index) => (wasEmpty ? -1 : newIndexOf(index)), start);
  }

  #change(change: () => void, newIndexOf?: (index: number) => number, heir?: number): void {
    this.#keepPosition(change, newIndexOf, heir);
    this.#target = undefined;
    requestFrameFor(this);
    this._placeContent();
  }

  /** Keeps the first item in sight where it is through a change. If it goes, the item at `heir` comes to the start. */
  #keepPosition(change: () => void, newIndexOf = (index: number) => index, heir = 0): void {
    const [sizes, axis, { room }] = [this.#sizes, this.#axis, this.#window];
    const { offset } = axis;
    const before = sizes.indexAt(offset);
    const startBefore = sizes.startOf(before);
    change();
    const index = newIndexOf(before);
    axis.setLimit(sizes.total - room);
    if (index < 0 || index >= sizes.count) return axis.shiftTo(index < 0 ? sizes.startOf(heir) : axis.limit);
    const start = sizes.startOf(index);
    axis.shiftTo(Math.min(offset + (start - startBefore), start + sizes.sizeOf(index) + sizes.gap));
  }

  #placeRows(): void {
    const [sizes, axis, { room }] = [this.#sizes, this.#axis, this.#window];
    const target = this.#target?.offset === axis.offset ? this.#target : undefined;
    const gap = this.#gap ?? themeOf(this).spacing;
    if (gap !== sizes.gap) this.#keepPosition(() => (sizes.gap = gap));
    if (target) {
      axis.setLimit(sizes.total - room);
      axis.shiftTo(sizes.startOf(target.index) - (room - sizes.sizeOf(target.index)) * target.share);
      target.offset = axis.offset;
    }
    this.#target = target;
    this.#window.update();
  }

  /** Rows are made once the list is in a scene. `removeFromParent` ends their listeners, so new ones are made after it. */
  #followScenes(): void {
    const removal = new Component();
    removal.transient = true;
    removal.onDestroy = () => {
      this.#recycler.clear();
      this.#window.reportErrors();
    };
    onEachEnter(this.content, () => {
      if (!removal.isAdded) addComponent(this, removal);
      this._placeContent();
      return undefined;
    });
    onEachEnter(this, (scene) => watchValue(scene, () => this.#window.hasLeftover));
  }
}

function checkOptions(options: { readonly axis?: string }): void {
  if (typeof options !== 'object' || options === null)
    throw new TypeError(
      `ListView: expected options with rowSize, createRow and bindRow, but got ${describe(options)}.`,
    );
  checkCallbacks('ListView', options);
  checkChoice('ListView: axis', options.axis ?? 'y', ['x', 'y']);
}

function checkCallbacks(call: string, options: object): void {
  for (const name of ['createRow', 'bindRow']) checkFunction(`${call}: ${name}`, Reflect.get(options, name));
  for (const name of ['unbindRow', 'rowTypeOf'])
    checkFunction(`${call}: ${name}`, Reflect.get(options, name) ?? Function);
}

function checkRowSize(what: string, rowSize: RowSize): RowSize {
  return typeof rowSize === 'function' ? rowSize : checkPositive(what, rowSize);
}
