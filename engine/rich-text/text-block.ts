import { clamp } from '../math/scalar.js';
import { Drawing } from '../scene/drawing/drawing.js';
import { setLocalBounds } from '../scene/graph/node-access.js';
import { DrawableNode } from '../scene/nodes/sprite.js';
import type { GlyphPass } from '../text/glyph-pass.js';
import type { GlyphSink } from '../text/text-quads.js';
import { drawSegments } from './draw-segments.js';
import type { Link } from './flat-text.js';
import type { RichLine } from './rich-layout.js';
import type { RunFont } from './run-font.js';
import { segmentsOf, type TextState } from './segments.js';

/** A block ends with the line that brings it to this many glyphs. */
const BLOCK_GLYPHS = 600;

/** What a block needs of the text that it is a part of. */
export interface BlockOwner extends TextState {
  passesOf(font: RunFont, sink: GlyphSink): readonly GlyphPass[];
  /** Called before each frame in which an effect is in view. */
  onEffectShown(): void;
}

export function splitIntoBlocks(lines: readonly RichLine[]): RichLine[][] {
  const blocks: RichLine[][] = [];
  let count = BLOCK_GLYPHS;
  for (const line of lines) {
    if (count >= BLOCK_GLYPHS) {
      blocks.push([]);
      count = 0;
    }
    blocks[blocks.length - 1].push(line);
    count += line.pieces.length;
  }
  return blocks;
}

/** Draws some lines of a rich text. A long text has many blocks, so that each is culled and rebuilt on its own. */
export class TextBlock extends DrawableNode {
  readonly #owner: BlockOwner;
  readonly #drawing: Drawing;
  #lines: readonly RichLine[] = [];
  /** The block is empty up to the first of these revealed counts, and whole from the second. */
  #hiddenUpTo = 0;
  #wholeFrom = 0;
  /** The revealed count from which an effect shows. */
  #effectsFrom = Infinity;
  // What the drawing was last built for.
  #revealedCount = 0;
  #time: number | undefined;
  readonly #highlights = new Map<Link, boolean>();

  constructor(owner: BlockOwner) {
    super();
    this.#owner = owner;
    this.#drawing = new Drawing(
      this,
      (graphics) => drawSegments(graphics, segmentsOf(this.#lines, owner), (font) => owner.passesOf(font, graphics)),
      { snap: true, isStale: () => this.#isStale() },
    );
  }

  setLines(lines: readonly RichLine[]): void {
    const { box } = this.#owner;
    const { top } = lines[0];
    const { bottom } = lines[lines.length - 1];
    this.#lines = lines;
    this.#hiddenUpTo = this.#effectsFrom = Infinity;
    this.#wholeFrom = 0;
    this.#revealedCount = -1;
    this.#highlights.clear();
    for (const { run, revealedAt } of lines.flatMap(({ pieces }) => pieces)) {
      this.#hiddenUpTo = Math.min(this.#hiddenUpTo, revealedAt - 1);
      this.#wholeFrom = Math.max(this.#wholeFrom, revealedAt);
      if (run.style.effects.length > 0) this.#effectsFrom = Math.min(this.#effectsFrom, revealedAt);
      if (run.style.link) this.#highlights.set(run.style.link, false);
    }
    this.#hiddenUpTo = Math.min(this.#hiddenUpTo, this.#wholeFrom);
    setLocalBounds(this, { x: box.x, y: box.top - bottom, width: box.width, height: bottom - top });
    this.invalidate();
  }

  /** Rebuilds the block only if the owner's revealed count has changed within it. */
  followReveal(): void {
    const count = clamp(this.#owner.revealedCount, this.#hiddenUpTo, this.#wholeFrom);
    if (count !== this.#revealedCount) this.invalidate();
    this.#revealedCount = count;
  }

  invalidate(): void {
    this.#drawing.invalidate();
  }

  #isStale(): boolean {
    const owner = this.#owner;
    let isStale = false;
    if (owner.revealedCount >= this.#effectsFrom) {
      owner.onEffectShown();
      isStale = owner.time !== this.#time;
      this.#time = owner.time;
    }
    if (this.#highlights.size === 0) return isStale;
    for (const [link, wasHighlighted] of this.#highlights) {
      if (owner.isHighlighted(link) === wasHighlighted) continue;
      this.#highlights.set(link, !wasHighlighted);
      isStale = true;
    }
    return isStale;
  }
}
