import { describe } from '../checks/checks.js';
import { BitmapFont } from './bitmap-font.js';
import { Font } from './font.js';

/** Checks a style's `font`, and turns a family's name into a `Font`. `call` names the caller in errors. */
export function resolveFont(call: string, font: Font | BitmapFont | string): Font | BitmapFont {
  if (typeof font === 'string') return new Font(font);
  if (font instanceof Font || font instanceof BitmapFont) return font;
  throw new TypeError(`${call}: font must be a Font, a BitmapFont or a family's name, but got ${describe(font)}.`);
}
