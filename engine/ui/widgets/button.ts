import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import { themeOf } from '../base/theme.js';
import { finishWidget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { Clickable, clickableHooks, clickableSkinOf, shade, shadeLevelOf } from './clickable.js';
import { centerLabelOn, drawBorder, drawBox, sizeAroundText, styleLabelOn } from './widget-drawing.js';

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
      const skin = this.#skin;
      const hasAccent = this.primary && (!skin || theme.skins?.primaryButton !== undefined);
      const color = hasAccent ? theme.accentText : theme.text;
      const text = styleLabelOn(skin, this._label, theme, color, widgetStateOf(this).contentOpacity);
      return sizeAroundText(skin, text, theme, 3 * theme.spacing);
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      centerLabelOn(this.#skin, this._label, theme, box);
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
    const [theme, box, skin] = [themeOf(this), localBoundsOf(this), this.#skin];
    if (skin) return skin.draw(renderer, box);
    const { accent, control, border, cornerRadius } = theme;
    const style = { cornerRadius, opacity: widgetStateOf(this).contentOpacity };
    drawBox(renderer, box, shade(this, this.primary ? accent : control), style);
    if (!this.primary) drawBorder(renderer, box, border, theme, style);
  }

  /** A primary button that has no skin of its own is a checked button, which the accent colour tints by default. */
  get #skin(): ResolvedSkin | undefined {
    const { skins } = themeOf(this);
    if (!skins) return undefined;
    return this.primary && skins.primaryButton
      ? clickableSkinOf(this, 'primaryButton')
      : clickableSkinOf(this, 'button', this.primary);
  }

  /** @internal */
  _activate(): void {
    this.onClick?.();
  }
}
