// The joints whose two anchors start at one point of the world, unless `otherAnchor` is given.
import { atan2, cos, sin, type Vector2 } from '../index.js';
import { AxisJoint, type AxisJointOptions } from './axis-joint.js';
import { Joint, type JointOptions } from './joint.js';
import type { JointLink } from './joint-link.js';
import { checkVector } from './limits.js';

/** Lets the body turn about the anchor, as a wheel, a door or a link of a chain does. */
export class HingeJoint extends AxisJoint {
  constructor(options: AxisJointOptions = {}) {
    super('HingeJoint', options, [], 'AngX');
  }

  /** How far the body has turned against the other since the joint first connected, in radians, as its `rotation` counts. */
  get angle(): number {
    return this._link?.angle ?? 0;
  }

  /** @internal */
  get _position(): number {
    return this.angle;
  }

  /** @internal */
  _create(link: JointLink): void {
    link.create(link.rapier.JointData.revolute(link.otherAnchor, link.anchor));
  }
}

/** Options for a `SliderJoint`. */
export interface SliderJointOptions extends AxisJointOptions {
  /** The direction of travel, in the node's own space. It is the x axis by default. */
  axis?: Readonly<Vector2>;
}

/** Lets the body slide along an axis and not turn, as a piston or a wheel's suspension does. */
export class SliderJoint extends AxisJoint {
  /** The direction of travel, in the node's own space. */
  readonly axis: Readonly<Vector2>;

  constructor(options: SliderJointOptions = {}) {
    super('SliderJoint', options, ['axis'], 'LinX');
    this.axis = Object.freeze(checkVector('SliderJoint: axis', options.axis ?? { x: 1, y: 0 }));
    if (this.axis.x === 0 && this.axis.y === 0)
      throw new RangeError('SliderJoint: the axis has no length. Give a direction, such as { x: 0, y: 1 }.');
  }

  /** How far the anchor lies from the other anchor along the axis, in world units. */
  get travel(): number {
    if (!this._link || this._link.other?.isRemoved) return 0;
    const { span, own } = this._link;
    const angle = own.pose.current.angle + this.#axisAngle(this._link);
    return span.x * cos(angle) + span.y * sin(angle);
  }

  /** @internal */
  get _position(): number {
    return this.travel;
  }

  /** @internal */
  _create(link: JointLink): void {
    link.create(link.rapier.JointData.prismatic(link.otherAnchor, link.anchor, { x: 1, y: 0 }), this.#axisAngle(link));
  }

  #axisAngle({ own: { colliders } }: JointLink): number {
    return atan2(this.axis.y * colliders.scaleY, this.axis.x * colliders.scaleX);
  }
}

/** Holds the body to the other as they stand. One body with two fixtures is stiffer, but cannot come apart. */
export class WeldJoint extends Joint {
  constructor(options: JointOptions = {}) {
    super('WeldJoint', options, [], false);
  }

  /** @internal */
  _create(link: JointLink): void {
    link.create(link.rapier.JointData.fixed(link.otherAnchor, 0, link.anchor, 0));
  }
}
