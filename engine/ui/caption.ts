import { checkChoice, checkPositive } from '../math/checks.js';
import type { Rect } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import { Label } from '../scene/label.js';
import { styleLabel } from './parts.js';
import type { Theme } from './theme.js';
import { checkString, finishWidget, Widget, type WidgetOptions } from './widget.js';

/** Starting values for a `Caption`. */
export interface CaptionOptions extends WidgetOptions {
  /** A `heading` is larger. Screen readers announce each change of a `status`. `text` by default. */
  role?: 'text' | 'heading' | 'status';
  /** `center` by default. */
  align?: 'left' | 'center' | 'right';
  /** It wraps rather than grow wider than this. It also wraps to a `width` that you set. */
  maxWidth?: number;
}

const ANCHORS = { left: 0, center: 0.5, right: 1 } as const;

/** Text in the theme's style. Unlike a plain `Label`, it is in the semantic tree. */
export class Caption extends Widget {
  readonly #label = this.addChild(new Label(''));
  readonly #scale: number;
  readonly #maxWidth: number;

  constructor(text: string, { role = 'text', align = 'center', maxWidth, ...options }: CaptionOptions = {}) {
    super(() => ({ role: checkChoice('Caption: role', role, ['text', 'heading', 'status']) }));
    this.#scale = role === 'heading' ? 1.6 : 1;
    this.#maxWidth = maxWidth === undefined ? Infinity : checkPositive('Caption: maxWidth', maxWidth);
    this.#label.anchorX = ANCHORS[checkChoice('Caption: align', align, Object.keys(ANCHORS))];
    this.#label.align = align;
    finishWidget(this, { ...options, text });
  }

  get text(): string {
    return this.#label.text;
  }

  set text(text: string) {
    this.#label.text = checkString('widget.text', text);
    this.layOut();
  }

  /** @internal */
  override get _defaultName(): string {
    return this.text;
  }

  /** @internal */
  _fit(theme: Theme, fixed: Partial<Size>): Size {
    this.#label.wrapWidth = fixed.width || this.#maxWidth;
    return styleLabel(this.#label, theme, theme.text, this._strength, this.#scale);
  }

  /** @internal */
  override _arrange(box: Rect, theme: Theme): void {
    super._arrange(box, theme);
    this.#label.x = box.x + box.width * this.#label.anchorX;
    this.#label.y = box.center.y;
  }
}
