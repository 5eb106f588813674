import { circleShape, SceneNode, Sprite, type Vector2 } from 'hazel-web';
import { HingeJoint, RigidBody, SliderJoint } from 'hazel-web/physics';
import { art } from './art.js';
import { TRUCK } from './groups.js';

const RADIUS = 21;
/** Radians a second. */
const TOP_SPEED = 12;
const TORQUE = 42_000;

/** A sprung, driven wheel. The hub slides up and down on the chassis, and the tyre turns on the hub. */
export class Wheel extends SceneNode {
  readonly suspension: SliderJoint;
  readonly axle: HingeJoint;

  constructor(chassis: RigidBody, { x, y }: Vector2) {
    super({ name: 'wheel' });
    // The hub touches nothing. It is as heavy as the tyre, because a much lighter one could not hold up the chassis.
    const hub = this.addChild(new SceneNode({ x, y }));
    const hubBody = hub.addComponent(new RigidBody({ shape: circleShape(RADIUS), density: 1.5, mask: 0 }));
    this.suspension = hub.addComponent(
      new SliderJoint({
        other: chassis,
        axis: { x: 0, y: 1 },
        limits: { min: -4, max: 14 },
        motor: { target: 0, frequency: 3.5, dampingRatio: 0.7 },
      }),
    );

    const tyre = this.addChild(new Sprite(art.tyre, { name: 'tyre', x, y }));
    tyre.addComponent(new RigidBody({ shape: circleShape(RADIUS), density: 1.5, friction: 1.5, ...TRUCK }));
    this.axle = tyre.addComponent(new HingeJoint({ other: hubBody }));
    this.drive(0);
  }

  /** From -1, full reverse, to 1. At 0 the motor is a gentle brake. */
  drive(throttle: number): void {
    // A wheel that rolls to the right turns clockwise, which is negative.
    this.axle.motor = { speed: -throttle * TOP_SPEED, maxForce: throttle === 0 ? TORQUE / 2 : TORQUE };
  }
}
