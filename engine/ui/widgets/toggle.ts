import { prefersReducedMotion } from '../../core/reduced-motion.js';
import { mixColors } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { lerp } from '../../math/scalar.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf, placeCorner } from '../../scene/graph/node-access.js';
import { onEachEnter } from '../base/lifecycle.js';
import { requestFrameFor } from '../base/node-utils.js';
import { themeOf } from '../base/theme.js';
import { finishWidget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { Clickable, clickableHooks, shade, shadeLevelOf } from './clickable.js';
import { drawBox, styleLabel } from './widget-drawing.js';

/** Starting values for a `Toggle`. */
export interface ToggleOptions extends WidgetOptions {
  /** Whether the switch starts on. */
  checked?: boolean;
  /** See `Toggle.onChange`. */
  onChange?(checked: boolean): void;
}

/** The time that the knob takes to cross the track, in seconds. */
const SLIDE_TIME = 0.12;

/** A text with an on-off switch at its right. */
export class Toggle extends Clickable {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(Toggle);
  static readonly #hooks: WidgetHooks<Toggle> = /* @__PURE__ */ clickableHooks<Toggle>({
    semantics: (self) => ({
      role: 'switch',
      get checked() {
        return self.checked;
      },
    }),
    measure(theme) {
      const { width, height } = styleLabel(this._label, theme, theme.text, widgetStateOf(this).contentOpacity);
      return {
        width: width + 2 * theme.spacing + 1.08 * theme.controlHeight,
        height: Math.max(theme.controlHeight, height),
      };
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      placeCorner(this._label, box.x + theme.spacing / 2, box.center.y - this._label.height / 2);
    },
  });

  /** Called when the user flips the switch, but not when you set `checked`. */
  onChange: ((checked: boolean) => void) | undefined = undefined;
  #checked = false;
  /** When the user last flipped the switch, by `app.time`. */
  #flippedAt = -Infinity;

  constructor(text: string, options?: ToggleOptions) {
    super(text, Toggle.#hooks);
    widgetStateOf(this).retainOnDraw(Toggle.#onDraw, () => shadeLevelOf(this) + 4 * this.#knobPosition());
    // A list's row joins the scene again for each item, and the last item's slide must not go on.
    onEachEnter(this, () => void (this.#flippedAt = -Infinity));
    finishWidget(this, options);
  }

  /** Whether the switch is on. */
  get checked(): boolean {
    return this.#checked;
  }

  set checked(checked: boolean) {
    this.#checked = checked;
    widgetStateOf(this).invalidate();
  }

  override onDraw(renderer: Renderer2D): void {
    const theme = themeOf(this);
    const { right, center } = localBoundsOf(this);
    const height = theme.controlHeight * 0.6;
    const track = new Rect(right - theme.spacing / 2 - 1.8 * height, center.y - height / 2, 1.8 * height, height);
    const on = this.#knobPosition();
    const opacity = widgetStateOf(this).contentOpacity;
    drawBox(renderer, track, shade(this, mixColors(theme.border, theme.accent, on)), {
      cornerRadius: height / 2,
      opacity,
    });
    const knob = lerp(track.x + height / 2, track.right - height / 2, on);
    renderer.drawCircle(knob, center.y, height * 0.38, mixColors(theme.text, theme.accentText, on), opacity);
  }

  /** @internal */
  _activate(): void {
    const app = this.scene?.app;
    if (app && !prefersReducedMotion(app)) this.#flippedAt = app.time;
    this.checked = !this.checked;
    this.onChange?.(this.checked);
  }

  /** From 0 for off to 1 for on. While the knob slides, this asks for the next frame. */
  #knobPosition(): number {
    const progress = Math.min(1, ((this.scene?.app.time ?? 0) - this.#flippedAt) / SLIDE_TIME);
    if (progress < 1) requestFrameFor(this);
    return this.#checked ? progress : 1 - progress;
  }
}
