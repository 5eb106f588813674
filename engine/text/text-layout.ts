import type { Face } from './face.js';
import type { Glyph } from './glyph.js';
import { isUnshaped, PLAIN_LIMIT } from './scripts.js';
import { type LineSetter, setLines, WRAP_EPSILON } from './set-lines.js';
import { type Paragraph, spellEllipsis } from './shaping.js';
import type { MeasurementSink } from './text-observers.js';
import type { FullStyle, TextAlign } from './text-style.js';

export const LINE_FEED = 10;

/** Layout units per unit of the style's face. */
export const faceScaleOf = (style: FullStyle, face: Face): number => (style.fontSize ?? face.size) / face.size;

/** The style's line height, in units of its face. */
export const faceLineHeightOf = (style: FullStyle, face: Face): number =>
  style.lineHeight ? style.lineHeight * face.size : face.lineHeight;

/** Rounds a line's indent down to whole texels if the face is pixel art. */
export const snapIndent = (indent: number, face: Face, faceScale: number): number =>
  face.isPixelArt ? Math.floor(indent / faceScale + 1e-6) * faceScale : indent;

/** The point of the text that lies at the origin, as fractions of the text's size from its bottom left. */
export interface Anchor {
  readonly anchorX: number;
  readonly anchorY: number;
}

/** One line of a layout. */
class Line {
  /** The line's text is `source` from `start` up to `end`. */
  source = '';
  start = 0;
  end = 0;
  /** The index after the line's last glyph. */
  glyphEnd = 0;
  width = 0.5;
  /** The fraction of the spare width that lies to the left of the line. */
  alignment = 0.5;
}

/**
 * Glyphs positioned on lines. The arrays are reused, so only their first `glyphCount` and `lineCount` items are valid.
 */
export class TextLayout implements LineSetter {
  readonly glyphs: Glyph[] = [];
  /** The pen position of each glyph, from the left of its line. */
  readonly pens: number[] = [0.5];
  readonly lines: Line[] = [];
  glyphCount = 0;
  lineCount = 0;
  width = 0.5;
  height = 0.5;
  lineHeight = 0.5;
  /** Layout units per unit of the face. The scale differs from 1 for a bitmap font, and at extreme sizes. */
  faceScale = 0.5;
  face: Face;
  /** Whether the text needed neither shaping nor wrapping. */
  isPlain = true;
  /** Whether `maxLines` has cut text off, and the ellipsis that then ends the last line. */
  isTruncated = false;
  ellipsis = '';
  /** The width of the line that was last placed. It is a field because a returned fraction would be boxed. */
  #placedWidth = 0.5;
  #paragraph: Paragraph | undefined = undefined;
  /** Whether the paragraph at hand needs no shaping. The tries at each of its lines then share their glyphs and pens. */
  #isUnshaped = false;
  /** Where the last try started in its paragraph, and how many glyphs the tries from there have placed. */
  #placedStart = 0;
  #placedCount = 0;
  /** Defined only during `set`. */
  #sink: MeasurementSink | undefined = undefined;

  constructor(public style: FullStyle) {
    this.face = style.face;
  }

  /**
   * Lays out text, with no garbage if it needs neither shaping nor wrapping. `sink` gets the measurements that were used.
   */
  set(text: string, style = this.style, sink?: MeasurementSink): this {
    const { face } = style;
    this.#sink = sink;
    this.face = face;
    this.style = style;
    this.faceScale = faceScaleOf(style, face);
    this.lineHeight = faceLineHeightOf(style, face) * this.faceScale;
    this.glyphCount = this.lineCount = this.width = 0;
    this.isTruncated = false;
    this.ellipsis = '';
    this.isPlain = this.#setPlain(text);
    if (!this.isPlain) this.#setParagraphs(text);
    this.height = this.lineCount * this.lineHeight;
    this.#sink = undefined;
    return this;
  }

  /**
   * The fast path, which returns false for text that needs shaping, wrapping or cutting. It positions glyphs in the
   * same loop, because calling `#place` is slower.
   */
  #setPlain(text: string): boolean {
    const { face, faceScale, glyphs, pens } = this;
    const { direction, letterSpacing, wrapWidth, maxLines } = this.style;
    if (direction === 'rtl' || face.hasLigatures) return false;
    const { length } = text;
    const { isKerned } = face;
    let isChecked = false;
    for (let index = 0, count = 0; index <= length; index++) {
      const start = index;
      let pen = 0;
      for (; index < length; index++) {
        const code = text.charCodeAt(index);
        if (code === LINE_FEED) break;
        const glyph = code < PLAIN_LIMIT || (isChecked ||= isUnshaped(text)) ? face.plainGlyph(code) : null;
        if (glyph === null) return false;
        if (index > start) pen += (isKerned ? face.kerning(glyphs[count - 1], glyph) * faceScale : 0) + letterSpacing;
        pens[count] = pen;
        glyphs[count++] = glyph;
        pen += glyph.advance * faceScale;
      }
      if (this.#sink) face.reportMeasurements(glyphs, this.glyphCount, count, this.#sink);
      if (pen > wrapWidth + WRAP_EPSILON || this.lineCount === maxLines) return false;
      this.glyphCount = count;
      this.#placedWidth = pen > 0 ? pen : 0;
      this.#addLine(text, start, index, false);
    }
    return true;
  }

  #setParagraphs(whole: string): void {
    this.glyphCount = this.lineCount = this.width = this.#placedCount = 0;
    this.isTruncated = setLines(whole, this.style, this);
    this.#paragraph = undefined;
  }

  /** The index of the first glyph of the current line. */
  get #lineStart(): number {
    return this.lineCount === 0 ? 0 : this.lines[this.lineCount - 1].glyphEnd;
  }

  tryLine(paragraph: Paragraph, start: number, end: number, ellipsis: string): number {
    const { face, glyphs } = this;
    const first = this.#lineStart;
    if (paragraph !== this.#paragraph) this.#isUnshaped = paragraph.isUnshapedIn(face);
    if (start !== this.#placedStart || ellipsis !== '') this.#placedCount = 0;
    this.#paragraph = paragraph;
    this.#placedStart = start;
    const placed = first + this.#placedCount;
    let count = placed;
    if (this.#isUnshaped && ellipsis === '') {
      const { text } = paragraph;
      for (let index = start + this.#placedCount; index < end; index++)
        glyphs[count++] = face.plainGlyph(text.charCodeAt(index)) as Glyph;
      this.#placedCount = count - first;
      count = first + end - start;
    } else {
      for (const unit of paragraph.shape(() => this, start, end, ellipsis)) {
        for (const text of face.split(unit.text)) {
          const glyph = face.glyph(text);
          if (glyph) glyphs[count++] = glyph;
        }
      }
    }
    this.glyphCount = count;
    this.#place(first, placed);
    return this.#placedWidth;
  }

  endLine({ text, isRightToLeft }: Paragraph, start: number, end: number, ellipsis: string): void {
    this.ellipsis = spellEllipsis(ellipsis, this.face);
    this.#addLine(text, start, end, isRightToLeft);
  }

  /** Places the glyphs of the current line, which begins at `first`. Those before `placed` have their pens already. */
  #place(first: number, placed: number): void {
    const { face, faceScale, glyphs, glyphCount, pens } = this;
    const { letterSpacing } = this.style;
    const from = Math.min(placed, glyphCount);
    let pen = from > first ? pens[from - 1] + glyphs[from - 1].advance * faceScale : 0;
    for (let index = from; index < glyphCount; index++) {
      if (index > first) pen += face.kerning(glyphs[index - 1], glyphs[index]) * faceScale + letterSpacing;
      pens[index] = pen;
      pen += glyphs[index].advance * faceScale;
    }
    this.#placedWidth = Math.max(pen, 0);
    if (this.#sink) face.reportMeasurements(glyphs, Math.max(first, from - 1), glyphCount, this.#sink);
  }

  #addLine(source: string, start: number, end: number, isRightToLeft: boolean): void {
    if (this.lineCount === this.lines.length) this.lines.push(new Line());
    const line = this.lines[this.lineCount++];
    this.#placedCount = 0;
    line.source = source;
    line.start = start;
    line.end = end;
    line.glyphEnd = this.glyphCount;
    line.width = this.#placedWidth;
    line.alignment = alignmentOf(this.style.align, isRightToLeft);
    if (line.width > this.width) this.width = line.width;
  }
}

/** The fraction of the spare width that lies to the left of a line. */
export function alignmentOf(align: TextAlign, isRightToLeft: boolean): number {
  if (align === 'center') return 0.5;
  return align === 'right' || align === (isRightToLeft ? 'start' : 'end') ? 1 : 0;
}
