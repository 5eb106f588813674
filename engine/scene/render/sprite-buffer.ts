import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { type Texture, type TextureFrame, WHOLE } from '../../gl/texture.js';
import { Affine } from '../../math/affine.js';
import { withRoom } from '../../math/arrays.js';
import { multiplyColors, packColor } from '../../math/color.js';
import { narrowAngle } from '../../math/scalar.js';
import { ROTATION, TRANSFORM_STRIDE, X, Y } from '../../math/transform-store.js';
import { BLEND_MODES } from '../../renderer/blend-mode.js';
import type { NodeData } from '../graph/node-data.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import { setScaleSkew } from '../graph/world-transform.js';
import type { SceneRuntime } from '../scene-runtime.js';
import { Culler } from './culler.js';
import { ParentTransformBuffer } from './parent-transform-buffer.js';
import { BLEND_SHIFT, CULLED, GROUP_SHIFT, HIDDEN, LIST, PAINTED, QUAD } from './slot-state.js';

// On the GPU a slot has a pose of one texel: x, y, rotation, and how far the quad reaches from there, which only culling
// reads. Its look is three: the matrix from the unit square to the node's space before it turns; that square's offset,
// the colour and a code; and the uv. The code is the parent's group times two, plus one for a rotated picture.
export const LOOK_WORDS = 12;

/** A scene as drawing sees it: for each slot a pose that changes often, a look that seldom does, and a state. */
export class SpriteBuffer {
  readonly transforms = new DirtyDataTexture();
  readonly looks = new DirtyDataTexture();
  readonly groups: ParentTransformBuffer;
  readonly culler: Culler;
  states = new Int32Array(0);
  readonly textures: (Texture | undefined)[] = [];
  /** Set when the draw calls must be worked out again. */
  needsPlan = true;
  /** Pixels for each unit of the world. Kept only for scenes with lists of quads. */
  viewScale = 0;
  readonly #shape = new Affine();

  constructor(readonly context: SceneRuntime) {
    this.groups = new ParentTransformBuffer(context);
    this.culler = new Culler(this.transforms, this.groups.mirror);
  }

  /** Catches up with the nodes. The draw order must be up to date. */
  refresh(): void {
    const { slots, transforms } = this.context;
    this.#reserve();
    this.groups.reserve(slots.groupCount);
    for (let slot = slots.takeStale(); slot >= 0; slot = slots.takeStale()) {
      const data = slots.nodes[slot];
      if (data) this.#writeNode(data);
      else this.setState(slot, 0, undefined);
    }
    if (transforms.allDirty) this.#copyAllPoses();
    else this.#copyMovedPoses();
    transforms.clearMoved();
    this.groups.update(this.culler);
    const { staleLists, groups } = slots;
    // In the order that they changed, which is most often that of their storage.
    for (let index = 0; index < staleLists.length; index++)
      if (groups[staleLists[index]] !== NO_GROUP) this.groups.queueList(groups[staleLists[index]]);
    while (staleLists.length > 0) staleLists.pop();
    this.groups.publishLists(this);
  }

  /** Adds a slot to a list's. */
  lendSlot(list: number[]): void {
    this.context.slots.resize(list, list.length + 1);
    this.#reserve();
    this.#copyPose(list[list.length - 1]);
    this.needsPlan = true;
  }

  #reserve(): void {
    const { length } = this.context.slots.nodes;
    if (length === this.textures.length) return;
    this.states = withRoom(this.states, length);
    this.transforms.grow(length * 4);
    this.looks.grow(length * LOOK_WORDS);
    while (this.textures.length < length) this.textures.push(undefined);
  }

  setState(slot: number, state: number, texture: Texture | undefined): void {
    if ((this.states[slot] & ~CULLED) === state && this.textures[slot] === texture) return;
    this.states[slot] = state;
    this.textures[slot] = texture;
    this.needsPlan = true;
    this.culler.untested++;
  }

  /** Writes the second half of a look. `color` is packed. */
  writePicture(slot: number, group: number, frame: TextureFrame | undefined, color: number): void {
    const at = slot * LOOK_WORDS;
    const { floats, ints } = this.looks;
    this.looks.markDirty(at, at + LOOK_WORDS);
    ints[at + 6] = color;
    ints[at + 7] = frame?.rotated ? 2 * group + 1 : 2 * group;
    if (frame === undefined) return;
    const { uv } = frame;
    floats[at + 8] = uv[0];
    floats[at + 9] = uv[1];
    floats[at + 10] = uv[2];
    floats[at + 11] = uv[3];
  }

  /** A quad has a new place or size, which may bring it into view. */
  recheck(slot: number): void {
    if (this.states[slot] & CULLED && this.culler.test(this.states, slot, slot + 1)) this.needsPlan = true;
  }

  dispose(): void {
    for (const mirror of [this.transforms, this.looks, this.groups.mirror]) mirror.dispose();
  }

  #writeNode(data: NodeData): void {
    const { slot, parent } = data;
    const { groups } = this.context.slots;
    if (groups[slot] !== NO_GROUP) this.groups.write(groups[slot], data);
    const group = parent ? groups[parent.slot] : 0;
    const role = !data.visible || data.isMask ? HIDDEN : data.quads ? LIST : data.painter ? PAINTED : +data.isQuad;
    const frame = data.texture?._frame;
    const blend = BLEND_MODES.indexOf(data.blendMode);
    this.setState(slot, role | (blend << BLEND_SHIFT) | (group << GROUP_SHIFT), frame?.texture);
    if (role !== QUAD) return;
    this.#writeShape(data);
    this.writePicture(slot, group, frame, packColor(multiplyColors(data.color, data.tint), data.opacity));
    this.recheck(slot);
  }

  #writeShape(data: NodeData): void {
    const trim = data.texture?._frame.trim ?? WHOLE;
    const left = (trim[0] - data.anchorX) * data.width;
    const bottom = (trim[1] - data.anchorY) * data.height;
    const width = (trim[2] - trim[0]) * data.width;
    const height = (trim[3] - trim[1]) * data.height;
    setScaleSkew(data, this.#shape);
    const { a, b, c, d } = this.#shape;
    const at = data.slot * LOOK_WORDS;
    const { floats } = this.looks;
    floats[at] = a * width;
    floats[at + 1] = b * width;
    floats[at + 2] = c * height;
    floats[at + 3] = d * height;
    floats[at + 4] = a * left + c * bottom;
    floats[at + 5] = b * left + d * bottom;

    const across = Math.max(Math.abs(left), Math.abs(left + width));
    const up = Math.max(Math.abs(bottom), Math.abs(bottom + height));
    const x = Math.abs(a) * across + Math.abs(c) * up;
    const y = Math.abs(b) * across + Math.abs(d) * up;
    this.transforms.floats[data.slot * 4 + 3] = Math.sqrt(x * x + y * y);
  }

  #copyPose(slot: number): void {
    copyPose(this.context.transforms.values, this.transforms.floats, slot);
    this.transforms.markDirty(slot * 4, slot * 4 + 4);
  }

  #copyAllPoses(): void {
    const { length } = this.textures;
    copyPoses(this.context.transforms.values, this.transforms.floats, length);
    this.transforms.markRangeDirty(0, length * 4);
    this.groups.markAllStale();
    this.culler.everythingMoved(length);
  }

  #copyMovedPoses(): void {
    const { moved, movedCount } = this.context.transforms;
    const { groups } = this.context.slots;
    for (let index = 0; index < movedCount; index++) {
      const slot = moved[index];
      this.#copyPose(slot);
      if (groups[slot] !== NO_GROUP) this.groups.markStale(groups[slot]);
      this.recheck(slot);
    }
  }
}

function copyPoses(values: readonly number[], floats: Float32Array, count: number): void {
  for (let slot = 0; slot < count; slot++) copyPose(values, floats, slot);
}

function copyPose(values: readonly number[], floats: Float32Array, slot: number): void {
  const x = values[slot * TRANSFORM_STRIDE + X];
  const y = values[slot * TRANSFORM_STRIDE + Y];
  const rotation = narrowAngle(values[slot * TRANSFORM_STRIDE + ROTATION]);
  floats[slot * 4] = x;
  floats[slot * 4 + 1] = y;
  floats[slot * 4 + 2] = rotation;
}
