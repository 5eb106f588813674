import { describe } from '../../checks/checks.js';
import type { Insets } from '../../math/rect.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneEvent } from '../../scene/graph/scene-event.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { HoverListener, MouseListener } from '../../scene/input/mouse-listeners.js';
import { addOwnListener } from '../base/lifecycle.js';
import { NineSlice } from '../base/nine-slice.js';
import { ancestorsOf } from '../base/node-utils.js';
import { resolveSkin } from '../base/resolve-skin.js';
import type { SkinPart } from '../base/skin.js';
import { type Theme, themeOf } from '../base/theme.js';
import { scrolls } from '../focus/semantics.js';
import { PointerCaptureListener } from '../gestures/pointer-capture-listener.js';
import { Column, type LayoutOptions } from '../layout/layouts.js';
import { widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import { skinOf } from '../layout/widget-skin.js';
import { drawBorder, drawBox } from './widget-drawing.js';

/** Starting values for a `Panel`. */
export interface PanelOptions extends LayoutOptions {
  /** A texture to stretch behind the panel, in place of the theme's box or skin. */
  skin?: NineSlice;
}

/** A column on a background. No touch, click, hover or wheel goes through it. */
export class Panel extends Column {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(Panel);
  /** @internal The part of the theme's skins that draws the panel. */
  _skinPart: SkinPart = 'panel';
  /** @internal */
  readonly _ownSkin: NineSlice | undefined;

  constructor(children: readonly SceneNode[] = [], { skin, ...options }: PanelOptions = {}) {
    if (skin && !(skin instanceof NineSlice))
      throw new TypeError(`Panel: skin must be a NineSlice, but got ${describe(skin)}.`);
    super(children, options);
    this._ownSkin = skin;
    // A skin that overrides `draw` expects a `Renderer2D` on every frame.
    if (!skin || skin.draw === NineSlice.prototype.draw) widgetStateOf(this).retainOnDraw(Panel.#onDraw);
    addOwnListener(this, new PointerCaptureListener());
    addOwnListener(this, new HoverListener({}));
    const onScrolled = (_: unknown, event: SceneEvent): void => {
      if (!isInScrollView(this)) event.stopPropagation();
    };
    addOwnListener(this, new MouseListener({ hitTest: true, onScrolled }));
  }

  override onDraw(renderer: Renderer2D): void {
    const box = localBoundsOf(this);
    if (this._ownSkin) return this._ownSkin.draw(renderer, box);
    const skin = skinOf(this, this._skinPart);
    if (skin) return skin.draw(renderer, box);
    const theme = themeOf(this);
    const cornerRadius = theme.cornerRadius * 1.6;
    drawBox(renderer, box, theme.surface, { cornerRadius });
    drawBorder(renderer, box, theme.border, theme, { cornerRadius });
  }

  /** @internal */
  override _defaultPadding(theme: Theme): number | Readonly<Insets> {
    // The base class lays the panel out before this class has its fields.
    const skin = this._ownSkin ? undefined : resolveSkin(theme, this._skinPart ?? 'panel');
    return skin?.padding ?? 2 * theme.spacing;
  }
}

export function isInScrollView({ parent }: SceneNode): boolean {
  return parent !== undefined && ancestorsOf(parent).some(scrolls);
}
