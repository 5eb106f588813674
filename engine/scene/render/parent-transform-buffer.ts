import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { Affine } from '../../math/affine.js';
import { withRoom } from '../../math/arrays.js';
import { multiplyColors, packColor } from '../../math/color.js';
import { clamp } from '../../math/scalar.js';
import { ROTATION, TRANSFORM_STRIDE, X, Y } from '../../math/transform-store.js';
import { sinCos } from '../../math/trigonometry.js';
import type { DrawOrder } from '../graph/draw-order.js';
import type { NodeData, WorldTransform } from '../graph/node-data.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import { setScaleSkew } from '../graph/world-transform.js';
import type { SpriteBuffer } from './sprite-buffer.js';

/** On the GPU a group is two texels: its world matrix; then its translation, its colour, and whether it snaps to pixels. */
export const GROUP_WORDS = 8;
export const NO_SLOT = -1;

// A group's doubles: its own scale and skew (4) and opacity, and then the same with its ancestors' applied.
const OWN = 0;
const WORLD = 5;
const OPACITY = 4;
const TRANSLATION = 10;
const NUMBERS = 12;

// A group's integers.
const SLOT = 0;
const PARENT = 1;
const FLAGS = 2;
const OWN_TINT = 3;
const TINT = 4;
const CLIP = 5;
const MASK_OWNER = 6;
const LINKS = 7;

const VISIBLE = 1;
const SHOWN = 2;
const CLIPS = 4;
const IS_MASK = 8;
const IS_ORIGIN = 16;
const SNAPS = 32;

// Why a group is out of date. A move leaves its colour, its clip and its visibility as they are.
const MOVED = 1;
const RESTYLED = 2;

const scaleSkew = /* @__PURE__ */ new Affine();
const sineCosine = /* @__PURE__ */ new Float64Array(2);

/** What each group hands down to its children. An update redoes only the groups that changed, and those below them. */
export class ParentTransformBuffer {
  readonly texture = new DirtyDataTexture();
  /** Counts the updates that found a change. */
  version = 0;
  /** The first `changedCount` are the shown groups that the last such update redid. */
  changed = new Int32Array(0);
  changedCount = 0;
  /** By group, how far that update carried the group's children at most, in world units. */
  motion = new Float64Array(0);
  readonly #numbers: number[] = [];
  readonly #links: number[] = [];
  #isStale = new Uint8Array(0);
  #spritesVersion = -1;

  /** @param origin For a texture view, the top of `order`. Its own transform, colour and visibility are left out. */
  constructor(
    private readonly sprites: SpriteBuffer,
    readonly order: DrawOrder,
    readonly origin?: NodeData,
  ) {}

  /** Whether the group and all its ancestors are visible. The rest of a hidden group's values are out of date. */
  isShown(group: number): boolean {
    return (this.#links[group * LINKS + FLAGS] & SHOWN) !== 0;
  }

  slotOf(group: number): number {
    return this.#links[group * LINKS + SLOT];
  }

  /** The slot of the nearest node that clips the group's children. Within a mask, only the mask's own clips count. */
  clipOf(group: number): number {
    return this.#links[group * LINKS + CLIP];
  }

  /** The slot of the clip whose mask the group belongs to. */
  maskOwnerOf(group: number): number {
    return this.#links[group * LINKS + MASK_OWNER];
  }

  read(group: number, out: WorldTransform): WorldTransform {
    const numbers = this.#numbers;
    const at = group * NUMBERS;
    out.a = numbers[at + WORLD];
    out.b = numbers[at + WORLD + 1];
    out.c = numbers[at + WORLD + 2];
    out.d = numbers[at + WORLD + 3];
    out.tx = numbers[at + TRANSLATION];
    out.ty = numbers[at + TRANSLATION + 1];
    out.opacity = numbers[at + WORLD + OPACITY];
    out.tint = this.#links[group * LINKS + TINT];
    return out;
  }

  /** The sprite buffer and the draw order must be up to date. */
  update(): void {
    if (this.#spritesVersion === this.sprites.version || !this.#markChanges()) return;
    const { groups, groupCount } = this.order;
    const isStale = this.#isStale;
    this.version++;
    this.changedCount = 0;
    for (let index = 0; index < groupCount; index++) {
      const group = groups[index];
      const parent = this.#links[group * LINKS + PARENT];
      const reasons = parent < 0 ? isStale[group] : (isStale[group] |= isStale[parent]);
      if (reasons & RESTYLED) this.#inherit(group, parent);
      if (reasons === 0 || !this.isShown(group)) continue;
      this.#computeWorld(group, parent);
      this.changed[this.changedCount++] = group;
    }
    isStale.fill(0);
  }

  /** Marks the groups that the sprite buffer's refreshes have changed, and returns whether there are any. */
  #markChanges(): boolean {
    const { sprites, order } = this;
    const { nodes, groups, groupCount } = sprites.store.slots;
    const hasMissed = this.#spritesVersion !== sprites.version - 1;
    this.#spritesVersion = sprites.version;
    this.#reserve(groupCount);
    if (hasMissed) {
      for (let index = 0; index < nodes.length; index++)
        if (groups[index] !== NO_GROUP) this.#write(groups[index], index);
      return order.groupCount > 0;
    }
    const { restyled, moved } = sprites;
    let hasChanges = sprites.allMoved;
    if (hasChanges) this.#isStale.fill(MOVED);
    for (let index = 0; index < restyled.length; index++) {
      const slot = restyled.items[index];
      if (groups[slot] === NO_GROUP) continue;
      this.#write(groups[slot], slot);
      hasChanges = true;
    }
    for (let index = 0; index < moved.length; index++) {
      const group = groups[moved.items[index]];
      if (group === NO_GROUP) continue;
      this.#isStale[group] |= MOVED;
      hasChanges = true;
    }
    return hasChanges;
  }

  #reserve(count: number): void {
    // The filler is a fraction, so that V8 stores the array as doubles from the start.
    while (this.#numbers.length < count * NUMBERS) this.#numbers.push(0.5);
    while (this.#links.length < count * LINKS) this.#links.push(0);
    this.texture.grow(count * GROUP_WORDS);
    this.#isStale = withRoom(this.#isStale, count);
    this.changed = withRoom(this.changed, count);
    this.motion = withRoom(this.motion, count);
  }

  /** Notes all about a node but its position and rotation. */
  #write(group: number, slot: number): void {
    const { nodes, groups } = this.sprites.store.slots;
    const data = nodes[slot] as NodeData;
    const isOrigin = data === this.origin;
    const numbers = this.#numbers;
    const links = this.#links;
    const at = group * NUMBERS + OWN;
    if (isOrigin) scaleSkew.set(1, 0, 0, 1, 0, 0);
    else setScaleSkew(data, scaleSkew);
    numbers[at] = scaleSkew.a;
    numbers[at + 1] = scaleSkew.b;
    numbers[at + 2] = scaleSkew.c;
    numbers[at + 3] = scaleSkew.d;
    numbers[at + OPACITY] = isOrigin ? 1 : clamp(data.opacity, 0, 1);
    links[group * LINKS + SLOT] = slot;
    links[group * LINKS + PARENT] = data.parent && !isOrigin ? groups[data.parent.slot] : NO_GROUP;
    links[group * LINKS + OWN_TINT] = isOrigin ? 0xffffff : data.tint;
    links[group * LINKS + FLAGS] =
      (data.clip ? CLIPS : 0) |
      (data.drawing?._snap ? SNAPS : 0) |
      (isOrigin ? VISIBLE | IS_ORIGIN : (data.visible ? VISIBLE : 0) | (data.isMask ? IS_MASK : 0));
    this.#isStale[group] = RESTYLED;
  }

  /** Works out all that does not depend on positions, and writes the group's colour and snapping for the GPU. */
  #inherit(group: number, parent: number): void {
    const numbers = this.#numbers;
    const links = this.#links;
    const at = group * LINKS;
    const above = parent * LINKS;
    const flags = links[at + FLAGS];
    const isShown = (flags & VISIBLE) !== 0 && (parent < 0 || (links[above + FLAGS] & SHOWN) !== 0);
    links[at + FLAGS] = isShown ? flags | SHOWN : flags & ~SHOWN;
    links[at + TINT] = multiplyColors(parent < 0 ? 0xffffff : links[above + TINT], links[at + OWN_TINT]);
    links[at + CLIP] = flags & CLIPS ? links[at + SLOT] : parent < 0 || flags & IS_MASK ? NO_SLOT : links[above + CLIP];
    links[at + MASK_OWNER] = parent < 0 ? NO_SLOT : links[above + (flags & IS_MASK ? SLOT : MASK_OWNER)];
    const opacity =
      numbers[group * NUMBERS + OWN + OPACITY] * (parent < 0 ? 1 : numbers[parent * NUMBERS + WORLD + OPACITY]);
    numbers[group * NUMBERS + WORLD + OPACITY] = opacity;
    this.texture.ints[group * GROUP_WORDS + 6] = packColor(links[at + TINT], opacity);
    this.texture.ints[group * GROUP_WORDS + 7] = flags & SNAPS;
  }

  /** Does what `computeWorldTransform` does for one node, but on packed numbers. Writes the result for the GPU too. */
  #computeWorld(group: number, parent: number): void {
    const numbers = this.#numbers;
    const { values } = this.sprites.store.transforms;
    const own = this.#links[group * LINKS + SLOT] * TRANSFORM_STRIDE;
    const isOrigin = (this.#links[group * LINKS + FLAGS] & IS_ORIGIN) !== 0;
    const at = group * NUMBERS;
    sineCosine[0] = isOrigin ? 0 : values[own + ROTATION];
    if (sineCosine[0] === 0) sineCosine[1] = 1;
    else sinCos(sineCosine);
    const sine = sineCosine[0];
    const cosine = sineCosine[1];
    const above = parent * NUMBERS;
    const a = parent < 0 ? 1 : numbers[above + WORLD];
    const b = parent < 0 ? 0 : numbers[above + WORLD + 1];
    const c = parent < 0 ? 0 : numbers[above + WORLD + 2];
    const d = parent < 0 ? 1 : numbers[above + WORLD + 3];
    const ownA = cosine * numbers[at + OWN] - sine * numbers[at + OWN + 1];
    const ownB = sine * numbers[at + OWN] + cosine * numbers[at + OWN + 1];
    const ownC = cosine * numbers[at + OWN + 2] - sine * numbers[at + OWN + 3];
    const ownD = sine * numbers[at + OWN + 2] + cosine * numbers[at + OWN + 3];
    const x = isOrigin ? 0 : values[own + X];
    const y = isOrigin ? 0 : values[own + Y];
    const worldA = Math.fround((numbers[at + WORLD] = a * ownA + c * ownB));
    const worldB = Math.fround((numbers[at + WORLD + 1] = b * ownA + d * ownB));
    const worldC = Math.fround((numbers[at + WORLD + 2] = a * ownC + c * ownD));
    const worldD = Math.fround((numbers[at + WORLD + 3] = b * ownC + d * ownD));
    const worldX = Math.fround(
      (numbers[at + TRANSLATION] = a * x + c * y + (parent < 0 ? 0 : numbers[above + TRANSLATION])),
    );
    const worldY = Math.fround(
      (numbers[at + TRANSLATION + 1] = b * x + d * y + (parent < 0 ? 0 : numbers[above + TRANSLATION + 1])),
    );

    const { floats } = this.texture;
    const word = group * GROUP_WORDS;
    // A turn or a change of scale may carry a child any distance.
    const isShift =
      worldA === floats[word] &&
      worldB === floats[word + 1] &&
      worldC === floats[word + 2] &&
      worldD === floats[word + 3];
    this.motion[group] = isShift
      ? Math.max(Math.abs(worldX - floats[word + 4]), Math.abs(worldY - floats[word + 5]))
      : Infinity;
    floats[word] = worldA;
    floats[word + 1] = worldB;
    floats[word + 2] = worldC;
    floats[word + 3] = worldD;
    floats[word + 4] = worldX;
    floats[word + 5] = worldY;
    this.texture.markDirty(word, word + GROUP_WORDS);
  }
}
