import { versions } from '../text/platform-metrics.js';
import { TextLayout } from '../text/text-layout.js';
import { TextQuads } from '../text/text-quads.js';
import type { FullStyle } from '../text/text-style.js';
import type { TextWatcher } from '../text/watchers.js';
import { LabelWatch } from './label-watch.js';
import type { NodeData } from './node-data.js';
import { QuadList } from './quad-list.js';

/** The working parts of a `Label`. Text is laid out as soon as it is set, and becomes quads just before it is drawn. */
export class LabelContent implements TextWatcher {
  text = '';
  readonly layout: TextLayout;
  readonly #list: QuadList;
  readonly #quads = new TextQuads();
  #fontsVersion = versions.fonts;

  constructor(
    private readonly data: NodeData,
    text: string,
    style: FullStyle,
  ) {
    this.layout = new TextLayout(style);
    this.#list = new QuadList(data, () => this.#writeQuads());
    this.#list.snaps = true;
    this.#quads.pixelsPerUnit = 0;
    this.set(text, style);
    data.attach(new LabelWatch(this));
  }

  set(text: string, style: FullStyle): void {
    const { data, layout } = this;
    layout.set(text, style);
    this.text = text;
    this.#fontsVersion = versions.fonts;
    this.#quads.isRefilling = false;
    data.width = layout.width;
    data.height = layout.height;
    // This also tells the scene of the new size.
    this.#list.invalidate();
  }

  fontsChanged(): void {
    if (this.#fontsVersion !== versions.fonts) this.set(this.text, this.layout.style);
  }

  glyphsDropped(): void {
    this.#quads.release();
    this.#quads.isRefilling = true;
    this.#list.invalidate();
  }

  #writeQuads(): void {
    const { data, layout } = this;
    const quads = this.#quads;
    const list = this.#list;
    const isNewScale = quads.pixelsPerUnit !== list.pixelsPerUnit;
    quads.isZooming = isNewScale && quads.pixelsPerUnit > 0;
    if (isNewScale) {
      quads.pixelsPerUnit = list.pixelsPerUnit;
      quads.isRefilling = false;
    }
    quads.left = -data.anchorX * layout.width;
    quads.top = (1 - data.anchorY) * layout.height;
    quads.write(layout, list);
    // If the next frame has the same scale, it gets glyphs of exactly that size.
    if (quads.isZooming) list.invalidate();
  }
}
