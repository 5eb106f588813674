import type { Size } from '../../math/vector.js';
import { FormatError } from '../common/format-error.js';
import { describeBinary } from '../common/sniff.js';
import { decodeLossy } from '../common/text.js';

/** An SVG image, whose size is the same on every platform. */
export interface Svg extends Size {
  /** The markup to give a browser. The XML declaration is removed, because it could name another encoding. */
  readonly text: string;
}

/** Pixels per unit. */
type Units = Readonly<Record<string, number>>;

const ABSOLUTE_UNITS: Units = { '': 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };
/** Relative units assume a font size of 16 pixels, which is a browser's default. */
const OTHER_UNITS: Units = { em: 16, rem: 16, ex: 8, ch: 8, q: 96 / 101.6 };
/** CSS gives this size to an image that has none. */
const DEFAULT_SIZE = [300, 150];

/** Matches a comment, a processing instruction, a declaration or a start tag, and captures a start tag's name. */
const MARKUP = /<!--.*?(?:-->|$)|<\?[^>]*|<!(?:[^>"'[]+|"[^"]*"|'[^']*')*|<([\w.:-]+)(?:[^>"']+|"[^"]*"|'[^']*')*>?/gs;

/** Returns undefined unless the file's root element is `svg`. Throws a `FormatError` if the file is truncated. */
export function readSvg(bytes: Uint8Array, address: string): Svg | undefined {
  const text = describeBinary(bytes) ? '' : decodeLossy(bytes).replace(/^\s*<\?xml\s[^>]*>/, '');
  const root = /^\s*</.test(text) ? findRoot(text) : undefined;
  if (!root || !/(^|:)svg$/.test(root[1])) return undefined;
  const [tag, name] = root;
  if (!tag.endsWith('/>') && !text.includes(`</${name}`, root.index))
    throw new FormatError(address, `The SVG is cut off after ${bytes.length} bytes.`);
  const stated = statedSizeOf(tag);
  if (stated) return { ...stated, text };

  const [width, height] = ['width', 'height'].map((side, index) =>
    Math.max(1, Math.round(lengthOf(tag, side, { ...ABSOLUTE_UNITS, ...OTHER_UNITS }) || DEFAULT_SIZE[index])),
  );
  // Browsers disagree on the size of an SVG that states none, so the size is written into the markup.
  const attributes = tag.slice(name.length + 1).replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '');
  const sized = `<${name} width="${width}" height="${height}"${attributes}`;
  return { width, height, text: text.slice(0, root.index) + sized + text.slice(root.index + tag.length) };
}

/** Reads the size from a start tag's `width` and `height` in absolute units. The `viewBox` supplies a missing side. */
export function statedSizeOf(tag: string): Size | undefined {
  const [width, height] = ['width', 'height'].map((side) => lengthOf(tag, side, ABSOLUTE_UNITS, /^([\d.]+)([a-z]*)$/));
  const [, , boxWidth, boxHeight] = attributeOf(tag, 'viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const scale = width / boxWidth || height / boxHeight || 1;
  const size = { width: Math.round(width || boxWidth * scale), height: Math.round(height || boxHeight * scale) };
  return size.width > 0 && size.height > 0 ? size : undefined;
}

function findRoot(text: string): RegExpExecArray | undefined {
  for (const match of text.matchAll(MARKUP)) if (match[1]) return match;
  return undefined;
}

/** Reads a length in pixels. Returns NaN if the attribute is absent or its unit is not in `units`. */
function lengthOf(tag: string, name: string, units: Units, syntax = /^\+?([\d.]+(?:e[-+]?\d+)?)([a-z]*)$/i): number {
  const [, number, unit = ''] = syntax.exec(attributeOf(tag, name)) ?? [];
  return Number(number) * units[unit.toLowerCase()];
}

function attributeOf(tag: string, name: string): string {
  return new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1].trim() ?? '';
}
