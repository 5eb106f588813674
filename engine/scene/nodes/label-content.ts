import { Crowding } from '../../text/crowding.js';
import { measurePlainLine } from '../../text/plain-line.js';
import { versions } from '../../text/platform-metrics.js';
import { TextLayout } from '../../text/text-layout.js';
import { type MeasurementSink, observeLayout, textObservers } from '../../text/text-observers.js';
import { TextQuads } from '../../text/text-quads.js';
import type { FullStyle } from '../../text/text-style.js';
import { addWatcher, type TextWatcher } from '../../text/watchers.js';
import { Drawing } from '../drawing/drawing.js';
import type { RetainedGraphics } from '../drawing/retained-graphics.js';
import type { NodeData } from '../graph/node-data.js';
import { FontSubscription } from './font-subscription.js';

/** Up to this length, laying plain text out again costs less than fetching a layout of its own from memory. */
const MAX_UNKEPT = 32;

let scratch: TextLayout | undefined;

/** A `Label`'s text and layout. Text is measured as soon as it is set, and becomes quads just before it is drawn. */
export class LabelContent extends TextQuads implements TextWatcher {
  text = '';
  #kept: TextLayout | undefined = undefined;
  #fontsVersion = versions.fonts;
  #isWatcher = false;
  /** The `versions.cache` in which the text was measured as one plain line, or -1 if it is no such line. */
  #plainVersion = -1;
  readonly #drawing: Drawing;

  constructor(
    private readonly data: NodeData,
    text: string,
    public style: FullStyle,
  ) {
    super();
    this.#drawing = new Drawing(data.node, (graphics) => this.#build(graphics), { snap: true });
    this.set(text, style);
    this.isChanged = false;
    data.attach(new FontSubscription(this));
  }

  /** The text's layout. It is valid until another label is set or drawn. */
  get layout(): TextLayout {
    if (this.#kept) return this.#kept;
    this.#observe(); // In Node, the label's app decides which file a family stands for.
    return (scratch ??= new TextLayout(this.style)).set(this.text, this.style);
  }

  set(text: string, style: FullStyle): void {
    const sink = this.#observe();
    const layout = this.#kept ?? (scratch ??= new TextLayout(style));
    const isShort = layout === scratch && text.length <= MAX_UNKEPT;
    const isPlainLine = isShort && !sink && measurePlainLine(layout, text, style);
    this.#plainVersion = isPlainLine ? versions.cache : -1;
    if (!isPlainLine) {
      layout.set(text, style, sink);
      if (layout === scratch && !(isShort && layout.isPlain)) {
        this.#kept = layout;
        scratch = undefined;
      }
    }
    this.text = text;
    this.style = style;
    this.data.width = layout.width;
    this.data.height = layout.height;
    this.#fontsVersion = versions.fonts;
    this.isRefilling = false;
    this.isChanged = true;
    this.#drawing.invalidate();
  }

  /** Measures the text again once the label's app is known, so that the app's recorder sees the measurement. */
  joinedApp(): void {
    if (textObservers.size > 0) this.set(this.text, this.style);
  }

  alignToTexels(isOn: boolean): void {
    if (isOn === this.snapsIndents) return;
    this.snapsIndents = isOn;
    this.#drawing.invalidate();
  }

  fontsChanged(): void {
    if (this.#fontsVersion !== versions.fonts) this.set(this.text, this.style);
  }

  glyphsDropped(): void {
    this.release();
    this.isRefilling = true;
    this.#drawing.invalidate();
  }

  protected findCrowding(): Crowding | undefined {
    const app = this.data.context?.scene._host?.app;
    return app && Crowding.of(app, app.frameCount);
  }

  protected override onShared(): void {
    this.#drawing.invalidate();
  }

  #observe(): MeasurementSink | undefined {
    return textObservers.size > 0 ? observeLayout(this, this.data.context?.scene._host?.app) : undefined;
  }

  #build(graphics: RetainedGraphics): void {
    // A label that is drawn outside any scene has no scene to tell it of new fonts and glyphs.
    if (!this.data.context && !this.#isWatcher) {
      this.#isWatcher = true;
      addWatcher(this);
    }
    if (this.#plainVersion === versions.cache) this.writePlainLine(this.text, this.style, this.data, graphics);
    else this.write(this.layout, this.data, graphics);
  }
}
