import { describe } from '../checks/checks.js';
import type { Graphics, Vector2 } from '../index.js';
import { cos, sin } from '../index.js';
import { type BodyShape, CapsuleShape, ChainShape } from './body-shape.js';
import { shapesOf } from './fixture.js';
import type { PhysicsWorld } from './physics-world.js';
import { placed } from './vectors.js';

const COLORS = {
  dynamic: 0xff8fd8,
  kinematic: 0x73d0ff,
  fixed: 0x7fd962,
  asleep: 0x9a8fb0,
  sensor: 0xffffff,
  joint: 0xffd166,
};
/** Segments in a half circle. */
const ARC_SEGMENTS = 12;

/**
 * Draws the outlines of a world's bodies, and its joints, in the world's space. The inspector's Colliders button does
 * this. `thickness` is in world units, and 1 by default.
 */
export function drawPhysics(world: PhysicsWorld, graphics: Graphics, thickness = 1): void {
  if (!world?._runtime) throw new TypeError(`drawPhysics: expected physicsOf(scene), but got ${describe(world)}.`);
  const line = (from: Vector2, to: Vector2, color: number): void =>
    graphics.drawLine(from.x, from.y, to.x, to.y, thickness, color);
  const links = [...world._runtime.nodes.links.values()].filter(({ isEnabled }) => isEnabled);
  for (const link of links) {
    const { body, raw } = link;
    const color = body.type === 'dynamic' && raw.isSleeping() ? COLORS.asleep : COLORS[body.type];
    const { shown } = link.pose;
    for (const fixture of body.fixtures) {
      for (const shape of shapesOf(fixture)) {
        const points = outlineOf(shape, link.colliders.scaleX, link.colliders.scaleY).map((point) =>
          placed(shown, point),
        );
        for (let index = 1; index < points.length; index++)
          line(points[index - 1], points[index], (fixture.sensor ?? body.sensor) ? COLORS.sensor : color);
      }
    }
  }
  for (const { worldAnchors } of new Set(links.flatMap(({ joints }) => [...joints]))) {
    if (!worldAnchors) continue;
    line(...worldAnchors, COLORS.joint);
    for (const { x, y } of worldAnchors) graphics.drawRing(x, y, 3 * thickness, thickness, COLORS.joint);
  }
}

/** A line around the scaled shape. A circle's also runs to its centre, which shows it turning. */
function outlineOf(shape: BodyShape, scaleX: number, scaleY: number): Vector2[] {
  const scale = ({ x, y }: Vector2): Vector2 => ({ x: x * scaleX, y: y * scaleY });
  if (shape instanceof CapsuleShape)
    return capsuleOutline(scale(shape.center), Math.abs(shape.width * scaleX), Math.abs(shape.height * scaleY));
  const points = shape.points.map(scale);
  if (shape instanceof ChainShape) return points;
  if (points.length > 1) return [...points, points[0]];
  const diameter = 2 * shape.radius * Math.max(Math.abs(scaleX), Math.abs(scaleY));
  return [points[0], ...capsuleOutline(points[0], diameter, diameter)];
}

function capsuleOutline(center: Vector2, width: number, height: number): Vector2[] {
  const radius = Math.min(width, height) / 2;
  const start = width > height ? -Math.PI / 2 : 0;
  const points = [1, -1].flatMap((side) =>
    Array.from({ length: ARC_SEGMENTS + 1 }, (_, index) => {
      const angle = start + (Math.PI * index) / ARC_SEGMENTS;
      return {
        x: center.x + side * (width / 2 - radius + radius * cos(angle)),
        y: center.y + side * (height / 2 - radius + radius * sin(angle)),
      };
    }),
  );
  return [...points, points[0]];
}
