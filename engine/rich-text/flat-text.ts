import { checkBoolean, checkFinite, checkKeys, checkNonNegative, checkPositive, describe } from '../checks/checks.js';
import type { TextureLike } from '../gl/texture-region.js';
import { splitGraphemes } from '../text/graphemes.js';
import { checkString } from '../ui/base/node-utils.js';
import { paramNamesOf } from './built-in-styles.js';
import { checkObject, findImage, findStyle, type NamedImages, type NamedStyles } from './resources.js';
import {
  checkStyleValues,
  Markup,
  type RichContent,
  SPAN_STYLE_KEYS,
  type SpanStyle,
  spanOrigins,
  type TextEffect,
  type TextSpan,
} from './spans.js';

/** Unicode's stand-in for an object in text. The rules for line breaks and direction know it. */
const IMAGE_CHARACTER = '\ufffc';
const MAX_DEPTH = 200;
const SPAN_KEYS = [...SPAN_STYLE_KEYS, 'text', 'style', 'params', 'link', 'image', 'height', 'alt', 'isolate', 'pause'];

export interface Link {
  target: string;
  /** The link's plain text. */
  name: string;
}

interface AppliedEffect {
  readonly effect: TextEffect;
  readonly params: Readonly<Record<string, number>>;
  /** Where the effect's span starts in the text. */
  readonly start: number;
}

/** A span's style together with all that it inherits. A link with no `color` has the theme's accent colour. */
export interface RunStyle extends Omit<SpanStyle, 'bold' | 'effect'> {
  readonly link?: Link;
  readonly isIsolated?: boolean;
  /** Outermost first. */
  readonly effects: readonly AppliedEffect[];
}

/** A stretch of one style, or one picture. It ends where the next run starts. */
export interface Run {
  readonly start: number;
  readonly style: RunStyle;
  readonly image?: { readonly texture: TextureLike; readonly height: number | undefined };
}

/** A tree of spans as one string and a list of runs. The constructor checks the spans, and keeps none of them. */
export class FlatText {
  /** The text to lay out, with one stand-in character for each picture. */
  text = '';
  /** The text to read out, with each picture's `alt`. */
  plainText = '';
  /** The last run is empty, and has no style. */
  readonly runs: Run[] = [];
  readonly characters: string[];
  /** For each index of the text, and for its end, how many characters start before it. */
  readonly charactersBefore: Uint32Array;
  /** The typewriter's pauses in seconds, by the number of characters before each. */
  readonly pauses = new Map<number, number>();
  readonly #pauses: [index: number, seconds: number][] = [];
  #link: Link | undefined;

  constructor(
    readonly content: RichContent,
    readonly styles: NamedStyles,
    readonly images: NamedImages,
  ) {
    const root = { effects: [] };
    this.#add(content, root, 0);
    this.runs.push({ start: this.text.length, style: root });
    this.characters = splitGraphemes(this.text);
    this.charactersBefore = new Uint32Array(this.text.length + 1);
    let start = 1;
    for (const [index, { length }] of this.characters.entries())
      this.charactersBefore.fill(index + 1, start, (start += length));
    for (const [index, seconds] of this.#pauses) {
      const count = this.charactersBefore[index];
      this.pauses.set(count, (this.pauses.get(count) ?? 0) + seconds);
    }
  }

  #add(content: RichContent, style: RunStyle, depth: number): void {
    if (depth > MAX_DEPTH) throw new RangeError('RichText: the spans are nested too deeply, or one holds itself.');
    if (typeof content === 'string' || typeof content === 'number') this.#append({ style }, `${content}`);
    else if (content instanceof Markup) this.#add(content.spans, style, depth);
    else if (Array.isArray(content)) for (const item of content) this.#add(item, style, depth + 1);
    else if (typeof content === 'object' && content !== null) this.#addSpan(content as TextSpan, style, depth + 1);
    else throw new TypeError(`RichText: expected a string, markup, a span or a list, but got ${describe(content)}.`);
  }

  #append({ style, image }: Omit<Run, 'start'>, text: string, plainText = text): void {
    if (text === '') return;
    const last = this.runs.at(-1);
    if (image || last?.image || last?.style !== style) this.runs.push({ start: this.text.length, style, image });
    this.text += text;
    this.plainText += plainText;
    if (this.#link) this.#link.name += plainText;
  }

  #addSpan(span: TextSpan, outer: RunStyle, depth: number): void {
    const style = withOrigin(span, () => this.#open(span, outer));
    if (span.text !== undefined) this.#add(span.text, style, depth);
    if (span.link === undefined || !this.#link) return;
    this.#link.target ||= this.#link.name;
    this.#link = undefined;
  }

  /** Adds what comes before a span's text, and returns the style of that text. */
  #open(span: TextSpan, outer: RunStyle): RunStyle {
    checkKeys('RichText', span, SPAN_KEYS);
    checkStyleValues('RichText', span);
    let style = checkBoolean('RichText: isolate', span.isolate ?? false) ? { ...outer, isIsolated: true } : outer;
    if (span.link !== undefined) {
      if (outer.link) throw new RangeError('RichText: a link cannot hold another link.');
      this.#link = { target: checkString('RichText: link', span.link), name: '' };
      style = this.#merge({ ...style, color: undefined, link: this.#link }, findStyle(this.styles, 'url'));
    }
    const named = span.style === undefined ? undefined : findStyle(this.styles, span.style);
    if (span.params && !span.effect && !named?.effect)
      throw new RangeError(
        `RichText: only a style with an effect takes params, such as "${Object.keys(span.params)[0]}".`,
      );
    if (named) style = this.#merge(style, named, span.params);
    style = this.#merge(style, span, span.params);

    const { pause, image, height, alt = typeof image === 'string' ? image : '' } = span;
    if (pause !== undefined) this.#pauses.push([this.text.length, checkNonNegative('RichText: pause', pause)]);
    if (height !== undefined) checkPositive('RichText: height', height);
    if (image === undefined) return style;
    const texture = findImage(this.images, image);
    this.#append({ style, image: { texture, height } }, IMAGE_CHARACTER, checkString('RichText: alt', alt));
    return style;
  }

  #merge(outer: RunStyle, own: SpanStyle, params: AppliedEffect['params'] = {}): RunStyle {
    const keys = SPAN_STYLE_KEYS.filter((key) => own[key] !== undefined);
    if (keys.length === 0) return outer;
    const { bold, effect, ...given }: SpanStyle = Object.fromEntries(keys.map((key) => [key, own[key]]));
    const weight = given.weight ?? (bold === undefined ? outer.weight : bold ? 700 : 400);
    if (!effect) return { ...outer, ...given, weight };
    const applied = { effect, params: checkParams(effect, params), start: this.text.length };
    return { ...outer, ...given, weight, effects: [...outer.effects, applied] };
  }
}

function checkParams(effect: TextEffect, params: AppliedEffect['params']): AppliedEffect['params'] {
  const names = paramNamesOf(effect);
  if (names) checkKeys('RichText', params, names);
  for (const [key, value] of Object.entries(checkObject('RichText: params', params)))
    checkFinite(`RichText: ${key}`, value);
  return { ...params };
}

/** Adds a span's place in its markup to an error. The place is worded only then, because that reads all the markup. */
function withOrigin<Result>(span: TextSpan, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const place = spanOrigins.get(span)?.();
    if (place && error instanceof Error) error.message = error.message.replace('RichText', () => `RichText: ${place}`);
    throw error;
  }
}
