import { DataTexture } from '../gl/data-texture.js';
import type { Texture } from '../gl/texture.js';
import { empty, withRoom } from '../math/arrays.js';
import type { RectLike } from '../math/rect.js';
import { sortByKey } from '../math/sort-by-key.js';
import type { Size } from '../math/vector.js';
import { MAX_TEXTURES, NO_TEXTURE } from '../renderer/quad-program.js';
import { COLOR, FIGURE_WORDS, FigureList, FLAGS, IS_ADDED, ORIGIN } from './figure-list.js';

/** One draw call: `count` entries of a batch's `order`. */
export interface FigureDraw {
  first: number;
  count: number;
  /** Whether it draws the opaque pixels of its figures, or the translucent ones. */
  isSolid: boolean;
  readonly textures: Texture[];
}

/**
 * Figures, the camera that sees them, and their draw calls. The opaque pixels come first, in the order of the calls, and
 * write depth. The translucent pixels follow, back to front. A figure that may have both kinds is in both passes.
 */
export class FigureBatch extends FigureList {
  readonly viewProjection = new Float32Array(16);
  /** The size of the viewport in view units. */
  readonly view: Size = { width: 1, height: 1 };
  /** In pixels. It is undefined until it is needed, because asking for it may wait for the GPU process. */
  viewport: Readonly<RectLike> | undefined = undefined;
  /** A word for each quad to draw: its figure's index, with the texture unit in the top byte. */
  readonly order = new DataTexture();
  orderLength = 0;
  /** Only the first `drawCount` items are in use. */
  readonly draws: FigureDraw[] = [];
  drawCount = 0;
  /** The figures that may have translucent pixels, their keys, which rise towards the camera, and their sorted order. */
  #blended = new Int32Array(0);
  #keys = new Float64Array(0);
  #ranks = new Int32Array(0);

  /** Fills `order` and `draws`. Call it once, after the last figure. */
  planDraws(): void {
    const { floats, ints } = this.records;
    const matrix = this.viewProjection;
    const keys = (this.#keys = withRoom(this.#keys, this.count));
    const blended = (this.#blended = withRoom(this.#blended, this.count));
    const ranks = (this.#ranks = withRoom(this.#ranks, this.count));
    this.order.reserve(2 * this.count);
    let blendedCount = 0;
    for (let figure = 0; figure < this.count; figure++) {
      const alpha = ints[figure * FIGURE_WORDS + COLOR] >>> 24;
      const flags = ints[figure * FIGURE_WORDS + FLAGS];
      const isSolid = alpha === 255 && !(flags & IS_ADDED);
      if (isSolid) this.#addEntry(figure, true);
      const isPlainQuad = flags === 0 && this.textures[figure] === undefined;
      if (alpha === 0 || (isSolid && isPlainQuad)) continue;
      // Clip z rises in step with the depth, through a perspective camera and through an orthographic one.
      const at = figure * FIGURE_WORDS + ORIGIN;
      keys[blendedCount] = -(matrix[2] * floats[at] + matrix[6] * floats[at + 1] + matrix[10] * floats[at + 2]) || 0;
      blended[blendedCount++] = figure;
    }
    sortByKey(ranks, keys, 0, blendedCount);
    for (let rank = 0; rank < blendedCount; rank++) this.#addEntry(blended[ranks[rank]], false);
  }

  override clear(): void {
    super.clear();
    for (let index = 0; index < this.drawCount; index++) empty(this.draws[index].textures);
    this.orderLength = this.drawCount = 0;
    this.viewport = undefined;
  }

  #addEntry(figure: number, isSolid: boolean): void {
    const texture = this.textures[figure];
    let draw = this.drawCount > 0 ? this.draws[this.drawCount - 1] : this.#addDraw(isSolid);
    const isFull = texture !== undefined && draw.textures.length === MAX_TEXTURES && !draw.textures.includes(texture);
    if (isFull || draw.isSolid !== isSolid) draw = this.#addDraw(isSolid);
    let unit = texture ? draw.textures.indexOf(texture) : NO_TEXTURE;
    if (texture && unit < 0) unit = draw.textures.push(texture) - 1;
    this.order.ints[this.orderLength++] = figure | (unit << 24);
    draw.count++;
  }

  #addDraw(isSolid: boolean): FigureDraw {
    const draw = (this.draws[this.drawCount++] ??= { first: 0, count: 0, isSolid, textures: [] });
    draw.first = this.orderLength;
    draw.count = 0;
    draw.isSolid = isSolid;
    return draw;
  }
}
