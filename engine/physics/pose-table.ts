import { type SceneNode, wrapAngle } from '../index.js';
import { withRoom } from '../math/arrays.js';
import type { ParentSpace } from './parent-space.js';

// Offsets within a body's row. Each pose is an x, a y and an angle that does not wrap.
/** The body's pose in the world after the last step, and before it. */
export const CURRENT = 0;
export const PREVIOUS = 3;
/** The node's pose in the world when it was last read or written. */
export const SHOWN = 6;
/** The node's own `x`, `y` and `rotation` at that time, and the version of its parent's space. */
export const LOCAL = 9;
export const SPACE_VERSION = 12;
/** 1 if the simulation moves the node, and not the other way round. */
export const DRIVES_NODE = 13;
/** The number of the last step that left the body awake, and 1 if `MovingBodies` lists the row. */
export const AWAKE_AT = 14;
export const IS_LISTED = 15;
export const ROW_SIZE = 16;

const handleBits = /* @__PURE__ */ new Float64Array(1);
const handleWords = /* @__PURE__ */ new Int32Array(handleBits.buffer);

/** A body's slot. Rapier's handle is a double whose low 32 bits are an index, which it uses again after a removal. */
export function slotOf(handle: number): number {
  handleBits[0] = handle;
  return handleWords[0];
}

/**
 * What each step and each frame needs of every moving body, packed by slot. Rapier's step empties the processor's
 * cache, so reading this from an object for each body would cost a fifth of the step again.
 */
export class PoseTable {
  values = new Float64Array(0);
  readonly #nodes: (SceneNode | undefined)[] = [];
  readonly #spaces: (ParentSpace | undefined)[] = [];

  /** Gives a slot to a node, or with no arguments frees it. */
  assign(slot: number, node?: SceneNode, space?: ParentSpace): void {
    this.values = withRoom(this.values, (slot + 1) * ROW_SIZE);
    this.values.fill(0, slot * ROW_SIZE, slot * ROW_SIZE + IS_LISTED);
    this.values[slot * ROW_SIZE + SPACE_VERSION] = -1;
    this.#nodes[slot] = node;
    this.#spaces[slot] = space;
  }

  /** Takes the result of a step. `pose` holds the x, the y and the wrapped angle. */
  advance(slot: number, pose: Float32Array): void {
    const { values } = this;
    const row = slot * ROW_SIZE;
    for (let axis = 0; axis < 3; axis++) values[row + PREVIOUS + axis] = values[row + CURRENT + axis];
    values[row + CURRENT] = pose[0];
    values[row + CURRENT + 1] = pose[1];
    const turn = pose[2] - values[row + CURRENT + 2];
    values[row + CURRENT + 2] += Math.abs(turn) > Math.PI ? wrapAngle(turn) : turn;
  }

  /** Moves the nodes to poses between the last two. `lead` is how much of the last step lies ahead, from 0 to 1. */
  show(slots: readonly number[], lead: number): void {
    const { values } = this;
    for (let index = 0; index < slots.length; index++) {
      const row = slots[index] * ROW_SIZE;
      if (values[row + DRIVES_NODE] === 0) continue;
      for (let at = row; at < row + 3; at++)
        values[at + SHOWN] = values[at + CURRENT] + (values[at + PREVIOUS] - values[at + CURRENT]) * lead;
      this.writeNode(slots[index]);
    }
  }

  /** Sets the shown pose from the node. */
  readNode(slot: number): void {
    const { values } = this;
    const row = slot * ROW_SIZE;
    const space = this.#spaces[slot] as ParentSpace;
    const { a, b, c, d, tx, ty } = space.transform;
    const { x, y, rotation } = this.#nodes[slot] as SceneNode;
    values[row + SHOWN] = a * x + c * y + tx;
    values[row + SHOWN + 1] = b * x + d * y + ty;
    values[row + SHOWN + 2] = space.angle + (space.scaleY < 0 ? -rotation : rotation);
    this.#rememberNode(slot);
  }

  /** Sets the node from the shown pose. */
  writeNode(slot: number): void {
    const { values } = this;
    const row = slot * ROW_SIZE;
    const node = this.#nodes[slot] as SceneNode;
    const space = this.#spaces[slot] as ParentSpace;
    const { a, b, c, d, tx, ty } = space.transform;
    const determinant = a * d - b * c;
    if (determinant === 0) return;
    const x = values[row + SHOWN] - tx;
    const y = values[row + SHOWN + 1] - ty;
    const angle = values[row + SHOWN + 2];
    node.x = (d * x - c * y) / determinant;
    node.y = (a * y - b * x) / determinant;
    node.rotation = determinant < 0 ? space.angle - angle : angle - space.angle;
    this.#rememberNode(slot);
  }

  #rememberNode(slot: number): void {
    const { values } = this;
    const row = slot * ROW_SIZE;
    const node = this.#nodes[slot] as SceneNode;
    values[row + LOCAL] = node.x;
    values[row + LOCAL + 1] = node.y;
    values[row + LOCAL + 2] = node.rotation;
    values[row + SPACE_VERSION] = (this.#spaces[slot] as ParentSpace).version;
  }
}
