import { checkKeys, describe, throwInvalidNumber } from '../checks/checks.js';
import { canvasFaceOf } from './canvas-face.js';
import type { Face } from './face.js';

/** Which member of a family a `Font` is. */
export interface FontOptions {
  /** From 1 to 1000. 400 by default, and 700 is bold. */
  weight?: number;
  italic?: boolean;
  /** Shapes whole words of every script, for a font with ligatures or joined handwriting. Off by default. */
  ligatures?: boolean;
}

const GENERIC = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|math|emoji|ui-[a-z-]+|-apple-system)$/i;

/** A canvas rounds the metrics of a tiny font and caps a huge one, so layout scales those from a middling size. */
const [MIN_FACE, STAND_IN_FACE, MAX_FACE] = [8, 64, 1024];

/** A system font or a web font, at any size. It is only a description, so it can be made anywhere. */
export class Font {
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
    const size = fontSize >= MIN_FACE && fontSize <= MAX_FACE ? fontSize : STAND_IN_FACE;
    const css = `${this.italic ? 'italic ' : ''}${this.weight} ${size}px ${this.#families}`;
    return canvasFaceOf(css, size, this.ligatures);
  }
}

/** A canvas ignores a font that it cannot parse, and an unquoted name with a number in it is one. */
function quoteFamilies(list: string): string {
  const names = typeof list === 'string' ? list.match(/"[^"]+"|'[^']+'|[^,\s][^,]*/g) : null;
  if (!names) throw new TypeError(`Font: expected the name of a family, but got ${describe(list)}.`);
  if (/^[^"',]*\d(px|pt|r?em)\s/.test(list)) {
    throw new TypeError(`Font: "${list}" holds a size. Name only the family, and give the size as fontSize.`);
  }
  const quote = (name: string): string => JSON.stringify(name.replace(/^(["'])(.*)\1$/, '$2'));
  return names.map((name) => (GENERIC.test(name.trim()) ? name.trim() : quote(name.trim()))).join(', ');
}
