import { checkKeys } from '../checks/checks.js';
import type { Vector2 } from '../index.js';
import { Joint } from './joint.js';
import type { JointLink } from './joint-link.js';
import { checkRange, checkVector, MAX_FORCE } from './limits.js';

/** Options for a `DragJoint`. */
export interface DragJointOptions {
  /** The point of the world to pull toward. */
  target: Readonly<Vector2>;
  /** Where the joint holds the body, in the node's own space. It is the node's anchor point by default. */
  anchor?: Readonly<Vector2>;
  /**
   * The hardest that the joint pulls, in kilogram units a second squared. By default that is 100 times the body's
   * weight on Earth.
   */
  maxForce?: number;
}

const SPRING = { frequency: 6, dampingRatio: 0.7 };
/** The spring damps only along its length. Without this as well, the body would circle the target. */
const DAMPING = 12;
/** Metres a second squared. */
const MAX_ACCELERATION = 1000;

/** Pulls the body toward a point with a limited force, so that walls still stop it. `enableDragging` uses it. */
export class DragJoint extends Joint {
  /** @internal */
  readonly _maxForce: number | undefined;

  constructor(options: DragJointOptions) {
    checkKeys('DragJoint', options, ['target', 'anchor', 'maxForce']);
    const { target, anchor, maxForce } = options;
    super('DragJoint', { anchor }, [], true);
    this._otherAnchor = Object.freeze(checkVector('DragJoint: target', target));
    this._maxForce = maxForce === undefined ? undefined : checkRange('DragJoint: maxForce', maxForce, 0, MAX_FORCE);
  }

  /** The point of the world that the joint pulls toward. Assign a whole point to change it. */
  get target(): Readonly<Vector2> {
    return this._otherAnchor as Vector2;
  }

  set target(target: Readonly<Vector2>) {
    this._otherAnchor = Object.freeze(checkVector('joint.target', target));
    this._update();
  }

  /** @internal */
  _create(link: JointLink): void {
    link.create(link.rapier.JointData.spring(0, 0, 0, link.otherAnchor, link.anchor));
    link.setDamping(DAMPING);
  }

  /** @internal */
  override _configure(link: JointLink): void {
    if (link.own.isRemoved) return;
    const { raw, runtime } = link.own;
    const usual = raw.mass() * MAX_ACCELERATION * runtime.simulation.settings.unitsPerMeter;
    link.moveOtherAnchor(this.target);
    link.setSpring('LinX', 0, SPRING, this._maxForce ?? Math.min(usual, MAX_FORCE));
  }
}
