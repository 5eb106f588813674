// What each tag means. A tag that is not listed here names a style, which only a node can look up.
import { checkChoice, checkFinite, checkNonNegative, checkPositive, describe } from '../checks/checks.js';
import type { Color } from '../math/color.js';
import type { Tag } from './markup-scanner.js';
import { checkStyleValues, type TextSpan } from './spans.js';

const COLORS: Readonly<Record<string, Color>> = {
  black: 0x000000,
  white: 0xffffff,
  gray: 0x808080,
  red: 0xff0000,
  orange: 0xffa500,
  gold: 0xffd700,
  yellow: 0xffff00,
  green: 0x00ff00,
  cyan: 0x00ffff,
  blue: 0x0000ff,
  purple: 0xa020f0,
  magenta: 0xff00ff,
  pink: 0xffc0cb,
};

/** The tags that stand for a character. */
export const ESCAPES: Readonly<Record<string, string>> = { lb: '[', rb: ']', br: '\n' };

interface TagRule {
  /** How the argument is written. A tag with an example needs an argument. */
  readonly example?: string;
  readonly attributes?: readonly string[];
  /** Whether the tag holds nothing, and so has no closing tag. */
  readonly isEmpty?: boolean;
  toSpan(argument: unknown, attributes: Tag['attributes']): TextSpan;
}

const RULES: Readonly<Record<string, TagRule>> = {
  color: { example: '#ffb454', toSpan: (color) => ({ color: toColor(color) }) },
  size: { example: '24', toSpan: (size) => ({ fontSize: toNumber(size) }) },
  weight: { example: '600', toSpan: (weight) => ({ weight: toNumber(weight) }) },
  font: { example: 'serif', toSpan: (font) => ({ font }) as TextSpan },
  outline: {
    example: '2',
    attributes: ['color'],
    toSpan: (width, attributes) => ({
      outline: { width: toNumber(width), color: toColor(attributes.get('color') ?? 0) },
    }),
  },
  url: { toSpan: (link = '') => ({ link: toText(link) }) },
  img: {
    example: 'coin',
    attributes: ['height', 'alt'],
    isEmpty: true,
    toSpan: (image, attributes) => ({
      image: toText(image),
      ...(attributes.has('height') && { height: checkPositive('height', toNumber(attributes.get('height'))) }),
      ...(attributes.has('alt') && { alt: toText(attributes.get('alt')) }),
    }),
  },
  pause: {
    example: '0.5',
    isEmpty: true,
    toSpan: (seconds) => ({ pause: checkNonNegative('the pause', toNumber(seconds)) }),
  },
};

/** The names that a style cannot have. The look of links is the style `url`. */
export const RESERVED_TAGS = /* @__PURE__ */ Object.keys({ ...RULES, ...ESCAPES }).filter((name) => name !== 'url');

const ruleOf = (name: string): TagRule | undefined => (Object.hasOwn(RULES, name) ? RULES[name] : undefined);

export const isEmptyTag = (name: string): boolean => ruleOf(name)?.isEmpty === true || Object.hasOwn(ESCAPES, name);

/** Returns the span that an opening tag begins. The caller adds the position to any error. */
export function spanOf({ name, argument, attributes }: Tag): TextSpan {
  const rule = ruleOf(name);
  if (!rule) {
    if (argument !== undefined)
      throw new TypeError(`[${name}] takes no value. The tags that do are ${Object.keys(RULES).join(', ')}.`);
    const params = [...attributes].map(([key, value]) => [key, checkFinite(key, toNumber(value))]);
    return params.length > 0 ? { style: name, params: Object.fromEntries(params) } : { style: name };
  }
  if (rule.example && argument === undefined)
    throw new TypeError(`[${name}] needs a value, as in [${name}=${rule.example}].`);
  if (!rule.attributes && attributes.size > 0) throw new TypeError(`[${name}] takes nothing after its value.`);
  for (const key of attributes.keys()) checkChoice(`an attribute of [${name}]`, key, rule.attributes ?? []);
  const span = rule.toSpan(argument, attributes);
  checkStyleValues(`[${name}]`, span);
  return span;
}

// These three leave a value of the wrong kind as it is, for the span's own check to name.
const toNumber = (value: unknown): number =>
  (typeof value === 'string' && /^-?(\d+(\.\d*)?|\.\d+)$/.test(value) ? Number(value) : value) as number;

const toText = (value: unknown): string => (typeof value === 'number' ? `${value}` : (value as string));

function toColor(value: unknown): Color {
  if (typeof value !== 'string') return value as Color;
  if (Object.hasOwn(COLORS, value)) return COLORS[value];
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(value)?.[1];
  if (digits) return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  throw new RangeError(
    `${describe(value)} is no colour. Write #rrggbb, #rgb or one of ${Object.keys(COLORS).join(', ')}.`,
  );
}
