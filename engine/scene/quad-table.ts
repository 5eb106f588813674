import { POSE_WORDS, ROTATION, X, Y } from '../actions/poses.js';
import { Mirror } from '../gl/mirror.js';
import { type Texture, type TextureFrame, WHOLE } from '../gl/texture.js';
import { Affine } from '../math/affine.js';
import { withRoom } from '../math/arrays.js';
import { multiplyColors, packColor } from '../math/color.js';
import { narrowAngle } from '../math/scalar.js';
import { BLEND_MODES } from '../renderer/blend-mode.js';
import { Culler } from './culler.js';
import { GroupTable } from './group-table.js';
import type { NodeData, QuadSink } from './node-data.js';
import { setShape } from './placement.js';
import type { SceneStage } from './scene-stage.js';
import { NO_GROUP } from './slots.js';

// On the GPU a slot has a pose of one texel: x, y, rotation, and how far the quad reaches from there. Its look is
// three: the matrix from the unit square to the node's space before it turns; that square's offset, the colour and a
// code; and the uv. The code is the parent's group times two, plus one for a rotated picture.
const LOOK_WORDS = 12;

// A slot's state is what planning needs. Its bits, low to high: role (3), culled (1), blend mode (3), parent's group.
export const ROLE = 7;
export const QUAD = 1;
export const LIST = 2;
export const PAINTED = 3;
const HIDDEN = 4;
export const CULLED = 8;
export const BLEND_SHIFT = 4;
export const GROUP_SHIFT = 7;

/** A scene as drawing sees it: for each slot a pose that changes often, a look that seldom does, and a state. */
export class QuadTable implements QuadSink {
  readonly poses = new Mirror();
  readonly looks = new Mirror();
  readonly groups: GroupTable;
  readonly culler: Culler;
  states = new Int32Array(0);
  readonly textures: (Texture | undefined)[] = [];
  /** Set when the draw calls, or what they leave out, must be worked out again. */
  needsPlan = true;
  /** The quad being written: a rectangle, then the matrix that shapes it. */
  readonly rect = new Float64Array(4);
  readonly #shape = new Affine();
  readonly #upright = new Affine();
  /** The marks of the poses, four at a time. */
  #markWords: Int32Array = new Int32Array(0);

  constructor(private readonly stage: SceneStage) {
    this.groups = new GroupTable(stage);
    this.culler = new Culler(this.poses, this.groups.mirror);
  }

  /** Catches up with the nodes. The draw order must be up to date. */
  refresh(): void {
    const { slots, poses } = this.stage;
    this.#reserve();
    this.groups.reserve(slots.groupCount);
    for (let slot = slots.takeStale(); slot >= 0; slot = slots.takeStale()) {
      const data = slots.nodes[slot];
      if (data) this.#writeNode(data);
      else this.#setState(slot, 0, undefined);
    }
    if (poses.takeMarks()) this.#copyMoves();
    this.groups.update(this.culler);
  }

  resize(list: number[], length: number): void {
    if (list.length === length) return;
    this.stage.slots.resize(list, length);
    this.#reserve();
    this.needsPlan = true;
  }

  writeQuad(slot: number, owner: NodeData, frame: TextureFrame, color: number): void {
    const group = this.stage.slots.groups[owner.slot];
    const { rect } = this;
    this.poses.open(slot * 4, slot * 4 + 4);
    const { floats } = this.poses;
    floats[slot * 4] = rect[0];
    floats[slot * 4 + 1] = rect[1];
    floats[slot * 4 + 2] = rect[0] = rect[1] = 0;
    this.#setState(slot, QUAD | (group << GROUP_SHIFT), frame.texture);
    this.#writeLook(slot, group, frame, this.#upright, color);
  }

  dispose(): void {
    for (const mirror of [this.poses, this.looks, this.groups.mirror]) mirror.dispose();
  }

  #reserve(): void {
    const { length } = this.stage.slots.nodes;
    this.states = withRoom(this.states, length);
    while (this.textures.length < length) this.textures.push(undefined);
  }

  #writeNode(data: NodeData): void {
    const { slot, parent } = data;
    const { groups } = this.stage.slots;
    if (groups[slot] !== NO_GROUP) this.groups.write(groups[slot], data);
    const group = parent ? groups[parent.slot] : 0;
    const role = !data.visible || data.isMask ? HIDDEN : data.quads ? LIST : data.painter ? PAINTED : +data.isQuad;
    const frame = data.picture?._frame;
    const blend = BLEND_MODES.indexOf(data.blendMode);
    this.#setState(slot, role | (blend << BLEND_SHIFT) | (group << GROUP_SHIFT), frame?.texture);
    if (role !== QUAD) return;

    const { rect } = this;
    rect[0] = -data.anchorX * data.width;
    rect[1] = -data.anchorY * data.height;
    rect[2] = data.width;
    rect[3] = data.height;
    setShape(data, this.#shape);
    this.#writeLook(slot, group, frame, this.#shape, packColor(multiplyColors(data.color, data.tint), data.opacity));
  }

  #setState(slot: number, state: number, texture: Texture | undefined): void {
    if ((this.states[slot] & ~CULLED) === state && this.textures[slot] === texture) return;
    this.states[slot] = state;
    this.textures[slot] = texture;
    this.needsPlan = true;
  }

  #writeLook(slot: number, group: number, frame: TextureFrame | undefined, shape: Affine, color: number): void {
    const { rect } = this;
    const trim = frame?.trim ?? WHOLE;
    const left = rect[0] + trim[0] * rect[2];
    const bottom = rect[1] + trim[1] * rect[3];
    const width = (trim[2] - trim[0]) * rect[2];
    const height = (trim[3] - trim[1]) * rect[3];
    const { a, b, c, d } = shape;
    const at = slot * LOOK_WORDS;
    this.looks.open(at, at + LOOK_WORDS);
    const { floats, ints } = this.looks;
    floats[at] = a * width;
    floats[at + 1] = b * width;
    floats[at + 2] = c * height;
    floats[at + 3] = d * height;
    floats[at + 4] = a * left + c * bottom;
    floats[at + 5] = b * left + d * bottom;
    ints[at + 6] = color;
    ints[at + 7] = 2 * group + (frame?.rotated ? 1 : 0);
    if (frame) for (let edge = 0; edge < 4; edge++) floats[at + 8 + edge] = frame.uv[edge];

    // The GPU does not read the reach, so its copy of the pose need not be sent again.
    const across = Math.max(Math.abs(left), Math.abs(left + width));
    const up = Math.max(Math.abs(bottom), Math.abs(bottom + height));
    const x = Math.abs(a) * across + Math.abs(c) * up;
    const y = Math.abs(b) * across + Math.abs(d) * up;
    this.poses.reserve(slot * 4 + 4);
    this.poses.floats[slot * 4 + 3] = Math.sqrt(x * x + y * y);
    if (this.states[slot] & CULLED) this.#recheck(slot);
  }

  /** Copies each marked pose, and clears the marks. */
  #copyMoves(): void {
    const { values, marks } = this.stage.poses;
    const { groups } = this.stage.slots;
    const { states } = this;
    if (this.#markWords.buffer !== marks.buffer) this.#markWords = new Int32Array(marks.buffer);
    const words = this.#markWords;
    const wordCount = (groups.length + 3) >> 2;
    this.poses.reserve(wordCount * 16);
    const { floats } = this.poses;
    for (let word = 0; word < wordCount; word++) {
      if (words[word] === 0) continue;
      this.poses.open(word * 16, word * 16 + 16);
      for (let slot = word * 4; slot < word * 4 + 4; slot++) {
        if (marks[slot] === 0) continue;
        floats[slot * 4] = values[slot * POSE_WORDS + X];
        floats[slot * 4 + 1] = values[slot * POSE_WORDS + Y];
        floats[slot * 4 + 2] = narrowAngle(values[slot * POSE_WORDS + ROTATION]);
        if (groups[slot] !== NO_GROUP) this.groups.markStale(groups[slot]);
        if (states[slot] & CULLED) this.#recheck(slot);
      }
      words[word] = 0;
    }
  }

  /** A quad that was culled has changed. */
  #recheck(slot: number): void {
    this.needsPlan ||= !this.culler.culls(slot, this.states[slot] >> GROUP_SHIFT);
  }
}
