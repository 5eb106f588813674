import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { packColor } from '../../math/color.js';
import type { WorldTransform } from '../graph/node-data.js';
import { GROUP_WORDS } from '../render/group-transforms.js';
import type { Geometry } from './geometry.js';

/**
 * The transform and colour of each drawing that has an offset or another space than its node's, by group, in the layout
 * of `GroupTransforms`. The last word is 1 for a drawing that snaps to pixels. Other drawings use their group's.
 */
export class HeaderBuffer extends DirtyDataTexture {
  readonly #groups = new Set<number>();

  has(group: number): boolean {
    return this.#groups.has(group);
  }

  delete(group: number): void {
    this.#groups.delete(group);
  }

  /** A header that has not changed is not uploaded again. */
  write(group: number, transform: WorldTransform, { offsetX, offsetY }: Geometry, snaps: boolean): void {
    this.#groups.add(group);
    this.grow((group + 1) * GROUP_WORDS);
    const { a, b, c, d, tx, ty, tint, opacity } = transform;
    const { floats, ints } = this;
    const at = group * GROUP_WORDS;
    const x = Math.fround(a * offsetX + c * offsetY + tx);
    const y = Math.fround(b * offsetX + d * offsetY + ty);
    const color = packColor(tint, opacity);
    const snap = snaps ? 1 : 0;
    const isSameMatrix =
      floats[at] === Math.fround(a) &&
      floats[at + 1] === Math.fround(b) &&
      floats[at + 2] === Math.fround(c) &&
      floats[at + 3] === Math.fround(d);
    if (isSameMatrix && floats[at + 4] === x && floats[at + 5] === y && ints[at + 6] === color && ints[at + 7] === snap)
      return;
    floats[at] = a;
    floats[at + 1] = b;
    floats[at + 2] = c;
    floats[at + 3] = d;
    floats[at + 4] = x;
    floats[at + 5] = y;
    ints[at + 6] = color;
    ints[at + 7] = snap;
    this.markDirty(at, at + GROUP_WORDS);
  }
}
