import type { TextureLike } from '../gl/texture-region.js';
import type { Color } from '../math/color.js';
import { magnitude } from '../math/vector.js';
import type { NodeData, Pass } from './node-data.js';
import { rendererFor } from './painting.js';

/** The pictures that one node draws in its own space, back to front: a label's glyphs, or a nine-slice's patches. */
export class QuadList {
  /** How many pixels of the target one of the node's units covers, along its longer axis. 0 until it is first drawn. */
  pixelsPerUnit = 0;
  #quads: Parameters<QuadList['add']>[] = [];
  #isStale = true;

  /** @param refresh Rewrites the list. It runs just before a drawing, after `invalidate` or a new `pixelsPerUnit`. */
  constructor(
    private readonly data: NodeData,
    private readonly refresh?: () => void,
  ) {
    data.painter = (pass) => this.#paint(pass);
  }

  get length(): number {
    return this.#quads.length;
  }

  /** Asks for `refresh` before the next drawing. */
  invalidate(): void {
    this.#isStale = true;
    this.data.stage?.wake();
  }

  clear(): void {
    this.#quads = [];
    this.data.stage?.wake();
  }

  /** `x` and `y` are its bottom left, from the node's anchor point. Nothing is checked. */
  add(
    picture: TextureLike,
    x: number,
    y: number,
    width: number,
    height: number,
    color: Color = 0xffffff,
    opacity = 1,
  ): void {
    this.#quads.push([picture, x, y, width, height, color, opacity]);
    this.data.stage?.wake();
  }

  #paint(pass: Pass): void {
    const { a, b, c, d } = pass.placementOf(this.data);
    const [, , across, up] = pass.gl.getParameter(pass.gl.VIEWPORT) ?? [];
    const matrix = pass.viewProjection;
    const pixelsPerUnit = Math.fround(
      (magnitude(matrix[0] * across, matrix[1] * up) / 2) * Math.max(magnitude(a, b), magnitude(c, d)),
    );
    if (this.#isStale || Math.abs(pixelsPerUnit - this.pixelsPerUnit) > 1e-4 * pixelsPerUnit) {
      this.#isStale = false;
      this.pixelsPerUnit = pixelsPerUnit;
      this.refresh?.();
    }
    const renderer = rendererFor(pass, this.data);
    for (const [picture, x, y, width, height, color, opacity] of this.#quads) {
      renderer.drawTexture(picture, x + width / 2, y + height / 2, width, height, color, opacity);
    }
  }
}
