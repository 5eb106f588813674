import { atan2, type Color, distance, type FlowField, Sprite, type Vector2 } from 'hazel-web';
import { oval, painted } from '../../kit/painting.js';
import { type Ground, WALL } from './ground.js';

/** Units a second, on ground that costs 1. */
export const SPEED = 70;
const RADIUS = 4;
/** Agents nearer than this push each other apart. */
const SPACING = 11;

const texture = painted(12, 12, (brush) => {
  oval(brush, '#0b1512aa', 6, 6, 4.6, 5.8);
  oval(brush, '#c4c4c4', 6, 6, 3.4, 5);
  oval(brush, '#fff', 7, 6, 3);
});

/** One of the crowd, seen from above. It knows no path, and only asks the field which way to go from where it is. */
export class Agent extends Sprite {
  arrivals = 0;
  readonly #velocity = { x: 0, y: 0 };

  /** @param pace The agent's own share of the usual speed. */
  constructor(
    tint: Color,
    private readonly pace: number,
  ) {
    super(texture, { tint });
  }

  walk(dt: number, field: FlowField, ground: Ground, neighbours: readonly Vector2[]): void {
    const { x, y } = this;
    const wish = field.directionAt(this) ?? { x: 0, y: 0 };
    for (const other of neighbours) {
      const gap = distance({ x, y }, other);
      if (gap === 0 || gap >= SPACING) continue;
      const push = (2 * (1 - gap / SPACING)) / gap;
      wish.x += (x - other.x) * push;
      wish.y += (y - other.y) * push;
    }
    const speed = (SPEED * this.pace) / ground.costAt(x, y) / Math.max(1, distance({ x: 0, y: 0 }, wish));
    const velocity = this.#velocity;
    const share = Math.min(1, 8 * dt);
    velocity.x += (wish.x * speed - velocity.x) * share;
    velocity.y += (wish.y * speed - velocity.y) * share;

    // Each axis moves by itself, so an agent slides along a wall.
    const [dx, dy] = [velocity.x * dt, velocity.y * dt];
    if (ground.costAt(x + dx + Math.sign(dx) * RADIUS, y) !== WALL) this.x += dx;
    if (ground.costAt(this.x, y + dy + Math.sign(dy) * RADIUS) !== WALL) this.y += dy;
    this.rotation = atan2(velocity.y, velocity.x);
    this.opacity = Math.min(1, this.opacity + 3 * dt);
  }
}

/** Sorts points into squares, and returns a function that lists those which may be within `SPACING` of a point. */
export function neighboursAmong(points: readonly Vector2[]): (point: Vector2) => Vector2[] {
  const squares = new Map<number, Vector2[]>();
  const keyOf = (x: number, y: number): number => Math.floor(x / (2 * SPACING)) * 1000 + Math.floor(y / (2 * SPACING));
  for (const { x, y } of points) {
    for (let corner = 0; corner < 4; corner++) {
      const key = keyOf(x + (corner & 1 ? SPACING : -SPACING), y + (corner & 2 ? SPACING : -SPACING));
      const square = squares.get(key);
      if (square) square.push({ x, y });
      else squares.set(key, [{ x, y }]);
    }
  }
  return ({ x, y }) => squares.get(keyOf(x, y)) ?? [];
}
