import { describe } from '../math/checks.js';
import type { Renderer2D } from '../renderer/renderer-2d.js';
import { HoverListener, MouseListener } from '../scene/mouse-listeners.js';
import { localBoundsOf } from '../scene/placement.js';
import type { SceneEvent } from '../scene/scene-event.js';
import type { SceneNode } from '../scene/scene-node.js';
import { Grip } from './grip.js';
import { Column, type LayoutOptions } from './layouts.js';
import { NineSlice } from './nine-slice.js';
import { addOwnListener, lineageOf } from './nodes.js';
import { drawBox } from './parts.js';
import { semanticsOf } from './semantics.js';
import { type Theme, themeOf } from './theme.js';

/** Starting values for a `Panel`. */
export interface PanelOptions extends LayoutOptions {
  /** A picture to stretch behind it, in place of the theme's plain box. */
  skin?: NineSlice;
}

/** A column on a background. No touch, click, hover or wheel goes through it. */
export class Panel extends Column {
  readonly #skin: NineSlice | undefined;

  constructor(children: readonly SceneNode[] = [], { skin, ...options }: PanelOptions = {}) {
    if (skin && !(skin instanceof NineSlice))
      throw new TypeError(`Panel: skin must be a NineSlice, but got ${describe(skin)}.`);
    super(children, options);
    this.#skin = skin;
    addOwnListener(this, new Grip());
    addOwnListener(this, new HoverListener({}));
    const onScrolled = (_: unknown, event: SceneEvent): void => {
      if (!isInScrollView(this)) event.stopPropagation();
    };
    addOwnListener(this, new MouseListener({ hitTest: true, onScrolled }));
  }

  override onDraw(renderer: Renderer2D): void {
    const box = localBoundsOf(this._data);
    if (this.#skin) return this.#skin.draw(renderer, box);
    const theme = themeOf(this);
    const cornerRadius = theme.cornerRadius * 1.6;
    drawBox(renderer, box, theme.surface, { cornerRadius });
    drawBox(renderer, box, theme.border, { cornerRadius, thickness: 1 });
  }

  /** @internal */
  override _defaultPadding({ spacing }: Theme): number {
    return 2 * spacing;
  }
}

export function isInScrollView({ parent }: SceneNode): boolean {
  return parent !== undefined && lineageOf(parent).some((node) => semanticsOf(node)?._reveal !== undefined);
}
