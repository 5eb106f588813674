import { checkKeys } from '../checks/checks.js';
import { checkSpring } from './joint-link.js';
import { checkRange, MAX_FORCE } from './limits.js';

/** Drives a hinge or a slider at a `speed`, or toward a `target` as a spring does. Give one of the two. */
export interface JointMotor {
  /** Radians a second for a hinge, and world units a second for a slider. A speed of 0 is a brake. */
  readonly speed?: number;
  /** An angle or a travel, measured as the limits are. */
  readonly target?: number;
  /** With a target: the spring's swings in each second. 5 by default. */
  readonly frequency?: number;
  /** With a target: 0 swings longest, and 1 (the default) comes to rest soonest. */
  readonly dampingRatio?: number;
  /** The most force, or for a hinge the most torque, that the motor has. There is no limit by default. */
  readonly maxForce?: number;
}

export function checkMotor(what: string, motor: JointMotor | undefined): JointMotor | undefined {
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
