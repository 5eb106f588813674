import { checkBoolean, describe } from '../../checks/checks.js';
import { shadow } from '../../checks/shadow.js';
import type { Color } from '../../math/color.js';
import { Font } from '../../text/font.js';
import { linesOf } from '../../text/measure-text.js';
import {
  checkText,
  type FontLike,
  type FullStyle,
  resolveStyle,
  STYLE_KEYS,
  type TextAlign,
  type TextDirection,
  type TextOutline,
  type TextShadow,
  type TextStyle,
} from '../../text/text-style.js';
import { setChecksumValues } from '../graph/node-access.js';
import type { ChecksumValues } from '../graph/node-data.js';
import { applyOptions } from '../graph/node-options.js';
import { LabelContent } from './label-content.js';
import { LIMIT_KEYS, type LimitKey, redefinedLimitKeys, shadowLimit } from './line-limit.js';
import { DrawableNode, type QuadOptions } from './sprite.js';

/** A label's style, and starting values for its node. */
export interface LabelOptions extends TextStyle, Omit<QuadOptions, 'width' | 'height'> {}

/** Text in a scene. A label's size follows its text at once, with or without a screen. */
export class Label extends DrawableNode {
  /** @internal */
  readonly _content: LabelContent;
  /** False for a subclass that has not asked for a line limit in its options. */
  readonly #hasLineLimit: boolean;

  constructor(text: string | number = '', options: LabelOptions = {}) {
    super();
    setChecksumValues(this, Label.#checksumValues);
    if (typeof options !== 'object' || options === null)
      throw new TypeError(`Label: expected an object of options, but got ${describe(options)}.`);
    const ownKeys = new.target === Label ? [] : redefinedLimitKeys(this, Label);
    const style = ownKeys.length > 0 ? Object.create(options, blanksFor(ownKeys)) : options;
    this.#hasLineLimit = new.target === Label || LIMIT_KEYS.some((key) => style[key] !== undefined);
    this._content = new LabelContent(this._data, checkText('Label', text), resolveStyle('Label', style));
    const isNodeOption = (key: string): boolean =>
      !STYLE_KEYS.includes(key as keyof TextStyle) || ownKeys.includes(key);
    applyOptions(this, Object.fromEntries(Object.entries(options).filter(([key]) => isNodeOption(key))));
  }

  /** `\n` starts a new line. A number is written as `String` would write it. */
  get text(): string {
    return this._content.text;
  }
  set text(text: string | number) {
    const content = this._content;
    const checked = checkText('Label', text);
    if (checked !== content.text) content.set(checked, content.style);
  }

  /** Each line's text in reading order, without the spaces at which it was wrapped, and with any ellipsis. */
  get lines(): string[] {
    this._content.fontsChanged();
    return linesOf(this._content.layout);
  }

  /** The width of the widest line. It cannot be set. */
  override get width(): number {
    this._content.fontsChanged();
    return this._data.width;
  }
  override set width(_width: number) {
    throw new TypeError("Label: the text decides a label's width. Set wrapWidth or scaleX instead.");
  }

  /** The height of all the lines. Empty text has one line. It cannot be set. */
  override get height(): number {
    this._content.fontsChanged();
    return this._data.height;
  }
  override set height(_height: number) {
    throw new TypeError("Label: the text decides a label's height. Set fontSize, lineHeight or scaleY instead.");
  }

  /** A `Font`, a `BitmapFont` or the name of a family. */
  get font(): FontLike {
    return this.#style.font;
  }
  set font(font: FontLike) {
    this.#restyle('font', font);
  }

  /** The size of the em, in units. To animate the size, scale the node instead, which needs no new layout. */
  get fontSize(): number {
    return this.#style.fontSize ?? this.#style.face.size;
  }
  set fontSize(size: number) {
    this.#restyle('fontSize', size);
  }

  /** The colour of the letters, as 0xrrggbb. Unlike `tint`, it leaves the outline, the shadow, emoji and children alone. */
  get color(): Color {
    return this.#style.color;
  }
  set color(color: Color) {
    this.#restyle('color', color);
  }

  /** How shorter lines are aligned with the widest. The anchor places the text as a whole. */
  get align(): TextAlign {
    return this.#style.align;
  }
  set align(align: TextAlign) {
    this.#restyle('align', align);
  }

  /** The widest that a line may be, in units. `Infinity` wraps nothing. */
  get wrapWidth(): number {
    return this.#style.wrapWidth;
  }
  set wrapWidth(width: number) {
    this.#restyle('wrapWidth', width);
  }

  /** The most lines to show, or `Infinity`. A subclass can set it only if it gave the constructor this option or `ellipsis`. */
  get maxLines(): number {
    return this.#limit('maxLines');
  }
  set maxLines(count: number) {
    this.#setLimit('maxLines', count);
  }

  /** What ends the last line of a text that `maxLines` has cut off. `''` leaves that line as it wrapped. */
  get ellipsis(): string {
    return this.#limit('ellipsis');
  }
  set ellipsis(ellipsis: string) {
    this.#setLimit('ellipsis', ellipsis);
  }

  /** Whether `maxLines` has cut text off. */
  get isTruncated(): boolean {
    this._content.fontsChanged();
    return this._content.layout.isTruncated;
  }
  /** @internal */
  set isTruncated(value: boolean) {
    shadow(this, 'isTruncated', value);
  }

  /** The distance between lines, as a multiple of `fontSize`. */
  get lineHeight(): number {
    const { face } = this.#style;
    return this.#style.lineHeight ?? face.lineHeight / face.size;
  }
  set lineHeight(multiple: number) {
    this.#restyle('lineHeight', multiple);
  }

  /** Units added between characters. */
  get letterSpacing(): number {
    return this.#style.letterSpacing;
  }
  set letterSpacing(spacing: number) {
    this.#restyle('letterSpacing', spacing);
  }

  /** The direction in which the paragraphs run. */
  get direction(): TextDirection {
    return this.#style.direction;
  }
  set direction(direction: TextDirection) {
    this.#restyle('direction', direction);
  }

  /** The outline around the letters. Assign a new object to change it. */
  get outline(): TextOutline | undefined {
    return this.#style.outline;
  }
  set outline(outline: TextOutline | undefined) {
    this.#restyle('outline', outline);
  }

  /** The shadow behind the letters. Assign a new object to change it. */
  get shadow(): TextShadow | undefined {
    return this.#style.shadow;
  }
  set shadow(shadow: TextShadow | undefined) {
    this.#restyle('shadow', shadow);
  }

  /** @internal */
  override get _isResizable(): boolean {
    return false;
  }

  static #checksumValues(this: void, node: Label): ChecksumValues {
    const { color, fontSize, align, letterSpacing, lineHeight, direction, outline, shadow, typeface } = node.#style;
    const font = typeface instanceof Font ? [typeface.family, typeface.weight, typeface.italic] : [typeface.data.face];
    const effects = [
      outline?.width,
      outline?.color,
      shadow?.x,
      shadow?.y,
      shadow?.blur,
      shadow?.color,
      shadow?.opacity,
    ];
    return [color, fontSize, align, letterSpacing, lineHeight, direction, ...font, ...effects];
  }

  /** @internal */
  _alignToTexels(isOn: boolean): void {
    this._content.alignToTexels(isOn);
  }

  get #style(): FullStyle {
    return this._content.style;
  }

  /** A subclass that is older than the line limit expects undefined until it assigns a value of its own. */
  #limit<Key extends LimitKey>(key: Key): FullStyle[Key] {
    return (this.#hasLineLimit ? this.#style[key] : undefined) as FullStyle[Key];
  }

  #setLimit<Key extends LimitKey>(key: Key, value: TextStyle[Key]): void {
    if (this.#hasLineLimit) this.#restyle(key, value);
    else shadowLimit('Label', this, key, value);
  }

  #restyle<Key extends keyof TextStyle>(key: Key, value: TextStyle[Key]): void {
    const style: TextStyle = this.#style;
    if (value !== style[key]) this._content.set(this.text, resolveStyle('Label', { ...style, [key]: value }));
  }
}

/**
 * Starts each of a label's lines a whole number of texels from its left edge, so that centred lines share one grid. It
 * affects only a bitmap font with `nearest` pages.
 */
export function alignToTexels(label: Label, isOn = true): void {
  if (!(label instanceof Label)) throw new TypeError(`alignToTexels: expected a Label, but got ${describe(label)}.`);
  label._alignToTexels(checkBoolean('alignToTexels: the second argument', isOn));
}

const blanksFor = (keys: readonly string[]): PropertyDescriptorMap =>
  Object.fromEntries(keys.map((key) => [key, { value: undefined }]));
