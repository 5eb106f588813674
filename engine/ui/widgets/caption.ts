import { checkChoice, checkPositive } from '../../checks/checks.js';
import { shadow } from '../../checks/shadow.js';
import type { Size } from '../../math/vector.js';
import { finishPostponedWork } from '../../scene/graph/postponed-work.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { Label } from '../../scene/nodes/label.js';
import { LIMIT_KEYS, type LimitKey, redefinedLimitKeys, shadowLimit } from '../../scene/nodes/line-limit.js';
import { checkString } from '../base/node-utils.js';
import { anchorOnPixels, headingSizeOf } from '../base/theme-lengths.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { NarrowedWidth } from '../layout/narrowed-width.js';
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
  /** See `Caption.maxLines`. */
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
    measure(theme) {
      const fontSize = this._fixedOptions.role === 'heading' ? headingSizeOf(theme) : theme.fontSize;
      const sizeAt = (width: number | undefined): Size => {
        this.#wrapTo(width);
        return styleLabel(this.#label, theme, theme.text, widgetStateOf(this).contentOpacity, fontSize);
      };
      // Without a line limit, a caption overflows a narrow layout, as it always has.
      if (this.#label.maxLines === Infinity) this.#narrowed = undefined;
      else this.#narrowed ??= new NarrowedWidth(this._layout);
      return this.#narrowed?.measure(sizeAt) ?? sizeAt(undefined);
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      this.#narrowed?.offer(box.width);
      this.#wrapTo(this.#narrowed?.width);
      anchorOnPixels(theme, box, this.#label, box.x + box.width * this.#label.anchorX, box.center.y);
    },
  };

  /** @internal The options that only the constructor takes. */
  readonly _fixedOptions: Required<Pick<CaptionOptions, 'role' | 'align'>> & Pick<CaptionOptions, 'wrapWidth'>;
  readonly #label = this.addChild(asTransient(new Label('')));
  /** False for a subclass that has not asked for a line limit in its options. */
  readonly #hasLineLimit: boolean;
  #wrapWidth: number;
  #narrowed: NarrowedWidth | undefined;

  constructor(text: string, { role = 'text', align = 'center', wrapWidth, ...options }: CaptionOptions = {}) {
    super(Caption.#hooks);
    mergeSemantics(this, { role: checkChoice('Caption: role', role, ['text', 'heading', 'status']) });
    this._fixedOptions = { role, align, wrapWidth };
    this.#wrapWidth = wrapWidth === undefined ? Infinity : checkPositive('Caption: wrapWidth', wrapWidth);
    this.#label.anchorX = ANCHORS[checkChoice('Caption: align', align, Object.keys(ANCHORS))];
    this.#label.align = align;
    const ownKeys = redefinedLimitKeys(this, Caption);
    this.#hasLineLimit =
      new.target === Caption || LIMIT_KEYS.some((key) => options[key] !== undefined && !ownKeys.includes(key));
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

  /**
   * The most lines to show, or `Infinity`. The rest is cut off, but stays in the accessible name. A subclass can set it only
   * if it gave the constructor this option or `ellipsis`.
   */
  get maxLines(): number {
    return this.#limit('maxLines');
  }

  set maxLines(count: number) {
    this.#setLimit('maxLines', count);
  }

  /** What ends a text that `maxLines` has cut off. `''` leaves the last line as it wrapped. */
  get ellipsis(): string {
    return this.#limit('ellipsis');
  }

  set ellipsis(ellipsis: string) {
    this.#setLimit('ellipsis', ellipsis);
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

  #wrapTo(narrowedWidth: number | undefined): void {
    this.#label.wrapWidth = this._layout.fixed.width || (narrowedWidth ?? this.#wrapWidth);
  }

  /** A subclass that is older than the line limit expects undefined until it assigns a value of its own. */
  #limit<Key extends LimitKey>(key: Key): Label[Key] {
    return (this.#hasLineLimit ? this.#label[key] : undefined) as Label[Key];
  }

  #setLimit(key: LimitKey, value: number | string): void {
    if (!this.#hasLineLimit) return shadowLimit('Caption', this, key, value);
    Object.assign(this.#label, { [key]: value });
    this.layOut();
  }
}
