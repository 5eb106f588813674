import { localBoundsOf, wrapAngle } from '../index.js';
import type { BodyLink } from './body-link.js';
import { POSE_KEYS, type Pose } from './body-pose.js';
import { checkRange, MAX_VALUE, MIN_THICKNESS } from './limits.js';

/** World units or radians. A node's pose that differs by less has only been rounded. */
const ROUNDING = 1e-7;

/** Passes on what the game has done to a body's node or its ancestors. */
export function followNode(link: BodyLink, isFirst = false): void {
  const { pose, colliders, runtime } = link;
  const { isNodeMoved, isParentMoved } = pose;
  const isReshaped = colliders.readNode();
  if (!isNodeMoved && !isParentMoved && !isReshaped) return;
  const turnSign = pose.space.scaleY < 0 ? -1 : 1;
  if (turnSign !== link.turnSign && !isFirst) link.angleBeforeMirror = pose.current.angle;
  link.turnSign = turnSign;
  const before = pose.shown;
  runtime.poses.readNode(pose.slot);
  const { shown } = pose;
  const extent = Math.max(Math.abs(shown.x), Math.abs(shown.y), colliders.extent);
  const wasInRange = link.isInRange;
  link.isInRange = extent <= MAX_VALUE;
  if (!link.isInRange) {
    link.rebuild();
    if (wasInRange) checkRange(`RigidBody: the position and size of ${link.label} in the world`, extent);
    return;
  }

  const isNew = isFirst || !wasInRange;
  if (isNew) teleport(link, shown);
  else if ((isNodeMoved || isParentMoved) && !runtime.followers.follow(link, before)) shift(link, before, isNodeMoved);
  if (!isNew && !isReshaped) return;
  link.rebuild();
  for (const joint of link.joints) joint._disconnect();
}

/**
 * Moves a body as its node has moved from `before`. The simulation runs up to a step ahead of the node. A body that
 * only goes with its parent keeps that lead, and a coordinate that the game has set is taken exactly.
 */
function shift(link: BodyLink, before: Pose, isExact: boolean): void {
  const { shown, current, previous } = link.pose;
  for (const key of POSE_KEYS) {
    const change = shown[key] - before[key];
    if (Math.abs(change) < ROUNDING) continue;
    current[key] = isExact ? shown[key] : current[key] + change;
    previous[key] = isExact ? shown[key] : previous[key] + change;
  }
  teleport(link, current, previous);
}

export function teleport(link: BodyLink, to: Pose, previous = to): void {
  const { raw } = link;
  link.pose.set(to, previous);
  raw.setTranslation(to, true);
  raw.setRotation(wrapAngle(to.angle), true);
  link.colliders.follow();
  link.runtime.wake();
}

/** A node often gets its size after its body, so this check waits for the first step. */
export function checkSize({ node, body, label }: BodyLink): void {
  const { width, height } = localBoundsOf(node);
  if (!body._fitsNode || Math.min(width, height) >= MIN_THICKNESS) return;
  throw new RangeError(
    `RigidBody: ${label} is ${width} by ${height}, so it has no area. Give the node a size, or the body a shape.`,
  );
}
