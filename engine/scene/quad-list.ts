import type { TextureLike } from '../gl/texture-region.js';
import { type Color, packColor } from '../math/color.js';
import { magnitude } from '../math/vector.js';
import type { NodeData, Pass, QuadOwner, QuadSink } from './node-data.js';
import { rendererFor } from './painting.js';
import { pixelsPerUnitOf } from './placement.js';

/** For each quad: left, bottom, width, height and a packed colour. */
const WORDS = 5;
/** A smaller change in `pixelsPerUnit`, as a share of it, is only rounding. */
const SCALE_NOISE = 1e-4;

/**
 * The pictures that one node draws in its own space, back to front: a label's glyphs, or a nine-slice's patches. They
 * share draw calls with sprites. Make it in the node's constructor.
 */
export class QuadList implements QuadOwner {
  /** How many pixels of the target one of the node's units covers, along its longer axis. 0 until it is first drawn. */
  pixelsPerUnit = 0;
  length = 0;
  readonly slots: number[] = [];
  readonly #pictures: TextureLike[] = [];
  readonly #numbers: number[] = [];
  /** The node's width, height and anchor at the last refresh. */
  readonly #box = [0.5, 0.5, 0.5, 0.5];
  #snaps = false;
  #needsRefresh = true;
  /** Whether the scene has been told that its copy is out of date. */
  #isChanged = true;

  /**
   * @param refresh Rewrites the list. It runs just before a drawing, after `invalidate` or a change in `pixelsPerUnit`
   * or in the node's size or anchor.
   */
  constructor(
    private readonly data: NodeData,
    private readonly refresh?: () => void,
  ) {
    data.quads = this;
    data.painter = (pass) => this.#paint(pass);
  }

  /** Whether the node's origin is drawn at the nearest corner of a pixel, which keeps small pictures sharp. */
  get snaps(): boolean {
    return this.#snaps;
  }

  set snaps(snaps: boolean) {
    if (snaps === this.#snaps) return;
    this.#snaps = snaps;
    this.data.stage?.lookChanged(this.data);
  }

  /** Asks for `refresh` before the next drawing. */
  invalidate(): void {
    this.#needsRefresh = true;
    this.#isChanged = true;
    this.data.stage?.lookChanged(this.data);
  }

  clear(): void {
    this.length = 0;
    if (!this.#isChanged) this.#noteChange();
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
    const numbers = this.#numbers;
    const at = this.length * WORDS;
    this.#pictures[this.length++] = picture;
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = width;
    numbers[at + 3] = height;
    numbers[at + 4] = packColor(color, opacity);
    if (!this.#isChanged) this.#noteChange();
  }

  publish(sink: QuadSink, pixelsPerUnit: number): void {
    const { data, slots } = this;
    const { stage } = data;
    this.#catchUp(pixelsPerUnit);
    if (data.stage !== stage || (!this.#isChanged && slots.length === this.length)) return;
    this.#isChanged = false;
    sink.resize(slots, this.length);
    const numbers = this.#numbers;
    const { rect } = sink;
    for (let index = 0; index < slots.length; index++) {
      for (let word = 0; word < 4; word++) rect[word] = numbers[index * WORDS + word];
      sink.writeQuad(slots[index], data, this.#pictures[index]._frame, numbers[index * WORDS + 4] | 0);
    }
  }

  #noteChange(): void {
    this.#isChanged = true;
    this.data.stage?.lookChanged(this.data);
  }

  #catchUp(pixelsPerUnit: number): void {
    const { width, height, anchorX, anchorY } = this.data;
    const box = this.#box;
    const isSameBox = width === box[0] && height === box[1] && anchorX === box[2] && anchorY === box[3];
    const isSameScale = Math.abs(pixelsPerUnit - this.pixelsPerUnit) <= SCALE_NOISE * pixelsPerUnit;
    if (!isSameScale) this.pixelsPerUnit = pixelsPerUnit;
    if (!this.refresh || (isSameBox && isSameScale && !this.#needsRefresh)) return;
    box[0] = width;
    box[1] = height;
    box[2] = anchorX;
    box[3] = anchorY;
    this.#needsRefresh = false;
    this.#isChanged = true;
    this.refresh();
  }

  /** Draws without the scene's tables: into a framebuffer, or as a mask. */
  #paint(pass: Pass): void {
    const [, , width, height] = pass.gl.getParameter(pass.gl.VIEWPORT) ?? [];
    const matrix = pass.viewProjection;
    const { a, b, c, d, tx, ty } = pass.placementOf(this.data);
    const scale = pixelsPerUnitOf(matrix, [width, height]) * Math.max(magnitude(a, b), magnitude(c, d));
    // Shown in two places, it keeps the scale of its scene rather than be rewritten twice a frame.
    this.#catchUp(this.slots.length > 0 && this.data.visible ? this.pixelsPerUnit : scale);

    // How far its origin is from a pixel's corner, in clip space, then in the world, then in its own space.
    const across = toPixel(matrix[0] * tx + matrix[4] * ty + matrix[12], width);
    const up = toPixel(matrix[1] * tx + matrix[5] * ty + matrix[13], height);
    const area = matrix[0] * matrix[5] - matrix[1] * matrix[4];
    const snapped = {
      x: tx + (matrix[5] * across - matrix[4] * up) / area,
      y: ty + (matrix[0] * up - matrix[1] * across) / area,
    };
    const shift = this.#snaps ? pass.placementOf(this.data).applyInverse(snapped) : { x: 0, y: 0 };

    const renderer = rendererFor(pass, this.data);
    const numbers = this.#numbers;
    for (let index = 0, at = 0; index < this.length; index++, at += WORDS) {
      const x = shift.x + numbers[at] + numbers[at + 2] / 2;
      const y = shift.y + numbers[at + 1] + numbers[at + 3] / 2;
      const color = numbers[at + 4];
      renderer.drawTexture(this.#pictures[index], x, y, numbers[at + 2], numbers[at + 3], color, (color >>> 24) / 255);
    }
  }
}

/** What takes a coordinate of clip space to the nearest corner of a pixel. `scene.vert.glsl` rounds the same way. */
function toPixel(coordinate: number, pixels: number): number {
  const place = ((coordinate + 1) * pixels) / 2;
  return (2 * (Math.floor(place + 0.501) - place)) / pixels;
}
