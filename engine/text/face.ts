import { Glyph } from './glyph.js';
import type { GlyphPass } from './glyph-pass.js';
import { INVISIBLE } from './scripts.js';
import type { MeasurementSink } from './text-observers.js';
import type { FullStyle } from './text-style.js';

const TAB_SPACES = 4;
/** A face finds the Latin, Greek and Cyrillic glyphs, which lie below this code, by index. */
const INDEXED_CODES = 0x500;
/** Kerning is kept for alphabets and their punctuation, which lie below this code. */
const COLUMN_CODES = 0x2070;
const MAX_COLUMNS = 256;
const GLYPH_BYTES = 128;
const ENTRY_BYTES = 32;

/** A font's glyphs and metrics, at one size. */
export abstract class Face {
  /** False if no pair of plain glyphs has any kerning. */
  isKerned = true;
  /** True for a bitmap font with `nearest` pages, whose lines can all start on its own grid of texels. */
  isPixelArt = false;
  readonly #plain: (Glyph | null | undefined)[] = [];
  /** By code for a single UTF-16 unit, and otherwise by text. */
  readonly #others = new Map<number | string, Glyph | null>();
  #columnCount = 1;
  #rareKernings: Map<number, number> | undefined = undefined;

  /**
   * @param lineHeight The distance between lines, unless a style gives another.
   * @param baseline How far below the middle of a line its baseline lies.
   * @param hasLigatures Whether even Latin letters are shaped together.
   */
  constructor(
    readonly size: number,
    readonly lineHeight: number,
    readonly baseline: number,
    readonly hasLigatures: boolean,
  ) {}

  /** Whether a newer face has replaced this face. */
  abstract get isStale(): boolean;

  /** Whether a grapheme is shaped together with its neighbours. */
  abstract joins(grapheme: string): boolean;

  /** Splits a grapheme or a joined word into the texts of its glyphs. */
  abstract split(text: string): Iterable<string>;

  /** Only a distance-field face has this method. It returns a style's passes, back to front, which suit every scale. */
  scaleFreePasses?(style: FullStyle): readonly GlyphPass[];

  /** Reports the platform measurements that the glyphs from `start` up to `end` depend on. A bitmap font has none. */
  reportMeasurements(_glyphs: readonly Glyph[], _start: number, _end: number, _sink: MeasurementSink): void {}

  protected abstract createGlyph(text: string): Glyph;

  protected abstract findKerning(first: Glyph, second: Glyph): number;

  /** Returns the glyph for one UTF-16 unit, or null for an invisible character. */
  plainGlyph(code: number): Glyph | null {
    const known = code < this.#plain.length ? this.#plain[code] : undefined;
    return known === undefined ? this.#slowPlainGlyph(code) : known;
  }

  glyph(text: string): Glyph | null {
    return text.length === 1 ? this.plainGlyph(text.charCodeAt(0)) : this.#otherGlyph(text);
  }

  kerning(first: Glyph, second: Glyph): number {
    const { kernings } = first;
    const known = second.column < kernings.length ? kernings[second.column] : Number.NaN;
    // The unary plus tells V8 that a number comes back, so that it does not box `known`.
    return Number.isNaN(known) ? +this.#slowKerning(first, second) : known;
  }

  /** Called with about how many bytes the face's tables have just grown by. */
  protected onGrown(_bytes: number): void {}

  #slowKerning(first: Glyph, second: Glyph): number {
    const { code } = second;
    if (code < 0 || first.code < 0 || code === 9 || first.code === 9) return 0;
    if (code >= COLUMN_CODES || first.code >= COLUMN_CODES) return this.findKerning(first, second);
    if (second.column === 0 && this.#columnCount < MAX_COLUMNS) second.column = this.#columnCount++;
    if (second.column === 0) return this.#rareKerning(first, second);
    const kerning = this.findKerning(first, second);
    const missing = this.#columnCount - first.kernings.length;
    if (second.column >= first.kernings.length) {
      first.kernings = first.kernings.concat(new Array(missing).fill(Number.NaN));
      this.onGrown(8 * missing);
    }
    return (first.kernings[second.column] = kerning);
  }

  /** Returns the kerning before a glyph that came too late to get a column. */
  #rareKerning(first: Glyph, second: Glyph): number {
    const key = first.code * COLUMN_CODES + second.code;
    let kerning = (this.#rareKernings ??= new Map<number, number>()).get(key);
    if (kerning === undefined) {
      this.#rareKernings.set(key, (kerning = this.findKerning(first, second)));
      this.onGrown(ENTRY_BYTES);
    }
    return kerning;
  }

  #otherGlyph(key: number | string): Glyph | null {
    let glyph = this.#others.get(key);
    if (glyph === undefined)
      this.#others.set(key, (glyph = this.#create(typeof key === 'string' ? key : String.fromCharCode(key))));
    return glyph;
  }

  #slowPlainGlyph(code: number): Glyph | null {
    if (code >= INDEXED_CODES) return this.#otherGlyph(code);
    this.onGrown(4 * Math.max(0, code + 1 - this.#plain.length));
    while (this.#plain.length <= code) this.#plain.push(undefined);
    return (this.#plain[code] = this.#create(String.fromCharCode(code)));
  }

  #create(text: string): Glyph | null {
    this.onGrown(GLYPH_BYTES + 2 * text.length);
    if (text === '\t') return new Glyph(text, TAB_SPACES * (this.plainGlyph(32)?.advance ?? 0));
    return INVISIBLE.test(text) ? null : this.createGlyph(text);
  }
}
