// Rich text as plain data. Markup is parsed into these spans, and a program can also write them itself.
import { checkBoolean, checkFunction, checkKeys, checkPositive, throwInvalidNumber } from '../checks/checks.js';
import type { TextureLike } from '../gl/texture-region.js';
import { type Color, checkColor } from '../math/color.js';
import { resolveFont } from '../text/resolve-font.js';
import { checkOutline, type FontLike, type TextOutline } from '../text/text-style.js';

/** One character, as an effect sees it. The object is reused, so do not keep it. */
export interface TextCharacter {
  /** The character's place in the span that has the effect, from 0. */
  readonly index: number;
  /** Seconds of the node's time since the text was set. */
  readonly time: number;
  /** The character's em size, in units. */
  readonly fontSize: number;
  /** The numbers in the tag, such as `amp` in `[wave amp=4]`. */
  readonly params: Readonly<Record<string, number | undefined>>;
  /** How far the character is drawn to the right of its place, in units. */
  x: number;
  /** How far the character is drawn above its place, in units. */
  y: number;
  /** The colour of the letter. Pictures and emoji keep their own. */
  color: Color;
  /** The character's opacity, from 0 to 1. */
  opacity: number;
}

/** Changes how one character is drawn. It runs during drawing, any number of times, so it must change nothing else. */
export type TextEffect = (character: TextCharacter) => void;

/** How a part of a rich text looks. What is left out comes from the text around it. */
export interface SpanStyle {
  /** The colour of the letters, as 0xrrggbb. */
  readonly color?: Color;
  /** True stands for a `weight` of 700, and false for 400. */
  readonly bold?: boolean;
  /** From 1 to 1000. Only a system or web font has weights and italics. */
  readonly weight?: number;
  /** Whether the letters are italic. */
  readonly italic?: boolean;
  /** The em size, in units. */
  readonly fontSize?: number;
  /** A `Font`, a `BitmapFont` or the name of a family. */
  readonly font?: FontLike;
  /** Whether a line is drawn under the letters. */
  readonly underline?: boolean;
  /** Whether a line is drawn through the letters. */
  readonly strike?: boolean;
  /** The outline around the letters. A `width` of 0 takes the outline off. */
  readonly outline?: TextOutline;
  /** Runs after the effects of the spans around this one. */
  readonly effect?: TextEffect;
  /** How a link looks while it is under the mouse, pressed or focused. By default it is lighter. */
  readonly hover?: { readonly color?: Color; readonly underline?: boolean };
}

/** A part of a rich text: a text in a style, a link, a picture or a pause. */
export interface TextSpan extends SpanStyle {
  /** What the span holds. A string is always plain text. */
  readonly text?: RichContent;
  /** The name of one of the node's `styles`, or of a built-in one such as `wave`. The span's own properties win over it. */
  readonly style?: string;
  /** Numbers for the effect of the span or of its style. */
  readonly params?: Readonly<Record<string, number>>;
  /** Makes the span a link, and is what `onLinkClick` gets. `''` stands for the span's own text. */
  readonly link?: string;
  /** A picture that stands on the baseline, or its name in the node's `images`. It comes before any `text`. */
  readonly image?: TextureLike | string;
  /** The picture's height in units. By default it reaches the top of the line, up to one em. */
  readonly height?: number;
  /** What stands for the picture in the plain text. It is the picture's name by default. */
  readonly alt?: string;
  /** Keeps the span's direction from reordering the text around it, as for a player's name. Markup's values have it. */
  readonly isolate?: boolean;
  /** Seconds that the typewriter waits before the span. */
  readonly pause?: number;
}

/** Parsed markup, from `markup` or `parseMarkup`. */
export class Markup {
  readonly #source: string | undefined;

  /** @internal */
  constructor(
    /** The parsed parts, in order. */
    readonly spans: readonly RichContent[],
    source?: string,
  ) {
    this.#source = source;
  }

  /** @internal The BBCode, unless values were put into it. */
  get _bbCode(): string | undefined {
    return this.#source;
  }
}

/** What a `RichText` shows. A string or a number is plain text, whatever brackets it holds. */
export type RichContent = string | number | Markup | TextSpan | readonly RichContent[];

/** Words the place in the markup that a span came from, for an error that only a node can find. */
export const spanOrigins = /* @__PURE__ */ new WeakMap<TextSpan, () => string>();

const CHECKS: { readonly [Key in keyof SpanStyle]-?: (what: string, value: NonNullable<SpanStyle[Key]>) => unknown } = {
  color: checkColor,
  bold: checkBoolean,
  weight: (what, weight) =>
    (Number.isFinite(weight) && weight >= 1 && weight <= 1000) ||
    throwInvalidNumber(what, 'a number from 1 to 1000', weight),
  italic: checkBoolean,
  fontSize: checkPositive,
  font: resolveFont,
  underline: checkBoolean,
  strike: checkBoolean,
  outline: checkOutline,
  effect: checkFunction,
  hover(what, hover) {
    checkKeys(what, hover, ['color', 'underline']);
    checkStyleValues(what, hover);
  },
};

export const SPAN_STYLE_KEYS = /* @__PURE__ */ Object.keys(CHECKS) as (keyof SpanStyle)[];

export function checkStyleValues(what: string, style: SpanStyle): void {
  for (const key of SPAN_STYLE_KEYS) if (style[key] !== undefined) CHECKS[key](`${what}: ${key}`, style[key] as never);
}
