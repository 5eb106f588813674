import type { TextureRegion } from '../gl/texture-region.js';
import { PLAIN_LIMIT } from './graphemes.js';
import type { MeasurementSink } from './text-observers.js';

/** A glyph's image, and its box relative to the pen position on the baseline, with y up. */
export class GlyphImage {
  left = 0.5;
  bottom = 0.5;
  width = 0.5;
  height = 0.5;
  /** Whether the image has its own colours, as an emoji does. */
  isColored = false;

  constructor(readonly region: TextureRegion) {}
}

/** The unit that layout positions: a character, or a whole word of a joining script. */
export class Glyph {
  advance = 0.5;
  /** The glyph's code point, or -1 if it has several. */
  readonly code: number;
  readonly isBlank: boolean;
  /** The image, for a bitmap font. Other fonts have an image for each scale, in the glyph cache. */
  image: GlyphImage | undefined = undefined;
  /** Cached kerning between this glyph and the next, by the next code point. ASCII entries are NaN until needed. */
  asciiKernings: Float64Array | undefined = undefined;
  otherKernings: Map<number, number> | undefined = undefined;

  constructor(
    readonly text: string,
    advance: number,
  ) {
    const code = text.codePointAt(0) ?? 0;
    this.code = text.length === (code > 0xffff ? 2 : 1) ? code : -1;
    this.isBlank = text.trim() === '';
    this.advance = advance;
  }
}

/** Matches invisible characters: controls, joiners, direction marks and soft hyphens. */
const INVISIBLE = /^[\p{Cc}\p{DI}]+$/u;
const TAB_SPACES = 4;

/** A font's glyphs and metrics, at one size. */
export abstract class Face {
  /** False if no pair has any kerning. */
  isKerned = true;
  readonly #plain: (Glyph | null | undefined)[] = [];
  readonly #others = new Map<string, Glyph | null>();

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

  /** Reports the platform measurements that the glyphs from `start` up to `end` depend on. A bitmap font has none. */
  reportMeasurements(_glyphs: readonly Glyph[], _start: number, _end: number, _sink: MeasurementSink): void {}

  protected abstract createGlyph(text: string): Glyph;

  protected abstract findKerning(first: Glyph, second: Glyph): number;

  /** Returns the glyph for a code below `PLAIN_LIMIT`, or null for an invisible character. */
  plainGlyph(code: number): Glyph | null {
    const known = this.#plain[code];
    return known === undefined ? (this.#plain[code] = this.#create(String.fromCharCode(code))) : known;
  }

  glyph(text: string): Glyph | null {
    if (text.length === 1 && text.charCodeAt(0) < PLAIN_LIMIT) return this.plainGlyph(text.charCodeAt(0));
    if (!this.#others.has(text)) this.#others.set(text, this.#create(text));
    return this.#others.get(text) ?? null;
  }

  kerning(first: Glyph, second: Glyph): number {
    const { code } = second;
    const known = code >>> 7 === 0 && first.asciiKernings ? first.asciiKernings[code] : Number.NaN;
    return Number.isNaN(known) ? this.#slowKerning(first, second) : known;
  }

  #slowKerning(first: Glyph, second: Glyph): number {
    const { code } = second;
    if (code < 0 || first.code < 0 || code === 9 || first.code === 9) return 0;
    const kerning = first.otherKernings?.get(code) ?? this.findKerning(first, second);
    if (code < 128) (first.asciiKernings ??= new Float64Array(128).fill(Number.NaN))[code] = kerning;
    else if (kerning !== 0) (first.otherKernings ??= new Map()).set(code, kerning);
    return kerning;
  }

  #create(text: string): Glyph | null {
    if (text === '\t') return new Glyph(text, TAB_SPACES * (this.plainGlyph(32)?.advance ?? 0));
    return INVISIBLE.test(text) ? null : this.createGlyph(text);
  }
}
