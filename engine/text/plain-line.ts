// A counter's text is one line that needs no shaping or wrapping. Such a text is only measured when it is set, and
// `placePlainLine` places its glyphs when it is drawn, so it needs no layout.
import type { Size } from '../math/vector.js';
import type { Glyph } from './glyph.js';
import type { GlyphPass } from './glyph-pass.js';
import { isUnshaped, PLAIN_LIMIT } from './scripts.js';
import { WRAP_EPSILON } from './set-lines.js';
import { type Anchor, faceLineHeightOf, faceScaleOf, LINE_FEED, type TextLayout } from './text-layout.js';
import type { FullStyle } from './text-style.js';

export type TextBox = Anchor & Readonly<Size>;

/** Sets only the layout's `width` and `height`. Returns false if the text is not one plain line. */
export function measurePlainLine(layout: TextLayout, text: string, style: FullStyle): boolean {
  const { face, letterSpacing } = style;
  if (style.direction === 'rtl' || face.hasLigatures) return false;
  const { isKerned } = face;
  const faceScale = faceScaleOf(style, face);
  let pen = 0;
  let isChecked = false;
  for (let index = 0, last: Glyph | undefined; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === LINE_FEED || (code >= PLAIN_LIMIT && !(isChecked ||= isUnshaped(text)))) return false;
    const glyph = face.plainGlyph(code);
    if (glyph === null) return false;
    if (last !== undefined) pen += (isKerned ? face.kerning(last, glyph) * faceScale : 0) + letterSpacing;
    pen += glyph.advance * faceScale;
    last = glyph;
  }
  layout.width = pen > 0 ? pen : 0;
  layout.height = faceLineHeightOf(style, face) * faceScale;
  return pen <= style.wrapWidth + WRAP_EPSILON;
}

/** Gives a pass the glyphs of a text that `measurePlainLine` has accepted. `box` holds the size that it measured. */
export function placePlainLine(text: string, style: FullStyle, box: TextBox, pass: GlyphPass): void {
  const { face, letterSpacing } = style;
  const { isKerned } = face;
  const faceScale = faceScaleOf(style, face);
  const top = (1 - box.anchorY) * box.height;
  pass.startLine(-box.anchorX * box.width, top - 0.5 * box.height - face.baseline * faceScale);
  for (let index = 0, pen = 0, last: Glyph | undefined; index < text.length; index++) {
    const glyph = face.plainGlyph(text.charCodeAt(index)) as Glyph;
    if (last !== undefined) pen += (isKerned ? face.kerning(last, glyph) * faceScale : 0) + letterSpacing;
    pass.add(glyph, pen);
    pen += glyph.advance * faceScale;
    last = glyph;
  }
}
