import { Affine } from '../../math/affine.js';
import type { RectLike } from '../../math/rect.js';
import { cos, sin } from '../../math/trigonometry.js';
import type { Vector2 } from '../../math/vector.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';

export const ORIGIN: Readonly<Vector2> = { x: 0, y: 0 };
const IDENTITY = new Affine();
/** The segments of a whole circle. */
const SEGMENTS = 64;

/** Counter-clockwise from the bottom left. */
export function cornersOf({ x, y, width, height }: RectLike, transform: Affine = IDENTITY): Vector2[] {
  const [right, top] = [x + width, y + height];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: top },
    { x, y: top },
  ].map((corner) => transform.apply(corner));
}

/** The corners of a node's rectangle, in the world. */
export const outlineOf = (node: SceneNode): Vector2[] => cornersOf(localBoundsOf(node), node.worldTransform);

export function hasSize(node: SceneNode): boolean {
  const { width, height } = localBoundsOf(node);
  return width > 0 && height > 0;
}

/** The point at a distance and an angle from another. */
export const polar = ({ x, y }: Vector2, distance: number, angle: number): Vector2 => ({
  x: x + distance * cos(angle),
  y: y + distance * sin(angle),
});

/** Points along a circle, both ends included. */
export function arcOf(center: Vector2, radius: number, from = 0, sweep = 2 * Math.PI): Vector2[] {
  const count = Math.max(Math.ceil((Math.abs(sweep) / (2 * Math.PI)) * SEGMENTS), 1);
  return Array.from({ length: count + 1 }, (_, index) => polar(center, radius, from + (sweep * index) / count));
}

export const subtract = (to: Vector2, from: Vector2): Vector2 => ({ x: to.x - from.x, y: to.y - from.y });

export const add = (point: Vector2, offset: Vector2): Vector2 => ({ x: point.x + offset.x, y: point.y + offset.y });

export const middleOf = (from: Vector2, to: Vector2): Vector2 => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
