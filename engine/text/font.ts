import { checkKeys, describe, throwInvalidNumber } from '../checks/checks.js';
import { canvasFaceOf } from './canvas-face.js';
import type { Face } from './face.js';
import { selectFont } from './platform-metrics.js';

/** Options that select a `Font` within its family. */
export interface FontOptions {
  /** The weight, from 1 to 1000. The default is 400, and 700 is bold. */
  weight?: number;
  italic?: boolean;
  /** Shapes whole words in every script, as a font with ligatures or joined handwriting needs. The default is false. */
  ligatures?: boolean;
}

const GENERIC = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|math|emoji|ui-[a-z-]+|-apple-system)$/i;

/**
 * A canvas rounds the metrics of a tiny font and caps a huge one, so layout scales such fonts from a reference size.
 */
const [MIN_FACE_SIZE, REFERENCE_FACE_SIZE, MAX_FACE_SIZE] = [8, 64, 1024];

/** A system font or a web font, at any size. A `Font` is only a description, so it can be created anywhere. */
export class Font {
  /** The weight, from 1 to 1000. */
  readonly weight: number;
  readonly italic: boolean;
  readonly ligatures: boolean;
  readonly #families: string;

  /** @param family One name or a list, as in CSS: `'Press Start 2P, monospace'`. Quotes are optional. */
  constructor(
    readonly family: string,
    options: FontOptions = {},
  ) {
    checkKeys('Font', options, ['weight', 'italic', 'ligatures']);
    const { weight = 400, italic = false, ligatures = false } = options;
    if (!(weight >= 1 && weight <= 1000)) throwInvalidNumber('Font: weight', 'a number from 1 to 1000', weight);
    this.#families = quoteFamilies(family);
    this.weight = weight;
    this.italic = italic;
    this.ligatures = ligatures;
  }

  /** @internal */
  _face(fontSize = 16): Face {
    const size = fontSize >= MIN_FACE_SIZE && fontSize <= MAX_FACE_SIZE ? fontSize : REFERENCE_FACE_SIZE;
    const css = `${this.italic ? 'italic ' : ''}${this.weight} ${size}px ${this.#families}`;
    selectFont(this);
    return canvasFaceOf(css, size, this.ligatures);
  }
}

/** Quotes family names. A canvas ignores a font that it cannot parse, such as an unquoted name with a number in it. */
function quoteFamilies(list: string): string {
  const names = typeof list === 'string' ? list.match(/"[^"]+"|'[^']+'|[^,\s][^,]*/g) : null;
  if (!names) throw new TypeError(`Font: expected the name of a family, but got ${describe(list)}.`);
  if (/^[^"',]*\d(px|pt|r?em)\s/.test(list)) {
    throw new TypeError(`Font: "${list}" holds a size. Name only the family, and give the size as fontSize.`);
  }
  const quote = (name: string): string => JSON.stringify(name.replace(/^(["'])(.*)\1$/, '$2'));
  return names.map((name) => (GENERIC.test(name.trim()) ? name.trim() : quote(name.trim()))).join(', ');
}
