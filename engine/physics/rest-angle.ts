import type { BodyLink } from './body-link.js';

/** The angle between two joined bodies from which a joint counts. */
export interface RestAngle {
  /** The body's angle less the other's, in radians. */
  readonly angle: number;
  /** The `turnSign` of each body at the time. */
  readonly ownSign: number;
  readonly otherSign: number;
}

/**
 * For a new joint, the angle that a scene file gave, or else the bodies' present one. One that connects again keeps its
 * rest angle, unless a body has been mirrored with its parent. The joint then keeps its own angle, so that it stays
 * as it was.
 */
export function restAngleOf(
  own: BodyLink,
  other: BodyLink | undefined,
  last: RestAngle | undefined,
  loaded: number | undefined,
): RestAngle {
  const present = own.pose.current.angle - (other?.pose.current.angle ?? 0);
  const [ownSign, otherSign] = [own.turnSign, other?.turnSign ?? 1];
  if (!last) return { angle: loaded ?? present, ownSign, otherSign };
  if (ownSign === last.ownSign && otherSign === last.otherSign) return last;
  const turned = last.ownSign * (angleBefore(own, last.ownSign) - angleBefore(other, last.otherSign) - last.angle);
  // A body that has been given a mirrored parent has no angle from before.
  return { angle: present - (Number.isNaN(turned) ? 0 : ownSign * turned), ownSign, otherSign };
}

function angleBefore(link: BodyLink | undefined, lastSign: number): number {
  if (!link) return 0;
  return link.turnSign === lastSign ? link.pose.current.angle : link.angleBeforeMirror;
}
