import { checkChoice, checkNonNegative } from '../checks/checks.js';
import type { BlendMode } from '../renderer/blend-mode.js';
import { setChecksumValues } from '../scene/graph/node-access.js';
import { finishPostponedWork } from '../scene/graph/postponed-work.js';
import { asTransient } from '../scene/graph/transient-nodes.js';
import { versions } from '../text/platform-metrics.js';
import { observeLayout } from '../text/text-observers.js';
import { FullStyle, STYLE_KEYS, type TextStyle } from '../text/text-style.js';
import { addComponent } from '../ui/base/lifecycle.js';
import { mergeSemantics } from '../ui/focus/set-semantics.js';
import { NarrowedWidth } from '../ui/layout/narrowed-width.js';
import { finishWidget, type WidgetOptions, widgetStateOf } from '../ui/layout/widget.js';
import type { WidgetHooks } from '../ui/layout/widget-hooks.js';
import { resizeChildWidgets } from '../ui/layout/widget-layout.js';
import { FlatText } from './flat-text.js';
import { FontWatcher } from './font-watcher.js';
import { checkObject, checkStyles, type NamedImages, type NamedStyles } from './resources.js';
import { RichLayout } from './rich-layout.js';
import type { RichContent } from './spans.js';
import { TextBody } from './text-body.js';
import { TextWidget } from './text-widget.js';
import { type TypewriteOptions, Typewriter } from './typewriter.js';

/** A rich text's style, and starting values for its other properties. */
export interface RichTextOptions extends TextStyle, WidgetOptions {
  /** See `RichText.styles`. */
  styles?: NamedStyles;
  /** See `RichText.images`. */
  images?: NamedImages;
  /** See `RichText.revealedCount`. All of the text shows by default. */
  revealedCount?: number;
  /** The role in the semantic tree. A `heading` has the theme's larger size. Screen readers announce each new text of a `status`. `text` by default. */
  role?: 'text' | 'heading' | 'status';
  /** How the node's colours meet those behind. `normal` by default. */
  blendMode?: BlendMode;
  /** See `RichText.onLinkClick`. */
  onLinkClick?(link: string): void;
}

/** One wrapped block of text in several styles, with pictures, links and effects. A plain string is never read as markup. */
export class RichText extends TextWidget {
  static readonly #hooks: WidgetHooks<RichText> = {
    // The text takes the theme's style once it is in another widget, and nothing else tells it of a new parent.
    layOutOnChange: true,
    defaultName() {
      return this.#flat.plainText;
    },
    measure(_theme, fixed) {
      this.#fixedWidth = fixed.width;
      this.#body.opacity = widgetStateOf(this).contentOpacity;
      return this.#narrowed.measure((width) => this.#layoutAt(width));
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      this.#narrowed.offer(box.width);
      this.#body.show(this.#layoutAt(this.#narrowed.width), box, theme.accent, this.blendMode);
    },
  };

  /** Called with the value of a link's `[url=…]` when the link is clicked or activated. Nothing is opened for you. */
  onLinkClick: ((link: string) => void) | undefined = undefined;
  /** @internal */
  readonly _textRole: NonNullable<RichTextOptions['role']>;
  readonly #body = this.addChild(asTransient(new TextBody((link) => this.onLinkClick?.(link))));
  #flat: FlatText;
  readonly #narrowed = new NarrowedWidth(this._layout);
  /** The text at its own width and, if a layout offers less, at that width. Each has the values that it was made for. */
  #layouts: { readonly layout: RichLayout; readonly key: readonly unknown[] }[] = [];
  #fixedWidth: number | undefined;
  #revealedCount = Infinity;
  #typewriter: Typewriter | undefined;

  constructor(text: RichContent = '', options: RichTextOptions = {}) {
    const { styles = {}, images = {}, role = 'text', ...rest } = checkObject('RichText: the options', options);
    const pick = (isStyle: boolean): object =>
      Object.fromEntries(Object.entries(rest).filter(([key]) => STYLE_KEYS.includes(key as never) === isStyle));
    super(RichText.#hooks, pick(true), role === 'heading');
    this.#flat = new FlatText(text, checkStyles(styles), checkObject('RichText: images', images));
    this.#body.reveal(Infinity);
    this._textRole = checkChoice('RichText: role', role, ['text', 'heading', 'status']);
    mergeSemantics(this, { role });
    setChecksumValues(this, RichText.#checksumValues);
    addComponent(this, new FontWatcher(this.#body, () => this.#measureAgain()));
    finishWidget(this, pick(false));
  }

  /** A plain string, markup or spans. Setting it, even to the same value, ends any typing and reveals the new text. */
  get text(): RichContent {
    return this.#flat.content;
  }
  set text(text: RichContent) {
    const { content, styles, images } = this.#flat;
    if (typeof text === 'object' || text !== content) this.#flat = new FlatText(text, styles, images);
    this.#typewriter?.remove();
    this.revealedCount = Infinity;
    if (this.#flat !== this.#layouts[0]?.layout.flat) this.layOut();
  }

  /** Your own styles, each of which is also a tag. One with a built-in name, such as `b` or `url`, changes that tag. */
  get styles(): NamedStyles {
    return this.#flat.styles;
  }
  set styles(styles: NamedStyles) {
    this.#flat = new FlatText(this.#flat.content, checkStyles(styles), this.#flat.images);
    this.layOut();
  }

  /** The pictures that `[img=name]` can show. Assign again after changing it. */
  get images(): NamedImages {
    return this.#flat.images;
  }
  set images(images: NamedImages) {
    this.#flat = new FlatText(this.#flat.content, this.#flat.styles, checkObject('RichText: images', images));
    this.layOut();
  }

  /** The whole text without its styles, and with each picture's `alt`. It is the node's accessible name. */
  get plainText(): string {
    return this.#flat.plainText;
  }

  /** Each line's text in reading order, with any ellipsis. A picture is U+FFFC. */
  get lines(): string[] {
    return this.#currentLayout.lines.map(({ text }) => text);
  }

  /** Whether `maxLines` has cut text off. */
  get isTruncated(): boolean {
    return this.#currentLayout.isTruncated;
  }

  /** How many characters there are to reveal: graphemes, line ends and pictures, up to any cut. */
  get characterCount(): number {
    return this.#currentLayout.characterCount;
  }

  /** How many characters show, up to `characterCount`. A fraction is rounded down. The layout never changes with it. */
  get revealedCount(): number {
    return Math.min(this.#revealedCount, this.characterCount);
  }
  set revealedCount(count: number) {
    this.#revealedCount = count === Infinity ? count : checkNonNegative('richText.revealedCount', count);
    this.#body.reveal(Math.floor(count));
  }

  /** @internal The `revealedCount` that was set. It is undefined for all of the text, and during typing. */
  get _givenRevealedCount(): number | undefined {
    return this.isTyping || this.#revealedCount === Infinity ? undefined : this.#revealedCount;
  }

  /** True from `typewrite` until all of the text shows, or the typing is ended. */
  get isTyping(): boolean {
    return this.#typewriter?.isAdded ?? false;
  }

  /** How the node's colours meet those behind. `normal` by default. */
  override get blendMode(): BlendMode {
    return super.blendMode;
  }
  override set blendMode(mode: BlendMode) {
    super.blendMode = mode;
    this.layOut();
  }

  /**
   * Hides the text, and reveals it again character by character, by the node's time unless `unscaled`. The result is
   * true once all of it shows, and false if a new text, another `typewrite` or `removeFromParent` comes first.
   * @param charactersPerSecond 30 by default.
   */
  typewrite(charactersPerSecond = 30, options: TypewriteOptions = {}): Promise<boolean> {
    const typewriter = new Typewriter(this, this.#flat, charactersPerSecond, options);
    this.#typewriter?.remove();
    this.revealedCount = 0;
    this.#typewriter = addComponent(this, typewriter);
    typewriter.start();
    return typewriter.finished;
  }

  /** Shows all of the text at once, and finishes any typing. */
  revealAll(): void {
    if (this.#typewriter?.isAdded) this.#typewriter.finish();
    else this.revealedCount = Infinity;
  }

  static #checksumValues(this: void, node: RichText): (string | number)[] {
    return [node.#flat.plainText, node.revealedCount];
  }

  get #currentLayout(): RichLayout {
    finishPostponedWork(this);
    return this.#layoutAt(this.#narrowed.width);
  }

  #layoutAt(narrowedWidth: number | undefined): RichLayout {
    const style: TextStyle = this._resolvedStyle;
    const wrapWidth = this.#fixedWidth || (narrowedWidth ?? style.wrapWidth);
    const key = [this.#flat, style, wrapWidth, versions.fonts];
    const slot = narrowedWidth === undefined || this.#fixedWidth ? 0 : 1;
    const known = this.#layouts.at(slot);
    if (known?.key.every((part, index) => part === key[index])) return known.layout;
    const sink = observeLayout(this, this.scene?.isAttached ? this.scene.app : undefined);
    const layout = new RichLayout(this.#flat, new FullStyle('RichText', { ...style, wrapWidth }), sink);
    // A new first layout outdates the second.
    this.#layouts.length = slot;
    this.#layouts.push({ layout, key });
    return layout;
  }

  #measureAgain(): void {
    this.#layouts = [];
    this.layOut();
  }
}
