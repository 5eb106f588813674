import { checkChoice, checkPositive } from '../../checks/checks.js';
import type { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { Label } from '../../scene/nodes/label.js';
import { checkString } from '../base/node-utils.js';
import type { Theme } from '../base/theme.js';
import { finishWidget, Widget, type WidgetOptions } from '../layout/widget.js';
import { styleLabel } from './widget-drawing.js';

/** Starting values for a `Caption`. */
export interface CaptionOptions extends WidgetOptions {
  /** A `heading` is larger. Screen readers announce each change of a `status`. `text` by default. */
  role?: 'text' | 'heading' | 'status';
  /** `center` by default. */
  align?: 'left' | 'center' | 'right';
  /** It wraps rather than grow wider than this, in its own units. It also wraps to a `width` that you set. */
  wrapWidth?: number;
}

const ANCHORS = { left: 0, center: 0.5, right: 1 } as const;

/** Text in the theme's style. Unlike a plain `Label`, it is in the semantic tree. */
export class Caption extends Widget {
  readonly #label = this.addChild(new Label(''));
  readonly #scale: number;
  readonly #wrapWidth: number;

  constructor(text: string, { role = 'text', align = 'center', wrapWidth, ...options }: CaptionOptions = {}) {
    super(() => ({ role: checkChoice('Caption: role', role, ['text', 'heading', 'status']) }));
    this.#scale = role === 'heading' ? 1.6 : 1;
    this.#wrapWidth = wrapWidth === undefined ? Infinity : checkPositive('Caption: wrapWidth', wrapWidth);
    this.#label.anchorX = ANCHORS[checkChoice('Caption: align', align, Object.keys(ANCHORS))];
    this.#label.align = align;
    this.#label.text = checkString('Caption: the text', text);
    finishWidget(this, options);
  }

  /** What it says. `\n` starts a new line. */
  get text(): string {
    return this.#label.text;
  }

  set text(text: string) {
    if (checkString('widget.text', text) === this.text) return;
    this.#label.text = text;
    this.layOut();
  }

  /** @internal */
  override get _defaultName(): string {
    return this.text;
  }

  /** @internal */
  _measureContent(theme: Theme, fixed: Partial<Size>): Size {
    this.#label.wrapWidth = fixed.width || this.#wrapWidth;
    return styleLabel(this.#label, theme, theme.text, this._contentOpacity, this.#scale);
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    super._arrange(box, theme);
    this.#label.x = box.x + box.width * this.#label.anchorX;
    this.#label.y = box.center.y;
  }
}
