import { clampToLimit } from '../../gl/limits.js';
import { Affine } from '../../math/affine.js';
import type { RectLike } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import { magnitude, type Size } from '../../math/vector.js';

/** Filters read as many pixels beyond each edge of a view as its longer side has, within these limits. */
const MIN_MARGIN = 256;
const MAX_MARGIN = 1024;

/** How a view's world lies on its pixels, in one frame. The bottom left of the viewport is (0, 0). */
export class ViewFrame {
  readonly viewport = { x: 0, y: 0, width: 1, height: 1 };
  readonly toPixels = new Affine();
  /** Along the axis that has more of them. */
  pixelsPerUnit = 1;
  /** The part of the view's pixels that GL's viewport shows now. */
  shown: Readonly<RectLike> = this.viewport;
  readonly #whole = new Float32Array(16);

  /** @param viewProjection The matrix that the view draws with, which `show` changes. */
  constructor(private readonly viewProjection: Float32Array) {}

  /** Reads the view's matrix, which must be for the whole viewport. */
  read({ width, height }: Readonly<Size>): void {
    const matrix = this.viewProjection;
    const across = width / 2;
    const up = height / 2;
    this.#whole.set(matrix);
    this.viewport.width = width;
    this.viewport.height = height;
    const { a, b, c, d } = this.toPixels.set(
      matrix[0] * across,
      matrix[1] * up,
      matrix[4] * across,
      matrix[5] * up,
      (matrix[12] + 1) * across,
      (matrix[13] + 1) * up,
    );
    this.pixelsPerUnit = Math.max(magnitude(a, c), magnitude(b, d));
  }

  /** Sets the view's matrix so that an area of its pixels fills clip space. */
  show(area: Readonly<RectLike>): void {
    const matrix = this.viewProjection;
    this.shown = area;
    if (area === this.viewport) return matrix.set(this.#whole);
    const { a, b, c, d, tx, ty } = this.toPixels;
    const across = 2 / area.width;
    const up = 2 / area.height;
    matrix[0] = a * across;
    matrix[1] = b * up;
    matrix[4] = c * across;
    matrix[5] = d * up;
    matrix[12] = (tx - area.x) * across - 1;
    matrix[13] = (ty - area.y) * up - 1;
  }

  /** Returns the viewport with a margin of whole pixels, which is cut to what a texture can hold. */
  grown(gl: WebGL2RenderingContext, pixels: number): RectLike {
    const { width, height } = this.viewport;
    const longest = Math.max(width, height) + 2;
    const wanted = longest + 2 * Math.min(Math.ceil(pixels), clamp(longest, MIN_MARGIN, MAX_MARGIN));
    const margin = Math.max(0, (clampToLimit(gl, wanted, gl.MAX_TEXTURE_SIZE, 2048) - longest) >> 1);
    return { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
  }
}
