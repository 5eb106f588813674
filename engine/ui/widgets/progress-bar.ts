import { checkFinite } from '../../checks/checks.js';
import { clamp } from '../../math/scalar.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { themeOf } from '../base/theme.js';
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { skinOf } from '../layout/widget-skin.js';
import { drawTrack } from './widget-drawing.js';

/** Starting values for a `ProgressBar`. */
export interface ProgressBarOptions extends WidgetOptions {
  /** How full the bar is, from 0, the default, to 1. */
  value?: number;
}

/** A bar that fills from the left. */
export class ProgressBar extends Widget {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(ProgressBar);
  static readonly #hooks: WidgetHooks<ProgressBar> = {
    semantics: (self) => ({
      role: 'progressbar',
      min: 0,
      max: 1,
      get value() {
        return self.value;
      },
    }),
    measure({ controlHeight }) {
      return {
        width: 5 * controlHeight,
        height: (skinOf(this, 'progressTrack') ?? skinOf(this, 'progressFill'))?.height ?? controlHeight / 4,
      };
    },
  };

  #value = 0;

  /** @param accessibleName What the bar measures. The name is not shown. */
  constructor(accessibleName: string, options?: ProgressBarOptions) {
    super(ProgressBar.#hooks);
    widgetStateOf(this).retainOnDraw(ProgressBar.#onDraw);
    this.accessibleName = accessibleName;
    finishWidget(this, options);
  }

  /** How full the bar is. It is clamped between 0 and 1. */
  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    const clamped = clamp(checkFinite('progressBar.value', value), 0, 1);
    if (clamped === this.#value) return;
    this.#value = clamped;
    widgetStateOf(this).invalidate();
  }

  override onDraw(renderer: Renderer2D): void {
    const skins = [skinOf(this, 'progressTrack'), skinOf(this, 'progressFill')] as const;
    drawTrack(renderer, localBoundsOf(this), this.#value, themeOf(this), widgetStateOf(this).contentOpacity, skins);
  }
}
