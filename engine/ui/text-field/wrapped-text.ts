import { clamp } from '../../math/scalar.js';
import { measureText } from '../../text/measure-text.js';
import { versions } from '../../text/platform-metrics.js';
import type { Theme } from '../base/theme.js';
import { isRightToLeft, type ShownLine } from './caret-geometry.js';

/** Names a line by its paragraph, and its row within that paragraph. */
export interface LinePlace {
  readonly paragraph: number;
  readonly row: number;
}

/** A line of wrapped text. `text` includes the spaces at which the line was wrapped. */
export interface WrappedLine extends ShownLine {
  /** The offset of the line's start in the whole text. */
  readonly start: number;
  /** Whether the paragraph goes on in the next line. */
  readonly isWrapped: boolean;
}

export const compareLines = (first: LinePlace, second: LinePlace): number =>
  first.paragraph - second.paragraph || first.row - second.row;

/** A text of up to this many UTF-16 units is wrapped whole, so that its line count is exact. */
const SHORT_TEXT = 4096;

/** A text broken into lines. Each paragraph is wrapped when it is first needed, so a long text costs little more than a short one. */
export class WrappedText {
  #text = '';
  #paragraphs = [''];
  /** The offset of each paragraph in the text. */
  #starts = [0];
  /** For each paragraph that has been wrapped, the offset of each row in it. */
  #rows: (number[] | undefined)[] = [undefined];
  #style: Partial<Pick<Theme, 'font' | 'fontSize'>> = {};
  #width = 1;
  #fontsVersion = -1;

  /** The paragraphs before and after a change keep their rows. */
  setText(text: string): void {
    if (text === this.#text) return;
    const [old, now] = [this.#paragraphs, text.split('\n')];
    const most = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === now[head]) head++;
    while (head + tail < most && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
    const changed = new Array<undefined>(now.length - head - tail).fill(undefined);
    this.#rows = this.#rows.slice(0, head).concat(changed, this.#rows.slice(old.length - tail));
    let next = 0;
    this.#starts = now.map(({ length }) => (next += length + 1) - length - 1);
    this.#paragraphs = now;
    this.#text = text;
  }

  setStyle({ font, fontSize }: Theme, width: number): void {
    const isSame = font === this.#style.font && fontSize === this.#style.fontSize && width === this.#width;
    if (isSame && this.#fontsVersion === versions.fonts) return;
    this.#style = { font, fontSize };
    this.#width = width;
    this.#fontsVersion = versions.fonts;
    this.#rows.fill(undefined);
  }

  get last(): LinePlace {
    return this.clamp({ paragraph: Infinity, row: Infinity });
  }

  /** The nearest line that the text has. */
  clamp(place: LinePlace): LinePlace {
    const paragraph = clamp(place.paragraph, 0, this.#paragraphs.length - 1);
    return { paragraph, row: clamp(place.row, 0, this.#rowsOf(paragraph).length - 1) };
  }

  lineAt({ paragraph, row }: LinePlace): WrappedLine {
    const [whole, rows] = [this.#paragraphs[paragraph], this.#rowsOf(paragraph)];
    return {
      text: whole.slice(rows[row], rows[row + 1]),
      start: this.#starts[paragraph] + rows[row],
      isWrapped: row + 1 < rows.length,
      style: this.#style,
      right: isRightToLeft(whole) ? this.#width : undefined,
    };
  }

  /** The line of a caret position. A position at a wrap belongs to the later line, unless `prefersEnd`. */
  placeOf(offset: number, prefersEnd = false): LinePlace {
    const paragraph = this.#starts.findLastIndex((start) => start <= offset);
    const within = offset - this.#starts[paragraph];
    const row = this.#rowsOf(paragraph).findLastIndex((start) => (prefersEnd ? start < within : start <= within));
    return { paragraph, row: Math.max(0, row) };
  }

  /** The line that lies a number of lines below another, or above it. Undefined past either end of the text. */
  step({ paragraph, row }: LinePlace, count: number): LinePlace | undefined {
    for (row += count; row < 0; row += this.#rowsOf(paragraph).length) if (--paragraph < 0) return undefined;
    while (row >= this.#rowsOf(paragraph).length) {
      row -= this.#rowsOf(paragraph).length;
      if (++paragraph === this.#paragraphs.length) return undefined;
    }
    return { paragraph, row };
  }

  /** How many lines lie above a line. In a long text, the paragraphs that were never wrapped are estimated. */
  countAbove({ paragraph, row }: LinePlace): number {
    let count = row;
    for (let index = 0; index < paragraph; index++) count += this.#countOf(index);
    return count;
  }

  /** The opposite of `countAbove`. The result may need `clamp`. */
  placeBelow(count: number): LinePlace {
    let [paragraph, row] = [0, count];
    while (paragraph + 1 < this.#paragraphs.length && row >= this.#countOf(paragraph))
      row -= this.#countOf(paragraph++);
    return { paragraph, row };
  }

  /** The estimate takes a character to be half an em wide. */
  #countOf(paragraph: number): number {
    const rows = this.#text.length <= SHORT_TEXT ? this.#rowsOf(paragraph) : this.#rows[paragraph];
    if (rows) return rows.length;
    return (
      1 + Math.floor(this.#paragraphs[paragraph].length * Math.min(1, (this.#style.fontSize ?? 0) / 2 / this.#width))
    );
  }

  #rowsOf(paragraph: number): number[] {
    return (this.#rows[paragraph] ??= this.#wrap(this.#paragraphs[paragraph]));
  }

  /** The measured lines lack the spaces at their ends, so each is looked up after the one before it. */
  #wrap(paragraph: string): number[] {
    let end = 0;
    return measureText(paragraph, { ...this.#style, wrapWidth: this.#width }).lines.map((line, row) => {
      const start = row === 0 ? 0 : paragraph.indexOf(line, end);
      end = start + line.length;
      return start;
    });
  }
}
