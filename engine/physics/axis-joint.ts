import { checkKeys } from '../checks/checks.js';
import { Joint, type JointOptions } from './joint.js';
import { checkSpring, type JointAxis, type JointLink } from './joint-link.js';
import { checkRange, MAX_FORCE, MAX_VALUE } from './limits.js';

/** How far a joint can go from where it first connected: radians for a hinge, and world units for a slider. */
export interface JointLimits {
  readonly min: number;
  readonly max: number;
}

/** Drives a hinge or a slider at a `speed`, or toward a `target` as a spring does. Give one of the two. */
export interface JointMotor {
  /** Radians a second for a hinge, and world units a second for a slider. A speed of 0 is a brake. */
  readonly speed?: number;
  /** An angle or a travel, measured as the limits are. */
  readonly target?: number;
  /** With a target: the spring's swings in each second. 5 by default. */
  readonly frequency?: number;
  /** With a target: 0 swings for ever, and 1 (the default) comes to rest soonest. */
  readonly dampingRatio?: number;
  /** The most force, or for a hinge the most torque, that the motor has. There is no limit by default. */
  readonly maxForce?: number;
}

/** The options of a hinge and a slider. */
export interface AxisJointOptions extends JointOptions {
  limits?: JointLimits;
  motor?: JointMotor;
}

/** A joint that leaves one way to move, with optional limits and a motor. Assign a whole object to change either. */
export abstract class AxisJoint extends Joint {
  readonly #axis: JointAxis;
  #limits: JointLimits | undefined;
  #motor: JointMotor | undefined;

  /** @internal */
  constructor(kind: string, options: AxisJointOptions, keys: readonly string[], axis: JointAxis) {
    super(kind, options, ['limits', 'motor', ...keys], false);
    this.#axis = axis;
    this.#limits = this.#checkLimits(`${kind}: limits`, options.limits);
    this.#motor = checkMotor(`${kind}: motor`, options.motor);
  }

  get limits(): JointLimits | undefined {
    return this.#limits;
  }

  set limits(limits: JointLimits | undefined) {
    this.#limits = this.#checkLimits('joint.limits', limits);
    // Rapier cannot take limits or a motor off a joint, so the joint is made again.
    if (limits) this._update();
    else this._disconnect();
  }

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

  /** @internal */
  override _configure(link: JointLink): void {
    if (this.#limits) link.setLimits(this.#axis, this.#limits.min, this.#limits.max);
    if (!this.#motor) return;
    const { speed = 0, target, frequency = 5, dampingRatio = 1, maxForce = MAX_FORCE } = this.#motor;
    if (target === undefined) link.setSpeed(this.#axis, speed, maxForce);
    else link.setSpring(this.#axis, target, { frequency, dampingRatio }, maxForce);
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

function checkMotor(what: string, motor: JointMotor | undefined): JointMotor | undefined {
  if (motor === undefined) return undefined;
  checkKeys(what, motor, ['speed', 'target', 'frequency', 'dampingRatio', 'maxForce']);
  const { speed, target, frequency = 5, dampingRatio = 1, maxForce = 0 } = motor;
  if ((speed === undefined) === (target === undefined))
    throw new TypeError(`${what} needs a speed or a target, and not both.`);
  checkRange(`${what}.${speed === undefined ? 'target' : 'speed'}`, (speed ?? target) as number);
  checkRange(`${what}.maxForce`, maxForce, 0, MAX_FORCE);
  checkSpring(what, { frequency, dampingRatio });
  return Object.freeze({ ...motor });
}
