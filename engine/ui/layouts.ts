import { checkChoice, checkNonNegative, describe } from '../math/checks.js';
import type { Rect } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import type { SceneNode } from '../scene/scene-node.js';
import { footprintOf, placeCorner } from './nodes.js';
import type { Theme } from './theme.js';
import { finishWidget, Widget, type WidgetOptions } from './widget.js';

/** Where children lie across a layout. `start` is the left or the top. Only widgets stretch; other nodes are centred. */
export type Alignment = 'start' | 'center' | 'end' | 'stretch';

/** Where children lie along a layout that is larger than they need. `between` shares the room among the gaps. */
export type Justification = 'start' | 'center' | 'end' | 'between';

/** Starting values for a `Row`, a `Column` or a panel. With an `accessibleName`, it is a group in the semantic tree. */
export interface LayoutOptions extends WidgetOptions {
  /** Between children. The theme's spacing by default. */
  gap?: number;
  /** Around them. */
  padding?: number;
  /** `center` in a row and `stretch` in a column by default. */
  align?: Alignment;
  /** `start` by default. */
  justify?: Justification;
}

const SHARES = { start: 0, center: 0.5, end: 1, stretch: 0.5, between: 0 } as const;

/** Places its visible children one after another, and is as large as they need. */
export abstract class Layout extends Widget {
  /** Undefined follows the theme. */
  gap: number | undefined = undefined;
  padding: number | undefined = undefined;
  align: Alignment;
  justify: Justification = 'start';
  readonly #isRow: boolean;
  /** Along the layout, gaps included. */
  #length = 0;

  /** @internal */
  constructor(isRow: boolean, children: readonly SceneNode[], options: LayoutOptions | undefined) {
    super((self: Layout) => ({
      get role() {
        return self.accessibleName ? 'group' : 'none';
      },
    }));
    if (!Array.isArray(children))
      throw new TypeError(`${new.target.name}: expected an array of nodes, but got ${describe(children)}.`);
    this.#isRow = isRow;
    this.align = isRow ? 'center' : 'stretch';
    for (const child of children) super.addChild(child);
    finishWidget(this, options);
  }

  override addChild<Child extends SceneNode>(child: Child, zOrder?: number): Child {
    super.addChild(child, zOrder);
    this.layOut();
    return child;
  }

  /** @internal */
  _defaultPadding(_theme: Theme): number {
    return 0;
  }

  /** @internal */
  _fit(theme: Theme): Size {
    checkChoice('layout.align', this.align, ['start', 'center', 'end', 'stretch']);
    checkChoice('layout.justify', this.justify, ['start', 'center', 'end', 'between']);
    const gap = checkNonNegative('layout.gap', this.gap ?? theme.spacing);
    const margins = 2 * checkNonNegative('layout.padding', this.padding ?? this._defaultPadding(theme));
    let [length, breadth] = [-gap, 0];
    for (const child of this.#items) {
      const { width, height } = wantedBy(child);
      length += gap + (this.#isRow ? width : height);
      breadth = Math.max(breadth, this.#isRow ? height : width);
    }
    this.#length = Math.max(0, length);
    const [along, across] = [this.#length + margins, breadth + margins];
    return this.#isRow ? { width: along, height: across } : { width: across, height: along };
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    const isRow = this.#isRow;
    const items = this.#items;
    const padding = this.padding ?? this._defaultPadding(theme);
    const breadth = Math.max(0, (isRow ? box.height : box.width) - 2 * padding);
    const spare = Math.max(0, (isRow ? box.width : box.height) - 2 * padding - this.#length);
    const gap =
      (this.gap ?? theme.spacing) + (this.justify === 'between' && items.length > 1 ? spare / (items.length - 1) : 0);
    let along = padding + spare * SHARES[this.justify];
    for (const child of items) {
      const stretched =
        this.align === 'stretch' ? breadth / (Math.abs(isRow ? child.scaleY : child.scaleX) || 1) : undefined;
      if (child instanceof Widget) child._place(isRow ? undefined : stretched, isRow ? stretched : undefined);
      const { width, height } = footprintOf(child);
      const across = padding + (breadth - (isRow ? height : width)) * SHARES[this.align];
      placeCorner(child, box.x + (isRow ? along : across), box.top - (isRow ? across : along) - height);
      along += gap + (isRow ? width : height);
    }
  }

  get #items(): SceneNode[] {
    return this.children.filter(({ visible }) => visible);
  }
}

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

export function wantedBy(node: SceneNode): Size {
  if (!(node instanceof Widget)) return footprintOf(node);
  return { width: node._wanted.width * Math.abs(node.scaleX), height: node._wanted.height * Math.abs(node.scaleY) };
}
