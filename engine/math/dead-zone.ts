import { magnitude, type Vector2 } from './vector.js';

/** The tangent of 15 degrees: within that of an axis, a stick counts as lying on it. */
const AXIS_CONE = 0.268;

/** A push from 0 to 1 that starts at the dead zone's edge, so that no value is skipped. */
export function pastDeadZone(push: number, deadZone: number): number {
  return push > deadZone ? Math.min(1, (push - deadZone) / (1 - deadZone)) : 0;
}

/** A stick's position, at most 1 long, with a round dead zone and a narrow one along each axis. */
export function steadyStick(x: number, y: number, deadZone: number): Vector2 {
  const across = Math.sign(x) * Math.max(0, Math.abs(x) - AXIS_CONE * Math.abs(y));
  const along = Math.sign(y) * Math.max(0, Math.abs(y) - AXIS_CONE * Math.abs(x));
  const push = pastDeadZone(magnitude(x, y), deadZone);
  const length = magnitude(across, along);
  return push > 0 ? { x: (across / length) * push, y: (along / length) * push } : { x: 0, y: 0 };
}
