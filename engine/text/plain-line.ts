// The two halves of `TextLayout.set`, for one line that needs no shaping or wrapping. A counter measures its text when
// it is set and places the glyphs when it is drawn, and each half costs less than the whole.
import type { Glyph } from './face.js';
import { PLAIN_LIMIT } from './graphemes.js';
import { faceLineHeightOf, faceScaleOf, LINE_FEED, Line, type TextLayout, WRAP_EPSILON } from './text-layout.js';
import type { FullStyle } from './text-style.js';

/** Sets only the layout's `width` and `height`. Returns false if the text is not one plain line. */
export function measurePlainLine(layout: TextLayout, text: string, style: FullStyle): boolean {
  const { face, letterSpacing } = style;
  if (style.direction === 'rtl' || face.hasLigatures) return false;
  const { isKerned } = face;
  const faceScale = faceScaleOf(style, face);
  let pen = 0;
  for (let index = 0, last: Glyph | undefined; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const glyph = code < PLAIN_LIMIT && code !== LINE_FEED ? face.plainGlyph(code) : null;
    if (glyph === null) return false;
    if (last) pen += (isKerned ? face.kerning(last, glyph) * faceScale : 0) + letterSpacing;
    pen += glyph.advance * faceScale;
    last = glyph;
  }
  layout.width = pen > 0 ? pen : 0;
  layout.height = faceLineHeightOf(style, face) * faceScale;
  return pen <= style.wrapWidth + WRAP_EPSILON;
}

/** Sets what `TextQuads` reads of the layout, for a text that `measurePlainLine` has accepted. */
export function placePlainLine(layout: TextLayout, text: string, style: FullStyle): TextLayout {
  const { face, letterSpacing } = style;
  const { glyphs, pens } = layout;
  const { isKerned } = face;
  const { length } = text;
  const faceScale = faceScaleOf(style, face);
  let pen = 0;
  for (let index = 0; index < length; index++) {
    const glyph = face.plainGlyph(text.charCodeAt(index));
    // The style's face may have changed since the text was measured.
    if (glyph === null) return layout.set(text, style);
    if (index > 0) pen += (isKerned ? face.kerning(glyphs[index - 1], glyph) * faceScale : 0) + letterSpacing;
    pens[index] = pen;
    glyphs[index] = glyph;
    pen += glyph.advance * faceScale;
  }
  const line = (layout.lines[0] ??= new Line());
  if (layout.style !== style) layout.style = style;
  if (layout.face !== face) layout.face = face;
  layout.faceScale = faceScale;
  layout.lineCount = 1;
  layout.glyphCount = line.glyphEnd = length;
  layout.width = line.width = pen > 0 ? pen : 0;
  layout.height = layout.lineHeight = faceLineHeightOf(style, face) * faceScale;
  return layout;
}
