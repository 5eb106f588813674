import { Mirror } from '../gl/mirror.js';
import type { Program } from '../gl/program.js';
import { WHOLE } from '../gl/texture.js';
import { multiplyColors, packColor } from '../math/color.js';
import { TRANSFORM_WORDS, writeTransform } from '../renderer/batch.js';
import { FIRST_DATA_UNIT, setSamplerUnit } from '../renderer/quad-program.js';
import { type NodeData, Placement } from './node-data.js';
import { keptPlacementOf, setShape } from './placement.js';
import { POSE_WORDS } from './poses.js';
import type { SceneStage } from './scene-stage.js';

// A look is three texels: the matrix from the unit square to the node's space before it turns; that square's offset,
// the colour and a code; and the uv. The code's bits, low to high: texture unit (4), rotated picture (1), parent's group.
const LOOK_WORDS = 12;
const CODE = 7;
const ROTATED = 16;

/** The GPU's copy of a scene: poses that change often, looks that seldom do, and the transforms of inner nodes. */
export class SceneBuffers {
  readonly #looks = new Mirror();
  readonly #groups = new Mirror();
  readonly #shape = new Placement();
  #version = -1;

  constructor(private readonly stage: SceneStage) {}

  /** Says which texture unit and which parent a quad uses. */
  assign(data: NodeData, unit: number, group: number): void {
    const at = (data.at / POSE_WORDS) * LOOK_WORDS + CODE;
    const code = unit | (this.#looks.ints[at] & ROTATED) | (group << 5);
    if (this.#looks.ints[at] === code) return;
    this.#looks.open(at, at + 1);
    this.#looks.ints[at] = code;
  }

  /** Catches up with the scene. Each of `groups` has its index as its `group`. */
  refresh(groups: readonly NodeData[]): void {
    const { poses, slots } = this.stage;
    const version = poses.readVersion();
    if (version === this.#version) return;
    this.#version = version;
    slots.drainStale(this.#writeLook);
    this.#groups.open(0, groups.length * TRANSFORM_WORDS);
    for (let index = 0; index < groups.length; index++) {
      const placement = keptPlacementOf(groups[index]);
      writeTransform(this.#groups, index, placement, packColor(placement.tint, placement.opacity));
    }
  }

  bind(gl: WebGL2RenderingContext, setters: Program['setters']): void {
    this.stage.poses.mirror.send(gl, FIRST_DATA_UNIT);
    this.stage.poses.readVersion(); // Writes from here on must be announced afresh.
    this.#looks.send(gl, FIRST_DATA_UNIT + 1);
    this.#groups.send(gl, FIRST_DATA_UNIT + 2);
    setSamplerUnit(gl, setters.u_poses, FIRST_DATA_UNIT);
    setSamplerUnit(gl, setters.u_looks, FIRST_DATA_UNIT + 1);
    setSamplerUnit(gl, setters.u_groups, FIRST_DATA_UNIT + 2);
  }

  dispose(): void {
    for (const mirror of [this.stage.poses.mirror, this.#looks, this.#groups]) mirror.dispose();
  }

  readonly #writeLook = (data: NodeData): void => {
    if (!data.isQuad) return;
    const at = (data.at / POSE_WORDS) * LOOK_WORDS;
    this.#looks.open(at, at + LOOK_WORDS);
    const { floats, ints } = this.#looks;
    const frame = data.picture?._frame;
    const trim = frame?.trim ?? WHOLE;
    const left = (trim[0] - data.anchorX) * data.width;
    const bottom = (trim[1] - data.anchorY) * data.height;
    const width = (trim[2] - trim[0]) * data.width;
    const height = (trim[3] - trim[1]) * data.height;
    setShape(data, this.#shape);
    const { a, b, c, d } = this.#shape;
    floats[at] = a * width;
    floats[at + 1] = b * width;
    floats[at + 2] = c * height;
    floats[at + 3] = d * height;
    floats[at + 4] = a * left + c * bottom;
    floats[at + 5] = b * left + d * bottom;
    ints[at + 6] = packColor(multiplyColors(data.color, data.tint), data.opacity);
    ints[at + CODE] = (ints[at + CODE] & ~ROTATED) | (frame?.rotated ? ROTATED : 0);
    if (frame) floats.set(frame.uv, at + 8);
  };
}
