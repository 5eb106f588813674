import type { Face } from '../text/face.js';
import { Font } from '../text/font.js';
import type { Glyph } from '../text/glyph.js';
import { resolveFont } from '../text/resolve-font.js';
import { faceLineHeightOf, faceScaleOf } from '../text/text-layout.js';
import { type FontLike, FullStyle } from '../text/text-style.js';
import type { RunStyle } from './flat-text.js';

/** A font at one size and with one outline. Runs that differ only in colour, lines or effects share one. */
export class RunFont {
  readonly face: Face;
  /** Layout units per unit of the face. */
  readonly scale: number;
  readonly fontSize: number;
  /** How far a line in this font reaches above and below its baseline, in units. */
  readonly above: number;
  readonly below: number;
  /** The glyphs that the text shows in this font. Their number limits the size that they are painted at. */
  readonly glyphs = new Set<Glyph>();

  constructor(readonly style: FullStyle) {
    const { face } = style;
    this.face = face;
    this.scale = faceScaleOf(style, face);
    this.fontSize = face.size * this.scale;
    this.above = (faceLineHeightOf(style, face) / 2 + face.baseline) * this.scale;
    this.below = faceLineHeightOf(style, face) * this.scale - this.above;
  }
}

/** The fonts of one layout. */
export class RunFonts {
  readonly all: RunFont[] = [];
  readonly #byFont = new Map<FontLike, Map<string, RunFont>>();

  constructor(private readonly base: FullStyle) {}

  find(style: RunStyle): RunFont {
    const { base } = this;
    const { font = base.font, fontSize = base.fontSize, outline = base.outline, weight, italic } = style;
    const sizes = this.#byFont.get(font) ?? new Map<string, RunFont>();
    const key = `${fontSize} ${weight} ${italic} ${outline?.width} ${outline?.color}`;
    const known = sizes.get(key);
    if (known) return known;
    const { lineHeight, shadow } = base;
    const created = new RunFont(
      new FullStyle('RichText', { font: variantOf(font, style), fontSize, lineHeight, outline, shadow }),
    );
    this.#byFont.set(font, sizes.set(key, created));
    this.all.push(created);
    return created;
  }
}

/** A font that is made of images has only one weight and slant. */
function variantOf(given: FontLike, { weight, italic }: RunStyle): FontLike {
  const font = resolveFont('RichText', given);
  if (!(font instanceof Font) || (weight === undefined && italic === undefined)) return font;
  const { family, ligatures } = font;
  return new Font(family, { weight: weight ?? font.weight, italic: italic ?? font.italic, ligatures });
}
