import type { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { type Theme, themeOf } from '../base/theme.js';
import { finishWidget, type WidgetOptions } from '../layout/widget.js';
import { Clickable } from './clickable.js';
import { drawBox, styleLabel } from './widget-drawing.js';

/** Starting values for a `Button`. */
export interface ButtonOptions extends WidgetOptions {
  /** Gives it the accent colour. */
  primary?: boolean;
  /** See `Button.onClick`. */
  onClick?(): void;
}

/** A push button. A press that slides off it, is cancelled or becomes a scroll is no click. */
export class Button extends Clickable {
  /** Called as the finger, button or key comes up. */
  onClick: (() => void) | undefined = undefined;
  #primary = false;

  constructor(text: string, options?: ButtonOptions) {
    super(text, () => ({ role: 'button' }));
    finishWidget(this, options);
  }

  /** Gives it the accent colour. */
  get primary(): boolean {
    return this.#primary;
  }

  set primary(primary: boolean) {
    this.#primary = primary;
    this.layOut();
  }

  override onDraw(renderer: Renderer2D): void {
    const { accent, control, border, cornerRadius } = themeOf(this);
    const box = localBoundsOf(this);
    const style = { cornerRadius, opacity: this._contentOpacity };
    drawBox(renderer, box, this._shade(this.primary ? accent : control), style);
    if (!this.primary) drawBox(renderer, box, border, { ...style, thickness: 1 });
  }

  /** @internal */
  _activate(): void {
    this.onClick?.();
  }

  /** @internal */
  _measureContent(theme: Theme): Size {
    const color = this.primary ? theme.accentText : theme.text;
    const { width, height } = styleLabel(this._label, theme, color, this._contentOpacity);
    return {
      width: Math.max(theme.controlHeight, width + 3 * theme.spacing),
      height: Math.max(theme.controlHeight, height + theme.spacing),
    };
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    super._arrange(box, theme);
    Object.assign(this._label, box.center);
  }
}
