import { type Vector2, wrapAngle } from '../index.js';
import type { BodyLink } from './body-link.js';
import type { Joint } from './joint.js';
import { checkRange } from './limits.js';
import type { Rapier, RapierJointData, RapierWorld } from './rapier.js';
import { difference, placed } from './vectors.js';

/** What a joint's limits and motor act on: the distance or the travel along the x axis of its frame, or the angle. */
export type JointAxis = 'LinX' | 'AngX';

/** A spring as its frequency in hertz and its damping ratio. */
export interface Spring {
  readonly frequency: number;
  readonly dampingRatio: number;
}

/** Joins a `Joint` to Rapier's joint. In Rapier, the other body comes first. */
export class JointLink {
  readonly rapier: Rapier;
  /** The anchors relative to their bodies, in world units. */
  readonly anchor: Vector2;
  otherAnchor: Readonly<Vector2>;
  /** Undefined while Rapier has no joint, which makes the methods that set something do nothing. */
  #handle: number | undefined;
  #damping = 0;
  /** The angle as the link was removed. Undefined while it is connected. */
  #lastAngle: number | undefined;

  constructor(
    private readonly joint: Joint,
    readonly own: BodyLink,
    readonly other: BodyLink | undefined,
    otherAnchor: Readonly<Vector2>,
    readonly restAngle: number,
  ) {
    this.rapier = own.runtime.simulation.rapier;
    this.anchor = toBody(own, joint.anchor);
    this.otherAnchor = other ? toBody(other, otherAnchor) : otherAnchor;
  }

  /** @param axisAngle The direction of the joint's x axis on its own body, in radians. */
  create(data: RapierJointData, axisAngle = 0): void {
    const { own, other } = this;
    const world = this.#world;
    own.joints.add(this.joint);
    other?.joints.add(this.joint);
    // Such a joint could move nothing, and Rapier traps on some of them.
    if (own.body.type !== 'dynamic' && other?.body.type !== 'dynamic') return;
    const first = other?.raw ?? world.getRigidBody(own.runtime.simulation.origin);
    const made = world.createImpulseJoint(data, first, own.raw, true);
    made.setContactsEnabled(this.joint.collide);
    this.#handle = made.handle;
    // Rapier's wrapper cannot turn a joint's frames, which a joint between turned bodies needs.
    const angles = [axisAngle + this.restAngle, axisAngle];
    const frames = angles.map((angle) => this.rapier.RotationOps.intoRaw(wrapAngle(angle)));
    world.impulseJoints.raw.jointSetFrameX1(made.handle, frames[0]);
    world.impulseJoints.raw.jointSetFrameX2(made.handle, frames[1]);
    for (const frame of frames) frame.free();
  }

  /** Adds to the damping of the joint's own body, until the joint is removed. */
  setDamping(damping: number): void {
    if (damping !== this.#damping) this.own.addDamping(damping - this.#damping);
    this.#damping = damping;
  }

  get isConnected(): boolean {
    return this.#lastAngle === undefined;
  }

  /** How far the body has turned against the other from the rest angle, as its node's rotation counts. */
  get angle(): number {
    const { own, other } = this;
    return (
      this.#lastAngle ?? own.turnSign * (own.pose.current.angle - (other?.pose.current.angle ?? 0) - this.restAngle)
    );
  }

  remove(): void {
    this.#lastAngle = this.angle;
    if (this.#handle !== undefined) this.#world.impulseJoints.remove(this.#handle, true);
    this.#handle = undefined;
    this.setDamping(0);
    this.own.joints.delete(this.joint);
    this.other?.joints.delete(this.joint);
  }

  /** The line from the other anchor to the joint's own, in the simulation. */
  get span(): Vector2 {
    const to = toWorld(this.own, this.joint.anchor);
    const from = this.other ? placed(this.other.pose.current, this.otherAnchor) : this.otherAnchor;
    return difference(to, from);
  }

  wake(): void {
    this.own.body.wake();
    this.other?.body.wake();
  }

  setLimits(axis: JointAxis, min: number, max: number): void {
    if (this.#handle === undefined) return;
    const [low, high] = this.#signOf(axis) < 0 ? [-max, -min] : [min, max];
    this.#world.impulseJoints.raw.jointSetLimits(this.#handle, this.#axis(axis), low, high);
  }

  /** Pulls toward a position as a spring does, whatever the masses, with at most `maxForce`. */
  setSpring(axis: JointAxis, position: number, { frequency, dampingRatio }: Spring, maxForce: number): void {
    const rate = 2 * Math.PI * frequency;
    this.#setMotor(axis, [this.#signOf(axis) * position, 0, rate * rate, 2 * dampingRatio * rate], maxForce);
  }

  /** Holds a speed, with at most `maxForce`. */
  setSpeed(axis: JointAxis, speed: number, maxForce: number): void {
    this.#setMotor(axis, [0, this.#signOf(axis) * speed, 0, SPEED_GAIN], maxForce);
  }

  moveOtherAnchor(point: Readonly<Vector2>): void {
    this.otherAnchor = point;
    if (this.#handle !== undefined) this.#world.getImpulseJoint(this.#handle).setAnchor1(point);
  }

  get #world(): RapierWorld {
    return this.own.runtime.simulation.world;
  }

  #axis(axis: JointAxis): number {
    return this.rapier.JointAxis[axis];
  }

  #signOf(axis: JointAxis): number {
    return axis === 'AngX' ? this.own.turnSign : 1;
  }

  #setMotor(axis: JointAxis, motor: [number, number, number, number], maxForce: number): void {
    if (this.#handle === undefined) return;
    const { raw } = this.#world.impulseJoints;
    raw.jointConfigureMotorModel(this.#handle, this.#axis(axis), this.rapier.MotorModel.AccelerationBased as number);
    raw.jointConfigureMotor(this.#handle, this.#axis(axis), ...motor);
    raw.jointSetMotorMaxForce(this.#handle, this.#axis(axis), maxForce);
  }
}

/** For each second. It is so high that only a motor's force limits how soon it reaches its speed. */
const SPEED_GAIN = 1e6;

/** Converts a point of a node's own space to the world, as the simulation has the body. */
export function toWorld(link: BodyLink, point: Readonly<Vector2>): Vector2 {
  return placed(link.pose.current, toBody(link, point));
}

function toBody({ colliders }: BodyLink, { x, y }: Readonly<Vector2>): Vector2 {
  return { x: x * colliders.scaleX, y: y * colliders.scaleY };
}

export function checkSpring(what: string, { frequency, dampingRatio }: Spring): Spring {
  return {
    frequency: checkRange(`${what}: frequency`, frequency, 0.001, 1000),
    dampingRatio: checkRange(`${what}: dampingRatio`, dampingRatio, 0, 1000),
  };
}
