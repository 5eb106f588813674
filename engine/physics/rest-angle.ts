import { atan2, cos, sin, type Vector2, wrapAngle } from '../index.js';
import type { BodyLink } from './body-link.js';

/** The angle between two joined bodies from which a joint counts, and their scales in the world at the time. */
export interface RestAngle {
  /** The body's angle less the other's, in radians. */
  readonly angle: number;
  readonly isMirrored: boolean;
  readonly ownScale: Vector2;
  readonly otherScale: Vector2;
}

/** The bodies' present angle for a new joint. One that connects again keeps its angle, mirrored if its bodies are. */
export function restAngleOf(own: BodyLink, other: BodyLink | undefined, last: RestAngle | undefined): RestAngle {
  const present = own.pose.current.angle - (other?.pose.current.angle ?? 0);
  const isMirrored = own.pose.space.scaleY < 0;
  const rest = { angle: last?.angle ?? present, isMirrored, ownScale: signsOf(own), otherScale: signsOf(other) };
  if (!last || !other || isMirrored === last.isMirrored) return rest;
  // The body's x axis keeps its direction in the other node's own space.
  const axisAngle = last.angle + (last.ownScale.x < 0 ? Math.PI : 0);
  const x = cos(axisAngle) * last.otherScale.x * rest.otherScale.x;
  const y = sin(axisAngle) * last.otherScale.y * rest.otherScale.y;
  const angle = atan2(y, x) - (rest.ownScale.x < 0 ? Math.PI : 0);
  return { ...rest, angle: present - wrapAngle(present - angle) };
}

const signsOf = (link: BodyLink | undefined): Vector2 => ({
  x: (link?.colliders.scaleX ?? 1) < 0 ? -1 : 1,
  y: (link?.colliders.scaleY ?? 1) < 0 ? -1 : 1,
});
