import {
  checkChoice,
  checkFinite,
  checkInteger,
  checkKeys,
  checkNonNegative,
  checkPositive,
  describe,
  throwInvalidNumber,
} from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import type { BitmapFont } from './bitmap-font.js';
import type { Face } from './face.js';
import type { Font } from './font.js';
import { resolveFont } from './resolve-font.js';
import { LINE_END } from './set-lines.js';
import { ELLIPSIS } from './shaping.js';

/** A font, or the name of a family as `new Font` takes it. */
export type FontLike = Font | BitmapFont | string;

/** How lines are aligned within the text's width. `start` is the left for English and the right for Arabic. */
export type TextAlign = 'start' | 'end' | 'left' | 'center' | 'right';

/** The direction of a paragraph. `auto` follows the paragraph's first letter. */
export type TextDirection = 'auto' | 'ltr' | 'rtl';

/** A border around the letters. The outline does not count towards the text's size. */
export interface TextOutline {
  /** How far the outline reaches beyond the letters, in units. */
  readonly width: number;
  /** The outline's colour. The default is black. */
  readonly color?: Color;
}

/** A copy of the letters and their outline, drawn behind them. The shadow does not count towards the text's size. */
export interface TextShadow {
  /** The offset to the right, in units. The default is 0. */
  readonly x?: number;
  /** The offset upwards, in units. The default is 0. */
  readonly y?: number;
  /** The blur radius in units, as in CSS. The default is 0. A plain bitmap font's shadow is never blurred. */
  readonly blur?: number;
  /** The shadow's colour. The default is black. */
  readonly color?: Color;
  /** The shadow's opacity, from 0 to 1. The default is 1. */
  readonly opacity?: number;
}

/** How text is laid out and coloured. */
export interface TextStyle {
  /** The font. The default is `'system-ui, sans-serif'`. */
  font?: FontLike;
  /** The em size in units. The default is 16, or a bitmap font's own size. */
  fontSize?: number;
  /** The colour of the letters. The default is white. Emoji keep their own colours. */
  color?: Color;
  /** The alignment of the lines. The default is `start`. */
  align?: TextAlign;
  /** The maximum width of a line, in units. The default is `Infinity`. */
  wrapWidth?: number;
  /** The most lines to show. The rest of the text is cut off. The default is `Infinity`. */
  maxLines?: number;
  /** What ends the last line of a text that was cut off. The default is `'…'`, and `''` leaves the line as it wrapped. */
  ellipsis?: string;
  /**
   * The distance between lines, as a multiple of `fontSize`. The default is 1.25, or a bitmap font's own line height.
   */
  lineHeight?: number;
  /** Extra space between characters, in units. The default is 0. */
  letterSpacing?: number;
  /** The direction of each paragraph. The default is `auto`. */
  direction?: TextDirection;
  /** An outline around the letters. There is none by default. */
  outline?: TextOutline;
  /** A shadow behind the letters. There is none by default. */
  shadow?: TextShadow;
}

export const STYLE_KEYS: readonly (keyof TextStyle)[] = [
  'font',
  'fontSize',
  'color',
  'align',
  'wrapWidth',
  'maxLines',
  'ellipsis',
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
  /** `fontSize` and `lineHeight` stay undefined unless given, so that their defaults follow a change of font. */
  readonly fontSize: number | undefined;
  readonly lineHeight: number | undefined;
  readonly color: Color;
  readonly align: TextAlign;
  readonly wrapWidth: number = Infinity;
  readonly maxLines: number = Infinity;
  readonly ellipsis: string;
  readonly letterSpacing: number = 0;
  readonly direction: TextDirection;
  readonly outline: Required<TextOutline> | undefined;
  readonly shadow: Required<TextShadow> | undefined;

  #face: Face | undefined = undefined;

  constructor(call: string, style: TextStyle) {
    const { font = 'system-ui, sans-serif', fontSize, lineHeight, wrapWidth = Infinity, outline, shadow } = style;
    const { maxLines = Infinity, ellipsis = ELLIPSIS } = style;
    this.typeface = resolveFont(call, font);
    if (wrapWidth !== Infinity) checkNonNegative(`${call}: wrapWidth`, wrapWidth);
    this.font = font;
    this.fontSize = fontSize === undefined ? undefined : checkPositive(`${call}: fontSize`, fontSize);
    this.lineHeight = lineHeight === undefined ? undefined : checkPositive(`${call}: lineHeight`, lineHeight);
    this.color = checkColor(`${call}: color`, style.color ?? 0xffffff);
    this.align = checkChoice(`${call}: align`, style.align ?? 'start', ['start', 'end', 'left', 'center', 'right']);
    this.wrapWidth = wrapWidth;
    this.maxLines = maxLines === Infinity ? maxLines : checkInteger(`${call}: maxLines`, maxLines, 1);
    this.ellipsis = ellipsis === ELLIPSIS ? ellipsis : checkEllipsis(`${call}: ellipsis`, ellipsis);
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

/**
 * Validates a style, and reuses a recent equal one. Texts that share a style then share its object and its glyph
 * passes, which keeps both in the processor's cache.
 */
export function resolveStyle(call: string, given: TextStyle): FullStyle {
  const style = new FullStyle(call, given);
  const known = recent.find((other) => isSameStyle(style, other));
  if (!known && recent.unshift(style) > MAX_RECENT) recent.pop();
  return known ?? style;
}

const isSameStyle = (first: FullStyle, second: FullStyle): boolean =>
  first.color === second.color &&
  first.fontSize === second.fontSize &&
  first.font === second.font &&
  first.align === second.align &&
  first.wrapWidth === second.wrapWidth &&
  first.maxLines === second.maxLines &&
  first.ellipsis === second.ellipsis &&
  first.lineHeight === second.lineHeight &&
  first.letterSpacing === second.letterSpacing &&
  first.direction === second.direction &&
  first.outline?.width === second.outline?.width &&
  first.outline?.color === second.outline?.color &&
  isSameShadow(first.shadow, second.shadow);

const isSameShadow = (first: TextShadow | undefined, second: TextShadow | undefined): boolean =>
  first?.x === second?.x &&
  first?.y === second?.y &&
  first?.blur === second?.blur &&
  first?.color === second?.color &&
  first?.opacity === second?.opacity;

/** Validates a text. A number is converted as by `String`. */
export function checkText(call: string, text: string | number): string {
  if (typeof text === 'string') return text;
  if (typeof text === 'number') return `${text}`;
  throw new TypeError(`${call}: the text must be a string or a number, but got ${describe(text)}.`);
}

function checkEllipsis(what: string, ellipsis: string): string {
  if (typeof ellipsis === 'string' && !LINE_END.test(ellipsis)) return ellipsis;
  throw new TypeError(`${what} must be a string of one line, or '' for none, but got ${describe(ellipsis)}.`);
}

export function checkOutline(what: string, outline: TextOutline): Required<TextOutline> {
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
