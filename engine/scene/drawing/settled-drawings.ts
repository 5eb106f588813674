import { withRoom } from '../../math/arrays.js';
import { GROUP_WORDS } from '../render/group-transforms.js';
import type { ViewState } from '../render/view-state.js';
import type { Geometry } from './geometry.js';

const SETTLED = 1;
const READS_SCALE = 2;
const CULLED = 4;

/** A shown drawing that moves is tested for culling in one of this many updates. It is a power of two. */
const UPDATES_BETWEEN_TESTS = 32;

/**
 * The drawings of a view that simply follow their nodes, in packed arrays by group. When such a drawing moves, or the
 * camera does, these arrays say whether it needs any work, so most frames visit none of its objects.
 */
export class SettledDrawings {
  #flags = new Uint8Array(0);
  /** The centre and the half size of each drawing, in its own space. */
  #bounds = new Float32Array(0);

  constructor(private readonly view: ViewState) {}

  grow(count: number): void {
    this.#flags = withRoom(this.#flags, count);
    this.#bounds = withRoom(this.#bounds, count * 4);
  }

  /** The geometry must have been tested for culling since it was built. */
  add(group: number, { left, bottom, right, top, count, scale, isCulled }: Geometry): void {
    const bounds = this.#bounds;
    this.#flags[group] = SETTLED | (scale === 0 ? 0 : READS_SCALE) | (isCulled ? CULLED : 0);
    bounds[group * 4] = (left + right) / 2;
    bounds[group * 4 + 1] = (bottom + top) / 2;
    // An empty drawing is never culled, and NaN counts as inside.
    bounds[group * 4 + 2] = count === 0 ? Number.NaN : (right - left) / 2;
    bounds[group * 4 + 3] = (top - bottom) / 2;
  }

  delete(group: number): void {
    this.#flags[group] = 0;
  }

  clear(): void {
    this.#flags.fill(0);
  }

  /** Whether a drawing needs no work after its group's last update. */
  survivesMove(group: number): boolean {
    const flags = this.#flags[group];
    const { groups } = this.view;
    if (flags === 0 || (flags & READS_SCALE && groups.transforms.motion[group] === Infinity)) return false;
    const isDue = flags & CULLED || ((group + groups.version) & (UPDATES_BETWEEN_TESTS - 1)) === 0;
    return !isDue || this.#isCulledRightly(group);
  }

  /** Whether a drawing needs no work after a change to the cull rectangle, and perhaps to the view's scale. */
  survivesNewView(group: number, isNewScale: boolean): boolean {
    const flags = this.#flags[group];
    return flags !== 0 && !(isNewScale && flags & READS_SCALE) && this.#isCulledRightly(group);
  }

  #isCulledRightly(group: number): boolean {
    const { cullRect } = this.view.culler;
    const matrix = this.view.groups.transforms.texture.floats;
    const at = group * GROUP_WORDS;
    const x = this.#bounds[group * 4];
    const y = this.#bounds[group * 4 + 1];
    const across = this.#bounds[group * 4 + 2];
    const up = this.#bounds[group * 4 + 3];
    let isOutside = false;
    for (let axis = 0; axis < 2; axis++) {
      const perX = matrix[at + axis];
      const perY = matrix[at + 2 + axis];
      const distance = Math.abs(perX * x + perY * y + matrix[at + 4 + axis] - cullRect[axis]);
      isOutside ||= distance - Math.abs(perX) * across - Math.abs(perY) * up > cullRect[2 + axis];
    }
    return isOutside === ((this.#flags[group] & CULLED) !== 0);
  }
}
