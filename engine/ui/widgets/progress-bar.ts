import { checkFinite } from '../../checks/checks.js';
import { clamp } from '../../math/scalar.js';
import type { Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { type Theme, themeOf } from '../base/theme.js';
import { finishWidget, Widget, type WidgetOptions } from '../layout/widget.js';
import { drawTrack } from './widget-drawing.js';

/** Starting values for a `ProgressBar`. */
export interface ProgressBarOptions extends WidgetOptions {
  /** From 0, the default, to 1. */
  value?: number;
}

/** A bar that fills from the left. */
export class ProgressBar extends Widget {
  #value = 0;

  /** @param accessibleName What it measures. It is not shown. */
  constructor(accessibleName: string, options?: ProgressBarOptions) {
    super((self: ProgressBar) => ({
      role: 'progressbar',
      min: 0,
      max: 1,
      get value() {
        return self.value;
      },
    }));
    this.accessibleName = accessibleName;
    finishWidget(this, options);
  }

  /** Kept between 0 and 1. */
  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    this.#value = clamp(checkFinite('progressBar.value', value), 0, 1);
    this._data.context?.requestFrame();
  }

  override onDraw(renderer: Renderer2D): void {
    drawTrack(renderer, localBoundsOf(this), this.#value, themeOf(this), this._contentOpacity);
  }

  /** @internal */
  _measureContent({ controlHeight }: Theme): Size {
    return { width: 5 * controlHeight, height: controlHeight / 4 };
  }
}
