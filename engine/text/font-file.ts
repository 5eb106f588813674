/** The parts of a font of the fontkit library that measuring needs. Lengths are in the font's own units. */
export interface ParsedFont {
  readonly unitsPerEm: number;
  readonly ascent: number;
  readonly descent: number;
  readonly 'OS/2'?: {
    readonly typoAscender?: number;
    readonly typoDescender?: number;
    readonly fsSelection: { readonly useTypoMetrics: boolean };
  };
  readonly variationAxes: Readonly<Record<string, unknown>>;
  getVariation(settings: Record<string, number>): ParsedFont;
  hasGlyphForCodePoint(code: number): boolean;
  layout(text: string): { readonly advanceWidth: number };
}

/** A font with an axis of optical size has a variation for each size, so only the latest ones are kept. */
const MAX_VARIATIONS = 32;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/u;
/** A browser takes these from the system's colour font, even if a text font has them. */
const EMOJI = /\ufe0f/;

/** A web font's file, which measures as a browser's canvas does. */
export class FontFile {
  readonly #variations = new Map<number, ParsedFont>();

  /** @param weight The weight that the file was loaded as. A browser keeps a variable font at that weight. */
  constructor(
    private readonly font: ParsedFont,
    private readonly weight: number,
  ) {}

  /** Whether the font has a grapheme, as one character or as a letter and its accents. */
  has(grapheme: string): boolean {
    const hasAll = (text: string): boolean =>
      Array.from(text).every(
        (each) => this.font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0) || IGNORABLE.test(each),
      );
    return !EMOJI.test(grapheme) && [grapheme, grapheme.normalize(), grapheme.normalize('NFD')].some(hasAll);
  }

  /** Returns the advance width of a text that the font has, with its default kerning and ligatures. */
  widthOf(text: string, size: number): number {
    const font = this.#variationAt(size);
    const known = Array.from(text.normalize(), (each) =>
      font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0) ? each : each.normalize('NFD'),
    );
    return (font.layout(known.join('')).advanceWidth * size) / font.unitsPerEm;
  }

  /** Returns how far the baseline lies below the middle of a line. */
  baselineAt(size: number): number {
    const font = this.#variationAt(size);
    const table = font['OS/2']?.fsSelection.useTypoMetrics ? font['OS/2'] : undefined;
    const [ascent, descent] = [table?.typoAscender ?? font.ascent, table?.typoDescender ?? font.descent];
    return (((ascent + descent) / 2) * size) / font.unitsPerEm;
  }

  #variationAt(size: number): ParsedFont {
    const axes = this.font.variationAxes;
    if (!axes.wght && !axes.opsz) return this.font;
    const key = axes.opsz ? size : 0;
    let variation = this.#variations.get(key);
    if (variation) return variation;
    if (this.#variations.size >= MAX_VARIATIONS) this.#variations.clear();
    this.#variations.set(key, (variation = this.font.getVariation({ wght: this.weight, opsz: size })));
    return variation;
  }
}
