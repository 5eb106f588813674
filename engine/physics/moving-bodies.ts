import { callGuarded } from '../index.js';
import type { BodyLink } from './body-link.js';
import type { PhysicsRuntime } from './physics-runtime.js';

/** Reads the poses of the bodies that a step has moved. A sleeping body costs nothing. */
export class MovingBodies {
  /** The bodies that are awake, and those that have come to rest since their nodes were last written. */
  readonly links: BodyLink[] = [];
  /** How many bodies the last step left awake. */
  awakeCount = 0;
  #step = 0;

  constructor(private readonly runtime: PhysicsRuntime) {}

  /** Lists a body that the next step may move. Rapier does not report one that sleeps or fails in that same step. */
  add(link: BodyLink): void {
    if (!link.isListed) this.links.push(link);
    link.isListed = true;
  }

  read(): void {
    const { links } = this;
    this.#step++;
    this.awakeCount = 0;
    this.runtime.simulation.world.islands.forEachActiveRigidBodyHandle(this.#readAwake);
    if (links.length === this.awakeCount) return;
    for (const link of links) if (link.awakeAt !== this.#step && !link.isRemoved) this.#readResting(link);
  }

  /** Call this once the nodes have been written. */
  dropResting(): void {
    const { links } = this;
    if (links.length === this.awakeCount) return;
    let kept = 0;
    for (const link of links) {
      link.isListed = link.awakeAt === this.#step;
      if (link.isListed) links[kept++] = link;
    }
    links.length = kept;
  }

  readonly #readAwake = (handle: number): void => {
    const raw = this.runtime.simulation.world.getRigidBody(handle);
    const link = raw.userData as BodyLink;
    link.readStep(raw);
    link.awakeAt = this.#step;
    this.awakeCount++;
    this.add(link);
  };

  #readResting(link: BodyLink): void {
    const { raw, pose } = link;
    if (!link.isFree) return;
    link.readStep(raw);
    pose.previous.copy(pose.current);
    if (raw.isEnabled()) return;
    // Rapier disables a body whose numbers have overflowed, and leaves it at its last good pose.
    link.writeMotion({ x: 0, y: 0, angular: 0 });
    raw.setEnabled(true);
    callGuarded(this.runtime.scene, () => {
      throw new RangeError(
        `RigidBody: the motion of ${link.label} overflowed, so it was stopped. Check its forces and joints against its mass.`,
      );
    });
  }
}
