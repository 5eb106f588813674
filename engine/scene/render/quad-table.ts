// On the GPU a slot's appearance is three texels: the node's rectangle; its scale, its colour and a code; and the uv.
// A skewed quad has a matrix and an offset instead of the rectangle and the scale. `scene.vert.glsl` reads this layout.

import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { type TextureFrame, WHOLE } from '../../gl/texture.js';
import { multiplyColors, packColor } from '../../math/color.js';
import { STRIDE } from '../../math/tracked-array.js';
import { OPACITY, SCALE_X, SCALE_Y } from '../../math/transform-store.js';
import { tan } from '../../math/trigonometry.js';
import type { NodeData } from '../graph/node-data.js';
import type { SlotAllocator } from '../graph/slot-allocator.js';
import { RADIUS, TRANSFORM_WORDS, TransformTexture } from './transform-texture.js';

export const APPEARANCE_WORDS = 12;
export const SCALE = 4;
const COLOR = 6;
export const CODE = 7;
const UV = 8;

// The code has two flags, and the parent's group from bit 2 up.
const IS_ROTATED = 1;
export const IS_SKEWED = 2;

/** The quads of a tree's slots, in the two data textures that the vertex shader reads. */
export class QuadTable {
  readonly transforms: TransformTexture;
  readonly appearances = new DirtyDataTexture();
  #areRadiiStale = false;

  constructor(private readonly slots: SlotAllocator) {
    this.transforms = new TransformTexture(slots.transforms.positions);
  }

  grow(slots: number): void {
    this.transforms.setSlotCount(slots);
    this.appearances.grow(slots * APPEARANCE_WORDS);
  }

  /** Writes a node's appearance to a slot. A plain quad lacks the node's scale, flips, skew, tint and opacity. */
  write(slot: number, data: NodeData, group: number, isPlain: boolean): void {
    const { values } = this.slots.transforms.scales;
    const { floats, ints } = this.appearances;
    const at = slot * APPEARANCE_WORDS;
    const frame = data.texture?._frame;
    const trim = frame?.trim ?? WHOLE;
    const width = data.flipX && !isPlain ? -data.width : data.width;
    const height = data.flipY && !isPlain ? -data.height : data.height;
    const color = isPlain ? data.color : multiplyColors(data.color, data.tint);
    floats[at] = (trim[0] - data.anchorX) * width;
    floats[at + 1] = (trim[1] - data.anchorY) * height;
    floats[at + 2] = (trim[2] - trim[0]) * width;
    floats[at + 3] = (trim[3] - trim[1]) * height;
    floats[at + SCALE] = values[slot * STRIDE + SCALE_X];
    floats[at + SCALE + 1] = values[slot * STRIDE + SCALE_Y];
    ints[at + COLOR] = packColor(color, values[slot * STRIDE + OPACITY]);
    ints[at + CODE] = frame?.rotated ? (group << 2) | IS_ROTATED : group << 2;
    if (!isPlain && (data.skewX !== 0 || data.skewY !== 0)) this.#skew(at, data);
    if (frame) this.writeFrame(slot, frame);
    else this.appearances.markDirty(at, at + APPEARANCE_WORDS);
    this.#measure(slot, slot + 1);
  }

  /** Shows another part of the texture. The frame's trim and turn must be those that the slot has. */
  writeFrame(slot: number, { uv }: TextureFrame): void {
    const { floats } = this.appearances;
    const at = slot * APPEARANCE_WORDS;
    floats[at + UV] = uv[0];
    floats[at + UV + 1] = uv[1];
    floats[at + UV + 2] = uv[2];
    floats[at + UV + 3] = uv[3];
    this.appearances.markDirty(at, at + APPEARANCE_WORDS);
  }

  /** Copies the scale and opacity of the slots from `start` up to `end`. */
  copyScales(start: number, end: number): void {
    const { values } = this.slots.transforms.scales;
    const { floats, ints } = this.appearances;
    for (let slot = start, at = start * APPEARANCE_WORDS; slot < end; slot++, at += APPEARANCE_WORDS) {
      if (ints[at + CODE] & IS_SKEWED) {
        const data = this.slots.nodes[slot];
        if (data) this.write(slot, data, ints[at + CODE] >> 2, false);
        continue;
      }
      floats[at + SCALE] = values[slot * STRIDE + SCALE_X];
      floats[at + SCALE + 1] = values[slot * STRIDE + SCALE_Y];
      ints[at + COLOR] = packColor(ints[at + COLOR], values[slot * STRIDE + OPACITY]);
    }
    this.appearances.markRangeDirty(start * APPEARANCE_WORDS, end * APPEARANCE_WORDS);
    if (end - start > 1) this.#areRadiiStale = true;
    else this.#measure(start, end);
  }

  /** Brings the radii of the first `count` slots up to date. Most frames do not cull, and so never need this. */
  updateRadii(count: number): void {
    if (this.#areRadiiStale) this.#measure(0, count);
    this.#areRadiiStale = false;
  }

  dispose(): void {
    this.transforms.dispose();
    this.appearances.dispose();
  }

  /** Turns a rectangle and a scale into a matrix and an offset. */
  #skew(at: number, { skewX, skewY }: NodeData): void {
    const { floats, ints } = this.appearances;
    const slopeX = tan(skewX);
    const slopeY = tan(skewY);
    const left = floats[at] * floats[at + SCALE];
    const bottom = floats[at + 1] * floats[at + SCALE + 1];
    const width = floats[at + 2] * floats[at + SCALE];
    const height = floats[at + 3] * floats[at + SCALE + 1];
    floats[at] = width;
    floats[at + 1] = slopeY * width;
    floats[at + 2] = slopeX * height;
    floats[at + 3] = height;
    floats[at + 4] = left + slopeX * bottom;
    floats[at + 5] = slopeY * left + bottom;
    ints[at + CODE] |= IS_SKEWED;
  }

  #measure(start: number, end: number): void {
    const { floats, ints } = this.appearances;
    const transforms = this.transforms.floats;
    for (let slot = start, at = start * APPEARANCE_WORDS; slot < end; slot++, at += APPEARANCE_WORDS) {
      let squared = 0;
      for (let word = at; word < at + 2; word++) {
        // Along each axis, the quad reaches as far as its centre lies out, plus half its size.
        const first = floats[word];
        const second = floats[word + 2];
        const third = floats[word + 4];
        const reach =
          ints[at + CODE] & IS_SKEWED
            ? Math.abs(third + (first + second) / 2) + (Math.abs(first) + Math.abs(second)) / 2
            : third * (Math.abs(first + second / 2) + Math.abs(second) / 2);
        squared += reach * reach;
      }
      transforms[slot * TRANSFORM_WORDS + RADIUS] = Math.sqrt(squared);
    }
  }
}
