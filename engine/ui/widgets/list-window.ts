import type { Rect } from '../../math/rect.js';
import { callGuarded, isResizable, localBoundsOf, placeCorner } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { scaledSize } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { placeOnPixels, roundToPixels } from '../base/theme-lengths.js';
import { withoutUiChange } from '../base/ui-version.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { semanticsOf } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { Widget } from '../layout/widget.js';
import { columnOf, focusableNear } from './list-columns.js';
import type { ListItem, ListRecycler } from './list-recycler.js';
import type { ListSizes } from './list-sizes.js';
import type { ScrollAxis } from './scroll-axis.js';
import type { ScrollView } from './scroll-view.js';

/** An update gives up after its callbacks have changed the list this many times. */
const MAX_RESTARTS = 1000;
/** A search for a row to focus binds at most this many rows. */
const MAX_SEARCH = 500;

/**
 * Keeps in the scene the items that are in sight, one more at each end, and the one that has focus. Rows are placed from
 * the list's own rectangle, so the positions that reach the GPU are small however far the list has scrolled.
 */
export class ListWindow<RowNode extends SceneNode> {
  /** The items out of sight that the last update kept. */
  #kept: ListItem<RowNode>[] = [];
  /** One more item to keep, while a search for a row to focus is at it. */
  #wanted = -1;
  /** Where focus goes, since the focused row has lost its item. */
  #heir: { readonly index: number; readonly column: number } | undefined;
  #isUpdating = false;
  #isStale = false;

  constructor(
    private readonly list: ScrollView,
    private readonly axis: ScrollAxis,
    private readonly isVertical: boolean,
    private readonly sizes: ListSizes,
    private readonly recycler: ListRecycler<RowNode>,
  ) {}

  /** The list's length along its axis. */
  get room(): number {
    return this.isVertical ? this.list.height : this.list.width;
  }

  /** The first and last items that are at least partly in sight. There is none if the first is past the last. */
  get visibleRange(): [number, number] {
    const { sizes, room } = this;
    const { offset } = this.axis;
    if (sizes.count === 0) return [0, -1];
    const [first, last] = [sizes.indexAt(offset), sizes.indexAt(offset + room)];
    const isInGap = sizes.startOf(first) + sizes.sizeOf(first) <= offset;
    return [first + +isInGap, last - +(sizes.startOf(last) >= offset + room)];
  }

  /** Whether a row out of sight is kept for a focus that has moved on. */
  get hasLeftover(): boolean {
    return this.#kept.some((item) => item !== this.#focusedItem && !this.#draggedIndices.includes(item.index));
  }

  /** Tells each item in the scene its new index, or -1 if it is gone. Focus on such an item passes to the one at `heir`. */
  renumber(newIndexOf: (index: number) => number, heir: number): void {
    const focused = this.#focusedItem;
    for (const item of this.recycler.items.values()) {
      const index = item.index < 0 ? -1 : newIndexOf(item.index);
      // The row's callbacks may hold its old index.
      if (index !== item.index) item.due ??= 'bind';
      item.index = index;
    }
    if (focused?.index === -1) this.#heir = { index: heir, column: columnOf(focused.row, this.#focus) };
  }

  /** Adds, recycles, binds and places rows. A callback may change the list meanwhile, and the update then starts again. */
  update(): void {
    const { list, recycler } = this;
    this.axis.setLimit(this.sizes.total - this.room);
    this.#isStale = true;
    if (this.#isUpdating) return;
    this.#isUpdating = true;
    try {
      for (let restarts = 0; this.#isStale && list.scene; restarts++) {
        if (restarts === MAX_RESTARTS) {
          recycler.errors.push(
            new Error('ListView: its callbacks never stop changing it. Do not refresh it in each bindRow.'),
          );
          break;
        }
        this.#isStale = false;
        this.#updateRows();
      }
    } finally {
      this.#isUpdating = false;
    }
    this.#passFocusOn();
    this.reportErrors();
  }

  /** Of the errors of one update, which are nearly always alike, the app gets the first. */
  reportErrors(): void {
    const errors = this.recycler.errors.splice(0);
    const fail = (): void => {
      if (errors.length > 0) throw errors[0];
    };
    if (this.list.scene) callGuarded(this.list.scene, fail);
    else fail();
  }

  /**
   * Searches up to `limit` rows from an index on, by steps of 1 or -1, for one that can take focus. Returns its node
   * nearest to `column`. The row stays until the next update.
   */
  findFocusable(start: number, step: number, { limit = MAX_SEARCH, column = 0 } = {}): SceneNode | undefined {
    let left = Math.min(limit, MAX_SEARCH);
    let found: SceneNode | undefined;
    for (let index = start; !found && index >= 0 && index < this.sizes.count && left-- > 0; index += step) {
      this.#wanted = index;
      try {
        if (!this.recycler.itemAt(index)) this.update();
      } finally {
        this.#wanted = -1;
      }
      const row = this.recycler.itemAt(index)?.row;
      found = row && focusableNear(row, column);
    }
    return found;
  }

  /** The scene keeps its focused node while a modal layer covers it, and the item stays for that time too. */
  get #focus(): SceneNode | undefined {
    const { scene } = this.list;
    return scene && semanticsByScene.get(scene)?.focus;
  }

  get #focusedItem(): ListItem<RowNode> | undefined {
    return this.recycler.itemOf(this.#focus);
  }

  /** An item that is being dragged stays, so that the drag can scroll the list. */
  get #draggedIndices(): number[] {
    const { scene } = this.list;
    const nodes = (scene && semanticsByScene.get(scene)?.keptNodes) ?? [];
    return Array.from(nodes, (node) => this.recycler.itemOf(node)?.index ?? -1);
  }

  #updateRows(): void {
    const { recycler, sizes } = this;
    const focused = this.#focusedItem;
    const [first, last] = this.visibleRange;
    const [from, to] = [Math.max(0, first - 1), Math.min(sizes.count - 1, last + 1)];
    const isNear = (index: number): boolean => index >= from && index <= to;
    const missing = new Set(Array.from({ length: to - from + 1 }, (_, at) => from + at));
    for (const index of [focused?.index ?? -1, this.#wanted, ...this.#draggedIndices])
      if (index >= 0 && index < sizes.count) missing.add(index);
    // The focused row is never used again, or focus would come back with it on another item.
    for (const item of recycler.items.values()) {
      if (!missing.delete(item.index)) recycler.remove(item, item !== focused);
      if (this.#isStale) return;
    }
    if (!this.list.scene) return;
    for (const index of missing) recycler.add(index);
    const box = this.list._contentArea;
    this.#kept = [...recycler.items.values()].filter(({ index }) => !isNear(index));
    for (const item of recycler.items.values()) {
      this.#place(item, box);
      const { row } = item;
      const column = item === focused && item.due ? columnOf(row, this.#focus) : 0;
      if (item.due) recycler.bind(item, () => fit(item), item !== focused);
      if (item === focused && item.row !== row && item.index >= 0) this.#heir = { index: item.index, column };
      if (this.#isStale) return;
    }
  }

  #place(item: ListItem<RowNode>, box: Rect): void {
    const { holder, index, row } = item;
    const { count } = this.sizes;
    const [start, size] = [
      this.sizes.startOf(index) - roundToPixels(themeOf(this.list), this.axis.offset),
      this.sizes.sizeOf(index),
    ];
    const [width, height] = this.isVertical ? [box.width, size] : [size, box.height];
    // Only a widget arranges its own parts for a new size.
    if ((width !== holder.width || height !== holder.height) && !(row instanceof Widget)) item.due ??= 'bind';
    Object.assign(holder, { width, height, zOrder: index });
    withoutUiChange(holder, () => {
      if (this.isVertical) placeCorner(holder, box.x, box.top - start - size);
      else placeCorner(holder, box.x + start, box.y);
    });
    const semantics = semanticsOf(holder);
    if (semantics?.positionInSet !== index + 1 || semantics.setSize !== count)
      mergeSemantics(holder, { role: 'listitem', positionInSet: index + 1, setSize: count });
    if (!item.due) fit(item);
  }

  /** Focus passes on without scrolling, and without being taken from another scene. */
  #passFocusOn(): void {
    const { scene } = this.list;
    const heir = this.#heir;
    const sceneSemantics = scene && semanticsByScene.get(scene);
    this.#heir = undefined;
    if (!heir || !sceneSemantics || sceneSemantics.focus) return;
    const [index, { column }] = [this.sizes.clampIndex(heir.index), heir];
    const node = this.findFocusable(index, 1, { column }) ?? this.findFocusable(index - 1, -1, { column });
    if (node) sceneSemantics.focus ??= node;
  }
}

/** Makes a row fill its holder. A label, whose text decides its size, lies at the left. */
function fit({ holder, row }: ListItem<SceneNode>): void {
  if (row?.parent !== holder) return;
  if (isResizable(row)) {
    row.width = holder.width / (Math.abs(row.scaleX) || 1);
    row.height = holder.height / (Math.abs(row.scaleY) || 1);
  }
  placeOnPixels(themeOf(holder), localBoundsOf(holder), row, -holder.width / 2, -scaledSize(row).height / 2);
}
