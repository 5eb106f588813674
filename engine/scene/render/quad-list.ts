import type { Edges } from '../../gl/texture.js';
import type { TextureLike } from '../../gl/texture-region.js';
import { type Color, packColor } from '../../math/color.js';
import { magnitude, type Vector2 } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import type { NodeData, QuadOwner, RenderPass } from '../graph/node-data.js';
import { pixelsPerUnitOf } from '../graph/world-transform.js';
import { rendererFor } from './immediate-draw.js';
import { GROUP_WORDS } from './parent-transform-buffer.js';
import { GROUP_SHIFT, QUAD } from './slot-state.js';
import { LOOK_WORDS, type SpriteBuffer } from './sprite-buffer.js';

/** A smaller change in `pixelsPerUnit`, as a share of it, is only rounding. */
const SCALE_NOISE = 1e-4;
/** A list that gets shorter keeps up to this many empty slots, since a new count costs the scene a new plan. */
const SPARE_SLOTS = 8;

/** The left, bottom, width and height of the quad being added. They travel here because bare doubles would be boxed. */
const rect = /* @__PURE__ */ new Float64Array(4);

/**
 * The pictures that one node draws in its own space, back to front: a label's glyphs, or a nine-slice's patches. They
 * share draw calls with sprites. The list keeps no copy of them: it asks its owner. Make it in the node's constructor.
 */
export class QuadList implements QuadOwner {
  /** How many pixels of the target one of the node's units covers, along its longer axis. 0 until it is first drawn. */
  pixelsPerUnit = 0;
  /** Whether the node's origin is drawn at the nearest corner of a pixel, which keeps text sharp. Set it at once. */
  snaps = false;
  readonly slots: number[] = [];
  /** Whether the scene's copy is out of date. */
  isStale = true;
  /** While `fill` runs, where the quads go. */
  #table: SpriteBuffer | undefined;
  #painting: { readonly renderer: Renderer2D; readonly shift: Vector2 } | undefined;
  #count = 0;
  #group = 0;

  /**
   * @param fill Calls `add` for each quad, and changes no node. It runs just before a drawing: after `invalidate` or a
   * change in `pixelsPerUnit` or in the node's size or anchor, and for each drawing into a framebuffer or a mask.
   */
  constructor(
    private readonly data: NodeData,
    private readonly fill: () => void,
  ) {
    data.quads = this;
    data.painter = (pass) => this.#paint(pass);
  }

  /** Asks for `fill` before the next drawing. */
  invalidate(): void {
    const { context, slot } = this.data;
    if (!this.isStale) context?.listChanged(slot);
    this.isStale = true;
    context?.transforms.markChanged();
  }

  /** Only within `fill`. `x` and `y` are its bottom left, from the node's anchor point. Nothing is checked. */
  add(
    picture: TextureLike,
    x: number,
    y: number,
    width: number,
    height: number,
    color: Color = 0xffffff,
    opacity = 1,
  ): void {
    rect[0] = x;
    rect[1] = y;
    rect[2] = width;
    rect[3] = height;
    if (this.#table) this.#store(this.#table, picture, packColor(color, opacity));
    else this.#draw(picture, packColor(color, opacity));
  }

  publish(table: SpriteBuffer, group: number): void {
    const matrix = table.groups.mirror.floats;
    const a = matrix[group * GROUP_WORDS];
    const b = matrix[group * GROUP_WORDS + 1];
    const c = matrix[group * GROUP_WORDS + 2];
    const d = matrix[group * GROUP_WORDS + 3];
    const scale = table.viewScale * Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    if (Math.abs(scale - this.pixelsPerUnit) > SCALE_NOISE * scale) this.pixelsPerUnit = scale;
    else if (!this.isStale) return;
    this.isStale = false;
    this.#table = table;
    this.#group = group;
    this.#count = 0;
    try {
      this.fill();
    } finally {
      this.#table = undefined;
      if (this.#count < this.slots.length) this.#dropRest(table);
    }
  }

  #store(table: SpriteBuffer, { _frame: frame }: TextureLike, color: number): void {
    const { slots } = this;
    if (this.#count === slots.length) table.lendSlot(slots);
    const slot = slots[this.#count++];
    if (!frame.isPlain) trimRect(frame.trim);
    // Its place is part of its look, so that its pose stays at zero and need not be sent again.
    const left = rect[0];
    const bottom = rect[1];
    const width = rect[2];
    const height = rect[3];
    const at = slot * LOOK_WORDS;
    const { floats } = table.looks;
    floats[at] = width;
    floats[at + 1] = floats[at + 2] = 0;
    floats[at + 3] = height;
    floats[at + 4] = left;
    floats[at + 5] = bottom;
    table.transforms.floats[slot * 4 + 3] = Math.abs(left) + Math.abs(bottom) + Math.abs(width) + Math.abs(height);
    table.writePicture(slot, this.#group, frame, color);
    const state = QUAD | (this.#group << GROUP_SHIFT);
    if (table.states[slot] === state && table.textures[slot] === frame.texture) return;
    table.setState(slot, state, frame.texture);
    table.recheck(slot);
  }

  #dropRest(table: SpriteBuffer): void {
    const { slots } = this;
    const count = this.#count;
    const canSpare = count > 0 && slots.length - count <= SPARE_SLOTS;
    // A spare slot keeps its texture bound, so it must be one that is still in use.
    if (canSpare && table.textures[slots[slots.length - 1]] === table.textures[slots[count - 1]]) {
      for (let index = count; index < slots.length; index++) {
        const at = slots[index] * LOOK_WORDS;
        table.looks.floats[at] = table.looks.floats[at + 3] = 0;
        table.looks.markDirty(at, at + 4);
      }
    } else {
      table.context.slots.resize(slots, count);
      table.needsPlan = true;
    }
  }

  /** Draws without the scene's tables: into a framebuffer, or as a mask. */
  #paint(pass: RenderPass): void {
    const { data } = this;
    const viewport: Int32Array | undefined = pass.gl.getParameter(pass.gl.VIEWPORT)?.subarray(2);
    if (!viewport) return;
    const { a, b, c, d } = pass.worldTransformOf(data);
    // Shown in its scene too, it keeps that scale rather than have two sets of pictures made in turns.
    if (this.isStale || !data.visible || this.slots.length === 0)
      this.pixelsPerUnit = pixelsPerUnitOf(pass.viewProjection, viewport) * Math.max(magnitude(a, b), magnitude(c, d));
    const shift = this.snaps ? wayToPixel(pass, data, viewport) : { x: 0, y: 0 };
    this.#painting = { renderer: rendererFor(pass, data), shift };
    try {
      this.fill();
    } finally {
      this.#painting = undefined;
    }
  }

  #draw(picture: TextureLike, color: number): void {
    if (!this.#painting) throw new Error('QuadList.add: called outside the callback. Call invalidate() instead.');
    const { renderer, shift } = this.#painting;
    const x = shift.x + rect[0] + rect[2] / 2;
    const y = shift.y + rect[1] + rect[3] / 2;
    renderer.drawTexture(picture, x, y, rect[2], rect[3], color, (color >>> 24) / 255);
  }
}

function trimRect(trim: Edges): void {
  rect[0] += trim[0] * rect[2];
  rect[1] += trim[1] * rect[3];
  rect[2] *= trim[2] - trim[0];
  rect[3] *= trim[3] - trim[1];
}

/** From a node's origin to the nearest corner of a pixel, in its own space. `scene.vert.glsl` rounds the same way. */
function wayToPixel(pass: RenderPass, data: NodeData, viewport: Int32Array): Vector2 {
  const matrix = pass.viewProjection;
  const placement = pass.worldTransformOf(data);
  const { tx, ty } = placement;
  const [across, up] = [0, 1].map((axis) => {
    const place = ((matrix[axis] * tx + matrix[axis + 4] * ty + matrix[axis + 12] + 1) * viewport[axis]) / 2;
    return (2 * (Math.floor(place + 0.501) - place)) / viewport[axis];
  });
  const area = matrix[0] * matrix[5] - matrix[1] * matrix[4];
  return placement.applyInverse({
    x: tx + (matrix[5] * across - matrix[4] * up) / area,
    y: ty + (matrix[0] * up - matrix[1] * across) / area,
  });
}
