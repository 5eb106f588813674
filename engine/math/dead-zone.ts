import { magnitude, type Vector2 } from './vector.js';

/** The tangent of 15 degrees. A stick within this angle of an axis snaps to the axis. */
const AXIS_CONE = 0.268;

/** Rescales a deflection to run from 0 at the dead zone's edge to 1, so that no output value is skipped. */
export function pastDeadZone(deflection: number, deadZone: number): number {
  return deflection > deadZone ? Math.min(1, (deflection - deadZone) / (1 - deadZone)) : 0;
}

/** Applies a radial dead zone, and a narrow one along each axis, to a stick. The result is at most 1 long. */
export function steadyStick(x: number, y: number, deadZone: number): Vector2 {
  const snappedX = Math.sign(x) * Math.max(0, Math.abs(x) - AXIS_CONE * Math.abs(y));
  const snappedY = Math.sign(y) * Math.max(0, Math.abs(y) - AXIS_CONE * Math.abs(x));
  const deflection = pastDeadZone(magnitude(x, y), deadZone);
  const length = magnitude(snappedX, snappedY);
  return deflection > 0 ? { x: (snappedX / length) * deflection, y: (snappedY / length) * deflection } : { x: 0, y: 0 };
}
