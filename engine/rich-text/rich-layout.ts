import type { BidiLevels } from '../text/bidi.js';
import type { Face } from '../text/face.js';
import type { Glyph } from '../text/glyph.js';
import { type LineSetter, setLines } from '../text/set-lines.js';
import { type Paragraph, spellEllipsis, type Unit } from '../text/shaping.js';
import { alignmentOf } from '../text/text-layout.js';
import type { MeasurementSink } from '../text/text-observers.js';
import type { FullStyle } from '../text/text-style.js';
import type { FlatText, Run } from './flat-text.js';
import { levelsWithIsolates } from './isolates.js';
import { withJoiners } from './joining.js';
import { type RunFont, RunFonts } from './run-font.js';

/** A run with its font. */
export interface SetRun extends Run {
  readonly font: RunFont;
  readonly face: Face;
}

/** A glyph or a picture on a line. */
export interface Piece {
  readonly run: SetRun;
  /** Undefined for a picture. */
  readonly glyph: Glyph | undefined;
  /** The distance from the left of the line, and the room that the piece takes, in units. */
  readonly pen: number;
  readonly width: number;
  /** The index of the piece's first character. */
  readonly character: number;
  /** How many characters must be revealed for the piece to show. A joined word waits for its last. */
  readonly revealedAt: number;
}

export interface RichLine {
  /** In reading order, with any ellipsis. */
  readonly text: string;
  /** From left to right. */
  readonly pieces: readonly Piece[];
  readonly width: number;
  /** The fraction of the spare width that lies to the left of the line. */
  readonly alignment: number;
  /** The font of the line's last character. */
  readonly font: RunFont;
  /** Distances down from the top of the text, in units. */
  readonly top: number;
  readonly baseline: number;
  readonly bottom: number;
}

/** The height that a run's picture is drawn at. By default it never makes its line taller. */
export const imageHeightOf = ({ image, font }: SetRun): number =>
  image?.height ?? Math.max(0, Math.min(font.fontSize, font.above));

/** Runs of text and pictures, positioned on lines. */
export class RichLayout implements LineSetter {
  readonly lines: RichLine[] = [];
  readonly fonts: readonly RunFont[];
  readonly isTruncated: boolean;
  /** How many characters are left after any cut. */
  readonly characterCount: number;
  width = 0;
  height = 0;
  readonly #runs: readonly SetRun[];
  readonly #sink: MeasurementSink | undefined;
  /** The line that was last tried. */
  #pieces: Piece[] = [];
  #triedWidth = 0;
  /** Where the last line ends in the text. */
  #end = 0;

  /** @param sink Gets the measurements that were used. */
  constructor(
    readonly flat: FlatText,
    readonly style: FullStyle,
    sink: MeasurementSink | undefined,
  ) {
    const fonts = new RunFonts(style);
    this.#sink = sink;
    this.#runs = flat.runs.map((run) => {
      const font = fonts.find(run.style);
      return { start: run.start, style: run.style, image: run.image, font, face: font.face };
    });
    this.fonts = fonts.all;
    // Each face has measured its baseline, whether or not it shows a glyph.
    if (sink) for (const { face } of fonts.all) face.reportMeasurements([], 0, 0, sink);
    this.isTruncated = setLines(flat.text, style, this);
    this.characterCount = this.isTruncated ? flat.charactersBefore[this.#end] : flat.characters.length;
  }

  findLevels(paragraph: string, offset: number): BidiLevels | undefined {
    const isIsolated = (index: number): boolean => this.#runAt(offset + index).style.isIsolated === true;
    return levelsWithIsolates(paragraph, this.style.direction, isIsolated);
  }

  tryLine(paragraph: Paragraph, start: number, end: number, ellipsis: string): number {
    const { charactersBefore, characters } = this.flat;
    const line = [charactersBefore[paragraph.offset + start], charactersBefore[paragraph.offset + end]] as const;
    this.#pieces = [];
    this.#triedWidth = 0;
    for (const unit of paragraph.shape(this.#runAt, start, end, ellipsis)) {
      const { face, image } = unit.run;
      const range = [charactersBefore[unit.start], charactersBefore[unit.end]] as const;
      const isEllipsis = unit.start === unit.end;
      if (image && !isEllipsis) {
        this.#place(unit, undefined, (imageHeightOf(unit.run) * image.texture.width) / (image.texture.height || 1));
        continue;
      }
      const mayJoin = unit.level % 2 === 1 && !isEllipsis && face.joins(unit.text);
      for (const text of face.split(mayJoin ? withJoiners(unit.text, characters, range, line) : unit.text)) {
        const glyph = face.glyph(text);
        if (glyph) this.#place(unit, glyph, glyph.advance * unit.run.font.scale);
      }
    }
    return Math.max(this.#triedWidth, 0);
  }

  endLine({ text, offset, isRightToLeft }: Paragraph, start: number, end: number, ellipsis: string): void {
    const pieces = this.#pieces;
    const lastRun = this.#runAt(offset + Math.max(start, end - 1));
    let { above, below } = lastRun.font;
    for (const { run, glyph } of pieces) {
      above = Math.max(above, run.font.above, glyph ? 0 : imageHeightOf(run));
      below = Math.max(below, run.font.below);
      if (glyph) run.font.glyphs.add(glyph);
    }
    const top = this.height;
    const width = Math.max(this.#triedWidth, 0);
    this.width = Math.max(this.width, width);
    this.height += above + below;
    this.#end = offset + end;
    this.lines.push({
      text: text.slice(start, end) + spellEllipsis(ellipsis, lastRun.face),
      pieces,
      width,
      alignment: alignmentOf(this.style.align, isRightToLeft),
      font: lastRun.font,
      top,
      baseline: top + above,
      bottom: this.height,
    });
  }

  /** Adds a piece to the line that is being tried. Glyphs of one face and size are kerned, whatever their colours. */
  #place({ run, start, end }: Unit<SetRun>, glyph: Glyph | undefined, width: number): void {
    const { face, scale } = run.font;
    const last = this.#pieces.at(-1);
    const before = last?.run.face === face && last.run.font.scale === scale ? last.glyph : undefined;
    const kerning = before && glyph ? face.kerning(before, glyph) * scale : 0;
    const pen = last ? this.#triedWidth + (kerning + this.style.letterSpacing) : 0;
    const { charactersBefore } = this.flat;
    this.#pieces.push({
      run,
      glyph,
      pen,
      width,
      character: charactersBefore[start],
      revealedAt: charactersBefore[end],
    });
    this.#triedWidth = pen + width;
    if (this.#sink && glyph) face.reportMeasurements(before ? [before, glyph] : [glyph], 0, before ? 2 : 1, this.#sink);
  }

  readonly #runAt = (index: number): SetRun => {
    const runs = this.#runs;
    let low = 0;
    for (let high = runs.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (runs[middle].start <= index) low = middle;
      else high = middle - 1;
    }
    return runs[low];
  };
}
