import type { Vector2 } from '../index.js';

/** Makes a plain vector, also from one of Rapier's. Adding 0 turns -0 into 0. */
export const scaled = ({ x, y }: Vector2, factor: number): Vector2 => ({ x: x * factor + 0, y: y * factor + 0 });

export const sum = (first: Vector2, second: Vector2): Vector2 => ({ x: first.x + second.x, y: first.y + second.y });

export const difference = (to: Vector2, from: Vector2): Vector2 => ({ x: to.x - from.x, y: to.y - from.y });
