import { checkChoice, checkPositive } from '../../checks/checks.js';
import { shadow } from '../../checks/shadow.js';
import { applyOptions } from '../../scene/graph/node-options.js';
import { finishPostponedWork } from '../../scene/graph/postponed-work.js';
import { Label } from '../../scene/nodes/label.js';
import { checkString } from '../base/node-utils.js';
import { anchorOnPixels, headingSizeOf } from '../base/theme-lengths.js';
import { setSemantics } from '../focus/set-semantics.js';
import { finishWidget, Widget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { styleLabel } from './widget-drawing.js';

/** Starting values for a `Caption`. */
export interface CaptionOptions extends WidgetOptions {
  /** A `heading` is larger. Screen readers announce each change of a `status`. `text` by default. */
  role?: 'text' | 'heading' | 'status';
  /** How the lines are aligned. `center` by default. */
  align?: 'left' | 'center' | 'right';
  /** The width at which the text wraps, in the caption's own units. A `width` that you set takes its place. */
  wrapWidth?: number;
  /** The most lines to show. The rest is cut off, but stays in the accessible name. */
  maxLines?: number;
  /** What ends a text that was cut off. `'…'` by default, and `''` for nothing. */
  ellipsis?: string;
}

const ANCHORS = { left: 0, center: 0.5, right: 1 } as const;

/** Text in the theme's style. Unlike a plain `Label`, it is in the semantic tree. */
export class Caption extends Widget {
  static readonly #hooks: WidgetHooks<Caption> = {
    defaultName() {
      return this.text;
    },
    measure(theme, fixed) {
      this.#label.wrapWidth = fixed.width || this.#wrapWidth;
      const fontSize = this.#isHeading ? headingSizeOf(theme) : theme.fontSize;
      return styleLabel(this.#label, theme, theme.text, widgetStateOf(this).contentOpacity, fontSize);
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      anchorOnPixels(theme, box, this.#label, box.x + box.width * this.#label.anchorX, box.center.y);
    },
  };

  readonly #label = this.addChild(new Label(''));
  readonly #isHeading: boolean;
  #wrapWidth: number;

  constructor(text: string, { role = 'text', align = 'center', wrapWidth, ...options }: CaptionOptions = {}) {
    super(Caption.#hooks);
    setSemantics(this, { role: checkChoice('Caption: role', role, ['text', 'heading', 'status']) });
    this.#isHeading = role === 'heading';
    this.#wrapWidth = wrapWidth === undefined ? Infinity : checkPositive('Caption: wrapWidth', wrapWidth);
    this.#label.anchorX = ANCHORS[checkChoice('Caption: align', align, Object.keys(ANCHORS))];
    this.#label.align = align;
    for (const key of ['maxLines', 'ellipsis'] as const) {
      if (key in this) continue; // The option sets a subclass's own member of that name.
      applyOptions(this.#label, { [key]: options[key] });
      delete options[key];
    }
    this.#label.text = checkString('Caption: the text', text);
    finishWidget(this, options);
  }

  /** The text that the caption shows. `\n` starts a new line. */
  get text(): string {
    return this.#label.text;
  }

  set text(text: string) {
    if (checkString('widget.text', text) === this.text) return;
    this.#label.text = text;
    this.layOut();
  }

  /** @internal */
  _setWrapWidth(width: number): void {
    if (width === this.#wrapWidth) return;
    this.#wrapWidth = width;
    this.layOut();
  }

  /** Whether `maxLines` has cut text off. */
  get isTruncated(): boolean {
    finishPostponedWork(this);
    return this.#label.isTruncated;
  }

  /** @internal */
  set isTruncated(value: boolean) {
    shadow(this, 'isTruncated', value);
  }
}
