import { withRoom } from '../../math/arrays.js';
import type { SlotQueue } from '../graph/slot-queue.js';
import { GROUP_WORDS } from './group-transforms.js';
import type { ParentTransformBuffer } from './parent-transform-buffer.js';
import { FLAGS, GROUP_SHIFT, QUAD } from './slot-state.js';
import type { SpriteBuffer } from './sprite-buffer.js';
import { POSITION, RADIUS, TRANSFORM_WORDS } from './transform-texture.js';

/** How far the cull rectangle reaches past the view on each side, as a share of the view's size. */
const MARGIN = 1 / 8;
/** The view counts as this much larger than it is, to allow for rounding and snapping. */
const GUARD = 1.01;
/** While every quad moves and none is culled, they are all tested again after about this many frames. */
const FRAMES_BETWEEN_SWEEPS = 64;

// What the last tests found among a group's children.
const SOME_CULLED = 1;
const SKIPPED_AS_HIDDEN = 2;

/**
 * Marks, for one view, the quads that lie outside a rectangle of the world around that view. The marks hold until the
 * view leaves the rectangle or a marked quad may have entered it, so most frames test nothing.
 */
export class Culler {
  /** By slot, 0 for a quad that is drawn. A quad that is left out has its state's flags, to spare the render list a read. */
  marks = new Uint8Array(0);
  /** The centre and half size of the cull rectangle. */
  readonly cullRect = new Float64Array(4);
  /** Whether the last update tested every quad against a new rectangle. */
  hasSwept = false;
  readonly #viewRect = new Float64Array(4);
  /** How many quads have changed since the last sweep without being tested. They are drawn. */
  #untested = 0;
  /** How far, at most, groups have carried culled quads since the last sweep. */
  #accumulatedMotion = 0;
  #groupResults = new Uint8Array(0);
  #hasAnyResult = false;
  #hasAnyCulled = false;
  #spritesVersion = -1;
  #groupsVersion = -1;
  #stateChanges = 0;

  constructor(
    private readonly sprites: SpriteBuffer,
    private readonly groups: ParentTransformBuffer,
  ) {}

  /** Takes a frame's view from an orthographic matrix. Returns whether any mark changed. */
  update(matrix: Float32Array): boolean {
    const { sprites } = this;
    const { nodes, groupCount } = sprites.store.slots;
    const count = this.groups.order.length;
    const missed = sprites.version - this.#spritesVersion;
    this.marks = withRoom(this.marks, nodes.length);
    this.#groupResults = withRoom(this.#groupResults, groupCount + 1);
    this.#readView(matrix);
    this.#followGroups();
    this.#untested += sprites.stateChanges - this.#stateChanges;
    if (missed === 1 && (sprites.moved.all || sprites.rescaled.all))
      this.#untested += this.#hasAnyCulled ? count : count / (2 * FRAMES_BETWEEN_SWEEPS);
    this.#stateChanges = sprites.stateChanges;
    this.#spritesVersion = sprites.version;

    this.hasSwept = missed > 1 || this.#untested >= count / 2 || !this.#isCullRectGood();
    if (this.hasSwept) return this.#sweep();
    if (missed === 0 || !this.#hasAnyCulled) return false;
    return (this.#retest(sprites.restyled) | this.#retest(sprites.moved) | this.#retest(sprites.rescaled)) !== 0;
  }

  #sweep(): boolean {
    const { cullRect } = this;
    const { order, origin } = this.groups;
    cullRect.set(this.#viewRect);
    cullRect[2] *= 1 + 2 * MARGIN;
    cullRect[3] *= 1 + 2 * MARGIN;
    this.#accumulatedMotion = this.#untested = 0;
    this.#groupResults.fill(0);
    this.#hasAnyResult = false;
    // A whole scene is read in the order of storage, which is the faster.
    const changes = origin
      ? this.#test(order.slots, 0, order.length)
      : this.#test(undefined, 0, this.sprites.textures.length);
    // A slot that has left a texture view's subtree keeps its mark, and must be tested if it comes back.
    this.#hasAnyCulled = origin ? this.marks.some(Boolean) : this.#groupResults.includes(SOME_CULLED);
    return changes !== 0;
  }

  /** Tests the culled quads among some that have changed. The result is not 0 if any has come into view. */
  #retest({ items, length }: Pick<SlotQueue, 'items' | 'length'>): number {
    let changes = 0;
    for (let index = 0; index < length; index++)
      if (this.marks[items[index]] !== 0) changes |= this.#test(items, index, index + 1);
    return changes;
  }

  /** Marks afresh a range of `slots`, or without `slots` a range of slot numbers. The result is not 0 if a mark changed. */
  #test(slots: Int32Array | undefined, from: number, to: number): number {
    const { marks, cullRect, groups } = this;
    const { states } = this.sprites;
    this.sprites.quads.updateRadii(this.sprites.textures.length);
    const transforms = this.sprites.quads.transforms.floats;
    const matrix = groups.transforms.texture.floats;
    let changes = 0;
    for (let index = from; index < to; ) {
      const group = states[slots ? slots[index] : index] >> GROUP_SHIFT;
      const at = group * GROUP_WORDS;
      const isShown = group < this.sprites.store.slots.groupCount && groups.isShown(group);
      const a = matrix[at];
      const b = matrix[at + 1];
      const c = matrix[at + 2];
      const d = matrix[at + 3];
      const shiftX = matrix[at + 4] - cullRect[0];
      const shiftY = matrix[at + 5] - cullRect[1];
      const stretch = Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d));
      const halfWidth = cullRect[2];
      const halfHeight = cullRect[3];
      const mayCull = isShown ? FLAGS : 0;
      let anyMark = 0;
      for (; index < to; index++) {
        const slot = slots ? slots[index] : index;
        const state = states[slot];
        if (state >> GROUP_SHIFT !== group) break;
        const x = transforms[slot * TRANSFORM_WORDS + POSITION];
        const y = transforms[slot * TRANSFORM_WORDS + POSITION + 1];
        const radius = transforms[slot * TRANSFORM_WORDS + RADIUS] * stretch;
        // There are no branches, because the results are unpredictable. NaN counts as inside.
        const isBeside = +(Math.abs(a * x + c * y + shiftX) - radius > halfWidth);
        const isOutside = isBeside | +(Math.abs(b * x + d * y + shiftY) - radius > halfHeight);
        const mark = -(isOutside & state & QUAD) & state & mayCull;
        anyMark |= mark;
        changes |= marks[slot] ^ mark;
        marks[slot] = mark;
      }
      if (anyMark !== 0) this.#groupResults[group] = SOME_CULLED;
      else if (!isShown) this.#groupResults[group] ||= SKIPPED_AS_HIDDEN;
      this.#hasAnyResult ||= anyMark !== 0 || !isShown;
    }
    return changes;
  }

  /** Adds up how far the groups' last update may have carried culled quads. */
  #followGroups(): void {
    const { version, changed, changedCount } = this.groups;
    if (version === this.#groupsVersion) return;
    const { motion } = this.groups.transforms;
    let frameMotion = version === this.#groupsVersion + 1 ? 0 : Infinity;
    const count = this.#hasAnyResult ? changedCount : 0;
    for (let index = 0; index < count; index++) {
      const result = this.#groupResults[changed[index]];
      if (result !== 0) frameMotion = Math.max(frameMotion, result === SOME_CULLED ? motion[changed[index]] : Infinity);
    }
    this.#accumulatedMotion += frameMotion;
    this.#groupsVersion = version;
  }

  #readView(matrix: Float32Array): void {
    const view = this.#viewRect;
    const a = matrix[0];
    const b = matrix[1];
    const c = matrix[4];
    const d = matrix[5];
    const area = a * d - b * c;
    view[0] = (c * matrix[13] - d * matrix[12]) / area;
    view[1] = (b * matrix[12] - a * matrix[13]) / area;
    view[2] = (Math.abs(d) + Math.abs(c)) * Math.abs(GUARD / area);
    view[3] = (Math.abs(b) + Math.abs(a)) * Math.abs(GUARD / area);
  }

  /** Whether the cull rectangle holds the view, and is not needlessly large. */
  #isCullRectGood(): boolean {
    const view = this.#viewRect;
    const { cullRect } = this;
    return (
      Math.abs(view[0] - cullRect[0]) + view[2] + this.#accumulatedMotion <= cullRect[2] &&
      Math.abs(view[1] - cullRect[1]) + view[3] + this.#accumulatedMotion <= cullRect[3] &&
      cullRect[2] < 2 * view[2]
    );
  }
}
