import type { Vector2 } from '../index.js';
import type { BodyLink, Motion } from './body-link.js';
import { BodyBase } from './body-settings.js';
import { checkRange, checkVector, MAX_FORCE } from './limits.js';
import { scaled } from './vectors.js';

/** A `RigidBody`'s velocity, and the forces on it. Vectors and points are in the world's space and units. */
export abstract class BodyMotion extends BodyBase {
  /** @internal Set while the node is in a scene with physics. */
  _link: BodyLink | undefined;
  /** @internal The velocity, while Rapier does not hold it. */
  _motion: Motion = { x: 0, y: 0, angular: 0 };

  /** Where the node's anchor point is in the simulation. The node shows a pose between the last two steps. */
  get position(): Readonly<Vector2> {
    return Object.freeze(scaled(this.#need('body.position').pose.current, 1));
  }

  /** The body's rotation in the simulation, in radians. It counts whole turns. */
  get angle(): number {
    return this.#need('body.angle').pose.current.angle;
  }

  /** Kilograms, from the areas and densities of the shapes. */
  get mass(): number {
    const { raw } = this.#need('body.mass');
    if (this.type !== 'dynamic') raw.recomputeMassPropertiesFromColliders();
    return raw.mass();
  }

  /** The velocity of the centre of mass, in units a second. Assign a whole vector to change it. */
  get velocity(): Readonly<Vector2> {
    // The copy is frozen, so that `body.velocity.x = 1` throws where it would otherwise do nothing.
    return Object.freeze(scaled(this._link?.readMotion() ?? this._motion, 1));
  }

  set velocity(velocity: Readonly<Vector2>) {
    this.#setMotion(checkVector('body.velocity', velocity));
  }

  /** Radians a second, counter-clockwise. */
  get angularVelocity(): number {
    return (this._link?.readMotion() ?? this._motion).angular + 0;
  }

  set angularVelocity(angularVelocity: number) {
    this.#setMotion({ angular: checkRange('body.angularVelocity', angularVelocity) });
  }

  /** Whether the body is asleep, and so costs nothing to simulate. */
  get isSleeping(): boolean {
    return this._synced?.raw.isSleeping() ?? false;
  }

  /** Puts the body to sleep where it is, until something touches, pushes or moves it. */
  sleep(): void {
    this.#need('body.sleep').raw.sleep();
  }

  /** Wakes the body, if it is asleep. */
  wake(): void {
    this._link?.raw.wakeUp();
    this._link?.wake();
  }

  /**
   * Pushes the body for the length of the present update, so call it on every frame for a steady force. The unit is
   * kilogram units a second squared. Without a point, the force acts through the centre of mass.
   */
  applyForce(force: Readonly<Vector2>, point?: Readonly<Vector2>): void {
    const { x, y } = checkVector('applyForce: force', force, MAX_FORCE);
    const at = point === undefined ? undefined : checkVector('applyForce: point', point);
    const link = this.#need('applyForce');
    this.#addLoad(link, x, y, at ? torqueOf({ x, y }, at, link) : 0);
  }

  /** As `applyForce`, for a torque, which is a force times a distance. Counter-clockwise is positive. */
  applyTorque(torque: number): void {
    checkRange('applyTorque: torque', torque, -MAX_FORCE, MAX_FORCE);
    this.#addLoad(this.#need('applyTorque'), 0, 0, torque);
  }

  /** Changes the velocity at once, by the impulse over the mass. An impulse at a point also turns the body. */
  applyImpulse(impulse: Readonly<Vector2>, point?: Readonly<Vector2>): void {
    const checked = checkVector('applyImpulse: impulse', impulse, MAX_FORCE);
    const at = point === undefined ? undefined : checkVector('applyImpulse: point', point);
    const link = this.#need('applyImpulse');
    if (at) link.raw.applyImpulseAtPoint(checked, at, true);
    else link.raw.applyImpulse(checked, true);
    link.wake();
  }

  /** Changes the angular velocity at once, by the impulse over the moment of inertia. */
  applyAngularImpulse(impulse: number): void {
    checkRange('applyAngularImpulse: impulse', impulse, -MAX_FORCE, MAX_FORCE);
    const link = this.#need('applyAngularImpulse');
    link.raw.applyTorqueImpulse(impulse, true);
    link.wake();
  }

  /** Call this after teleporting a kinematic body's node, so that the body hits nothing between the two positions. */
  skipSweep(): void {
    const link = this._synced;
    link?.runtime.followers.delete(link);
  }

  /** @internal The link, once it has caught up with the nodes. */
  get _synced(): BodyLink | undefined {
    this._link?.runtime.nodes.read();
    return this._link;
  }

  #need(call: string): BodyLink {
    const link = this._synced;
    if (link) return link;
    throw new Error(
      `${call}: the body is in no physics world. Add its node to a scene, and call enablePhysics, first.`,
    );
  }

  #setMotion(change: Partial<Motion>): void {
    const link = this._synced;
    link?.runtime.followers.delete(link);
    this._motion = { ...(link?.readMotion() ?? this._motion), ...change };
    if (link?.isFree) link.writeMotion(this._motion);
  }

  #addLoad(link: BodyLink, x: number, y: number, torque: number): void {
    if (x === 0 && y === 0 && torque === 0) return;
    link.runtime.forces.add(link, { x, y, torque });
    link.runtime.wake();
  }
}

function torqueOf(force: Vector2, point: Vector2, { raw }: BodyLink): number {
  const center = raw.worldCom();
  return (point.x - center.x) * force.y - (point.y - center.y) * force.x;
}
