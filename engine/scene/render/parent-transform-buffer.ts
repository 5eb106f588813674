import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { Affine } from '../../math/affine.js';
import { withRoom } from '../../math/arrays.js';
import { multiplyColors, packColor } from '../../math/color.js';
import { clamp } from '../../math/scalar.js';
import { ROTATION, TRANSFORM_STRIDE, X, Y } from '../../math/transform-store.js';
import { cos, sin } from '../../math/trigonometry.js';
import type { NodeData } from '../graph/node-data.js';
import { setScaleSkew } from '../graph/world-transform.js';
import type { SceneRuntime } from '../scene-runtime.js';

/** On the GPU a group is two texels: its matrix in the world; then its shift, its colour, and whether it snaps. */
export const GROUP_WORDS = 8;

// Here it has two sets of numbers: its own, and those with its ancestors' applied. Each starts with a matrix.
const OWN = 0;
const WORLD = 6;
const OPACITY = 4;
const SHIFT = 12;
const NUMBERS = 14;

// Its whole numbers. The clip is the slot of the nearest node that clips its children, or -1.
const SLOT = 0;
const PARENT = 1;
const FLAGS = 2;
const OWN_TINT = 3;
const TINT = 4;
const CLIP = 5;
const LINKS = 6;

const VISIBLE = 1;
const SHOWN = 2;
const CLIPS = 4;
const HAS_LIST = 8;
const SNAPS = 16;
const QUEUED = 32;

/** What the table tells of the groups that it updates. */
export interface GroupWatcher {
  /** The mirror still has its old transform. The new one starts at `at`, and its shift at `shiftAt`. */
  groupWillMove(group: number, numbers: readonly number[], at: number, shiftAt: number): void;
}

/** What a scene's inner nodes hand down to their children. Only groups that changed, and those below, are redone. */
export class ParentTransformBuffer {
  readonly mirror = new DirtyDataTexture();
  /** The showing groups whose lists of quads may be out of date. */
  readonly #staleLists: number[] = [];
  readonly #numbers: number[] = [];
  readonly #links: number[] = [];
  #isStale = new Uint8Array(0);
  #hasStale = false;
  readonly #shape = new Affine();

  constructor(private readonly context: SceneRuntime) {}

  reserve(count: number): void {
    while (this.#numbers.length < count * NUMBERS) this.#numbers.push(0.5);
    while (this.#links.length < count * LINKS) this.#links.push(0);
    this.mirror.grow(count * GROUP_WORDS);
    this.#isStale = withRoom(this.#isStale, count);
  }

  isShown(group: number): boolean {
    return (this.#links[group * LINKS + FLAGS] & SHOWN) !== 0;
  }

  /** The slot of the node that clips its children, or -1. */
  clipOf(group: number): number {
    return this.#links[group * LINKS + CLIP];
  }

  markStale(group: number): void {
    this.#isStale[group] = 1;
    this.#hasStale = true;
  }

  markAllStale(): void {
    this.#isStale.fill(1);
    this.#hasStale = true;
  }

  /** Notes that a group's list of quads may be out of date, if it shows. */
  queueList(group: number): void {
    const at = group * LINKS + FLAGS;
    if ((this.#links[at] & (SHOWN | QUEUED)) !== SHOWN) return;
    this.#links[at] |= QUEUED;
    this.#staleLists.push(group);
  }

  /** Has each queued list publish itself to a table. */
  publishLists(table: object): void {
    const { context } = this;
    const queue = this.#staleLists;
    for (let index = 0; index < queue.length; index++) {
      const at = queue[index] * LINKS;
      this.#links[at + FLAGS] &= ~QUEUED;
      try {
        context.slots.nodes[this.#links[at + SLOT]]?.quads?.publish(table, queue[index]);
      } catch (error) {
        context.reportError(error);
      }
    }
    // Popping keeps the array's memory for the next frame.
    while (queue.length > 0) queue.pop();
  }

  /** Notes all about a node but its pose. */
  write(group: number, data: NodeData): void {
    const numbers = this.#numbers;
    const links = this.#links;
    const shape = this.#shape;
    const at = group * NUMBERS + OWN;
    setScaleSkew(data, shape);
    numbers[at] = shape.a;
    numbers[at + 1] = shape.b;
    numbers[at + 2] = shape.c;
    numbers[at + 3] = shape.d;
    numbers[at + OPACITY] = clamp(data.opacity, 0, 1);
    links[group * LINKS + SLOT] = data.slot;
    links[group * LINKS + PARENT] = data.parent ? this.context.slots.groups[data.parent.slot] : -1;
    links[group * LINKS + OWN_TINT] = data.tint;
    links[group * LINKS + FLAGS] =
      (data.visible && !data.isMask ? VISIBLE : 0) |
      (data.clip ? CLIPS : 0) |
      (data.quads ? HAS_LIST : 0) |
      (data.quads?.snaps ? SNAPS : 0);
    this.markStale(group);
  }

  /** The draw order must be up to date. */
  update(watcher: GroupWatcher): void {
    if (!this.#hasStale) return;
    const { groups, groupCount } = this.context.order;
    const isStale = this.#isStale;
    for (let index = 0; index < groupCount; index++) {
      const group = groups[index];
      const parent = this.#links[group * LINKS + PARENT];
      if (isStale[group] === 0 && (parent < 0 || isStale[parent] === 0)) continue;
      isStale[group] = 1;
      this.#inherit(group, parent);
      this.#place(group, parent);
      watcher.groupWillMove(group, this.#numbers, group * NUMBERS + WORLD, group * NUMBERS + SHIFT);
      this.#publish(group);
    }
    isStale.fill(0);
    this.#hasStale = false;
  }

  #inherit(group: number, parent: number): void {
    const links = this.#links;
    const at = group * LINKS;
    const above = parent * LINKS;
    const flags = links[at + FLAGS];
    const isShown = flags & VISIBLE && (parent < 0 || links[above + FLAGS] & SHOWN);
    links[at + FLAGS] = isShown ? flags | SHOWN : flags & ~SHOWN;
    links[at + TINT] = multiplyColors(parent < 0 ? 0xffffff : links[above + TINT], links[at + OWN_TINT]);
    links[at + CLIP] = flags & CLIPS ? links[at + SLOT] : parent < 0 ? -1 : links[above + CLIP];
    if (flags & HAS_LIST) this.queueList(group);
  }

  /** As `place` does for one node, but on packed numbers. */
  #place(group: number, parent: number): void {
    const numbers = this.#numbers;
    const { values } = this.context.transforms;
    const pose = this.#links[group * LINKS + SLOT] * TRANSFORM_STRIDE;
    const at = group * NUMBERS;
    const rotation = values[pose + ROTATION];
    const cosine = rotation === 0 ? 1 : cos(rotation);
    const sine = rotation === 0 ? 0 : sin(rotation);
    const above = parent * NUMBERS;
    const a = parent < 0 ? 1 : numbers[above + WORLD];
    const b = parent < 0 ? 0 : numbers[above + WORLD + 1];
    const c = parent < 0 ? 0 : numbers[above + WORLD + 2];
    const d = parent < 0 ? 1 : numbers[above + WORLD + 3];
    for (let column = at; column <= at + 2; column += 2) {
      const x = cosine * numbers[column + OWN] - sine * numbers[column + OWN + 1];
      const y = sine * numbers[column + OWN] + cosine * numbers[column + OWN + 1];
      numbers[column + WORLD] = a * x + c * y;
      numbers[column + WORLD + 1] = b * x + d * y;
    }
    const x = values[pose + X];
    const y = values[pose + Y];
    numbers[at + SHIFT] = a * x + c * y + (parent < 0 ? 0 : numbers[above + SHIFT]);
    numbers[at + SHIFT + 1] = b * x + d * y + (parent < 0 ? 0 : numbers[above + SHIFT + 1]);
    numbers[at + WORLD + OPACITY] = numbers[at + OWN + OPACITY] * (parent < 0 ? 1 : numbers[above + WORLD + OPACITY]);
  }

  #publish(group: number): void {
    const numbers = this.#numbers;
    const from = group * NUMBERS;
    const at = group * GROUP_WORDS;
    this.mirror.markDirty(at, at + GROUP_WORDS);
    const { floats, ints } = this.mirror;
    for (let word = 0; word < 4; word++) floats[at + word] = numbers[from + WORLD + word];
    floats[at + 4] = numbers[from + SHIFT];
    floats[at + 5] = numbers[from + SHIFT + 1];
    ints[at + 6] = packColor(this.#links[group * LINKS + TINT], numbers[from + WORLD + OPACITY]);
    ints[at + 7] = this.#links[group * LINKS + FLAGS] & SNAPS;
  }
}
