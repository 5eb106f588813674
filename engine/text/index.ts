export { BitmapFont } from './bitmap-font.js';
export { DistanceFieldFont, type DistanceFieldFontOptions } from './distance-field-font.js';
export { type DrawTextOptions, drawText } from './draw-text.js';
export { Font, type FontOptions } from './font.js';
export { splitGraphemes } from './graphemes.js';
export { measureText, type TextSize } from './measure-text.js';
export { refreshFonts } from './platform-metrics.js';
export type { FontLike, TextAlign, TextDirection, TextOutline, TextShadow, TextStyle } from './text-style.js';
