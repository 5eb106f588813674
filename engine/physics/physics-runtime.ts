import { callGuarded, type SceneLayer, type SceneSystem, type Vector2 } from '../index.js';
import { TIME_EPSILON } from '../math/scalar.js';
import type { AxisJoint } from './axis-joint.js';
import type { BodyCollider } from './body-colliders.js';
import { BodyLink } from './body-link.js';
import { checkSize, followNode } from './body-placement.js';
import { ContactTable } from './contact-table.js';
import { Forces } from './forces.js';
import type { Joint } from './joint.js';
import { MovingBodies } from './moving-bodies.js';
import { NodeFollowers } from './node-followers.js';
import { NodeSync } from './node-sync.js';
import { PoseTable } from './pose-table.js';
import type { RigidBody } from './rigid-body.js';
import type { Simulation } from './simulation.js';
import { UnindexedColliders } from './unindexed-colliders.js';

/** The most that one frame simulates, in seconds. The rest of a longer frame is dropped. */
const MAX_FRAME_SECONDS = 1;

/** The scene system behind a `PhysicsWorld`. It holds the world's parts, and steps them in order. */
export class PhysicsRuntime implements SceneSystem {
  readonly nodes: NodeSync;
  readonly poses = new PoseTable();
  readonly linksBySlot = new Map<number, BodyLink>();
  readonly moving = new MovingBodies(this);
  readonly contacts = new ContactTable(this);
  readonly forces = new Forces();
  readonly followers = new NodeFollowers();
  /** Each of Rapier's colliders, by its handle. */
  readonly colliders = new Map<number, BodyCollider>();
  readonly unindexed = new UnindexedColliders();
  /** The bodies that have had no step yet. */
  readonly newcomers = new Set<BodyLink>();
  readonly paused = new Set<BodyLink>();
  /** Bodies whose colliders are only an outline, each with a test of whether a world point in a mask lies inside. */
  readonly outlined = new Map<BodyLink, (point: Vector2, mask: number) => boolean>();
  /** The joints that wait for a step, or for one of their bodies. */
  readonly unconnected = new Set<Joint>();
  /** The connected joints that have a motor. */
  readonly motors = new Set<AxisJoint>();
  readonly #deferred = new Set<() => void>();
  /** Seconds by which the simulation is ahead of the scene. It is less than a step. */
  #lead = 0;
  #lastSerial = 0;
  #needsStep = false;

  constructor(
    readonly scene: SceneLayer,
    readonly simulation: Simulation,
    private readonly hooks: { readonly onStep: ((dt: number) => void) | undefined },
  ) {
    this.nodes = new NodeSync(scene, this.poses);
  }

  add(body: RigidBody): void {
    const { node } = body;
    this.nodes.read();
    const other = this.nodes.links.get(node);
    if (other)
      throw new Error(`RigidBody: ${other.label} has a body already. Use addFixture, or give a child the other.`);
    const link = this.nodes.add(node, (space) => new BodyLink(body, this, ++this.#lastSerial, space));
    body._link = link;
    this.newcomers.add(link);
    this.linksBySlot.set(link.pose.slot, link);
    followNode(link, true);
    link.readPause();
  }

  remove(link: BodyLink): void {
    for (const joint of link.joints) joint._disconnect();
    this.followers.delete(link);
    link.body._motion = link.readMotion();
    link.colliders.removeAll();
    this.simulation.world.removeRigidBody(link.raw);
    link.isRemoved = true;
    this.poses.assign(link.pose.slot);
    this.linksBySlot.delete(link.pose.slot);
    this.nodes.delete(link);
    this.newcomers.delete(link);
    this.paused.delete(link);
    this.outlined.delete(link);
    this.wake();
  }

  /** Runs some work once, before the next step or query. */
  defer(work: () => void): void {
    this.#deferred.add(work);
    this.wake();
  }

  /** Gives Rapier what the game has changed. */
  sync(): void {
    this.nodes.read();
    for (const work of this.#deferred) {
      this.#deferred.delete(work);
      work();
    }
  }

  /** Keeps an on-demand app running until the next step. */
  wake(): void {
    this.#needsStep = true;
    if (this.scene.isAttached) this.scene.app.requestFrame();
  }

  onAttach(): void {
    this.simulation.setDetached(false);
  }

  onDetach(): void {
    this.simulation.setDetached(true);
  }

  onBeforeUpdate(): void {
    this.forces.onBeforeUpdate();
  }

  onFixedUpdate(): void {
    this.forces.onFixedUpdate();
  }

  onUpdate(sceneDt: number): void {
    const { stepSize } = this.simulation.settings;
    const dt = this.scene.root.paused ? 0 : Math.min(sceneDt, MAX_FRAME_SECONDS);
    this.forces.onUpdate(dt);
    this.nodes.read();
    for (const link of this.paused) link.readPause();
    if (dt === 0) return;
    // The last step ends at or after the scene's time, so the nodes can show the present moment, with no delay.
    const steps = Math.max(0, Math.ceil((dt - this.#lead - TIME_EPSILON) / stepSize));
    this.#lead += steps * stepSize - dt;
    const lead = this.#lead < TIME_EPSILON ? 0 : this.#lead;
    this.followers.aim(dt, steps * stepSize, lead);
    if (steps === 0) this.nodes.write(this.moving.slots, lead / stepSize);
    // `onStep` sees the nodes at the simulation's poses, whatever the last frame showed.
    else if (this.hooks.onStep) this.nodes.write(this.moving.slots, 0);
    for (let left = steps - 1; left >= 0; left--) this.#step(left === 0, left === 0 ? lead / stepSize : 0);
  }

  onLateUpdate(): void {
    const isBusy = this.#needsStep || this.moving.awakeCount > 0 || this.followers.size > 0;
    if (isBusy && this.scene.timeScale > 0 && !this.scene.root.paused) this.scene.app.requestFrame();
  }

  #step(isLast: boolean, lead: number): void {
    const { scene, forces, moving, nodes, contacts } = this;
    const { onStep } = this.hooks;
    const { stepSize } = this.simulation.settings;
    forces.isStepping = true;
    if (onStep) callGuarded(scene, () => onStep(stepSize));
    this.sync();
    for (const link of this.newcomers) callGuarded(scene, () => checkSize(link));
    for (const joint of this.unconnected) callGuarded(scene, () => joint._connect(this));
    for (const joint of this.motors) joint._driveMotor(stepSize);
    if (this.newcomers.size > 0) this.newcomers.clear();
    this.unindexed.clear();
    forces.apply();
    this.#needsStep = false;
    this.simulation.step(contacts.record);
    moving.read();
    // Callbacks see the nodes where the step has put them.
    if (contacts.collect() || isLast || onStep) {
      nodes.write(moving.slots, lead);
      moving.dropResting();
    }
    contacts.dispatch();
    forces.isStepping = false;
  }
}
