import type { DistanceFieldData } from '../formats/font/font-data.js';
import { isTexels } from '../gl/raw-source.js';
import type { RawTexture } from '../gl/raw-texture.js';
import type { Texture } from '../gl/texture.js';
import { paintCanvas } from '../gl/texture-source.js';
import type { RectLike } from '../math/rect.js';
import { clamp } from '../math/scalar.js';
import { magnitude } from '../math/vector.js';
import type { GlyphImage } from '../renderer/glyph-run.js';

/** Inside a glyph, colours that vary by less than this many levels hold no distances. */
const FLAT_LEVELS = 8;

const medianOf = (a: number, b: number, c: number): number => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** The whole texels under a glyph's image, as RGBA with the bottom row first. */
interface Texels {
  readonly bytes: Uint8ClampedArray;
  readonly columns: number;
  /** The image's place among them. */
  readonly area: RectLike;
}

/** The pages of a distance-field font, as the CPU reads them. */
export class FieldSheets {
  #isInAlpha: boolean | undefined;

  constructor(
    private readonly pages: readonly Texture[],
    readonly field: DistanceFieldData,
    private readonly images: readonly GlyphImage[],
  ) {}

  /** Whether the distance is in alpha alone. No file says so, so the font's largest glyph decides. */
  get isInAlpha(): boolean {
    return (this.#isInAlpha ??= this.field.type !== 'msdf' && this.field.type !== 'mtsdf' && this.#hasFlatColors());
  }

  /**
   * Returns the distance inside a glyph's edge at any point from its image's bottom left, as `field.frag.glsl` finds it.
   * Returns undefined where there are no pixels, as in Node.
   */
  distancesOf(image: GlyphImage): ((x: number, y: number) => number) | undefined {
    const texels = texelsOf(image);
    if (!texels) return undefined;
    const { bytes, columns, area } = texels;
    const { range, middle = 0 } = this.field;
    const { isInAlpha } = this;
    const byteAt = (at: number): number => bytes[Math.min(at, bytes.length - 4 + (at & 3))];
    return (x, y) => {
      const insideX = clamp(x, 0.5, Math.max(area.width - 0.5, 0.5));
      const insideY = clamp(y, 0.5, Math.max(area.height - 0.5, 0.5));
      const column = area.x + insideX - 0.5;
      const row = area.y + insideY - 0.5;
      const blend = (channel: number): number => {
        const at = 4 * (Math.floor(row) * columns + Math.floor(column)) + channel;
        const below = byteAt(at) + (byteAt(at + 4) - byteAt(at)) * (column % 1);
        const above =
          byteAt(at + 4 * columns) + (byteAt(at + 4 * columns + 4) - byteAt(at + 4 * columns)) * (column % 1);
        return below + (above - below) * (row % 1);
      };
      const level = isInAlpha ? blend(3) : medianOf(blend(0), blend(1), blend(2));
      return (level / 255 - 0.5) * range + middle - magnitude(x - insideX, y - insideY);
    };
  }

  dispose(): void {
    for (const page of this.pages) page.dispose();
  }

  /** A canvas loses the colours of clear pixels, so only those that are at least a quarter opaque count. */
  #hasFlatColors(): boolean {
    const [largest] = this.images.toSorted(
      (first, second) => second.width * second.height - first.width * first.height,
    );
    const bytes = (largest && texelsOf(largest)?.bytes) ?? [];
    let [least, most] = [255, 0];
    for (let at = 0; at < bytes.length; at += 4) {
      if (bytes[at + 3] < 64) continue;
      const level = medianOf(bytes[at], bytes[at + 1], bytes[at + 2]);
      least = Math.min(least, level);
      most = Math.max(most, level);
    }
    return most - least < FLAT_LEVELS && bytes.some((byte, at) => at % 4 === 3 && byte < 128);
  }
}

function texelsOf({ texture: { _frame: frame } }: GlyphImage): Texels | undefined {
  const page = frame.texture as RawTexture;
  const [left, bottom, right, top] = frame.uv.map((edge, index) => edge * (index % 2 ? page.height : page.width));
  const [x, y] = [Math.floor(left), Math.floor(bottom)];
  const [columns, rows] = [Math.min(Math.ceil(right), page.width) - x, Math.min(Math.ceil(top), page.height) - y];
  const bytes = readRows(page, { x, y, width: columns, height: rows });
  return bytes && { bytes, columns, area: { x: left - x, y: bottom - y, width: right - left, height: top - bottom } };
}

function readRows(page: RawTexture, { x, y, width, height }: RectLike): Uint8ClampedArray | undefined {
  const source = page._rawSource;
  let rowAt: (row: number) => ArrayLike<number>;
  if (isTexels(source)) {
    const { pixels } = source;
    if (!pixels) return undefined;
    rowAt = (row) => pixels.subarray(4 * ((y + row) * page.width + x), 4 * ((y + row) * page.width + x + width));
  } else {
    if (typeof OffscreenCanvas === 'undefined') return undefined;
    const paint = (context: OffscreenCanvasRenderingContext2D): void => {
      const top = page.height - y - height;
      context.translate(-x, -top);
      if ('paint' in source) source.paint(context);
      else if (source instanceof ImageData) context.putImageData(source, -x, -top);
      else context.drawImage(source, 0, 0);
    };
    const { data } = paintCanvas({ width, height, paint }, width, height).getImageData(0, 0, width, height);
    rowAt = (row) => data.subarray(4 * (height - 1 - row) * width, 4 * (height - row) * width);
  }
  const bytes = new Uint8ClampedArray(4 * width * height);
  for (let row = 0; row < height; row++) bytes.set(rowAt(row), 4 * row * width);
  return bytes;
}
