import { checkKeys } from '../checks/checks.js';
import { wrapAngle } from '../index.js';
import { HingeDrive } from './hinge-drive.js';
import { Joint, type JointOptions } from './joint.js';
import type { JointAxis, JointLink } from './joint-link.js';
import { checkRange, MAX_FORCE, MAX_VALUE } from './limits.js';
import { checkMotor, type JointMotor } from './motor.js';

/** How far a joint can go from where it first connected: radians for a hinge, and world units for a slider. */
export interface JointLimits {
  /** The lower limit, in radians for a hinge and world units for a slider. */
  readonly min: number;
  /** The upper limit, in the same unit. */
  readonly max: number;
}

/** The options of a hinge and a slider. */
export interface AxisJointOptions extends JointOptions {
  /** How far the joint can move. There are no limits by default. */
  limits?: JointLimits;
  /** What drives the joint. There is no motor by default. */
  motor?: JointMotor;
}

/** Radians or metres a second. A motor that makes less headway than this has stalled or arrived. */
const MIN_SPEED = 1e-3;

/** A joint that leaves one way to move, with optional limits and a motor. Assign a whole object to change either. */
export abstract class AxisJoint extends Joint {
  readonly #axis: JointAxis;
  #limits: JointLimits | undefined;
  #motor: JointMotor | undefined;
  #drive = new HingeDrive();
  /** The speed or target that Rapier's motor has. */
  #given = 0;
  /** The position before the last step, and the motor's speed in that step. */
  #last: { readonly position: number; readonly speed: number } | undefined;

  /** @internal */
  constructor(kind: string, options: AxisJointOptions, keys: readonly string[], axis: JointAxis) {
    super(kind, options, ['limits', 'motor', ...keys], false);
    this.#axis = axis;
    this.#limits = this.#checkLimits(`${kind}: limits`, options.limits);
    this.#motor = checkMotor(`${kind}: motor`, options.motor);
  }

  /** How far the joint can move, or undefined for no limits. */
  get limits(): JointLimits | undefined {
    return this.#limits;
  }

  set limits(limits: JointLimits | undefined) {
    this.#limits = this.#checkLimits('joint.limits', limits);
    // Rapier cannot take limits or a motor off a joint, so the joint is made again.
    if (limits) this._update();
    else this._disconnect();
  }

  /** What drives the joint, or undefined for no motor. */
  get motor(): JointMotor | undefined {
    return this.#motor;
  }

  set motor(motor: JointMotor | undefined) {
    const before = JSON.stringify(this.#motor);
    this.#motor = checkMotor('joint.motor', motor);
    // A game may set the same motor on every frame, which must not keep its bodies awake.
    if (JSON.stringify(this.#motor) === before) return;
    if (this._link && !motor) this._link.setSpeed(this.#axis, 0, 0);
    this._update();
  }

  /** @internal The angle or the travel. */
  abstract get _position(): number;

  /** @internal */
  override _configure(link: JointLink): void {
    if (this.#limits) link.setLimits(this.#axis, this.#limits.min, this.#limits.max);
    link.own.runtime.motors[this.#motor ? 'add' : 'delete'](this);
    if (this.#motor) this.#give(link, this.#motor, this.#motor.speed ?? (this.#motor.target as number));
    else this.#last = undefined;
  }

  /** @internal */
  override _disconnect(): void {
    super._disconnect();
    this._link?.own.runtime.motors.delete(this);
    this.#last = undefined;
    this.#drive = new HingeDrive();
  }

  /** @internal Runs before each step, while the joint is connected and has a motor. */
  _driveMotor(dt: number): void {
    const [link, motor, last] = [this._link as JointLink, this.#motor as JointMotor, this.#last];
    const { speed = 0, target } = motor;
    const position = this._position;
    const moved = last ? position - last.position : 0;
    this.#last = { position, speed };
    // Rapier would put the bodies of a slow motor to sleep. Those of a stalled one may sleep.
    const progress = moved * Math.sign(target === undefined ? speed : target - position);
    const isMoving =
      progress > MIN_SPEED * dt * (this.#axis === 'AngX' ? 1 : link.own.runtime.simulation.settings.unitsPerMeter);
    if (isMoving) link.wake();
    if (this.#axis !== 'AngX') return;
    const wanted =
      target === undefined
        ? this.#drive.speedFor(speed, (last?.speed ?? 0) * dt - moved, dt, speed !== 0 && !isMoving)
        : this.#drive.targetFor(this.#withinLimits(target, position), position);
    if (this.#drive.isWorthSetting(wanted - this.#given)) this.#give(link, motor, wanted);
  }

  /** Limits act within the turn that the hinge is in, so a target is moved by whole turns to that one. */
  #withinLimits(target: number, angle: number): number {
    if (!this.#limits) return target;
    const middle = (this.#limits.min + this.#limits.max) / 2;
    const turns = angle - middle - wrapAngle(angle - middle);
    return Math.abs(target - middle) <= Math.abs(target - middle - turns) ? target + turns : target;
  }

  #give(link: JointLink, motor: JointMotor, speedOrTarget: number): void {
    const { target, frequency = 5, dampingRatio = 1, maxForce = MAX_FORCE } = motor;
    this.#given = speedOrTarget;
    if (target === undefined) link.setSpeed(this.#axis, speedOrTarget, maxForce);
    else link.setSpring(this.#axis, speedOrTarget, { frequency, dampingRatio }, maxForce);
  }

  #checkLimits(what: string, limits: JointLimits | undefined): JointLimits | undefined {
    if (limits === undefined) return undefined;
    checkKeys(what, limits, ['min', 'max']);
    const min = checkRange(`${what}.min`, limits.min);
    const max = checkRange(`${what}.max`, limits.max, min, MAX_VALUE);
    if (this.#axis === 'AngX' && max - min >= 2 * Math.PI)
      throw new RangeError(`${what} must span less than a turn, but got ${min} to ${max}. Angles are in radians.`);
    return Object.freeze({ min, max });
  }
}
