import { withRoom } from '../../math/arrays.js';
import { multiplyColors, packColor } from '../../math/color.js';
import { clamp } from '../../math/scalar.js';
import { INDEX_MASK, STRIDE } from '../../math/tracked-array.js';
import { OPACITY } from '../../math/transform-store.js';
import type { DrawOrder } from '../graph/draw-order.js';
import type { NodeData, WorldTransform } from '../graph/node-data.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import type { ChangedSlots } from './changed-slots.js';
import { GROUP_WORDS, GroupTransforms } from './group-transforms.js';
import type { SpriteBuffer } from './sprite-buffer.js';

export const NO_SLOT = -1;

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
/** The group lies between a node with parallax and its parent. See `ParallaxTable`. */
const IS_SHIFT = 64;

// Why a group is out of date. A move or a turn leaves its colour, its clip and its visibility as they are.
const MOVED = 1;
const TURNED = 2;
const RESTYLED = 4;

/** What each group hands down to its children. An update redoes only the groups that changed, and those below them. */
export class ParentTransformBuffer {
  readonly transforms: GroupTransforms;
  /** Counts the updates that found a change. */
  version = 0;
  /** The first `changedCount` are the shown groups that the last such update redid. */
  changed = new Int32Array(0);
  changedCount = 0;
  /** By group, with those of its ancestors applied. */
  #opacities = new Float64Array(0);
  readonly #links: number[] = [];
  #isStale = new Uint8Array(0);
  #spritesVersion = -1;
  /** The centre of the view that the last update with parallax was for. */
  readonly #center = { x: 0.5, y: 0.5 };

  /**
   * @param origin For a texture view, the top of `order`. Its own transform, colour and visibility are left out.
   * @param texelSize For a view in pixel-art mode, the world units that positions are rounded to.
   */
  constructor(
    private readonly sprites: SpriteBuffer,
    readonly order: DrawOrder,
    readonly origin?: NodeData,
    readonly texelSize = 0,
  ) {
    this.transforms = new GroupTransforms(sprites.store.transforms, texelSize);
  }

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
    this.transforms.read(group, out);
    out.opacity = this.#opacities[group];
    out.tint = this.#links[group * LINKS + TINT];
    return out;
  }

  /** The sprite buffer and the draw order must be up to date. `viewProjection` matters only to parallax. */
  update(viewProjection: Float32Array): void {
    const { parallax } = this.sprites.store.slots;
    const hasChanges = this.#spritesVersion !== this.sprites.version && this.#markChanges();
    if (!(parallax?.markPanned(viewProjection, this.#center, this.#isStale, MOVED) || hasChanges)) return;
    const { groups, groupCount } = this.order;
    const { transforms, changed } = this;
    const links = this.#links;
    const isStale = this.#isStale;
    let changedCount = 0;
    for (let index = 0; index < groupCount; index++) {
      const group = groups[index];
      const at = (group * LINKS) & INDEX_MASK;
      const parent = links[at + PARENT];
      let reasons = parent < 0 ? isStale[group] : isStale[group] | isStale[parent];
      if (reasons === 0) continue;
      if (reasons & RESTYLED) this.#inherit(group, parent);
      const flags = links[at + FLAGS];
      if (flags & IS_ORIGIN) transforms.setShifted(group, NO_GROUP, 0, 0, true);
      else if (flags & IS_SHIFT) parallax?.place(group, parent, transforms, this.#center, reasons > MOVED);
      else if (flags & SHOWN && transforms.update(group, parent, links[at + SLOT], reasons > MOVED)) reasons |= TURNED;
      isStale[group] = reasons;
      if (flags & SHOWN) changed[changedCount++] = group;
    }
    this.version++;
    this.changedCount = changedCount;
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
    const { restyled, moved, rescaled } = sprites;
    let hasChanges = moved.all || rescaled.all;
    if (hasChanges) this.#isStale.fill(rescaled.all ? RESTYLED : MOVED);
    for (let index = 0; index < restyled.length; index++) {
      const slot = restyled.items[index];
      if (groups[slot] === NO_GROUP) continue;
      this.#write(groups[slot], slot);
      hasChanges = true;
    }
    return this.#markSlots(moved, MOVED) + this.#markSlots(rescaled, RESTYLED) > 0 || hasChanges;
  }

  /** Returns how many of the slots are groups. */
  #markSlots({ items, length }: ChangedSlots, reason: number): number {
    const { groups } = this.sprites.store.slots;
    let count = 0;
    for (let index = 0; index < length; index++) {
      const group = groups[items[index]];
      if (group === NO_GROUP) continue;
      this.#isStale[group] |= reason;
      count++;
    }
    return count;
  }

  #reserve(count: number): void {
    if (this.#links.length >= count * LINKS) return;
    while (this.#links.length < count * LINKS) this.#links.push(0);
    this.transforms.grow(count);
    this.#opacities = withRoom(this.#opacities, count);
    this.#isStale = withRoom(this.#isStale, count);
    this.changed = withRoom(this.changed, count);
  }

  /** Notes all about a node that the `TransformStore` does not hold. */
  #write(group: number, slot: number): void {
    const { nodes, groups, parallax } = this.sprites.store.slots;
    const data = nodes[slot] as NodeData;
    const isOrigin = data === this.origin;
    const links = this.#links;
    this.transforms.setFlipsAndSkew(group, data);
    links[group * LINKS + SLOT] = slot;
    links[group * LINKS + PARENT] = data.parent && !isOrigin ? groups[data.parent.slot] : NO_GROUP;
    links[group * LINKS + OWN_TINT] = isOrigin ? 0xffffff : data.tint;
    links[group * LINKS + FLAGS] =
      (data.clip ? CLIPS : 0) |
      (data.drawing?._snap ? SNAPS : 0) |
      (isOrigin ? VISIBLE | IS_ORIGIN : (data.visible ? VISIBLE : 0) | (data.isMask ? IS_MASK : 0));
    this.#isStale[group] = RESTYLED;

    const shiftGroup = parallax?.shiftGroups.get(slot);
    if (shiftGroup === undefined) return;
    // To all who ask, the shift group stands for the parent.
    links[shiftGroup * LINKS + SLOT] = (data.parent ?? data).slot;
    links[shiftGroup * LINKS + PARENT] = links[group * LINKS + PARENT];
    links[shiftGroup * LINKS + OWN_TINT] = 0xffffff;
    links[shiftGroup * LINKS + FLAGS] = VISIBLE | IS_SHIFT;
    links[group * LINKS + PARENT] = isOrigin ? NO_GROUP : shiftGroup;
    this.#isStale[shiftGroup] = RESTYLED;
  }

  /** Works out all that does not depend on positions, and writes the group's colour and snapping for the GPU. */
  #inherit(group: number, parent: number): void {
    const links = this.#links;
    const at = group * LINKS;
    const above = parent * LINKS;
    const flags = links[at + FLAGS];
    const isShown = (flags & VISIBLE) !== 0 && (parent < 0 || (links[above + FLAGS] & SHOWN) !== 0);
    links[at + FLAGS] = isShown ? flags | SHOWN : flags & ~SHOWN;
    links[at + TINT] = multiplyColors(parent < 0 ? 0xffffff : links[above + TINT], links[at + OWN_TINT]);
    links[at + CLIP] = flags & CLIPS ? links[at + SLOT] : parent < 0 || flags & IS_MASK ? NO_SLOT : links[above + CLIP];
    links[at + MASK_OWNER] = parent < 0 ? NO_SLOT : links[above + (flags & IS_MASK ? SLOT : MASK_OWNER)];
    const own = this.sprites.store.transforms.scales.values[links[at + SLOT] * STRIDE + OPACITY];
    const opacity =
      (flags & (IS_ORIGIN | IS_SHIFT) ? 1 : clamp(own, 0, 1)) * (parent < 0 ? 1 : this.#opacities[parent]);
    const { floats, ints } = this.transforms.texture;
    this.#opacities[group] = opacity;
    ints[group * GROUP_WORDS + 6] = packColor(links[at + TINT], opacity);
    floats[group * GROUP_WORDS + 7] = this.texelSize;
    ints[group * GROUP_WORDS + 7] = (ints[group * GROUP_WORDS + 7] & ~1) | (flags & SNAPS ? 1 : 0);
  }
}
