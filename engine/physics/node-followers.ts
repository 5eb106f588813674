import type { BodyLink } from './body-link.js';
import { teleport } from './body-placement.js';
import { POSE_KEYS, type Pose } from './body-pose.js';

/**
 * Moves kinematic bodies after their nodes, when actions or the game's code move those. Each travels with a velocity,
 * and so carries and pushes what it touches.
 */
export class NodeFollowers {
  /** Each body, with its node's pose when the last steps began. */
  readonly #starts = new Map<BodyLink, Pose>();
  /** The bodies whose nodes had stood still by then. Those steps took them the rest of the way. */
  readonly #arriving = new WeakSet<BodyLink>();
  /** Seconds since those steps. */
  #elapsed = 0;

  get size(): number {
    return this.#starts.size;
  }

  has(link: BodyLink): boolean {
    return this.#starts.has(link);
  }

  /** Returns whether the body was following its node. It is then put where the node is. */
  delete(link: BodyLink): boolean {
    if (!this.#starts.delete(link)) return false;
    teleport(link, link.pose.shown);
    link.pose.setDrivesNode(true);
    link.writeMotion({ x: 0, y: 0, angular: 0 });
    return true;
  }

  /** The node has moved from `from`. Returns false if the body must jump there instead. */
  follow(link: BodyLink, from: Pose): boolean {
    if (this.#starts.has(link)) return true;
    if (link.body.type !== 'kinematic' || !link.isFree || link.runtime.newcomers.has(link)) return false;
    const { x, y, angular } = link.readMotion();
    if (x !== 0 || y !== 0 || angular !== 0) return false;
    this.#starts.set(link, from);
    link.pose.setDrivesNode(false);
    link.runtime.wake();
    return true;
  }

  /**
   * Sets the velocities for a frame's steps, which take `duration` seconds and end `lead` seconds ahead of the scene.
   * Aiming at where the node will be by then keeps a steady motion steady, at any frame rate.
   */
  aim(dt: number, duration: number, lead: number): void {
    this.#elapsed += dt;
    if (duration === 0) return;
    for (const [link, start] of this.#starts) {
      const { shown, current } = link.pose;
      const [x, y, angular] = POSE_KEYS.map(
        (key) => (shown[key] + ((shown[key] - start[key]) * lead) / this.#elapsed - current[key]) / duration,
      );
      const hasStopped = POSE_KEYS.every((key) => shown[key] === start[key]);
      if (hasStopped && this.#arriving.has(link)) this.delete(link);
      else link.writeMotion({ x, y, angular });
      if (hasStopped) this.#arriving.add(link);
      else this.#arriving.delete(link);
      Object.assign(start, shown);
    }
    this.#elapsed = 0;
  }
}
