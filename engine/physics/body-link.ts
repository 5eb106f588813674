import { localBoundsOf, type SceneNode, wrapAngle } from '../index.js';
import { BodyColliders } from './body-colliders.js';
import { BodyPose, POSE_KEYS, Pose } from './body-pose.js';
import type { Fixture } from './fixture.js';
import type { Joint } from './joint.js';
import { checkRange, MAX_VALUE, MIN_THICKNESS } from './limits.js';
import type { ParentSpace } from './parent-space.js';
import type { PhysicsRuntime } from './physics-runtime.js';
import type { RapierBody } from './rapier.js';
import type { RigidBody } from './rigid-body.js';

/** A velocity in world units a second, and radians a second. */
export interface Motion {
  x: number;
  y: number;
  angular: number;
}

/** World units or radians. A node's pose that differs by less has only been rounded. */
const ROUNDING = 1e-7;

const before = /* @__PURE__ */ new Pose();
const translation = { x: 0.5, y: 0.5 };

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
  /** The number of the last step that left the body awake, and whether `MovingBodies` lists it. */
  awakeAt = -1;
  isListed = false;
  #isInRange = true;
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
    const desc = rapier.RigidBodyDesc.fixed().setCanSleep(body.canSleep).setUserData(this);
    this.handle = world.createRigidBody(desc).handle;
    this.pose = new BodyPose(this.node, space);
    this.colliders = new BodyColliders(this, runtime);
  }

  get raw(): RapierBody {
    return this.runtime.simulation.world.getRigidBody(this.handle);
  }

  /** Whether the simulation moves the node, and not the other way round. */
  get drivesNode(): boolean {
    return this.isFree && !this.runtime.followers.has(this);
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
    this.runtime.moving.add(this);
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
    const isWanted = body.enabled && this.#isInRange;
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
    this.runtime.wake();
  }

  /** Passes on what the game has done to the node or its ancestors. */
  readNode(isFirst = false): void {
    const { pose, colliders } = this;
    const { isNodeMoved, isParentMoved, shown, current, previous } = pose;
    const isReshaped = colliders.readNode();
    if (!isNodeMoved && !isParentMoved && !isReshaped) return;
    before.copy(shown);
    pose.readNode();
    const wasInRange = this.#isInRange;
    const extent = Math.max(Math.abs(shown.x), Math.abs(shown.y), colliders.extent);
    this.#isInRange = extent <= MAX_VALUE;
    if (!this.#isInRange) {
      this.rebuild();
      if (wasInRange) checkRange(`RigidBody: the position and size of ${this.label} in the world`, extent);
      return;
    }

    if (isFirst || !wasInRange) this.teleport(shown);
    else if ((isNodeMoved || isParentMoved) && !this.runtime.followers.follow(this, before)) {
      for (const key of POSE_KEYS) {
        const change = shown[key] - before[key];
        if (Math.abs(change) < ROUNDING) continue;
        // The simulation runs up to a step ahead of the node. A body that moves with its parent keeps that lead.
        current[key] = isNodeMoved ? shown[key] : current[key] + change;
        previous[key] = isNodeMoved ? shown[key] : previous[key] + change;
      }
      this.#place();
    }
    if (!isReshaped && !isFirst && wasInRange) return;
    this.rebuild();
    for (const joint of this.joints) joint._disconnect();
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

  /** A node often gets its size after its body, so this waits for the first step. */
  checkSize(): void {
    const { width, height } = localBoundsOf(this.node);
    if (!this.body._fitsNode || Math.min(width, height) >= MIN_THICKNESS) return;
    throw new RangeError(
      `RigidBody: ${this.label} is ${width} by ${height}, so it has no area. Give the node a size, or the body a shape.`,
    );
  }

  teleport(to: Pose): void {
    this.pose.previous.copy(this.pose.current.copy(to));
    this.#place();
  }

  /** Takes the pose that a step has given Rapier's body. */
  readStep(raw: RapierBody): void {
    const { current, previous } = this.pose;
    previous.copy(current);
    raw.translation(translation);
    current.x = translation.x;
    current.y = translation.y;
    current.angle += wrapAngle(raw.rotation() - current.angle);
  }

  /** Names the node in an error message. */
  get label(): string {
    return `"${this.node.name || this.node.constructor.name}"`;
  }

  #place(): void {
    const { raw } = this;
    raw.setTranslation(this.pose.current, true);
    raw.setRotation(wrapAngle(this.pose.current.angle), true);
    this.colliders.markMoved();
    this.runtime.wake();
  }
}
