import { describe } from '../checks/checks.js';
import { BitmapFont } from './bitmap-font.js';
import { Font } from './font.js';

const MAX_NAMED = 256;
const named = /* @__PURE__ */ new Map<string, Font>();

/** Checks a style's `font`, and turns a family's name into a `Font`. `call` names the caller in errors. */
export function resolveFont(call: string, font: Font | BitmapFont | string): Font | BitmapFont {
  if (typeof font === 'string') return fontNamed(font);
  if (font instanceof Font || font instanceof BitmapFont) return font;
  throw new TypeError(`${call}: font must be a Font, a BitmapFont or a family's name, but got ${describe(font)}.`);
}

function fontNamed(family: string): Font {
  let font = named.get(family);
  if (!font) {
    if (named.size >= MAX_NAMED) named.clear();
    named.set(family, (font = new Font(family)));
  }
  return font;
}
