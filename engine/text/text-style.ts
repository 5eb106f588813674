import {
  checkChoice,
  checkFinite,
  checkKeys,
  checkNonNegative,
  checkPositive,
  describe,
  throwInvalidNumber,
} from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import { BitmapFont } from './bitmap-font.js';
import type { Face } from './face.js';
import { Font } from './font.js';

/** A font, or the name of a family as `new Font` takes it. */
export type FontLike = Font | BitmapFont | string;

/** Where lines lie beside the widest. `start` is the left for English and the right for Arabic. */
export type TextAlign = 'start' | 'end' | 'left' | 'center' | 'right';

/** The way that a paragraph runs. `auto` goes by its first letter. */
export type TextDirection = 'auto' | 'ltr' | 'rtl';

/** A border around the letters. It does not count in the text's size. */
export interface TextOutline {
  /** How far it reaches beyond them, in units. */
  readonly width: number;
  /** Black by default. */
  readonly color?: Color;
}

/** A copy of the letters and their outline, behind them. It does not count in the text's size. */
export interface TextShadow {
  /** Units to the right and up. 0 by default. */
  readonly x?: number;
  readonly y?: number;
  /** As in CSS, in units. 0 by default. A bitmap font's shadow is always crisp. */
  readonly blur?: number;
  /** Black by default. */
  readonly color?: Color;
  /** From 0 to 1. 1 by default. */
  readonly opacity?: number;
}

/** How text is laid out and coloured. */
export interface TextStyle {
  /** `'system-ui, sans-serif'` by default. */
  font?: FontLike;
  /** The em, in units. By default 16, or a bitmap font's own size. */
  fontSize?: number;
  /** White by default. Emoji keep their own colours. */
  color?: Color;
  /** `start` by default. */
  align?: TextAlign;
  /** The widest that a line may be, in units. `Infinity` by default. */
  wrapWidth?: number;
  /** The distance between lines, as a multiple of `fontSize`. By default 1.25, or a bitmap font's own. */
  lineHeight?: number;
  /** Units added between characters. */
  letterSpacing?: number;
  /** `auto` by default. */
  direction?: TextDirection;
  outline?: TextOutline;
  shadow?: TextShadow;
}

export const STYLE_KEYS: readonly (keyof TextStyle)[] = [
  'font',
  'fontSize',
  'color',
  'align',
  'wrapWidth',
  'lineHeight',
  'letterSpacing',
  'direction',
  'outline',
  'shadow',
];

/** A style with its values checked and its defaults filled in. `call` names the caller in errors. */
export class FullStyle {
  readonly font: FontLike;
  /** `font` as an object. */
  readonly typeface: Font | BitmapFont;
  /** These two stay undefined unless given, so that they follow a change of font. */
  readonly fontSize: number | undefined;
  readonly lineHeight: number | undefined;
  readonly color: Color;
  readonly align: TextAlign;
  readonly wrapWidth: number = Infinity;
  readonly letterSpacing: number = 0;
  readonly direction: TextDirection;
  readonly outline: Required<TextOutline> | undefined;
  readonly shadow: Required<TextShadow> | undefined;

  #face: Face | undefined = undefined;

  constructor(call: string, style: TextStyle) {
    const { font = 'system-ui, sans-serif', fontSize, lineHeight, wrapWidth = Infinity, outline, shadow } = style;
    if (!(typeof font === 'string' || font instanceof Font || font instanceof BitmapFont))
      throw new TypeError(`${call}: font must be a Font, a BitmapFont or a family's name, but got ${describe(font)}.`);
    if (wrapWidth !== Infinity) checkNonNegative(`${call}: wrapWidth`, wrapWidth);
    this.font = font;
    this.typeface = typeof font === 'string' ? new Font(font) : font;
    this.fontSize = fontSize === undefined ? undefined : checkPositive(`${call}: fontSize`, fontSize);
    this.lineHeight = lineHeight === undefined ? undefined : checkPositive(`${call}: lineHeight`, lineHeight);
    this.color = checkColor(`${call}: color`, style.color ?? 0xffffff);
    this.align = checkChoice(`${call}: align`, style.align ?? 'start', ['start', 'end', 'left', 'center', 'right']);
    this.wrapWidth = wrapWidth;
    this.letterSpacing = checkFinite(`${call}: letterSpacing`, style.letterSpacing ?? 0);
    this.direction = checkChoice(`${call}: direction`, style.direction ?? 'auto', ['auto', 'ltr', 'rtl']);
    this.outline = outline === undefined ? undefined : checkOutline(`${call}: outline`, outline);
    this.shadow = shadow === undefined ? undefined : checkShadow(`${call}: shadow`, shadow);
  }

  get face(): Face {
    if (!this.#face || this.#face.isStale) this.#face = this.typeface._face(this.fontSize);
    return this.#face;
  }
}

const MAX_RECENT = 16;
const recent: FullStyle[] = [];

/** Texts of one style mostly get one object, and with it one set of coats, which keeps both in the processor's cache. */
export function resolveStyle(call: string, given: TextStyle): FullStyle {
  const style = new FullStyle(call, given);
  const known = recent.find((other) => STYLE_KEYS.every((key) => isSame(style[key], other[key], key === 'font')));
  if (!known && recent.unshift(style) > MAX_RECENT) recent.pop();
  return known ?? style;
}

function isSame(first: unknown, second: unknown, byIdentity: boolean): boolean {
  if (byIdentity || typeof first !== 'object') return first === second;
  return JSON.stringify(first) === JSON.stringify(second);
}

/** A number is written as `String` would write it. */
export function checkText(call: string, text: string | number): string {
  if (typeof text === 'string') return text;
  if (typeof text === 'number') return `${text}`;
  throw new TypeError(`${call}: the text must be a string or a number, but got ${describe(text)}.`);
}

function checkOutline(what: string, outline: TextOutline): Required<TextOutline> {
  checkKeys(what, outline, ['width', 'color']);
  return Object.freeze({
    width: checkNonNegative(`${what}.width`, outline.width),
    color: checkColor(`${what}.color`, outline.color ?? 0),
  });
}

function checkShadow(what: string, shadow: TextShadow): Required<TextShadow> {
  checkKeys(what, shadow, ['x', 'y', 'blur', 'color', 'opacity']);
  const { x = 0, y = 0, blur = 0, color = 0, opacity = 1 } = shadow;
  if (!(opacity >= 0 && opacity <= 1)) throwInvalidNumber(`${what}.opacity`, 'a number from 0 to 1', opacity);
  return Object.freeze({
    x: checkFinite(`${what}.x`, x),
    y: checkFinite(`${what}.y`, y),
    blur: checkNonNegative(`${what}.blur`, blur),
    color: checkColor(`${what}.color`, color),
    opacity,
  });
}
