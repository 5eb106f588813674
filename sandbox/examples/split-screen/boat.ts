import {
  addCollider,
  atan2,
  type Color,
  circleShape,
  clamp,
  cos,
  distance,
  Label,
  magnitude,
  moveAndSlide,
  SceneNode,
  ShapeNode,
  Sprite,
  sin,
  type Vector2,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { art } from './art.js';
import { SEA } from './sea.js';

/** World units a second. */
const TOP_SPEED = 280;

export class Boat extends SceneNode {
  score = 0;
  /** Shown only in the players' views. */
  readonly nameTag: Label;
  /** Shown only on the minimap, where the boat itself is too small to see. */
  readonly marker = new ShapeNode();
  private readonly deck = this.addChild(new SceneNode());
  private readonly wake = this.deck.addChild(new Sprite(art.wake, { x: -52, opacity: 0 }));
  private readonly body = addCollider(this, { shape: circleShape(30) });
  private speed = 0;
  private target: Readonly<Vector2> | undefined;

  constructor(
    name: string,
    readonly color: Color,
    x: number,
    y: number,
  ) {
    super({ name, x, y });
    this.deck.rotation = atan2(-y, SEA.center.x - x);
    this.deck.addChild(new Sprite(art.hull));
    this.deck.addChild(new Sprite(art.sails, { tint: color }));
    const arrow = [
      [62, 0],
      [-42, 46],
      [-20, 0],
      [-42, -46],
    ].map(([x, y]) => ({ x, y }));
    this.deck.addChild(this.marker.addPolygon(arrow, { fill: color, stroke: palette.snow, thickness: 9 }));
    this.nameTag = this.addChild(
      new Label(name, { font, fontSize: 24, color, y: 72, outline: { color: 0x0b3550, width: 3 } }),
    );
  }

  sailTo(point: Readonly<Vector2>): void {
    this.target = point;
  }

  /** Sails in the direction of the keys, or else towards the last point that was touched. */
  sail(keys: Readonly<Vector2>, dt: number): void {
    if (keys.x || keys.y || (this.target && distance(this, this.target) < 60)) this.target = undefined;
    const course = this.target ? { x: this.target.x - this.x, y: this.target.y - this.y } : keys;
    const isUnderWay = magnitude(course.x, course.y) > 0;
    const turn = isUnderWay ? atan2(course.y, course.x) - this.deck.rotation : 0;
    this.deck.rotation += clamp(atan2(sin(turn), cos(turn)), -6 * dt, 6 * dt);
    this.speed += ((isUnderWay ? TOP_SPEED : 0) - this.speed) * Math.min(1, 4 * dt);
    this.wake.opacity = this.speed / TOP_SPEED;
    moveAndSlide(this.body, cos(this.deck.rotation) * this.speed * dt, sin(this.deck.rotation) * this.speed * dt);
    this.x = clamp(this.x, 40, SEA.width - 40);
    this.y = clamp(this.y, 40, SEA.height - 40);
  }
}
