import {
  DrawNode,
  directionBetween,
  distance,
  drawPolyline,
  findPath,
  type MapCell,
  type Renderer2D,
  type Vector2,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { SPEED } from './agent.js';
import { CELL, type Ground } from './ground.js';

const RADIUS = 8;

/** Finds its own path by A*. It shows the plain path as dots, and walks the smoothed one, which it shows as a line. */
export class Leader extends DrawNode {
  place: Vector2 = { x: 0, y: 0 };
  arrivals = 0;
  #plain: Vector2[] = [];
  #ahead: Vector2[] = [];

  constructor(private readonly ground: Ground) {
    super();
  }

  planTo(goal: MapCell): void {
    const { grid } = this.ground;
    this.#plain = findPath(grid, this.place, goal)?.points ?? [];
    this.#ahead = findPath(grid, this.place, goal, { smooth: true, clearance: RADIUS / CELL })?.points ?? [];
  }

  walk(dt: number): void {
    const { place } = this;
    let step = (SPEED * dt) / this.ground.costAt(place.x, place.y);
    while (this.#ahead.length > 0 && step > 0) {
      const gap = distance(place, this.#ahead[0]);
      const { x, y } = directionBetween(place, this.#ahead[0]);
      place.x += x * Math.min(step, gap);
      place.y += y * Math.min(step, gap);
      if (gap <= step) this.#ahead.shift();
      step -= gap;
    }
  }

  override onDraw(renderer: Renderer2D): void {
    const { x, y } = this.place;
    drawPolyline(renderer, [this.place, ...this.#ahead], 3, palette.amber);
    for (const point of this.#plain) renderer.drawCircle(point.x, point.y, 2.5, palette.snow, 0.85);
    renderer.drawCircle(x, y, RADIUS + 2, palette.night);
    renderer.drawCircle(x, y, RADIUS, palette.amber);
    renderer.drawCircle(x, y, RADIUS / 2, 0xfff3c4);
  }
}
