import { callGuarded } from '../index.js';
import type { BodyLink } from './body-link.js';
import type { PhysicsRuntime } from './physics-runtime.js';
import { AWAKE_AT, IS_LISTED, ROW_SIZE, slotOf } from './pose-table.js';

const pose = /* @__PURE__ */ new Float32Array(3);

/** Reads the poses of the bodies that a step has moved. A sleeping body costs nothing. */
export class MovingBodies {
  /** The bodies that are awake, and those that have come to rest since their nodes were last written. */
  readonly slots: number[] = [];
  /** How many bodies the last step left awake. */
  awakeCount = 0;
  #step = 0;

  constructor(private readonly runtime: PhysicsRuntime) {}

  /** Lists a body that the next step may move. Rapier does not report one that sleeps or fails in that same step. */
  add(slot: number): void {
    const { values } = this.runtime.poses;
    if (values[slot * ROW_SIZE + IS_LISTED] === 0) this.slots.push(slot);
    values[slot * ROW_SIZE + IS_LISTED] = 1;
  }

  read(): void {
    const { poses, linksBySlot, simulation } = this.runtime;
    this.#step++;
    this.awakeCount = 0;
    simulation.world.islands.forEachActiveRigidBodyHandle(this.#readAwake);
    if (this.slots.length === this.awakeCount) return;
    for (const slot of this.slots) {
      const link = poses.values[slot * ROW_SIZE + AWAKE_AT] === this.#step ? undefined : linksBySlot.get(slot);
      if (link?.isFree) this.#readResting(link);
    }
  }

  /** Call this once the nodes have been written. */
  dropResting(): void {
    const { slots } = this;
    const { values } = this.runtime.poses;
    if (slots.length === this.awakeCount) return;
    let kept = 0;
    for (const slot of slots) {
      if (values[slot * ROW_SIZE + AWAKE_AT] === this.#step) slots[kept++] = slot;
      else values[slot * ROW_SIZE + IS_LISTED] = 0;
    }
    slots.length = kept;
  }

  readonly #readAwake = (handle: number): void => {
    const slot = this.#readPose(handle);
    this.runtime.poses.values[slot * ROW_SIZE + AWAKE_AT] = this.#step;
    this.awakeCount++;
    this.add(slot);
  };

  /** Returns the body's slot. It reads the raw set, which needs no object for each body. */
  #readPose(handle: number): number {
    const { raw } = this.runtime.simulation.world.bodies;
    const slot = slotOf(handle);
    raw.rbTranslation(handle, pose);
    pose[2] = raw.rbRotation(handle);
    this.runtime.poses.advance(slot, pose);
    return slot;
  }

  #readResting(link: BodyLink): void {
    this.#readPose(link.handle);
    link.pose.set(link.pose.current);
    if (link.raw.isEnabled()) return;
    // Rapier disables a body whose numbers have overflowed, and leaves it at its last good pose.
    link.writeMotion({ x: 0, y: 0, angular: 0 });
    link.raw.setEnabled(true);
    callGuarded(this.runtime.scene, () => {
      throw new RangeError(
        `RigidBody: the motion of ${link.label} overflowed, so it was stopped. Check its forces and joints against its mass.`,
      );
    });
  }
}
