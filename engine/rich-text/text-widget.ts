import type { Color } from '../math/color.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { BitmapFont } from '../text/bitmap-font.js';
import {
  type FontLike,
  FullStyle,
  type TextAlign,
  type TextDirection,
  type TextOutline,
  type TextShadow,
  type TextStyle,
} from '../text/text-style.js';
import { ownThemeOf, type Theme, themeOf } from '../ui/base/theme.js';
import { headingSizeOf } from '../ui/base/theme-lengths.js';
import { Widget } from '../ui/layout/widget.js';
import type { WidgetHooks } from '../ui/layout/widget-hooks.js';

/** A widget with a label's style properties. Inside another widget, or under `setTheme`, their defaults are the theme's. */
export abstract class TextWidget extends Widget {
  /** @internal The style without its defaults. */
  _givenStyle: TextStyle;
  readonly #isHeading: boolean;
  #resolved: FullStyle;
  /** The theme that `#resolved` follows, if any. */
  #theme: Theme | undefined;

  /** @internal */
  constructor(hooks: WidgetHooks<TextWidget>, style: TextStyle, isHeading: boolean) {
    super(hooks);
    this.#isHeading = isHeading;
    this.#resolved = new FullStyle('RichText', style);
    this._givenStyle = style;
  }

  /** The font of unstyled text. Undefined follows the theme. */
  get font(): FontLike {
    return this._resolvedStyle.font;
  }
  set font(font: FontLike | undefined) {
    this.#restyle('font', font);
  }

  /** The em size of unstyled text, in units. Undefined follows the theme. */
  get fontSize(): number {
    const { fontSize, face } = this._resolvedStyle;
    return fontSize ?? face.size;
  }
  set fontSize(fontSize: number | undefined) {
    this.#restyle('fontSize', fontSize);
  }

  /** The colour of unstyled letters, as 0xrrggbb. Undefined follows the theme. */
  get color(): Color {
    return this._resolvedStyle.color;
  }
  set color(color: Color | undefined) {
    this.#restyle('color', color);
  }

  /** How the lines are aligned within the node's width. */
  get align(): TextAlign {
    return this._resolvedStyle.align;
  }
  set align(align: TextAlign) {
    this.#restyle('align', align);
  }

  /** The widest that a line may be, in units. A `width` that you set takes its place. */
  get wrapWidth(): number {
    return this._resolvedStyle.wrapWidth;
  }
  set wrapWidth(wrapWidth: number) {
    this.#restyle('wrapWidth', wrapWidth);
  }

  /** The most lines to show, or `Infinity`. */
  get maxLines(): number {
    return this._resolvedStyle.maxLines;
  }
  set maxLines(maxLines: number) {
    this.#restyle('maxLines', maxLines);
  }

  /** What ends the last line of a text that `maxLines` has cut off. `''` leaves that line as it wrapped. */
  get ellipsis(): string {
    return this._resolvedStyle.ellipsis;
  }
  set ellipsis(ellipsis: string) {
    this.#restyle('ellipsis', ellipsis);
  }

  /** The height of a line, as a multiple of the largest font size on it. */
  get lineHeight(): number {
    const { lineHeight, face } = this._resolvedStyle;
    return lineHeight ?? face.lineHeight / face.size;
  }
  set lineHeight(lineHeight: number) {
    this.#restyle('lineHeight', lineHeight);
  }

  /** Units added between characters. */
  get letterSpacing(): number {
    return this._resolvedStyle.letterSpacing;
  }
  set letterSpacing(letterSpacing: number) {
    this.#restyle('letterSpacing', letterSpacing);
  }

  /** The direction in which the paragraphs run. */
  get direction(): TextDirection {
    return this._resolvedStyle.direction;
  }
  set direction(direction: TextDirection) {
    this.#restyle('direction', direction);
  }

  /** The outline around letters that have none of their own. Assign a new object to change it. */
  get outline(): TextOutline | undefined {
    return this._resolvedStyle.outline;
  }
  set outline(outline: TextOutline | undefined) {
    this.#restyle('outline', outline);
  }

  /** The shadow behind all the letters. Assign a new object to change it. */
  get shadow(): TextShadow | undefined {
    return this._resolvedStyle.shadow;
  }
  set shadow(shadow: TextShadow | undefined) {
    this.#restyle('shadow', shadow);
  }

  /** @internal The style with its defaults filled in. It is the same object until the style or the theme changes. */
  get _resolvedStyle(): FullStyle {
    const theme = isThemed(this) ? themeOf(this) : undefined;
    if (theme !== this.#theme) this.#resolved = withTheme(this._givenStyle, theme, this.#isHeading);
    this.#theme = theme;
    return this.#resolved;
  }

  #restyle<Key extends keyof TextStyle>(key: Key, value: TextStyle[Key]): void {
    // An outline or a shadow may be the same object with other values.
    if (value === this._givenStyle[key] && key !== 'outline' && key !== 'shadow') return;
    const given = { ...this._givenStyle, [key]: value };
    this.#resolved = withTheme(given, this.#theme, this.#isHeading);
    this._givenStyle = given;
    this.layOut();
  }
}

function isThemed(node: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent)
    if (ownThemeOf(each) || (each !== node && each instanceof Widget)) return true;
  return false;
}

function withTheme(style: TextStyle, theme: Theme | undefined, isHeading: boolean): FullStyle {
  const themeSize = theme && (isHeading ? headingSizeOf(theme) : theme.fontSize);
  // A bitmap font that was given keeps its own size, as it does on a label.
  const { font = theme?.font, fontSize = style.font instanceof BitmapFont ? undefined : themeSize } = style;
  return new FullStyle('RichText', { ...style, font, fontSize, color: style.color ?? theme?.text });
}
