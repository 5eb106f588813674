import { localBoundsOf, Rect, wrapAngle } from '../index.js';
import type { BodyLink } from './body-link.js';
import { hasArea } from './body-shape.js';
import { geometryOf } from './collider-desc.js';
import { ContactSide } from './contact-table.js';
import { type Fixture, shapesOf } from './fixture.js';
import type { PhysicsRuntime } from './physics-runtime.js';
import type { RapierColliderDesc } from './rapier.js';
import { placed } from './vectors.js';

/** One of Rapier's colliders: a convex shape or a chain of a fixture. */
export interface BodyCollider {
  readonly handle: number;
  readonly fixture: Fixture;
  readonly side: ContactSide;
  readonly group: number;
  readonly hasMass: boolean;
  /** The collider's pose relative to the body, and the radius of a circle there that holds it. */
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly reach: number;
}

const bounds = /* @__PURE__ */ new Rect();

/** Keeps Rapier's colliders of one body in line with its fixtures and its node's scale. */
export class BodyColliders {
  /** The node's scale in the world, as the colliders were built. */
  scaleX = 1;
  scaleY = 1;
  /** How many of the colliders have a mass. */
  massCount = 0;
  readonly byFixture = new Map<Fixture, BodyCollider[]>();
  /** The body's solid shapes make their contacts together, and each sensor makes its own. */
  readonly sides = new Map<unknown, ContactSide>();
  /** The node's rectangle as the colliders were built, for a body that takes it as its shape. */
  readonly #bounds = new Rect();

  constructor(
    private readonly link: BodyLink,
    private readonly runtime: PhysicsRuntime,
  ) {}

  /** The larger of the node's scale and its scaled size. With the limit on shapes, it bounds the colliders' size. */
  get extent(): number {
    const { x, y, width, height } = this.#bounds;
    const size = Math.max(1, Math.abs(x) + width, Math.abs(y) + height);
    return size * Math.max(Math.abs(this.scaleX), Math.abs(this.scaleY));
  }

  /** Reads the node's scale and size, and returns whether the colliders must be built again. */
  readNode(): boolean {
    const { node, body, pose } = this.link;
    const scaleX = pose.space.scaleX * (node.flipX ? -node.scaleX : node.scaleX);
    const scaleY = pose.space.scaleY * (node.flipY ? -node.scaleY : node.scaleY);
    // A parent's scale is worked out from its matrix, so it varies in the last digits as the parent turns.
    const isRescaled = !isClose(scaleX, this.scaleX) || !isClose(scaleY, this.scaleY);
    if (isRescaled) [this.scaleX, this.scaleY] = [scaleX, scaleY];
    if (!body._fitsNode) return isRescaled;
    const old = this.#bounds;
    const { x, y, width, height } = localBoundsOf(node, bounds);
    if (x === old.x && y === old.y && width === old.width && height === old.height) return isRescaled;
    Object.assign(old, bounds);
    return true;
  }

  addAll(): void {
    const { sensor } = this.link.body;
    const fixtures = [...this.link.body._fixtures];
    const hasSolid = fixtures.some((fixture) => !(fixture.sensor ?? sensor) && shapesOf(fixture).some(hasArea));
    for (const fixture of fixtures) this.add(fixture, !hasSolid);
  }

  add(fixture: Fixture, sensorsHaveMass: boolean): void {
    const { rapier, world } = this.runtime.simulation;
    const { body, raw } = this.link;
    const { sensor = body.sensor, group = body.group } = fixture;
    const key = sensor && (body._isGround ? group : fixture);
    const side = this.sides.get(key) ?? new ContactSide(this.link, sensor);
    const colliders = shapesOf(fixture).flatMap((shape) => {
      const geometry = geometryOf(rapier, shape, this.scaleX, this.scaleY);
      if (!geometry) return [];
      const hasMass = hasArea(shape) && (sensorsHaveMass || !sensor);
      const { handle } = world.createCollider(
        this.#configure(geometry.desc, fixture, hasMass),
        this.#isLoose ? undefined : raw,
      );
      const { translation, rotation: angle } = geometry.desc;
      return {
        handle,
        fixture,
        side,
        group,
        hasMass,
        x: translation.x,
        y: translation.y,
        angle,
        reach: geometry.reach,
      };
    });
    this.sides.set(key, side);
    this.byFixture.set(fixture, colliders);
    for (const collider of colliders) {
      this.massCount += Number(collider.hasMass);
      this.runtime.colliders.set(collider.handle, collider);
    }
    this.#place(colliders, this.#isLoose);
  }

  removeAll(): void {
    for (const fixture of this.byFixture.keys()) this.remove(fixture);
  }

  remove(fixture: Fixture): void {
    const { simulation, colliders, unindexed, contacts } = this.runtime;
    for (const collider of this.byFixture.get(fixture) ?? []) {
      this.massCount -= Number(collider.hasMass);
      colliders.delete(collider.handle);
      unindexed.delete(collider);
      contacts.removeCollider(collider);
      simulation.world.removeCollider(simulation.world.getCollider(collider.handle), true);
      simulation.haveCollidersChanged = true;
    }
    this.byFixture.delete(fixture);
  }

  /** Call this after teleporting the body. */
  follow(): void {
    for (const colliders of this.byFixture.values()) this.#place(colliders, true);
  }

  /**
   * Rapier visits every collider of a body when one of them changes. So the ground's, of which there may be many
   * thousands, belong to no body in Rapier.
   */
  get #isLoose(): boolean {
    return this.link.body._isGround && this.link.body.type === 'fixed';
  }

  /** Tells queries where the colliders are. Rapier moves them after their body, and indexes them, only at the next step. */
  #place(colliders: readonly BodyCollider[], needsMove: boolean): void {
    const { simulation, unindexed } = this.runtime;
    const pose = this.link.pose.current;
    simulation.haveCollidersChanged = true;
    for (const collider of colliders) {
      const center = placed(pose, collider);
      unindexed.set(collider, center);
      if (!needsMove) continue;
      const raw = simulation.world.getCollider(collider.handle);
      raw.setTranslation(center);
      raw.setRotation(wrapAngle(pose.angle + collider.angle));
    }
  }

  #configure(desc: RapierColliderDesc, fixture: Fixture, hasMass: boolean): RapierColliderDesc {
    const { rapier, settings } = this.runtime.simulation;
    const { ActiveCollisionTypes: Types, CoefficientCombineRule: Rule } = rapier;
    const { density, friction, bounce, sensor, group, mask } = { ...this.link.body._settings, ...fixture };
    return desc
      .setDensity(hasMass ? density / (settings.unitsPerMeter * settings.unitsPerMeter) : 0)
      .setFriction(Math.sqrt(friction))
      .setFrictionCombineRule(Rule.Multiply)
      .setRestitution(bounce)
      .setRestitutionCombineRule(Rule.Max)
      .setSensor(sensor)
      .setCollisionGroups(((group << 16) | (mask & 0xffff)) >>> 0)
      .setActiveEvents(rapier.ActiveEvents.COLLISION_EVENTS)
      .setActiveCollisionTypes(Types.DEFAULT | (sensor ? Types.KINEMATIC_FIXED | Types.KINEMATIC_KINEMATIC : 0));
  }
}

const isClose = (first: number, second: number): boolean => Math.abs(first - second) <= 1e-9 * Math.abs(second);
