import { prefersReducedMotion } from '../../core/reduced-motion.js';
import { mixColors } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { lerp } from '../../math/scalar.js';
import type { Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf, placeCorner } from '../../scene/graph/node-access.js';
import { type Theme, themeOf } from '../base/theme.js';
import { finishWidget, type WidgetOptions } from '../layout/widget.js';
import { Clickable } from './clickable.js';
import { drawBox, styleLabel } from './widget-drawing.js';

/** Starting values for a `Toggle`. */
export interface ToggleOptions extends WidgetOptions {
  /** Whether it starts on. */
  checked?: boolean;
  /** See `Toggle.onChange`. */
  onChange?(checked: boolean): void;
}

/** Seconds for the knob to cross. */
const SLIDE = 0.12;

/** A text with an on-off switch at its right. */
export class Toggle extends Clickable {
  /** Called for the user's changes, not for yours. */
  onChange: ((checked: boolean) => void) | undefined = undefined;
  #checked = false;
  /** By `app.time`. */
  #flippedAt = -Infinity;

  constructor(text: string, options?: ToggleOptions) {
    super(text, (self: Toggle) => ({
      role: 'switch',
      get checked() {
        return self.checked;
      },
    }));
    finishWidget(this, options);
  }

  /** Whether it is on. */
  get checked(): boolean {
    return this.#checked;
  }

  set checked(checked: boolean) {
    this.#checked = checked;
    this._data.context?.requestFrame();
  }

  override onDraw(renderer: Renderer2D): void {
    const theme = themeOf(this);
    const { right, center } = localBoundsOf(this);
    const height = theme.controlHeight * 0.6;
    const track = new Rect(right - theme.spacing / 2 - 1.8 * height, center.y - height / 2, 1.8 * height, height);
    const crossed = Math.min(1, ((this.scene?.app.time ?? 0) - this.#flippedAt) / SLIDE);
    if (crossed < 1) this._data.context?.requestFrame();
    const on = this.#checked ? crossed : 1 - crossed;
    const opacity = this._contentOpacity;
    drawBox(renderer, track, this._shade(mixColors(theme.border, theme.accent, on)), {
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

  /** @internal */
  _measureContent(theme: Theme): Size {
    const { width, height } = styleLabel(this._label, theme, theme.text, this._contentOpacity);
    return {
      width: width + 2 * theme.spacing + 1.08 * theme.controlHeight,
      height: Math.max(theme.controlHeight, height),
    };
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    super._arrange(box, theme);
    placeCorner(this._label, box.x + theme.spacing / 2, box.center.y - this._label.height / 2);
  }
}
