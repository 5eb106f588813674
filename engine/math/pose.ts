import type { Affine } from './affine.js';
import { wrapAngle } from './scalar.js';
import { atan2, cos, sin, tan } from './trigonometry.js';
import { magnitude } from './vector.js';

/** The properties that give a node's transform, apart from its flips. Angles are radians. */
export interface Pose {
  /** The x of the anchor point, in the parent's units. */
  readonly x: number;
  /** The y of the anchor point, in the parent's units. */
  readonly y: number;
  /** The rotation, in radians counter-clockwise. */
  readonly rotation: number;
  /** A scale factor, where 1 changes nothing. */
  readonly scaleX: number;
  /** A scale factor, where 1 changes nothing. */
  readonly scaleY: number;
  /** A skew, in radians. */
  readonly skewX: number;
  /** A skew, in radians. */
  readonly skewY: number;
}

/** Below this share, the difference between two entries of a matrix is put down to rounding. */
const TOLERANCE = 1e-12;

/** A copy of just the pose of a node. */
export function poseOf({ x, y, rotation, scaleX, scaleY, skewX, skewY }: Pose): Pose {
  return { x, y, rotation, scaleX, scaleY, skewX, skewY };
}

/** The pose whose transform is that of `pose` followed by `change`. It keeps as many of the numbers as it can. */
export function transformPose(pose: Pose, change: Readonly<Affine>): Pose {
  const { a, b, c, d } = change;
  const { rotation, scaleX, scaleY } = pose;
  const moved = { ...poseOf(pose), ...change.apply(pose) };
  const size = magnitude(a, b);
  if (Math.abs(a - d) + Math.abs(b + c) <= size * TOLERANCE) {
    const [scale, turn] = [
      Math.abs(size - 1) <= TOLERANCE ? 1 : size,
      Math.abs(b) <= size * TOLERANCE && a > 0 ? 0 : atan2(b, a),
    ];
    return { ...moved, rotation: rotation + turn, scaleX: scaleX * scale, scaleY: scaleY * scale };
  }

  // The directions of the node's two axes after the change, before its own scale.
  const [cosine, sine] = [cos(rotation), sin(rotation)];
  const axis = (x: number, y: number): [number, number] => {
    const [turnedX, turnedY] = [cosine * x - sine * y, sine * x + cosine * y];
    return [a * turnedX + c * turnedY, b * turnedX + d * turnedY];
  };
  const [[rightX, rightY], [upX, upY]] = [axis(1, tan(pose.skewY)), axis(tan(pose.skewX), 1)];
  // A mirror becomes a negative scale, rather than half a turn.
  const sign = rightX * cosine + rightY * sine < 0 ? -1 : 1;
  const width = sign * magnitude(rightX, rightY);
  if (width === 0) return { ...moved, scaleX: 0, scaleY: scaleY * magnitude(upX, upY) };
  const [lean, height] = [(upX * rightX + upY * rightY) / width, (upY * rightX - upX * rightY) / width];
  const turn = wrapAngle(atan2(sign * rightY, sign * rightX) - rotation);
  return {
    ...moved,
    rotation: Math.abs(turn) <= TOLERANCE ? rotation : rotation + turn,
    scaleX: scaleX * width,
    scaleY: scaleY * height,
    skewX: Math.abs(lean) <= Math.abs(height) * TOLERANCE ? 0 : atan2(Math.sign(height) * lean, Math.abs(height)),
    skewY: 0,
  };
}
