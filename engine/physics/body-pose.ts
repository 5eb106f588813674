import type { SceneNode } from '../index.js';
import type { ParentSpace } from './parent-space.js';
import { CURRENT, DRIVES_NODE, LOCAL, type PoseTable, PREVIOUS, ROW_SIZE, SHOWN, SPACE_VERSION } from './pose-table.js';

/** A position and a rotation in the world. The angle does not wrap. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
}

export const POSE_KEYS = ['x', 'y', 'angle'] as const;

/** One body's row of the `PoseTable`, for the work that is not done on every frame. Each pose that it gives is a copy. */
export class BodyPose {
  constructor(
    private readonly table: PoseTable,
    readonly slot: number,
    private readonly node: SceneNode,
    readonly space: ParentSpace,
  ) {
    table.assign(slot, node, space);
  }

  get current(): Pose {
    return this.#read(CURRENT);
  }

  get previous(): Pose {
    return this.#read(PREVIOUS);
  }

  get shown(): Pose {
    return this.#read(SHOWN);
  }

  /** Whether the game has set the node's own position or rotation. */
  get isNodeMoved(): boolean {
    const { node, table, slot } = this;
    const at = slot * ROW_SIZE + LOCAL;
    return node.x !== table.values[at] || node.y !== table.values[at + 1] || node.rotation !== table.values[at + 2];
  }

  get isParentMoved(): boolean {
    return this.space.version !== this.table.values[this.slot * ROW_SIZE + SPACE_VERSION];
  }

  setDrivesNode(drivesNode: boolean): void {
    this.table.values[this.slot * ROW_SIZE + DRIVES_NODE] = Number(drivesNode);
  }

  set(current: Pose, previous = current): void {
    const poses = [current, previous].flatMap(({ x, y, angle }) => [x, y, angle]);
    this.table.values.set(poses, this.slot * ROW_SIZE + CURRENT);
  }

  #read(offset: number): Pose {
    const { values } = this.table;
    const at = this.slot * ROW_SIZE + offset;
    return { x: values[at], y: values[at + 1], angle: values[at + 2] };
  }
}
