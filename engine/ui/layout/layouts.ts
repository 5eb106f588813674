import { checkChoice, checkNonNegative, describe } from '../../checks/checks.js';
import type { Insets, Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { adopting } from '../../scene/graph/adopting.js';
import { childAt } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { insetsOf } from '../base/skin-drawing.js';
import type { Theme } from '../base/theme.js';
import { placeOnPixels } from '../base/theme-lengths.js';
import type { Semantics } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { offerSize, preferredSizeOf } from './child-sizes.js';
import { finishWidget, Widget, type WidgetOptions } from './widget.js';
import type { WidgetHooks } from './widget-hooks.js';

/** Where children lie across a layout. `start` is the left or the top. Only widgets stretch; other nodes are centred. */
export type Alignment = 'start' | 'center' | 'end' | 'stretch';

/** Where children lie along a layout that is larger than they need. `between` adds the spare room to the gaps. */
export type Justification = 'start' | 'center' | 'end' | 'between';

/** Starting values for a `Row`, a `Column` or a panel. With an `accessibleName`, it is a group in the semantic tree. */
export interface LayoutOptions extends WidgetOptions {
  /** The space between children, in the layout's own units. The theme's spacing by default. */
  gap?: number;
  /** The space around the children. There is none by default, except in a panel. */
  padding?: number;
  /** Where children lie across the layout. It is `center` in a row and `stretch` in a column by default. */
  align?: Alignment;
  /** Where children lie along the layout. It is `start` by default. */
  justify?: Justification;
}

export const SHARES = { start: 0, center: 0.5, end: 1, stretch: 0.5, between: 0 } as const;

/** Places its visible children one after another, and is as large as they need. */
export abstract class Layout extends Widget {
  static readonly #hooks: WidgetHooks<Layout> = {
    layOutOnChange: true,
    measure(theme) {
      return this.#measure(theme);
    },
    arrange(box, theme) {
      this.#arrange(box, theme);
    },
  };

  #gap: number | undefined;
  #padding: number | undefined;
  #align: Alignment;
  #justify: Justification = 'start';
  readonly #isRow: boolean;
  /** The children's total length along the layout, gaps included. */
  #length = 0;
  #visibleCount = 0;

  /** @internal */
  constructor(isRow: boolean, children: readonly SceneNode[], options: LayoutOptions | undefined) {
    super(Layout.#hooks);
    if (!Array.isArray(children))
      throw new TypeError(`${new.target.name}: expected an array of nodes, but got ${describe(children)}.`);
    mergeSemantics(this, groupIfNamed(this));
    this._layout.stretches = (side) => this.#align === 'stretch' && side === (isRow ? 'height' : 'width');
    this.#isRow = isRow;
    this.#align = isRow ? 'center' : 'stretch';
    this.#finish(children, options);
  }

  #finish(children: readonly SceneNode[], options: LayoutOptions | undefined): void {
    adopting(children, () => {
      for (const child of children) super.addChild(child);
      finishWidget(this, options);
    });
  }

  /** The space between children, in the layout's own units. Undefined follows the theme. */
  get gap(): number | undefined {
    return this.#gap;
  }

  set gap(gap: number | undefined) {
    this.#gap = gap === undefined ? gap : checkNonNegative('layout.gap', gap);
    this.layOut();
  }

  /** The space around the children. Undefined means none, or for a panel twice the theme's spacing. */
  get padding(): number | undefined {
    return this.#padding;
  }

  set padding(padding: number | undefined) {
    this.#padding = padding === undefined ? padding : checkNonNegative('layout.padding', padding);
    this.layOut();
  }

  /** Where the children lie across the layout. */
  get align(): Alignment {
    return this.#align;
  }

  set align(align: Alignment) {
    this.#align = checkChoice('layout.align', align, ['start', 'center', 'end', 'stretch']);
    this.layOut();
  }

  /** Where the children lie along the layout. */
  get justify(): Justification {
    return this.#justify;
  }

  set justify(justify: Justification) {
    this.#justify = checkChoice('layout.justify', justify, ['start', 'center', 'end', 'between']);
    this.layOut();
  }

  /** Adds a child at the end, or where `zOrder` puts it, and lays it out at once. */
  override addChild<Child extends SceneNode>(child: Child, zOrder?: number): Child {
    super.addChild(child, zOrder);
    this.layOut();
    return child;
  }

  /** @internal */
  _defaultPadding(_theme: Theme): number | Readonly<Insets> {
    return 0;
  }

  /** The padding before the first child, the padding at the start of each across the layout, and the two totals. */
  #paddingFor(theme: Theme): [along: number, across: number, totalAlong: number, totalAcross: number] {
    const { left, right, top, bottom } = insetsOf(this.padding ?? this._defaultPadding(theme));
    return this.#isRow ? [left, top, left + right, top + bottom] : [top, left, top + bottom, left + right];
  }

  #measure(theme: Theme): Size {
    const gap = this.gap ?? theme.spacing;
    const [, , totalAlong, totalAcross] = this.#paddingFor(theme);
    let [length, breadth] = [-gap, 0];
    this.#visibleCount = 0;
    for (let index = 0, child = childAt(this, 0); child; child = childAt(this, ++index)) {
      if (!child.visible) continue;
      this.#visibleCount++;
      const { width, height } = preferredSizeOf(child);
      length += gap + (this.#isRow ? width : height);
      breadth = Math.max(breadth, this.#isRow ? height : width);
    }
    this.#length = Math.max(0, length);
    const [along, across] = [this.#length + totalAlong, breadth + totalAcross];
    return this.#isRow ? { width: along, height: across } : { width: across, height: along };
  }

  #arrange(box: Rect, theme: Theme): void {
    const isRow = this.#isRow;
    const count = this.#visibleCount;
    const [start, side, totalAlong, totalAcross] = this.#paddingFor(theme);
    const breadth = Math.max(0, (isRow ? box.height : box.width) - totalAcross);
    const spare = Math.max(0, (isRow ? box.width : box.height) - totalAlong - this.#length);
    const gap = (this.gap ?? theme.spacing) + (this.justify === 'between' && count > 1 ? spare / (count - 1) : 0);
    let along = start + spare * SHARES[this.justify];
    const share = SHARES[this.align];
    for (let index = 0, child = childAt(this, 0); child; child = childAt(this, ++index)) {
      if (!child.visible) continue;
      const { width, height } = this.#resize(child, breadth);
      const across = side + (breadth - (isRow ? height : width)) * share;
      placeOnPixels(theme, box, child, box.x + (isRow ? along : across), box.top - (isRow ? across : along) - height);
      along += gap + (isRow ? width : height);
    }
  }

  #resize(child: SceneNode, breadth: number): Size {
    if (this.#align !== 'stretch') return offerSize(child);
    if (this.#isRow) return offerSize(child, undefined, breadth / (Math.abs(child.scaleY) || 1));
    return offerSize(child, breadth / (Math.abs(child.scaleX) || 1));
  }
}

export const groupIfNamed = (layout: Widget): Partial<Semantics> => ({
  get role() {
    return layout.accessibleName ? 'group' : 'none';
  },
});

/** Lays its children out from left to right. */
export class Row extends Layout {
  constructor(children: readonly SceneNode[] = [], options?: LayoutOptions) {
    super(true, children, options);
  }
}

/** Lays its children out from the top down. */
export class Column extends Layout {
  constructor(children: readonly SceneNode[] = [], options?: LayoutOptions) {
    super(false, children, options);
  }
}
