import type { SceneNode } from '../index.js';
import type { ParentSpace } from './parent-space.js';

/** A position and a rotation in the world. The angle does not wrap. */
export class Pose {
  // The fields start as fractions, so that V8 stores them as doubles from the start.
  x = 0.5;
  y = 0.5;
  angle = 0.5;

  copy({ x, y, angle }: Pose): this {
    this.x = x;
    this.y = y;
    this.angle = angle;
    return this;
  }
}

export const POSE_KEYS = ['x', 'y', 'angle'] as const;

/** A body's poses in the simulation, and the pose that its node shows. */
export class BodyPose {
  /** After the last step, and before it. */
  readonly current = new Pose();
  readonly previous = new Pose();
  /** The node's world pose when it was last read or written. */
  readonly shown = new Pose();
  /** The node's own `x`, `y` and `rotation` at that time. */
  readonly #local = new Pose();
  #spaceVersion = -1;

  constructor(
    private readonly node: SceneNode,
    readonly space: ParentSpace,
  ) {}

  /** Whether the game has set the node's own position or rotation. */
  get isNodeMoved(): boolean {
    const { node } = this;
    const local = this.#local;
    return node.x !== local.x || node.y !== local.y || node.rotation !== local.angle;
  }

  get isParentMoved(): boolean {
    return this.space.version !== this.#spaceVersion;
  }

  /** Sets `shown` from the node. */
  readNode(): void {
    const { shown, space } = this;
    const { a, b, c, d, tx, ty } = space.transform;
    const { x, y, angle } = this.#rememberNode();
    shown.x = a * x + c * y + tx;
    shown.y = b * x + d * y + ty;
    shown.angle = space.angle + (space.scaleY < 0 ? -angle : angle);
  }

  /** Sets `shown` to a pose between the last two. `lead` is how much of the last step lies ahead, from 0 to 1. */
  interpolate(lead: number): void {
    const { shown, current, previous } = this;
    shown.x = current.x + (previous.x - current.x) * lead;
    shown.y = current.y + (previous.y - current.y) * lead;
    shown.angle = current.angle + (previous.angle - current.angle) * lead;
  }

  /** Sets the node from `shown`. */
  writeNode(): void {
    const { node, shown, space } = this;
    const { a, b, c, d, tx, ty } = space.transform;
    const determinant = a * d - b * c;
    if (determinant === 0) return;
    const x = shown.x - tx;
    const y = shown.y - ty;
    node.x = (d * x - c * y) / determinant;
    node.y = (a * y - b * x) / determinant;
    node.rotation = determinant < 0 ? space.angle - shown.angle : shown.angle - space.angle;
    this.#rememberNode();
  }

  #rememberNode(): Pose {
    const { node } = this;
    const local = this.#local;
    local.x = node.x;
    local.y = node.y;
    local.angle = node.rotation;
    this.#spaceVersion = this.space.version;
    return local;
  }
}
