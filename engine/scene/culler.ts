import type { Mirror } from '../gl/mirror.js';
import { withRoom } from '../math/arrays.js';
import { GROUP_WORDS, type GroupWatcher } from './group-table.js';

/** How far the window reaches past the view on each side, as a share of the view's size. */
const MARGIN = 1 / 8;
/** The view counts as this much larger than it is, to allow for rounding and snapping. */
const GUARD = 1.01;
/** With fewer slots than this, drawing everything costs less than choosing. */
const FEWEST_SLOTS = 1024;

/**
 * Says which quads lie outside a window of the world around the view. The answer holds until the view leaves the
 * window or one of those quads may have entered it, so most frames test nothing.
 */
export class Culler implements GroupWatcher {
  isOn = false;
  /** The centres and half sizes of the view and the window. */
  readonly #view = new Float64Array(4);
  readonly #window = new Float64Array(4);
  /** How far, at most, groups have carried culled quads since the window was set, and in this frame. */
  #drift = 0;
  #stride = 0;
  /** By group. */
  #hasCulled = new Uint8Array(0);

  constructor(
    private readonly poses: Mirror,
    private readonly groups: Mirror,
  ) {}

  /** Takes a frame's view, from an orthographic matrix. Returns whether the window still serves. */
  follow(matrix: Float32Array, slotCount: number): boolean {
    if (!this.isOn && slotCount < FEWEST_SLOTS) return true;
    const view = this.#view;
    const window = this.#window;
    const area = matrix[0] * matrix[5] - matrix[1] * matrix[4];
    view[0] = (matrix[4] * matrix[13] - matrix[5] * matrix[12]) / area;
    view[1] = (matrix[1] * matrix[12] - matrix[0] * matrix[13]) / area;
    view[2] = (GUARD * (Math.abs(matrix[5]) + Math.abs(matrix[4]))) / Math.abs(area);
    view[3] = (GUARD * (Math.abs(matrix[1]) + Math.abs(matrix[0]))) / Math.abs(area);
    this.#drift += this.#stride;
    this.#stride = 0;
    const wasOn = this.isOn;
    this.isOn = true;
    return (
      wasOn &&
      Math.abs(view[0] - window[0]) + view[2] + this.#drift <= window[2] &&
      Math.abs(view[1] - window[1]) + view[3] + this.#drift <= window[3] &&
      window[2] < 2 * view[2]
    );
  }

  /** Sets the window around the view. */
  restart(groupCount: number): void {
    this.#window.set(this.#view);
    this.#window[2] *= 1 + 2 * MARGIN;
    this.#window[3] *= 1 + 2 * MARGIN;
    this.#drift = 0;
    this.#hasCulled = withRoom(this.#hasCulled, groupCount).fill(0);
  }

  /** Whether a quad lies wholly outside the window. If so, its group is watched from now on. */
  culls(slot: number, group: number): boolean {
    const pose = this.poses.floats;
    const matrix = this.groups.floats;
    const window = this.#window;
    const at = group * GROUP_WORDS;
    const x = pose[slot * 4];
    const y = pose[slot * 4 + 1];
    const radius = pose[slot * 4 + 3];
    const across = Math.abs(matrix[at] * x + matrix[at + 2] * y + matrix[at + 4] - window[0]) - window[2];
    const up = Math.abs(matrix[at + 1] * x + matrix[at + 3] * y + matrix[at + 5] - window[1]) - window[3];
    // One branch for both tests, since each alone is hard to foresee.
    const isOutside =
      +(across > radius * (Math.abs(matrix[at]) + Math.abs(matrix[at + 2]))) |
      +(up > radius * (Math.abs(matrix[at + 1]) + Math.abs(matrix[at + 3])));
    this.#hasCulled[group] |= isOutside;
    return isOutside === 1;
  }

  groupWillMove(group: number, numbers: Float64Array, at: number, shiftAt: number): void {
    if (group >= this.#hasCulled.length || this.#hasCulled[group] === 0) return;
    const { floats } = this.groups;
    const before = group * GROUP_WORDS;
    let stride = Math.max(
      Math.abs(Math.fround(numbers[shiftAt]) - floats[before + 4]),
      Math.abs(Math.fround(numbers[shiftAt + 1]) - floats[before + 5]),
    );
    // A turn or a change of scale may carry a quad any distance.
    for (let word = 0; word < 4; word++)
      if (Math.fround(numbers[at + word]) !== floats[before + word]) stride = Infinity;
    this.#stride = Math.max(this.#stride, stride);
  }
}
