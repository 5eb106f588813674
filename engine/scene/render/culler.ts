import type { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { withRoom } from '../../math/arrays.js';
import { GROUP_WORDS, type GroupWatcher } from './parent-transform-buffer.js';
import { CULLED, GROUP_SHIFT, QUAD, ROLE } from './slot-state.js';

/** How far the window reaches past the view on each side, as a share of the view's size. */
const MARGIN = 1 / 8;
/** The view counts as this much larger than it is, to allow for rounding and snapping. */
const GUARD = 1.01;
/** With fewer slots than this, drawing everything costs less than choosing. */
const MIN_SLOTS = 1024;

/**
 * Marks the quads that lie outside a window of the world around the view. The marks hold until the view leaves the
 * window or one of those quads may have entered it, so most frames test nothing.
 */
export class Culler implements GroupWatcher {
  /** How many quads have changed since the last sweep without being tested. They are drawn. */
  untested = 0;
  /** The centres and half sizes of the view and the window. */
  readonly #view = new Float64Array(4);
  readonly #window = new Float64Array(4);
  /** How far, at most, groups have carried culled quads since the last sweep, and in this frame. */
  #drift = 0;
  #stride = 0;
  /** By group, and for the whole scene. */
  #hasCulled = new Uint8Array(0);
  #hasAnyCulled = false;

  constructor(
    private readonly transforms: DirtyDataTexture,
    private readonly groups: DirtyDataTexture,
  ) {}

  /** Takes a frame's view, from an orthographic matrix, and sweeps if it must. Returns whether any mark changed. */
  follow(matrix: Float32Array, states: Int32Array, slotCount: number, groupCount: number): boolean {
    if (slotCount < MIN_SLOTS) return false;
    this.#readView(matrix);
    if (this.#isWindowGood() && this.untested < slotCount / 2) return false;
    const window = this.#window;
    window.set(this.#view);
    window[2] *= 1 + 2 * MARGIN;
    window[3] *= 1 + 2 * MARGIN;
    this.#drift = this.untested = 0;
    this.#hasCulled = withRoom(this.#hasCulled, groupCount).fill(0);
    const isChanged = this.test(states, 0, slotCount);
    this.#hasAnyCulled = this.#hasCulled.includes(1);
    return isChanged;
  }

  /** Any quad may have moved. Where all are in view, they are only tested now and then, in case they have spread. */
  everythingMoved(slotCount: number): void {
    this.untested += this.#hasAnyCulled ? slotCount : slotCount >> 7;
  }

  /** Marks afresh the quads from one slot up to another. Returns whether any mark changed. */
  test(states: Int32Array, from: number, to: number): boolean {
    let changes = 0;
    for (let slot = from; slot < to; ) {
      const group = states[slot] >> GROUP_SHIFT;
      const matrix = this.groups.floats;
      const poses = this.transforms.floats;
      const window = this.#window;
      const at = group * GROUP_WORDS;
      const a = matrix[at];
      const b = matrix[at + 1];
      const c = matrix[at + 2];
      const d = matrix[at + 3];
      const shiftX = matrix[at + 4] - window[0];
      const shiftY = matrix[at + 5] - window[1];
      const stretch = Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d));
      const halfWidth = window[2];
      const halfHeight = window[3];
      let marks = 0;
      for (; slot < to; slot++) {
        const state = states[slot];
        if (state >> GROUP_SHIFT !== group) break;
        if ((state & ROLE) !== QUAD) continue;
        const x = poses[slot * 4];
        const y = poses[slot * 4 + 1];
        const reach = poses[slot * 4 + 3] * stretch;
        // No branches, since each test is a coin toss. What is not a number counts as inside.
        const isBeside = +(Math.abs(a * x + c * y + shiftX) - reach > halfWidth);
        const mark = (isBeside | +(Math.abs(b * x + d * y + shiftY) - reach > halfHeight)) * CULLED;
        marks |= mark;
        changes |= (state & CULLED) ^ mark;
        states[slot] = (state & ~CULLED) | mark;
      }
      if (marks !== 0) this.#hasCulled[group] = 1;
    }
    return changes !== 0;
  }

  groupWillMove(group: number, numbers: readonly number[], at: number, shiftAt: number): void {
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

  #readView(matrix: Float32Array): void {
    const view = this.#view;
    const a = matrix[0];
    const b = matrix[1];
    const c = matrix[4];
    const d = matrix[5];
    const area = a * d - b * c;
    view[0] = (c * matrix[13] - d * matrix[12]) / area;
    view[1] = (b * matrix[12] - a * matrix[13]) / area;
    view[2] = (Math.abs(d) + Math.abs(c)) * Math.abs(GUARD / area);
    view[3] = (Math.abs(b) + Math.abs(a)) * Math.abs(GUARD / area);
    this.#drift += this.#stride;
    this.#stride = 0;
  }

  /** Whether the window holds the view, and is not needlessly large. */
  #isWindowGood(): boolean {
    const view = this.#view;
    const window = this.#window;
    return (
      Math.abs(view[0] - window[0]) + view[2] + this.#drift <= window[2] &&
      Math.abs(view[1] - window[1]) + view[3] + this.#drift <= window[3] &&
      window[2] < 2 * view[2]
    );
  }
}
