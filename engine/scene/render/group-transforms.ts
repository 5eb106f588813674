import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { Affine } from '../../math/affine.js';
import { withRoom } from '../../math/arrays.js';
import { roundPosition } from '../../math/texel-grid.js';
import { INDEX_MASK, STRIDE } from '../../math/tracked-array.js';
import { ROTATION, SCALE_X, SCALE_Y, type TransformStore, X, Y } from '../../math/transform-store.js';
import { sinCos, tan } from '../../math/trigonometry.js';
import type { NodeData } from '../graph/node-data.js';

/**
 * On the GPU a group is two texels: its world matrix; then its translation, its colour, and the view's texel size as a
 * float, whose lowest bit says whether the group snaps to pixels.
 */
export const GROUP_WORDS = 8;

// A group's world transform: its matrix (4), its translation (2), and the rotation that the matrix was worked out for.
const TRANSLATION = 4;
const KNOWN_ROTATION = 6;
const WORLD_NUMBERS = 7;
/** A group's own flips and skew are a matrix. */
const OWN_NUMBERS = 4;

const sineCosine = /* @__PURE__ */ new Float64Array(2);

/** The groups' world transforms. It does what `computeWorldTransform` does for one node, but on packed numbers. */
export class GroupTransforms {
  readonly texture = new DirtyDataTexture();
  /** By group, how far its last update carried its children at most, in world units. */
  motion = new Float64Array(0);
  /** The first row is the identity, which stands for the parent of a top group. So a group's row is its number plus 1. */
  readonly #world = [1, 0, 0, 1, 0, 0, 0.5];
  readonly #own: number[] = [];

  constructor(
    private readonly source: TransformStore,
    private readonly texelSize: number,
  ) {}

  grow(count: number): void {
    // The filler is a fraction, so that V8 stores the arrays as doubles from the start.
    while (this.#world.length < (count + 1) * WORLD_NUMBERS) this.#world.push(0.5);
    while (this.#own.length < count * OWN_NUMBERS) this.#own.push(0.5);
    this.texture.grow(count * GROUP_WORDS);
    this.motion = withRoom(this.motion, count);
  }

  read(group: number, out: Affine): void {
    const world = this.#world;
    const at = (group + 1) * WORLD_NUMBERS;
    out.a = world[at];
    out.b = world[at + 1];
    out.c = world[at + 2];
    out.d = world[at + 3];
    out.tx = world[at + TRANSLATION];
    out.ty = world[at + TRANSLATION + 1];
  }

  setFlipsAndSkew(group: number, { flipX, flipY, skewX, skewY }: NodeData): void {
    const own = this.#own;
    const at = group * OWN_NUMBERS;
    own[at] = flipX ? -1 : 1;
    own[at + 3] = flipY ? -1 : 1;
    own[at + 1] = skewY === 0 ? 0 : own[at] * tan(skewY);
    own[at + 2] = skewX === 0 ? 0 : own[at + 3] * tan(skewX);
  }

  /** Gives a group its parent's transform, moved by an offset in world units. A parent of -1 stands for the identity. */
  setShifted(group: number, parent: number, x: number, y: number, isMatrixStale: boolean): void {
    const world = this.#world;
    const { floats } = this.texture;
    const at = (group + 1) * WORLD_NUMBERS;
    const word = group * GROUP_WORDS;
    world.copyWithin(at, (parent + 1) * WORLD_NUMBERS, (parent + 2) * WORLD_NUMBERS);
    world[at + TRANSLATION] += this.texelSize > 0 ? roundPosition(x, this.texelSize) : x;
    world[at + TRANSLATION + 1] += this.texelSize > 0 ? roundPosition(y, this.texelSize) : y;
    const moved =
      Math.abs(world[at + TRANSLATION] - floats[word + 4]) + Math.abs(world[at + TRANSLATION + 1] - floats[word + 5]);
    this.motion[group] = isMatrixStale ? Infinity : moved;
    for (let index = 0; index < KNOWN_ROTATION; index++) floats[word + index] = world[at + index];
    this.texture.markWordDirty(word);
  }

  /**
   * Works out a group's transform from its parent's, and returns whether that took a new matrix. A group that has only
   * moved keeps its matrix, unless `isMatrixStale` is set.
   */
  update(group: number, parent: number, slot: number, isMatrixStale: boolean): boolean {
    const world = this.#world;
    const { values } = this.source.positions;
    const { floats } = this.texture;
    const at = ((group + 1) * WORLD_NUMBERS) & INDEX_MASK;
    const above = ((parent + 1) * WORLD_NUMBERS) & INDEX_MASK;
    const word = (group * GROUP_WORDS) & INDEX_MASK;
    const base = (slot * STRIDE) & INDEX_MASK;
    const x = values[base + X];
    const y = values[base + Y];
    let worldX = world[above] * x + world[above + 2] * y;
    let worldY = world[above + 1] * x + world[above + 3] * y;
    if (this.texelSize > 0) {
      // Each step down the tree is rounded, and not their sum, so that a child keeps its place on a moving parent.
      worldX = roundPosition(worldX, this.texelSize);
      worldY = roundPosition(worldY, this.texelSize);
    }
    worldX += world[above + TRANSLATION];
    worldY += world[above + TRANSLATION + 1];
    this.motion[group] = Math.abs(worldX - floats[word + 4]) + Math.abs(worldY - floats[word + 5]);
    floats[word + 4] = world[at + TRANSLATION] = worldX;
    floats[word + 5] = world[at + TRANSLATION + 1] = worldY;
    this.texture.markWordDirty(word);
    if (!isMatrixStale && values[base + ROTATION] === world[at + KNOWN_ROTATION]) return false;
    this.#updateMatrix(group, parent, slot);
    return true;
  }

  #updateMatrix(group: number, parent: number, slot: number): void {
    const world = this.#world;
    const own = this.#own;
    const at = (group + 1) * WORLD_NUMBERS;
    const above = (parent + 1) * WORLD_NUMBERS;
    sineCosine[0] = world[at + KNOWN_ROTATION] = this.source.positions.values[slot * STRIDE + ROTATION];
    if (sineCosine[0] === 0) sineCosine[1] = 1;
    else sinCos(sineCosine);
    const sine = sineCosine[0];
    const cosine = sineCosine[1];
    const scaleX = this.source.scales.values[slot * STRIDE + SCALE_X];
    const scaleY = this.source.scales.values[slot * STRIDE + SCALE_Y];
    const scaledA = scaleX * own[group * OWN_NUMBERS];
    const scaledB = scaleX * own[group * OWN_NUMBERS + 1];
    const scaledC = scaleY * own[group * OWN_NUMBERS + 2];
    const scaledD = scaleY * own[group * OWN_NUMBERS + 3];
    const ownA = cosine * scaledA - sine * scaledB;
    const ownB = sine * scaledA + cosine * scaledB;
    const ownC = cosine * scaledC - sine * scaledD;
    const ownD = sine * scaledC + cosine * scaledD;
    const a = Math.fround((world[at] = world[above] * ownA + world[above + 2] * ownB));
    const b = Math.fround((world[at + 1] = world[above + 1] * ownA + world[above + 3] * ownB));
    const c = Math.fround((world[at + 2] = world[above] * ownC + world[above + 2] * ownD));
    const d = Math.fround((world[at + 3] = world[above + 1] * ownC + world[above + 3] * ownD));

    const { floats } = this.texture;
    const word = group * GROUP_WORDS;
    if (a === floats[word] && b === floats[word + 1] && c === floats[word + 2] && d === floats[word + 3]) return;
    // A turn or a change of scale may carry a child any distance.
    this.motion[group] = Infinity;
    floats[word] = a;
    floats[word + 1] = b;
    floats[word + 2] = c;
    floats[word + 3] = d;
  }
}
