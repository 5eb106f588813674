import { boxShape, cos, DrawNode, type Graphics, polygonShape, Rect, Sprite, type Vector2 } from 'hazel-web';
import { RigidBody } from 'hazel-web/physics';
import { art } from './art.js';
import { TRUCK } from './groups.js';
import { Wheel } from './wheel.js';

const FRAME = boxShape(164, 16, 0, -8);
const TAILGATE = boxShape(6, 18, -79, 9);
const CAB = polygonShape([
  { x: 16, y: 0 },
  { x: 82, y: 0 },
  { x: 80, y: 16 },
  { x: 52, y: 44 },
  { x: 16, y: 44 },
]);
/** The room for cargo, in the chassis's own space. */
const BED = new Rect(-82, 0, 100, 90);
const AXLES = [-52, 52];
/** How far the axles lie below the bed while the springs are at rest. */
const RIDE_HEIGHT = 36;

/** A chassis on two wheels. This node stays at the world's origin and groups the bodies, which move by themselves. */
export class Truck extends DrawNode {
  readonly chassis: Sprite;
  readonly wheels: readonly Wheel[];
  private secondsFlipped = 0;

  constructor({ x, y }: Vector2) {
    super({ name: 'truck' });
    this.chassis = this.addChild(new Sprite(art.chassis, { name: 'chassis', x, y }));
    // A heavy frame under a light cab keeps the centre of mass low.
    const shape = [{ shape: FRAME, density: 3 }, TAILGATE, CAB];
    const body = this.chassis.addComponent(new RigidBody({ shape, density: 0.6, friction: 0.8, ...TRUCK }));
    this.wheels = AXLES.map((along) => this.addChild(new Wheel(body, { x: x + along, y: y - RIDE_HEIGHT })));
  }

  /** Whether the truck has been off its wheels for too long to land on them again. */
  get isFlipped(): boolean {
    return this.secondsFlipped > 1.5;
  }

  drive(throttle: number): void {
    for (const wheel of this.wheels) wheel.drive(throttle);
  }

  carries(point: Vector2): boolean {
    return BED.containsPoint(this.chassis.worldToLocal(point));
  }

  override onUpdate(dt: number): void {
    const isUpright = cos(this.chassis.rotation) > 0.3;
    this.secondsFlipped = isUpright ? 0 : this.secondsFlipped + dt;
  }

  /** Draws a strut from the frame to each hub, behind the children. */
  override onDraw(graphics: Graphics): void {
    for (const [index, { axle }] of this.wheels.entries()) {
      const top = this.chassis.localToWorld({ x: AXLES[index], y: -4 });
      graphics.drawLine(top.x, top.y, axle.node.x, axle.node.y, 9, 0x3a3f4d);
    }
  }
}
