export { markup, parseMarkup } from './markup.js';
export type { NamedImages } from './resources.js';
export { RichText, type RichTextOptions } from './rich-text.js';
export type { Markup, RichContent, SpanStyle, TextCharacter, TextEffect, TextSpan } from './spans.js';
export type { TypewriteOptions } from './typewriter.js';
