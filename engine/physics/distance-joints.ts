import { magnitude, type Vector2 } from '../index.js';
import type { BodyLink } from './body-link.js';
import { Joint, type JointOptions } from './joint.js';
import { checkSpring, type JointLink, type Spring } from './joint-link.js';
import { checkRange, MAX_FORCE } from './limits.js';

/** Options for a `RopeJoint`. */
export interface RopeJointOptions extends JointOptions {
  /** World units. By default it is the distance between the anchors as the joint first connects. */
  length?: number;
}

/** A joint that acts on the distance between two anchors. `otherAnchor` is the other node's anchor point by default. */
export abstract class DistanceJoint extends Joint {
  /** @internal Undefined until the joint first connects, unless it was given. */
  _length: number | undefined;

  /** @internal */
  constructor(kind: string, options: RopeJointOptions, keys: readonly string[]) {
    super(kind, options, ['length', ...keys], true);
    if (options.length !== undefined) this._length = checkRange(`${kind}: length`, options.length, 0);
  }

  /** World units. Without the option, it is 0 until the joint first connects. */
  get length(): number {
    return this._length ?? 0;
  }

  set length(length: number) {
    if (checkRange('joint.length', length, 0) === this._length) return;
    this._length = length;
    this._update();
  }

  /** @internal */
  override _defaultOtherAnchor(own: BodyLink, other: BodyLink | undefined): Vector2 {
    return other ? { x: 0, y: 0 } : super._defaultOtherAnchor(own, other);
  }

  /** @internal */
  _measure({ span }: JointLink): number {
    return (this._length ??= magnitude(span.x, span.y));
  }
}

/** Keeps the anchors no further apart than its length, and lets them come closer. */
export class RopeJoint extends DistanceJoint {
  constructor(options: RopeJointOptions = {}) {
    super('RopeJoint', options, []);
  }

  /** @internal */
  _create(link: JointLink): void {
    link.create(link.rapier.JointData.rope(this._measure(link), link.otherAnchor, link.anchor));
  }

  /** @internal */
  override _configure(link: JointLink): void {
    link.setLimits('LinX', 0, this.length);
  }
}

/** Options for a `SpringJoint`. */
export interface SpringJointOptions extends RopeJointOptions {
  /** Swings in each second, whatever the two masses. 2 by default. */
  frequency?: number;
  /** 0 swings longest, and 1 comes to rest soonest. 0.3 by default. */
  dampingRatio?: number;
  /** The furthest that the spring can stretch, in world units. There is no limit by default. */
  maxLength?: number;
}

/** Pulls and pushes the anchors toward its length. */
export class SpringJoint extends DistanceJoint {
  /** The furthest that the spring can stretch, in world units, or undefined for no limit. */
  readonly maxLength: number | undefined;
  #spring: Spring;

  constructor(options: SpringJointOptions = {}) {
    super('SpringJoint', options, ['frequency', 'dampingRatio', 'maxLength']);
    const { frequency = 2, dampingRatio = 0.3, maxLength } = options;
    this.#spring = checkSpring('SpringJoint', { frequency, dampingRatio });
    this.maxLength = maxLength === undefined ? undefined : checkRange('SpringJoint: maxLength', maxLength, 0);
  }

  /** Swings in each second, whatever the two masses. */
  get frequency(): number {
    return this.#spring.frequency;
  }

  set frequency(frequency: number) {
    this.#setSpring({ ...this.#spring, frequency });
  }

  /** 0 swings longest, and 1 comes to rest soonest. */
  get dampingRatio(): number {
    return this.#spring.dampingRatio;
  }

  set dampingRatio(dampingRatio: number) {
    this.#setSpring({ ...this.#spring, dampingRatio });
  }

  /** @internal */
  _create(link: JointLink): void {
    link.create(link.rapier.JointData.spring(this._measure(link), 0, 0, link.otherAnchor, link.anchor));
  }

  /** @internal */
  override _configure(link: JointLink): void {
    link.setSpring('LinX', this.length, this.#spring, MAX_FORCE);
    if (this.maxLength !== undefined) link.setLimits('LinX', 0, this.maxLength);
  }

  #setSpring(spring: Spring): void {
    this.#spring = checkSpring('SpringJoint', spring);
    this._update();
  }
}
