import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { themeOf } from '../base/theme.js';
import { finishWidget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { Clickable, clickableHooks, shade, shadeLevelOf } from './clickable.js';
import { drawBox, styleLabel } from './widget-drawing.js';

/** Starting values for a `Button`. */
export interface ButtonOptions extends WidgetOptions {
  /** Gives the button the accent colour. */
  primary?: boolean;
  /** See `Button.onClick`. */
  onClick?(): void;
}

/** A push button. A press that slides off the button, is cancelled or becomes a scroll does not click. */
export class Button extends Clickable {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(Button);
  static readonly #hooks: WidgetHooks<Button> = /* @__PURE__ */ clickableHooks<Button>({
    semantics: () => ({ role: 'button' }),
    measure(theme) {
      const color = this.primary ? theme.accentText : theme.text;
      const { width, height } = styleLabel(this._label, theme, color, widgetStateOf(this).contentOpacity);
      return {
        width: Math.max(theme.controlHeight, width + 3 * theme.spacing),
        height: Math.max(theme.controlHeight, height + theme.spacing),
      };
    },
    arrange(box) {
      resizeChildWidgets(this);
      Object.assign(this._label, box.center);
    },
  });

  /** Called when the finger, button or key is released. */
  onClick: (() => void) | undefined = undefined;
  #primary = false;

  constructor(text: string, options?: ButtonOptions) {
    super(text, Button.#hooks);
    widgetStateOf(this).retainOnDraw(Button.#onDraw, () => shadeLevelOf(this) + (this.primary ? 4 : 0));
    finishWidget(this, options);
  }

  /** Gives the button the accent colour. */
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
    const style = { cornerRadius, opacity: widgetStateOf(this).contentOpacity };
    drawBox(renderer, box, shade(this, this.primary ? accent : control), style);
    if (!this.primary) drawBox(renderer, box, border, { ...style, thickness: 1 });
  }

  /** @internal */
  _activate(): void {
    this.onClick?.();
  }
}
