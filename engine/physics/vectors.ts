import { cos, sin, type Vector2 } from '../index.js';
import type { Pose } from './body-pose.js';

/** Makes a plain vector, also from one of Rapier's. Adding 0 turns -0 into 0. */
export const scaled = ({ x, y }: Vector2, factor: number): Vector2 => ({ x: x * factor + 0, y: y * factor + 0 });

export const sum = (first: Vector2, second: Vector2): Vector2 => ({ x: first.x + second.x, y: first.y + second.y });

export const difference = (to: Vector2, from: Vector2): Vector2 => ({ x: to.x - from.x, y: to.y - from.y });

/** Converts a point that is relative to a pose to the world. */
export function placed({ x, y, angle }: Pose, point: Vector2): Vector2 {
  const [cosine, sine] = [cos(angle), sin(angle)];
  return { x: x + point.x * cosine - point.y * sine, y: y + point.x * sine + point.y * cosine };
}
