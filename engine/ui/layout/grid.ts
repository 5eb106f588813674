import { checkChoice, checkInteger, checkNonNegative, checkPositive, describe } from '../../checks/checks.js';
import type { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { adopting } from '../../scene/graph/adopting.js';
import { childAt } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { Theme } from '../base/theme.js';
import { floorToPixels, placeOnPixels } from '../base/theme-lengths.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { offerSize, preferredSizeOf } from './child-sizes.js';
import { type Alignment, groupIfNamed, type Justification, SHARES } from './layouts.js';
import { finishWidget, Widget, type WidgetOptions } from './widget.js';
import type { WidgetHooks } from './widget-hooks.js';

/** Starting values for a `Grid`. Each sets the property of the same name. */
export interface GridOptions extends WidgetOptions {
  /** How many cells a row has. By default there are as many as fit the width. */
  columns?: number;
  /** A cell's width, in the grid's own units. By default it follows the widest child. */
  cellWidth?: number;
  /** A cell's height, in the grid's own units. By default it is the tallest child's. */
  cellHeight?: number;
  /** The space between cells, in the grid's own units. The theme's spacing by default. */
  gap?: number;
  /** The space between rows, in the grid's own units. It is `gap` by default. */
  rowGap?: number;
  /** The space around the cells, in the grid's own units. 0 by default. */
  padding?: number;
  /** Where a child lies in its cell. `stretch` by default. */
  align?: Alignment;
  /** See `Grid.justify`. `start` by default. */
  justify?: Justification;
}

type Sizes = Pick<GridOptions, 'columns' | 'cellWidth' | 'cellHeight' | 'gap' | 'rowGap'>;

/** Keeps a rounding error from costing a column that fits exactly. */
const SLACK = 1e-6;

/** Places its visible children in cells of one size, row by row from the top left. With an `accessibleName`, it is a group. */
export class Grid extends Widget {
  static readonly #hooks: WidgetHooks<Grid> = {
    layOutOnChange: true,
    measure(theme, fixed) {
      return this.#measure(theme, fixed.width);
    },
    arrange(box, theme) {
      this.#arrange(box, theme);
    },
  };

  readonly #sizes: Sizes = {};
  #padding = 0;
  #align: Alignment = 'stretch';
  #justify: Justification = 'start';
  // The results of the last `measure`.
  readonly #cell = { width: 0, height: 0 };
  #visibleCount = 0;
  #measuredColumns = 1;
  /** The width of the last `arrange`, which an outer layout may have chosen. */
  #arrangedWidth: number | undefined;

  constructor(children: readonly SceneNode[] = [], options?: GridOptions) {
    super(Grid.#hooks);
    if (!Array.isArray(children))
      throw new TypeError(`Grid: expected an array of nodes, but got ${describe(children)}.`);
    mergeSemantics(this, groupIfNamed(this));
    mergeSemantics(this, { _isGrid: true });
    this._layout.stretches = () => this.#align === 'stretch';
    adopting(children, () => {
      for (const child of children) super.addChild(child);
      finishWidget(this, options);
    });
  }

  /** How many cells a row has. Undefined gives as many as fit the width, or a square if nothing sets the width. */
  get columns(): number | undefined {
    return this.#sizes.columns;
  }

  set columns(columns: number | undefined) {
    this.#set('columns', columns, (what, value) => checkInteger(what, value, 1));
  }

  /** In the grid's own units. Undefined is the widest child's width, plus a share of any width that is left over. */
  get cellWidth(): number | undefined {
    return this.#sizes.cellWidth;
  }

  set cellWidth(width: number | undefined) {
    this.#set('cellWidth', width, checkPositive);
  }

  /** In the grid's own units. Undefined is the tallest child's height. */
  get cellHeight(): number | undefined {
    return this.#sizes.cellHeight;
  }

  set cellHeight(height: number | undefined) {
    this.#set('cellHeight', height, checkPositive);
  }

  /** The space between cells, in the grid's own units. Undefined follows the theme. */
  get gap(): number | undefined {
    return this.#sizes.gap;
  }

  set gap(gap: number | undefined) {
    this.#set('gap', gap, checkNonNegative);
  }

  /** The space between rows, if it differs from `gap`. */
  get rowGap(): number | undefined {
    return this.#sizes.rowGap;
  }

  set rowGap(gap: number | undefined) {
    this.#set('rowGap', gap, checkNonNegative);
  }

  /** The space around the cells. 0 by default. */
  get padding(): number {
    return this.#padding;
  }

  set padding(padding: number) {
    this.#padding = checkNonNegative('grid.padding', padding);
    this.layOut();
  }

  /** Where a child lies in its cell, on both axes. `start` is the top left. `stretch` by default. */
  get align(): Alignment {
    return this.#align;
  }

  set align(align: Alignment) {
    this.#align = checkChoice('grid.align', align, ['start', 'center', 'end', 'stretch']);
    this.layOut();
  }

  /** With a `cellWidth`, where the columns lie in a grid that is wider than they need. `start` by default. */
  get justify(): Justification {
    return this.#justify;
  }

  set justify(justify: Justification) {
    this.#justify = checkChoice('grid.justify', justify, ['start', 'center', 'end', 'between']);
    this.layOut();
  }

  /** Adds a child at the end, or where `zOrder` puts it, and lays it out at once. */
  override addChild<Child extends SceneNode>(child: Child, zOrder?: number): Child {
    super.addChild(child, zOrder);
    this.layOut();
    return child;
  }

  #set(key: keyof Sizes, value: number | undefined, check: (what: string, value: number) => number): void {
    this.#sizes[key] = value === undefined ? value : check(`grid.${key}`, value);
    this.layOut();
  }

  #columnsIn(width: number | undefined, gap: number): number {
    const { columns } = this.#sizes;
    if (columns !== undefined) return columns;
    if (width === undefined || this.#cell.width + gap === 0) return Math.ceil(Math.sqrt(this.#visibleCount)) || 1;
    return Math.max(1, Math.floor((width - 2 * this.#padding + gap) / (this.#cell.width + gap) + SLACK));
  }

  #measure(theme: Theme, fixedWidth: number | undefined): Size {
    const { cellWidth, cellHeight, gap = theme.spacing, rowGap = gap } = this.#sizes;
    const cell = this.#cell;
    cell.width = cellWidth ?? 0;
    cell.height = cellHeight ?? 0;
    this.#visibleCount = 0;
    for (let index = 0, child = childAt(this, 0); child; child = childAt(this, ++index)) {
      if (!child.visible) continue;
      this.#visibleCount++;
      const { width, height } = preferredSizeOf(child);
      cell.width = cellWidth ?? Math.max(cell.width, width);
      cell.height = cellHeight ?? Math.max(cell.height, height);
    }
    const span = (count: number, size: number, between: number): number =>
      Math.max(0, count * (size + between) - between) + 2 * this.#padding;
    // The preferred width ignores the last offer, or a stretched grid could never shrink again.
    const width = span(this.#columnsIn(undefined, gap), cell.width, gap);
    this.#measuredColumns = this.#columnsIn(fixedWidth ?? this.#arrangedWidth, gap);
    return { width, height: span(Math.ceil(this.#visibleCount / this.#measuredColumns), cell.height, rowGap) };
  }

  #arrange(box: Rect, theme: Theme): void {
    const { cellWidth, gap = theme.spacing, rowGap = gap } = this.#sizes;
    const columns = this.#columnsIn(box.width, gap);
    this.#arrangedWidth = box.width;
    if (columns !== this.#measuredColumns) this._layout.outermost.needsSecondPass = true;
    const room = box.width - 2 * this.#padding - (columns - 1) * gap;
    const width = cellWidth ?? floorToPixels(theme, Math.max(0, room / columns));
    const { height } = this.#cell;
    const spare = Math.max(0, room - columns * width);
    const stride = width + gap + (this.#justify === 'between' && columns > 1 ? spare / (columns - 1) : 0);
    const left = box.x + this.#padding + spare * SHARES[this.#justify];
    const share = SHARES[this.#align];
    let place = 0;
    for (let index = 0, child = childAt(this, 0); child; child = childAt(this, ++index)) {
      if (!child.visible) continue;
      const size = this.#align === 'stretch' ? stretch(child, width, height) : offerSize(child);
      const top = box.top - this.#padding - Math.floor(place / columns) * (height + rowGap);
      const x = left + (place++ % columns) * stride + (width - size.width) * share;
      placeOnPixels(theme, box, child, x, top - (height - size.height) * share - size.height);
    }
  }
}

function stretch(child: SceneNode, width: number, height: number): Size {
  return offerSize(child, width / (Math.abs(child.scaleX) || 1), height / (Math.abs(child.scaleY) || 1));
}
