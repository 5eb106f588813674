// The styles and pictures that a rich text's spans refer to by name.
import { checkKeys, describe } from '../checks/checks.js';
import { Texture } from '../gl/texture.js';
import { type TextureLike, TextureRegion } from '../gl/texture-region.js';
import { BUILT_IN_STYLES } from './built-in-styles.js';
import { RESERVED_TAGS } from './markup-tags.js';
import { checkStyleValues, SPAN_STYLE_KEYS, type SpanStyle } from './spans.js';

/** Styles by name. Each name is also a tag. */
export type NamedStyles = Readonly<Record<string, SpanStyle>>;

interface ImageLookup {
  has(name: string): boolean;
  get(name: string): TextureLike | undefined;
}

/** The pictures of a `RichText` by name: an object, an `Atlas` or a `Map`. */
export type NamedImages = Readonly<Record<string, TextureLike>> | ImageLookup;

export function checkStyles(styles: NamedStyles): NamedStyles {
  checkObject('RichText: styles', styles);
  for (const [name, style] of Object.entries(styles)) {
    if (RESERVED_TAGS.includes(name))
      throw new RangeError(`RichText: "${name}" is a tag of its own, so no style can have that name. Choose another.`);
    checkKeys(`RichText: the style "${name}"`, style, SPAN_STYLE_KEYS);
    checkStyleValues(`RichText: the style "${name}"`, style);
  }
  return styles;
}

export function checkObject<Value>(what: string, value: Value): Value {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new TypeError(`${what} must be an object, but got ${describe(value)}.`);
}

export function findStyle(styles: NamedStyles, name: string): SpanStyle {
  const found = [BUILT_IN_STYLES, styles].filter((each) => Object.hasOwn(each, name)).map((each) => each[name]);
  if (found.length > 0) return Object.assign({}, ...found);
  const names = Object.keys({ ...BUILT_IN_STYLES, ...styles }).join(', ');
  throw new RangeError(`RichText: there is no tag or style ${describe(name)}. Add it to styles, which has ${names}.`);
}

export function findImage(images: NamedImages, image: TextureLike | string): TextureLike {
  const found: unknown = typeof image === 'string' ? lookUp(images, image) : image;
  if (found instanceof Texture || found instanceof TextureRegion) return found;
  if (found === undefined) throw new RangeError(`RichText: there is no picture ${describe(image)}. Add it to images.`);
  throw new TypeError(`RichText: a picture must be a Texture or a TextureRegion, but got ${describe(found)}.`);
}

const isLookup = (images: NamedImages): images is ImageLookup => typeof images.get === 'function';

function lookUp(images: NamedImages, name: string): TextureLike | undefined {
  if (isLookup(images)) return images.has(name) ? images.get(name) : undefined;
  return Object.hasOwn(images, name) ? images[name] : undefined;
}
