import { checkChoice, checkKeys, throwInvalidNumber } from '../checks/checks.js';
import { type BitmapFontData, DISTANCE_FIELD_TYPES, type DistanceFieldType } from '../formats/font/font-data.js';
import { RawTexture } from '../gl/raw-texture.js';
import type { Texture } from '../gl/texture.js';
import { MAX_RANGE } from '../renderer/field-paint.js';
import { BitmapFont } from './bitmap-font.js';
import type { Face } from './face.js';
import { FieldFace } from './field-face.js';

/** Options for a `DistanceFieldFont`, which say what its file may leave unsaid. Each replaces the file's own value. */
export interface DistanceFieldFontOptions {
  /** The distance that a channel spans from 0 to 255, in the pages' pixels. Tools call it the pixel range or twice the spread. */
  range?: number;
  /** What the channels hold. Without it, the distance is the median of the colours, or alpha if the colours are flat. */
  type?: DistanceFieldType;
}

/** A font whose pages hold distances to the glyphs' edges, so that it is sharp at any size. It measures as a `BitmapFont`. */
export class DistanceFieldFont extends BitmapFont {
  /** The distance that a channel spans from 0 to 255, in the pages' pixels. */
  readonly range: number;
  /** Undefined if neither the file nor the options name it. */
  readonly type: DistanceFieldType | undefined;
  readonly #face: FieldFace;

  /** @param pages A texture for each of `data.pages`. The font uploads their images itself, with no premultiplying. */
  constructor(data: BitmapFontData, pages: readonly Texture[], options: DistanceFieldFontOptions = {}) {
    super(data, pages);
    checkKeys('DistanceFieldFont', options, ['range', 'type']);
    checkFieldOptions('DistanceFieldFont', options);
    const { range = data.distanceField?.range, type = data.distanceField?.type } = options;
    if (range === undefined)
      throw new TypeError(
        `DistanceFieldFont: "${data.face}" gives no range. Pass the one it was made with as "range".`,
      );
    checkFieldOptions(`DistanceFieldFont "${data.face}"`, { range });
    this.range = range;
    this.type = type;
    const sheets = pages.map((page) => new RawTexture(page));
    const field = { range, type, middle: data.distanceField?.middle };
    this.#face = new FieldFace({ data, pages: sheets, size: this.size }, field);
  }

  /** Frees the GL objects that the font made from its pages. Drawing with the font again creates new ones. */
  dispose(): void {
    this.#face.dispose();
  }

  /** @internal */
  override _face(): Face {
    return this.#face;
  }
}

/** @internal */
export function checkFieldOptions(call: string, { range, type }: DistanceFieldFontOptions): void {
  if (range !== undefined && !(typeof range === 'number' && range > 0 && range <= MAX_RANGE))
    throwInvalidNumber(`${call}: range`, `a number of pixels above 0 and up to ${MAX_RANGE}`, range);
  if (type !== undefined) checkChoice(`${call}: type`, type, DISTANCE_FIELD_TYPES);
}
