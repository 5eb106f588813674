import type { Color } from '../math/color.js';
import { Rect } from '../math/rect.js';
import type { BlendMode } from '../renderer/blend-mode.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import type { GlyphPass } from '../text/glyph-pass.js';
import type { GlyphSink } from '../text/text-quads.js';
import { EffectClock } from './effect-clock.js';
import type { Link } from './flat-text.js';
import { FontQuads } from './font-quads.js';
import { LinkNode, placeLinks } from './link-node.js';
import type { RichLayout } from './rich-layout.js';
import type { RunFont } from './run-font.js';
import { type BlockOwner, splitIntoBlocks, TextBlock } from './text-block.js';

/** The child of a `RichText` that shows a layout. It holds the blocks that draw, and the links' nodes. */
export class TextBody extends SceneNode implements BlockOwner {
  /** Set by `show`, before any block exists. */
  declare layout: RichLayout;
  box = new Rect();
  linkColor: Color = 0xffffff;
  revealedCount = 0;
  readonly #onLinkClick: (link: string) => void;
  readonly #blocks: TextBlock[] = [];
  readonly #links = new Map<Link, LinkNode>();
  #quads = new Map<RunFont, FontQuads>();
  #clock: EffectClock | undefined;
  #blendMode: BlendMode | undefined;

  constructor(onLinkClick: (link: string) => void) {
    super();
    this.#onLinkClick = onLinkClick;
  }

  get time(): number | undefined {
    return this.#clock?.time;
  }

  /** Shows a layout in a box. It does nothing if all is as before. */
  show(layout: RichLayout, box: Rect, linkColor: Color, blendMode: BlendMode): void {
    const isSameBox = (['x', 'y', 'width', 'height'] as const).every((key) => box[key] === this.box[key]);
    if (layout === this.layout && isSameBox && linkColor === this.linkColor && blendMode === this.#blendMode) return;
    if (layout !== this.layout) this.#takeLayout(layout);
    this.box = new Rect(box.x, box.y, box.width, box.height);
    this.linkColor = linkColor;
    this.#blendMode = blendMode;

    const parts = splitIntoBlocks(layout.lines);
    for (const spare of this.#blocks.splice(parts.length)) spare.removeFromParent();
    for (const [index, lines] of parts.entries()) {
      const block = (this.#blocks[index] ??= this.addChild(new TextBlock(this)));
      block.blendMode = blendMode;
      block.setLines(lines);
    }
    this.#placeLinks();
    this.#followReveal();
  }

  /** @param count A whole number of characters, or `Infinity`. */
  reveal(count: number): void {
    if (count === this.revealedCount) return;
    this.revealedCount = count;
    this.#followReveal();
  }

  /** Lets go of the glyph cache, and has the text drawn again. */
  dropGlyphs(): void {
    for (const quads of this.#quads.values()) quads.dropGlyphs();
    this.#invalidate();
  }

  isHighlighted(link: Link): boolean {
    return this.#links.get(link)?.isHighlighted ?? false;
  }

  passesOf(font: RunFont, sink: GlyphSink): readonly GlyphPass[] {
    return this.#quads.get(font)?.passesIn(sink) ?? [];
  }

  onEffectShown(): void {
    this.#clock?.keepRunning();
  }

  #takeLayout(layout: RichLayout): void {
    const before: RichLayout | undefined = this.layout;
    this.layout = layout;
    this.#quads = new Map(
      layout.fonts.map((font) => [font, new FontQuads(font, this, before !== undefined, this.#invalidate)]),
    );
    if (layout.flat === before?.flat) return;
    this.#clock?.remove();
    const hasEffects = layout.flat.runs.some(({ style }) => style.effects.length > 0);
    this.#clock = hasEffects ? this.addComponent(new EffectClock()) : undefined;
  }

  /** A link keeps its node, and so its focus and its press, when the same text is laid out again. */
  #placeLinks(): void {
    const places = placeLinks(this.layout.lines, this.box);
    for (const [link, node] of this.#links) {
      if (places.has(link)) continue;
      this.#links.delete(link);
      node.removeFromParent();
    }
    for (const [link, place] of places) {
      const node = this.#links.get(link) ?? this.addChild(new LinkNode(link, () => this.#onLinkClick(link.target)));
      this.#links.set(link, node);
      node.place(place);
    }
  }

  #followReveal(): void {
    for (const block of this.#blocks) block.followReveal();
    for (const node of this.#links.values()) node.visible = node.revealedAt <= this.revealedCount;
  }

  readonly #invalidate = (): void => {
    for (const block of this.#blocks) block.invalidate();
  };
}
