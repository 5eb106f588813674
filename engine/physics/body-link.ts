import type { SceneNode } from '../index.js';
import { BodyColliders } from './body-colliders.js';
import { BodyPose } from './body-pose.js';
import type { Fixture } from './fixture.js';
import type { Joint } from './joint.js';
import type { ParentSpace } from './parent-space.js';
import type { PhysicsRuntime } from './physics-runtime.js';
import { slotOf } from './pose-table.js';
import type { RapierBody } from './rapier.js';
import type { RigidBody } from './rigid-body.js';

/** A velocity in world units a second, and radians a second. */
export interface Motion {
  x: number;
  y: number;
  angular: number;
}

/** Joins a `RigidBody`, its node and Rapier's body, for as long as the node is in one scene. */
export class BodyLink {
  readonly node: SceneNode;
  readonly handle: number;
  readonly pose: BodyPose;
  readonly colliders: BodyColliders;
  readonly joints = new Set<Joint>();
  /** False while the body is disabled, has no shape to collide with, or lies out of range. */
  isEnabled = true;
  /** Whether Rapier's body holds the velocity. While it is fixed, paused or disabled, the component does. */
  isFree = false;
  isPaused = false;
  isRemoved = false;
  /** True once the component has been removed for good. It then gets no more callbacks. */
  isDestroyed = false;
  /** False while the node lies too far out, or is too large, for Rapier. */
  isInRange = true;
  /** -1 under a mirrored parent, where a node's rotation runs clockwise in the world. A hinge's angle does too. */
  turnSign = 1;
  /** The body's angle just before `turnSign` last changed, or NaN if it has not. */
  angleBeforeMirror = Number.NaN;
  #extraDamping = 0;

  /** @param serial Orders the bodies of a world, oldest first. */
  constructor(
    readonly body: RigidBody,
    readonly runtime: PhysicsRuntime,
    readonly serial: number,
    space: ParentSpace,
  ) {
    const { rapier, world } = runtime.simulation;
    this.node = body.node;
    const desc = rapier.RigidBodyDesc.fixed().setCanSleep(body.canSleep);
    this.handle = world.createRigidBody(desc).handle;
    this.pose = new BodyPose(runtime.poses, slotOf(this.handle), this.node, space);
    this.colliders = new BodyColliders(this, runtime);
  }

  get raw(): RapierBody {
    return this.runtime.simulation.world.getRigidBody(this.handle);
  }

  readMotion(): Motion {
    if (!this.isFree) return { ...this.body._motion };
    const { raw } = this;
    return { ...raw.linvel(), angular: raw.angvel() };
  }

  writeMotion(motion: Motion): void {
    const { raw } = this;
    raw.setLinvel(motion, true);
    raw.setAngvel(motion.angular, true);
    this.wake();
  }

  /** Gives Rapier the body's settings, and wakes the body. */
  configure(): void {
    const { raw, body, isPaused } = this;
    const { RigidBodyType: Type } = this.runtime.simulation.rapier;
    const type = this.isEnabled ? body.type : 'fixed';
    body._motion = this.runtime.followers.delete(this) ? { x: 0, y: 0, angular: 0 } : this.readMotion();
    this.isFree = type !== 'fixed' && !isPaused;
    this.pose.setDrivesNode(this.isFree);
    const rawType = { dynamic: Type.Dynamic, kinematic: Type.KinematicVelocityBased, fixed: Type.Fixed }[type];
    if (rawType !== raw.bodyType()) {
      for (const joint of this.joints) joint._disconnect();
      raw.setBodyType(rawType, true);
    }
    // A paused body is locked and not made fixed, so that its contacts with the ground go on.
    raw.lockTranslations(isPaused, true);
    raw.lockRotations(isPaused || body.fixedRotation, true);
    this.addDamping(0);
    raw.setGravityScale(body.gravityScale, true);
    raw.enableCcd(body.bullet);
    this.writeMotion(this.isFree ? body._motion : { x: 0, y: 0, angular: 0 });
  }

  /** The next step may move the body. */
  wake(): void {
    this.runtime.moving.add(this.pose.slot);
    this.runtime.wake();
  }

  /** Adds to the body's own damping, or with a negative value takes that back. */
  addDamping(damping: number): void {
    const { raw, body } = this;
    this.#extraDamping += damping;
    raw.setLinearDamping(body.linearDamping + this.#extraDamping);
    raw.setAngularDamping(body.angularDamping + this.#extraDamping);
  }

  rebuild(): void {
    const { body, colliders } = this;
    const isWanted = body.enabled && this.isInRange;
    colliders.removeAll();
    if (isWanted) colliders.addAll();
    // Rapier's own way to disable a body lets new colliders make contacts. So a disabled body is fixed, and has none.
    this.isEnabled = isWanted && (body.type !== 'dynamic' || colliders.massCount > 0);
    if (!this.isEnabled) {
      colliders.removeAll();
      for (const joint of this.joints) joint._disconnect();
    }
    this.raw.recomputeMassPropertiesFromColliders();
    this.configure();
  }

  /** A fixed body, such as a tile map's, may have thousands of fixtures. It has no mass, so the others can stay. */
  changeFixture(fixture: Fixture, isAdded: boolean): void {
    if (this.body.type !== 'fixed' || !this.isEnabled) this.rebuild();
    else if (isAdded) this.colliders.add(fixture, false);
    else this.colliders.remove(fixture);
    if (!isAdded) this.colliders.sides.delete(fixture);
    this.runtime.wake();
  }

  /** Stops or frees the body, as its node or an ancestor is paused or not. */
  readPause(): void {
    let node: SceneNode | undefined = this.node;
    while (node && !node.paused) node = node.parent;
    // A paused root stops the whole world, which leaves its bodies as they are.
    const isPaused = node?.parent !== undefined;
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.runtime.paused[isPaused ? 'add' : 'delete'](this);
    this.configure();
  }

  /** Names the node in an error message. */
  get label(): string {
    return `"${this.node.name || this.node.constructor.name}"`;
  }
}
