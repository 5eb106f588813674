import { throwInvalidNumber } from '../checks/checks.js';
import type { Affine } from '../math/affine.js';
import { cos, sin } from '../math/trigonometry.js';
import { magnitude, type Vector2 } from '../math/vector.js';

/** @param maxText `max` as the error shows it. */
export function checkAngle(what: string, angle: number, max: number, maxText: string): number {
  const isValid = Number.isFinite(angle) && angle >= 0 && angle <= max;
  return isValid ? angle : throwInvalidNumber(what, `radians from 0 to ${maxText}`, angle);
}

/**
 * Writes the unit vector in the world for an angle in a node's space. Returns false if the node is scaled to nothing
 * along that angle, and so has no direction.
 */
export function findWorldDirection({ a, b, c, d }: Readonly<Affine>, angle: number, out: Vector2): boolean {
  const x = a * cos(angle) + c * sin(angle);
  const y = b * cos(angle) + d * sin(angle);
  const length = magnitude(x, y);
  out.x = x / length;
  out.y = y / length;
  return length > 0;
}
